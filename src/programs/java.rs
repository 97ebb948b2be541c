//! How to compile and start a Java program.
//!
//! Java wants each file to have the name of its public class, in a folder named after its package.
//! Students' files often do not. So copies are compiled, under the right names.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::program::{CommandLine, Recipe, command_line};
use super::project::Project;
use super::{Language, code, files};

/// A killed Java would leave a file of statistics behind. Its own temporary files go to the game's folder.
pub const OPTIONS: [&str; 2] = ["-XX:-UsePerfData", "-Djava.io.tmpdir=."];

/// What a source file declares.
#[derive(Debug, Default, PartialEq)]
pub struct Outline {
    package: Vec<String>,
    /// The public class, or else the first one.
    chief_class: Option<String>,
    /// The class that has `main`. Java writes a class inside another as `Outer$Inner`.
    pub main_class: Option<String>,
}

impl Outline {
    pub fn of(source: &str) -> Self {
        let tokens = code::tokens(source);
        let mut outline = Self::default();
        // For each brace that is open, the class that it begins, if it begins one.
        let mut braces: Vec<Option<&str>> = Vec::new();
        let mut next_class = None;
        let mut is_public = false;
        let mut main_classes = Vec::new();
        for index in 0..tokens.len() {
            let follows_a_dot = index > 0 && tokens[index - 1] == ".";
            match tokens[index..] {
                ["package", ref rest @ ..] => {
                    let name = rest.iter().take_while(|&&token| token != ";");
                    outline.package = name
                        .filter(|token| is_name(token))
                        .map(|&token| token.to_owned())
                        .collect();
                }
                ["public", ..] if braces.is_empty() => is_public = true,
                ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                    if is_name(name) && !follows_a_dot =>
                {
                    next_class = Some(name);
                    if braces.is_empty() && (is_public || outline.chief_class.is_none()) {
                        outline.chief_class = Some(name.to_owned());
                    }
                    is_public = false;
                }
                ["{", ..] => braces.push(next_class.take()),
                ["}", ..] => _ = braces.pop(),
                ["void", "main", "(", ..] => {
                    let classes: Vec<&str> = braces.iter().flatten().copied().collect();
                    main_classes.push(classes.join("$"));
                }
                _ => {}
            }
        }
        if main_classes.contains(&String::new()) {
            // Since Java 25, `main` needs no class. The class then has the name of its file.
            outline.chief_class = Some("Main".to_owned());
            main_classes.push("Main".to_owned());
        }
        let chief = outline
            .chief_class
            .clone()
            .filter(|chief| main_classes.contains(chief));
        outline.main_class = chief.or(main_classes.into_iter().next());
        outline
    }

    pub fn package_folder(&self) -> PathBuf {
        self.package.iter().collect()
    }

    /// A file with no class has a mistake in it, which the compiler will explain.
    fn chief_class(&self) -> &str {
        self.chief_class.as_deref().unwrap_or("Main")
    }

    fn right_path(&self) -> PathBuf {
        self.package_folder()
            .join(format!("{}.java", self.chief_class()))
    }

    fn class_to_start(&self) -> String {
        let mut parts: Vec<&str> = self.package.iter().map(String::as_str).collect();
        parts.push(self.main_class.as_deref().unwrap_or(self.chief_class()));
        parts.join(".")
    }
}

/// A name becomes that of a file, so it may hold nothing else.
fn is_name(token: &str) -> bool {
    token.starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '$'))
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_named_after_the_public_class_and_the_class_with_main_starts() {
        const MAIN: &str = "public static void main (String[] a) {}";
        for (source, file, class) in [
            (format!("public class Año{{ {MAIN} }}"), "Año.java", "Año"),
            (
                format!(
                    "/*\nclass No\n*/ package t . uno; // class No\rclass A {{}} public final\nclass B {{ {MAIN} }}"
                ),
                "t/uno/B.java",
                "t.uno.B",
            ),
            (
                format!(
                    "public class A {{ Object o = A.class; char c = '{{'; }} class B {{ {MAIN} }}"
                ),
                "A.java",
                "B",
            ),
            (
                format!("enum A {{ X; static class B {{ {MAIN} }} }}"),
                "A.java",
                "A$B",
            ),
            (
                format!("class A {{ {MAIN} }} public record B(int x) {{ {MAIN} }}"),
                "B.java",
                "B",
            ),
            (
                "class Paso {} void main() {}".to_owned(),
                "Main.java",
                "Main",
            ),
            (
                "package ../..; class ../../x {}".to_owned(),
                "Main.java",
                "Main",
            ),
        ] {
            let outline = Outline::of(&source);
            assert_eq!(outline.right_path(), Path::new(file));
            assert_eq!(outline.class_to_start(), class);
        }
    }
}
