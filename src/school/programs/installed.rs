//! A project that has been copied into the workshop, where it is compiled and started.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, io};

use tempfile::TempDir;

use super::files::{self, Files};
use super::process::Process;
use super::recipe::{CommandLine, Recipe, command, command_line};
use super::{Exit, Fault, Language, Project, Tool, Tools, Unfit, Workshop, c, java};

const MOST_COMPILING_TIME: Duration = Duration::from_secs(60);

pub struct Installed {
    workshop: Arc<Workshop>,
    /// The program may read this folder. It holds the project and `build`.
    home: PathBuf,
    /// The compiler may write in this folder.
    build: PathBuf,
    project: Project,
    files_for_a_game: Files,
    start_folder: PathBuf,
    recipe: Recipe,
}

impl Installed {
    pub fn new(
        workshop: &Arc<Workshop>,
        original: &Project,
        tools: &mut Tools,
    ) -> Result<Self, Unfit> {
        let home = TempDir::with_prefix_in("work-", workshop.folder())?.keep();
        let folder = home.join("files");
        let project = Project {
            files: files::copy(&original.files, &folder)?,
            main: original.main.clone(),
            language: original.language,
        };
        let build = home.join("build");
        fs::create_dir(&build)?;
        let recipe = recipe(&project, &folder, &build, tools)?;
        Ok(Self {
            workshop: workshop.clone(),
            home,
            build,
            files_for_a_game: project.files_for_a_game(),
            start_folder: project.start_folder().to_owned(),
            project,
            recipe,
        })
    }

    pub fn compile(&self) -> Result<(), Fault> {
        if self.recipe.compile.is_empty() {
            return Ok(());
        }
        let alone = self.compile_with(&[]);
        if alone.is_ok() || self.recipe.helpers.is_empty() {
            return alone;
        }
        self.compile_with(&self.recipe.helpers)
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
            .workshop
            .start_fenced(command, &self.home, &self.build, Duration::ZERO)
            .map_err(Fault::cannot_start)?;
        if compiler.wait_until(Instant::now() + MOST_COMPILING_TIME) == Some(Exit::Finished) {
            return Ok(());
        }
        compiler.stop();
        let mut message = format!("\n{}", compiler.take_errors());
        for (copy, original) in &self.recipe.names {
            let original = format!("\n{}:", original.display());
            // The files that the compiler finds by itself have `./` before them.
            for copy in [copy, &Path::new(".").join(copy)] {
                message = message.replace(&format!("\n{}:", copy.display()), &original);
            }
        }
        Err(Fault::DidNotCompile { message })
    }

    /// The process runs in a new folder.
    pub fn start(&self, timeout: Duration) -> io::Result<(Process, TempDir)> {
        let folder = TempDir::with_prefix_in("game-", self.workshop.folder())?;
        files::copy(&self.files_for_a_game, folder.path())?;
        let start_folder = folder.path().join(&self.start_folder);
        fs::create_dir_all(&start_folder)?;
        let mut command = command(&self.recipe.start);
        if self.files_for_a_game.contains_key(&self.project.main) {
            command.arg(folder.path().join(&self.project.main));
        }
        command
            .current_dir(start_folder)
            .env("PYTHONPATH", folder.path());
        let process = self
            .workshop
            .start_fenced(command, &self.home, folder.path(), timeout)?;
        Ok((process, folder))
    }
}

fn recipe(
    project: &Project,
    folder: &Path,
    build: &Path,
    tools: &mut Tools,
) -> Result<Recipe, Unfit> {
    let main = folder.join(&project.main);
    let with_no_compiling = |start: CommandLine| Recipe {
        start,
        ..Recipe::default()
    };
    Ok(match project.language {
        Language::Python => with_no_compiling(tools.command_line(Tool::Python)?),
        Language::JavaScript => with_no_compiling(tools.command_line(Tool::Node)?),
        Language::Other => with_no_compiling(command_line![main]),
        Language::Jar => {
            let mut start = tools.command_line(Tool::Java)?;
            start.extend(java::OPTIONS.map(Into::into));
            start.extend(command_line!["-jar", main]);
            with_no_compiling(start)
        }
        Language::Java => {
            let compiler = tools.command_line(Tool::JavaCompiler)?;
            java::recipe(
                project,
                folder,
                build,
                &compiler,
                &tools.command_line(Tool::Java)?,
            )?
        }
        Language::C => c::recipe(
            project,
            folder,
            build,
            &tools.command_line(Tool::CCompiler)?,
        )?,
        Language::Cpp => c::recipe(
            project,
            folder,
            build,
            &tools.command_line(Tool::CppCompiler)?,
        )?,
    })
}
