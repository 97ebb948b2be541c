//! Where a tool is installed, and so which folders a program in its language may read.

use std::env;
use std::path::{Path, PathBuf};

use super::files;
use super::recipe::{CommandLine, command_line};

/// The top folder of an installation may be the user's own. So only these parts of it are the tool's.
const PARTS: [&str; 5] = ["bin", "include", "lib", "lib64", "libexec"];

#[derive(Clone, Default)]
pub struct Installation {
    pub command: CommandLine,
    /// Some are single files.
    pub folders: Vec<PathBuf>,
    /// Where Python keeps the packages that the user has installed.
    pub python_user_base: Option<PathBuf>,
}

impl Installation {
    /// For a tool that is `bin/NAME` in its top folder. `program` may be a link to it.
    pub fn around(program: &Path) -> Self {
        let real = program.canonicalize().unwrap_or(program.to_owned());
        let bin = files::folder_of(&real);
        let mut folders = vec![real.clone()];
        if bin.ends_with("bin") {
            folders.extend(PARTS.map(|part| files::folder_of(bin).join(part)));
        }
        Self {
            command: command_line![program],
            folders,
            python_user_base: None,
        }
    }

    /// `sysroot` is the compiler's own copy of the system's headers, if it has one.
    pub fn of_compiler(program: &Path, standard: &str, sysroot: &str) -> Self {
        let mut installation = Self::around(program);
        installation.command.push(standard.into());
        // Conda's compilers keep their linker and their libraries beside that copy.
        let sysroot = Path::new(sysroot.trim()).canonicalize().unwrap_or_default();
        if sysroot.ends_with("sysroot") {
            installation
                .folders
                .push(files::folder_of(&sysroot).to_owned());
        }
        installation
    }

    /// `settings` is what `-XshowSettings:properties` has printed.
    pub fn of_java(settings: &str, name: &str) -> Option<Self> {
        let mut lines = settings.lines();
        let mut home = Path::new(lines.find_map(|line| line.trim().strip_prefix("java.home = "))?);
        // Java 8 runs from a folder inside its JDK.
        if home.ends_with("jre") && name == "javac" {
            home = files::folder_of(home);
        }
        let mut folders = vec![home.to_owned()];
        // Conda puts Java in `lib/jvm`, and the libraries that it needs in `lib`.
        folders.extend(
            home.ancestors()
                .find(|folder| folder.ends_with("lib"))
                .map(Path::to_owned),
        );
        home.is_dir().then(|| Self {
            command: command_line![home.join("bin").join(name)],
            folders,
            python_user_base: None,
        })
    }

    /// Another tool of the same installation.
    pub fn beside(self, name: &str) -> Self {
        let program = Path::new(&self.command[0]).with_file_name(name);
        Self {
            command: command_line![program],
            ..self
        }
    }

    /// Python prints what `of_python` needs. It imports nothing that a file in the current folder could stand for.
    pub const PYTHON_QUESTION: &str = "import sys, site; print(sys.executable, site.getuserbase(), sys.prefix, sys.base_prefix, *sys.path[1:], sep='\\n')";

    pub fn of_python(answer: &str) -> Option<Self> {
        let lines: Vec<&Path> = answer.lines().map(Path::new).collect();
        let [program, user_base, environment, base, ref modules @ ..] = lines[..] else {
            return None;
        };
        let mut folders = vec![
            program.to_owned(),
            environment.join("pyvenv.cfg"),
            base.join("lib"),
            base.join("lib64"),
        ];
        // A project that was installed for editing is among the modules, and may be any folder of the user's.
        let is_pythons = |folder: &&&Path| {
            [environment, base, user_base]
                .iter()
                .any(|top| folder.starts_with(top) && **folder != *top)
        };
        folders.extend(
            modules
                .iter()
                .filter(is_pythons)
                .map(|&folder| folder.to_owned()),
        );
        program.is_file().then(|| Self {
            command: command_line![program],
            folders,
            python_user_base: Some(user_base.to_owned()),
        })
    }
}

/// The program that a shell would run for `name`.
pub fn in_path(name: &str) -> Option<PathBuf> {
    let name = format!("{name}{}", env::consts::EXE_SUFFIX);
    let folders = env::var_os("PATH")?;
    let mut files = env::split_paths(&folders).map(|folder| folder.join(&name));
    // The Python of Microsoft's store is a link that only starting it can follow.
    let file =
        files.find(|file| file.is_file() || (cfg!(windows) && file.symlink_metadata().is_ok()))?;
    std::path::absolute(file).ok()
}
