//! How to compile and start a Java program.
//!
//! Java wants each file to have the name of its public class, in a folder named after its package.
//! Students' files often do not. So copies are compiled, under the right names.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::java_outline::Outline;
use super::limits::HEAP_MEGABYTES;
use super::project::Project;
use super::recipe::{CommandLine, Recipe, command_line};
use super::{Language, files};

const WATCH_SOURCE: &str = include_str!("helpers/LaberintoWatch.java");

/// For Java itself, and for its compiler.
pub fn options() -> CommandLine {
    command_line![
        // A killed Java would leave a file of statistics behind.
        "-XX:-UsePerfData",
        "-Djava.io.tmpdir=.",
        // With many cores or much memory, Java would take more than its limit before it began.
        "-XX:+UseSerialGC",
        "-Xms16m",
        format!("-Xmx{HEAP_MEGABYTES}m"),
    ]
}

/// `project` is in `folder`, and the classes go in `build`.
pub fn recipe(
    project: &Project,
    main_file: &Path,
    folder: &Path,
    build: &Path,
    javac: &CommandLine,
    java: &CommandLine,
) -> io::Result<Recipe> {
    let sources = build.join("sources");
    let classes = build.join("classes");
    fs::create_dir(&classes)?;
    let main = Outline::of(&files::read_code(&project.files[main_file]));
    let copies = choose_copies(project, main_file);
    let mut without_main = CommandLine::new();
    let mut all = CommandLine::new();
    let mut names = BTreeMap::new();
    for (path, copy) in copies {
        fs::create_dir_all(sources.join(copy.outline.package_folder()))?;
        fs::write(sources.join(&path), &copy.code)?;
        let is_test = copy.code.contains("org.junit");
        if copy.original != main_file && copy.outline.chief_class.is_some() && !is_test {
            all.push(path.clone().into());
            if copy.outline.main_class.is_none() {
                without_main.push(path.clone().into());
            }
        }
        names.insert(path, copy.original.to_owned());
    }

    let mut class_path = vec![classes.clone()];
    class_path.extend(
        libraries_and_resources(project, main_file, &main)
            .iter()
            .map(|path| folder.join(path)),
    );
    let class_path = env::join_paths(class_path).map_err(io::Error::other)?;
    let watch = build.join("LaberintoWatch.java");
    fs::write(&watch, WATCH_SOURCE)?;
    let mut alone = javac.clone();
    alone.extend(
        options()
            .iter()
            .map(|option| format!("-J{}", option.display()).into()),
    );
    alone.extend(command_line![
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
        "-Xmaxerrs",
        "5"
    ]);
    alone.extend(command_line![
        "-sourcepath",
        ".",
        "-cp",
        class_path,
        "-d",
        classes,
        watch,
        main.right_path()
    ]);
    let mut start = java.clone();
    start.extend(options());
    start.extend(command_line!["-cp", class_path]);
    let mut watched_start = start.clone();
    start.push(main.class_to_start().into());
    watched_start.extend(command_line![
        "laberinto.watch.LaberintoWatch",
        main.class_to_start()
    ]);
    Ok(Recipe {
        folder: sources,
        compile: alone,
        helpers: vec![without_main, all],
        names,
        start,
        watched_start,
        ..Recipe::default()
    })
}

struct Source<'a> {
    original: &'a Path,
    code: String,
    outline: Outline,
}

/// The source for each right path. Where two declare one class, the nearer to the main file is taken,
/// and then the one that has the name of its class.
fn choose_copies<'a>(project: &'a Project, main_file: &Path) -> BTreeMap<PathBuf, Source<'a>> {
    let mut sources = Vec::new();
    for (original, file) in &project.files {
        if Language::by_extension(original) == Some(Language::Java) {
            let code = files::read_code(file);
            let outline = Outline::of(&code);
            sources.push(Source {
                original,
                code,
                outline,
            });
        }
    }
    sources.sort_by_key(|copy| {
        let has_right_name = copy.original.file_name() == copy.outline.right_path().file_name();
        (
            copy.original == main_file,
            files::nearness(copy.original, main_file),
            has_right_name,
        )
    });
    // A later source replaces an earlier one.
    sources
        .into_iter()
        .map(|copy| (copy.outline.right_path(), copy))
        .collect()
}

/// The jars, and the folders in which `getResource` may look.
fn libraries_and_resources<'a>(
    project: &'a Project,
    main_file: &'a Path,
    main: &Outline,
) -> Vec<&'a Path> {
    let mut paths: Vec<&Path> = main_file
        .ancestors()
        .skip(1 + main.package.len())
        .take(1)
        .collect();
    for path in project.files.keys().flat_map(|file| file.ancestors()) {
        let is_wanted = path.ends_with("resources") || files::extension_of(path) == "jar";
        if is_wanted && !paths.contains(&path) {
            paths.push(path);
        }
    }
    paths
}
