//! How to compile a program in C or C++.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::Path;
use std::{env, fs, io};

use super::project::Project;
use super::recipe::{CommandLine, Recipe, command_line};
use super::{Language, code, files};

/// Windows holds a crashed program for seconds while it writes a report, and that looks like a
/// time-out. This file is compiled with the student's, and asks for no report. It also unbuffers stderr.
const WINDOWS_START: &str = include_str!("windows_start.c");

/// `project` is in `folder`, and the program goes in `build`.
pub fn recipe(
    project: &Project,
    folder: &Path,
    build: &Path,
    compiler: &CommandLine,
) -> io::Result<Recipe> {
    let binary = build.join(format!("program{}", env::consts::EXE_SUFFIX));
    let language = if project.language == Language::C {
        "c"
    } else {
        "c++"
    };
    // A path that begins with a dot cannot be taken for an option.
    let near = |file: &Path| Path::new(".").join(file).into_os_string();

    let mut compile = compiler.clone();
    // With no warnings, the compiler's first complaint is the error.
    compile.extend(command_line!["-O2", "-w", "-fmax-errors=5", "-o", binary]);
    let sources = project
        .files
        .keys()
        .filter(|file| Language::is_source(file));
    let source_folders: BTreeSet<&Path> = sources.map(|file| files::folder_of(file)).collect();
    for source_folder in source_folders {
        compile.extend(command_line![
            "-iquote",
            near(source_folder),
            "-idirafter",
            near(source_folder)
        ]);
    }
    compile.extend(command_line!["-x", language, near(&project.main)]);
    if cfg!(windows) {
        let file = build.join("windows_start.c");
        fs::write(&file, WINDOWS_START)?;
        compile.push(file.into());
    }

    let mut helpers: Vec<OsString> = Vec::new();
    for (inside, file) in &project.files {
        let is_same_language = match Language::by_extension(inside) {
            Some(Language::C) => true,
            other => other == Some(project.language),
        };
        if is_same_language && *inside != project.main && !code::has_main(&files::read_code(file)) {
            helpers.push(near(inside));
        }
    }
    Ok(Recipe {
        folder: folder.to_owned(),
        compile,
        helpers,
        // Windows has no separate library for mathematics.
        libraries: if cfg!(windows) {
            Vec::new()
        } else {
            command_line!["-lm"]
        },
        names: BTreeMap::new(),
        start: command_line![binary],
    })
}
