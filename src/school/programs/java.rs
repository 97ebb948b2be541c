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
    folder: &Path,
    build: &Path,
    javac: &CommandLine,
    java: &CommandLine,
) -> io::Result<Recipe> {
    let sources = build.join("sources");
    let classes = build.join("classes");
    fs::create_dir(&classes)?;
    let main = Outline::of(&files::read_code(&project.files[&project.main]));

    let is_java = |file: &&PathBuf| Language::by_extension(file) == Some(Language::Java);
    let mut names = BTreeMap::new();
    let mut helpers = Vec::new();
    // The main file is copied last, so that no other file takes its place.
    for file in project.files.keys().filter(is_java).chain([&project.main]) {
        let code = files::read_code(&project.files[file]);
        let outline = Outline::of(&code);
        let path = outline.right_path();
        fs::create_dir_all(sources.join(outline.package_folder()))?;
        fs::write(sources.join(&path), &code)?;
        let is_helper = outline.chief_class.is_some() && outline.main_class.is_none();
        if is_helper && !code.contains("org.junit") && path != main.right_path() {
            helpers.push(path.clone().into_os_string());
        }
        names.insert(path, file.clone());
    }

    let mut class_path = vec![classes.clone()];
    class_path.extend(
        libraries_and_resources(project, &main)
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
        helpers,
        libraries: Vec::new(),
        names,
        start,
    })
}

/// The jars, and the folders in which `getResource` may look.
fn libraries_and_resources<'a>(project: &'a Project, main: &Outline) -> Vec<&'a Path> {
    let mut paths: Vec<&Path> = project
        .main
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
