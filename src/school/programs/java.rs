//! How to compile and start a Java program.
//!
//! Java wants each file to have the name of its public class, in a folder named after its package.
//! Students' files often do not. So copies are compiled, under the right names.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::java_outline::Outline;
use super::project::Project;
use super::recipe::{CommandLine, Recipe, command_line};
use super::{Language, files};

/// A killed Java would leave a file of statistics behind. Its own temporary files go to the game's folder.
pub const OPTIONS: [&str; 2] = ["-XX:-UsePerfData", "-Djava.io.tmpdir=."];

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
    let mut alone = javac.clone();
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
        main.right_path()
    ]);
    let mut start = java.clone();
    start.extend(OPTIONS.map(Into::into));
    start.extend(command_line!["-cp", class_path, main.class_to_start()]);
    Ok(Recipe {
        folder: sources,
        compile: alone,
        helpers: vec![without_main, all],
        libraries: Vec::new(),
        names,
        start,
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
