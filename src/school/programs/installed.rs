//! A project that has been copied into the workshop, where its programs are compiled and started.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

use super::fence::Permit;
use super::files::{self, Files};
use super::installation::Installation;
use super::limits::{COMPILER_MEGABYTES, HEAP_MEGABYTES, MEMORY_MEGABYTES};
use super::process::Process;
use super::recipe::{CommandLine, Recipe, command_line};
use super::workshop::{self, Workshop};
use super::{Exit, Fault, Language, Place, Project, Tool, Tools, Unfit, c, diagnosis, java};

const MOST_COMPILING_TIME: Duration = Duration::from_secs(60);
const PYTHON_WATCH: &str = include_str!("helpers/sitecustomize.py");

/// A student's files in the workshop. Their programs share them.
pub struct Home {
    workshop: Arc<Workshop>,
    /// The programs may read this folder. It holds `files`, and each program's build folder.
    folder: PathBuf,
    project: Project,
}

impl Home {
    pub fn new(workshop: &Arc<Workshop>, project: &Project) -> io::Result<Self> {
        let folder = TempDir::with_prefix_in("work-", workshop.folder())?.keep();
        Ok(Self {
            workshop: workshop.clone(),
            project: project.copy_to(&folder.join("files"))?,
            folder,
        })
    }
}

pub struct Installed {
    home: Arc<Home>,
    main: PathBuf,
    language: Language,
    installation: Installation,
    /// The compiler may write in this folder.
    build: PathBuf,
    files_for_a_game: Files,
    start_folder: PathBuf,
    recipe: Recipe,
}

impl Installed {
    pub fn new(home: &Arc<Home>, main: &Path, tools: &Tools) -> Result<Self, Unfit> {
        let language = Language::of_main(main);
        let installation = match tool_of(language) {
            Some(tool) => tools.find(tool, &home.workshop)?,
            None => Installation::default(),
        };
        let build = TempDir::with_prefix_in("build-", &home.folder)?.keep();
        Ok(Self {
            home: home.clone(),
            main: main.to_owned(),
            language,
            files_for_a_game: home.project.files_for_a_game(main),
            start_folder: home.project.start_folder(main).to_owned(),
            recipe: recipe(home, main, &build, &installation)?,
            installation,
            build,
        })
    }

    pub fn workshop(&self) -> &Workshop {
        &self.home.workshop
    }

    pub fn shapes(&self) -> BTreeSet<u64> {
        self.home.project.shapes(&self.main)
    }

    pub fn main_code(&self) -> String {
        files::read_code(&self.home.project.files[&self.main])
    }

    fn permit(&self, writable: &Path, memory_megabytes: u64) -> Permit {
        let mut readable = self.installation.folders.clone();
        readable.push(self.home.folder.clone());
        Permit {
            readable,
            writable: writable.to_owned(),
            memory_megabytes,
        }
    }

    pub fn compile(&self) -> Result<(), Fault> {
        if self.recipe.compile.is_empty() {
            return Ok(());
        }
        let mut tried: &[OsString] = &[];
        let mut result = self.compile_with(tried);
        for helpers in &self.recipe.helpers {
            if matches!(result, Err(Fault::DidNotCompile { .. })) && helpers != tried {
                tried = helpers;
                result = self.compile_with(tried);
            }
        }
        result
    }

    fn compile_with(&self, helpers: &[OsString]) -> Result<(), Fault> {
        let words = [&self.recipe.compile, helpers, &self.recipe.libraries].concat();
        let mut command =
            workshop::fenced_command(&words, &self.permit(&self.build, COMPILER_MEGABYTES));
        command.current_dir(&self.recipe.folder);
        let mut compiler = self
            .workshop()
            .start(command)
            .map_err(Fault::cannot_start)?;
        let exit = compiler
            .wait(MOST_COMPILING_TIME)
            .ok_or(Fault::CannotStart(ErrorKind::TimedOut))?;
        compiler.stop();
        if exit == Exit::Finished {
            return self.allow_to_run().map_err(Fault::cannot_start);
        }
        let errors = compiler.take_errors();
        if let Some(cause) = diagnosis::hindrance(&errors) {
            return Err(Fault::CannotStart(cause));
        }
        let mut message = format!("\n{errors}");
        for (copy, original) in &self.recipe.names {
            let original = format!("\n{}:", original.display());
            // The files that the compiler finds by itself have `./` before them.
            for copy in [copy, &Path::new(".").join(copy)] {
                message = message.replace(&format!("\n{}:", copy.display()), &original);
            }
        }
        Err(Fault::DidNotCompile { message })
    }

