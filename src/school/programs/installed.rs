//! A project that has been copied into the workshop, where it is compiled and started.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use tempfile::TempDir;

use super::fault::tells_of_a_full_disk;
use super::files::{self, Files};
use super::process::Process;
use super::recipe::{CommandLine, Recipe, command, command_line};
use super::{Exit, Fault, Language, Project, Tool, Tools, Unfit, Workshop, c, java};

const MOST_COMPILING_TIME: Duration = Duration::from_secs(60);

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
    /// The compiler may write in this folder.
    build: PathBuf,
    files_for_a_game: Files,
    start_folder: PathBuf,
    recipe: Recipe,
}

impl Installed {
    pub fn new(home: &Arc<Home>, main: &Path, tools: &mut Tools) -> Result<Self, Unfit> {
        let build = TempDir::with_prefix_in("build-", &home.folder)?.keep();
        let project = &home.project;
        Ok(Self {
            home: home.clone(),
            main: main.to_owned(),
            files_for_a_game: project.files_for_a_game(main),
            start_folder: project.start_folder(main).to_owned(),
            recipe: recipe(project, main, &home.folder.join("files"), &build, tools)?,
            build,
        })
    }

    pub fn shapes(&self) -> BTreeSet<u64> {
        self.home.project.shapes(&self.main)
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
        let mut command = command(&self.recipe.compile);
        command
            .args(helpers)
            .args(&self.recipe.libraries)
            .current_dir(&self.recipe.folder);
        // A compiler's cache is outside the fence.
        command.env("CCACHE_DISABLE", "1");
        let mut compiler = self
            .home
            .workshop
            .start_fenced(command, &self.home.folder, &self.build, Duration::ZERO)
            .map_err(Fault::cannot_start)?;
        match compiler.wait_until(Instant::now() + MOST_COMPILING_TIME) {
            Some(Exit::Finished) => return Ok(()),
            Some(_) => compiler.stop(),
            None => return Err(Fault::CannotStart(ErrorKind::TimedOut)),
        }
        let mut message = format!("\n{}", compiler.take_errors());
        for (copy, original) in &self.recipe.names {
            let original = format!("\n{}:", original.display());
            // The files that the compiler finds by itself have `./` before them.
            for copy in [copy, &Path::new(".").join(copy)] {
                message = message.replace(&format!("\n{}:", copy.display()), &original);
            }
        }
        if tells_of_a_full_disk(&message) {
            return Err(Fault::CannotStart(ErrorKind::StorageFull));
        }
        Err(Fault::DidNotCompile { message })
    }

    /// The process runs in a new folder.
    pub fn start(&self, timeout: Duration) -> io::Result<(Process, TempDir)> {
        let folder = TempDir::with_prefix_in("game-", self.home.workshop.folder())?;
        files::copy(&self.files_for_a_game, folder.path())?;
        let start_folder = folder.path().join(&self.start_folder);
        fs::create_dir_all(&start_folder)?;
        let mut command = command(&self.recipe.start);
        if self.files_for_a_game.contains_key(&self.main) {
            command.arg(folder.path().join(&self.main));
        }
        // Any folder above the main file may be the top of the student's project.
        let tops = self
            .main
            .ancestors()
            .skip(1)
            .map(|top| folder.path().join(top));
        let tops = tops.filter(|top| env::join_paths([top]).is_ok());
        command.env(
            "PYTHONPATH",
            env::join_paths(tops).map_err(io::Error::other)?,
        );
        command.current_dir(start_folder);
        let process =
            self.home
                .workshop
                .start_fenced(command, &self.home.folder, folder.path(), timeout)?;
        Ok((process, folder))
    }
}

fn recipe(
    project: &Project,
    main: &Path,
    folder: &Path,
    build: &Path,
    tools: &mut Tools,
) -> Result<Recipe, Unfit> {
    let with_no_compiling = |start: CommandLine| Recipe {
        start,
        ..Recipe::default()
    };
    Ok(match Language::of_main(main) {
        Language::Python => with_no_compiling(tools.command_line(Tool::Python)?),
        Language::JavaScript => with_no_compiling(tools.command_line(Tool::Node)?),
        Language::Other => with_no_compiling(command_line![folder.join(main)]),
        Language::Jar => {
            let mut start = tools.command_line(Tool::Java)?;
            start.extend(java::OPTIONS.map(Into::into));
            start.extend(command_line!["-jar", folder.join(main)]);
            with_no_compiling(start)
        }
        Language::Java => {
            let compiler = tools.command_line(Tool::JavaCompiler)?;
            java::recipe(
                project,
                main,
                folder,
                build,
                &compiler,
                &tools.command_line(Tool::Java)?,
            )?
        }
        Language::C => c::recipe(
            project,
            main,
            folder,
            build,
            &tools.command_line(Tool::CCompiler)?,
        )?,
        Language::Cpp => c::recipe(
            project,
            main,
            folder,
            build,
            &tools.command_line(Tool::CppCompiler)?,
        )?,
    })
}
