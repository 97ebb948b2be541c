//! How to compile a program in C or C++.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::project::Project;
use super::recipe::{CommandLine, Recipe, command_line};
use super::{Language, code, files};

/// Windows holds a crashed program for seconds while it writes a report, and that looks like a
/// time-out. This file is compiled with the student's, and asks for no report. It also unbuffers stderr.
const WINDOWS_START: &str = include_str!("helpers/windows_start.c");
const MEMORY_REPORT: &str = include_str!("helpers/memory.c");

/// `project` is in `folder`, and the program goes in `build`.
pub fn recipe(
    project: &Project,
    main: &Path,
    folder: &Path,
    build: &Path,
    compiler: &CommandLine,
) -> io::Result<Recipe> {
    let binary = build.join(format!("program{}", env::consts::EXE_SUFFIX));
    let language = Language::of_main(main);
    // Some linkers on Windows fail on a path that is not ASCII, as a user's temporary folder may be.
    let from_here = |file: &Path| {
        Path::new("..").join(file.strip_prefix(files::folder_of(folder)).unwrap_or(file))
    };
    // A path that begins with a dot cannot be taken for an option.
    let near = |file: &Path| Path::new(".").join(file).into_os_string();

    let mut compile = compiler.clone();
    // With no warnings, the compiler's first complaint is the error.
    compile.extend(command_line![
        "-O2",
        "-w",
        "-fmax-errors=5",
        "-o",
        from_here(&binary)
    ]);
    if !build.as_os_str().is_ascii() {
        // The objects would otherwise get a whole path in the temporary folder.
        compile.push("-save-temps=obj".into());
    }
    let mut sources: Vec<&PathBuf> = project.files.keys().collect();
    sources.retain(|file| Language::is_source(file));
    // An old folder may have a file of the same name, so the nearest to the main file comes first.
    sources.sort_by_key(|file| Reverse(files::nearness(file, main)));
    let mut source_folders: Vec<&Path> =
        sources.iter().map(|file| files::folder_of(file)).collect();
    source_folders.dedup();
    for source_folder in source_folders {
        compile.extend(command_line![
            "-iquote",
            near(source_folder),
            "-idirafter",
            near(source_folder)
        ]);
    }
    let dialect = if language == Language::C { "c" } else { "c++" };
    compile.extend(command_line!["-x", dialect, near(main)]);

    let mut beside = CommandLine::new();
    let mut all = CommandLine::new();
    let mut names = HashSet::new();
    for source in sources {
        let is_same_language =
            [Some(Language::C), Some(language)].contains(&Language::by_extension(source));
        let is_helper =
            source != main && !code::has_main(&files::read_code(&project.files[source]));
        if is_same_language && is_helper && names.insert(source.file_name()) {
            all.push(near(source));
            if source.parent() == main.parent() {
                beside.push(near(source));
            }
        }
    }
    let helper = build.join("helper.c");
    let libraries = if cfg!(windows) {
        fs::write(&helper, WINDOWS_START)?;
        // Windows has no separate library for mathematics.
        command_line![from_here(&helper)]
    } else if cfg!(target_os = "linux") {
        fs::write(&helper, MEMORY_REPORT)?;
        command_line![
            "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc",
            from_here(&helper),
            "-lm"
        ]
    } else {
        command_line!["-lm"]
    };
    Ok(Recipe {
        folder: folder.to_owned(),
        compile,
        helpers: vec![beside, all],
        libraries,
        start: command_line![binary],
        executable: Some(binary),
        ..Recipe::default()
    })
}