    /// Inside the fence, a linker cannot change the mode of the file that it makes.
    fn allow_to_run(&self) -> io::Result<()> {
        match &self.recipe.executable {
            #[cfg(unix)]
            Some(file) => {
                fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o700))
            }
            _ => Ok(()),
        }
    }

    pub fn can_be_watched(&self) -> bool {
        matches!(self.language, Language::Python | Language::Java)
    }

    /// Copies the student's files into the empty `folder`, and starts the program there.
    pub fn start_in(&self, folder: &Path, is_watched: bool) -> io::Result<Process> {
        files::copy(&self.files_for_a_game, folder)?;
        let start_folder = folder.join(&self.start_folder);
        fs::create_dir_all(&start_folder)?;
        let mut words = if is_watched && self.language == Language::Java {
            self.recipe.watched_start.clone()
        } else {
            self.recipe.start.clone()
        };
        if self.language.is_script() {
            words.push(folder.join(&self.main).into());
        }
        let memory = tool_of(self.language).map_or(MEMORY_MEGABYTES, Tool::memory_megabytes);
        let mut command = workshop::fenced_command(&words, &self.permit(folder, memory));
        command.current_dir(start_folder);
        if let Some(user_base) = &self.installation.python_user_base {
            // Any folder above the main file may be the top of the student's project.
            let tops = self.main.ancestors().skip(1).map(|top| folder.join(top));
            let watch = is_watched.then(|| self.build.clone());
            command.env(
                "PYTHONPATH",
                workshop::search_path(watch.into_iter().chain(tops)),
            );
            command.env("PYTHONUSERBASE", user_base);
        }
        self.workshop().start(command)
    }

    /// Absent unless `file` is one of the student's. Java knows a file only by the name of its copy.
    pub fn place(&self, file: &Path, line: usize) -> Option<Place> {
        let mut copies = self.recipe.names.iter();
        let file = copies
            .find(|(copy, _)| copy.ends_with(file))
            .map_or(file, |(_, original)| original);
        let code = files::read_code(self.home.project.files.get(file)?);
        let code = code.lines().nth(line.checked_sub(1)?)?.trim().to_owned();
        Some(Place {
            file: file.to_owned(),
            line,
            code,
        })
    }
}

fn tool_of(language: Language) -> Option<Tool> {
    match language {
        Language::Python => Some(Tool::Python),
        Language::JavaScript => Some(Tool::Node),
        Language::Java => Some(Tool::JavaCompiler),
        Language::Jar => Some(Tool::Java),
        Language::C => Some(Tool::CCompiler),
        Language::Cpp => Some(Tool::CppCompiler),
        Language::Other => None,
    }
}

fn recipe(
    home: &Home,
    main: &Path,
    build: &Path,
    installation: &Installation,
) -> io::Result<Recipe> {
    let folder = &home.folder.join("files");
    let tool = &installation.command;
    let with_no_compiling = |arguments: CommandLine| Recipe {
        start: [tool.clone(), arguments].concat(),
        ..Recipe::default()
    };
    Ok(match Language::of_main(main) {
        Language::Python => {
            fs::write(build.join("sitecustomize.py"), PYTHON_WATCH)?;
            with_no_compiling(Vec::new())
        }
        Language::JavaScript => with_no_compiling(command_line![format!(
            "--max-old-space-size={HEAP_MEGABYTES}"
        )]),
        Language::Other => with_no_compiling(command_line![folder.join(main)]),
        Language::Jar => {
            with_no_compiling([java::options(), command_line!["-jar", folder.join(main)]].concat())
        }
        // The first `java` in the PATH may be too old for the classes that `javac` makes.
        Language::Java => java::recipe(
            &home.project,
            main,
            folder,
            build,
            tool,
            &installation.clone().beside("java").command,
        )?,
        Language::C | Language::Cpp => c::recipe(&home.project, main, folder, build, tool)?,
    })
}
