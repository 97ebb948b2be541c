//! Turns what was handed in into programs that can start. Each is copied to a folder of its own, and compiled there.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::class::HandedIn;
use super::fence::Fence;
use super::leftovers::{Janitor, TemporaryFolder};
use super::program::{CommandLine, Installed, Program, Recipe, command_line};
use super::project::Project;
use super::tools::Tools;
use super::{Language, ProgramError, Tool, Unfit, c, files, java};

/// Its folder is removed when the last of its programs is dropped.
pub struct Workshop {
    pub(super) folder: TemporaryFolder,
    pub(super) fence: Fence,
    pub(super) janitor: Janitor,
}

impl Workshop {
    /// A program for each work, in the same order.
    pub fn build(handed_in: HandedIn) -> Result<Vec<Program>, ProgramError> {
        let janitor = handed_in.janitor.clone();
        let folder = TemporaryFolder::new(&janitor).map_err(ProgramError::no_temporary_folder)?;
        let mut secrets = handed_in.sources.clone();
        secrets.push(folder.path().to_owned());
        let fence = Fence::hiding(&secrets);
        let workshop = Arc::new(Self {
            folder,
            fence,
            janitor,
        });

        let mut tools = Tools::default();
        let mut programs = Vec::new();
        for (number, work) in handed_in.works.iter().enumerate() {
            let home = workshop.folder.path().join(number.to_string());
            let installed = match &work.project {
                Ok(project) => install(&workshop, project, home, &mut tools),
                Err(why) => Err(why.clone()),
            };
            programs.push(match (installed, work.named_file.clone()) {
                (Ok(installed), _) => Program::installed(&work.name, installed),
                (Err(why), None) => Program::unfit(&work.name, why),
                (Err(why), Some(path)) => return Err(ProgramError::Unfit { path, why }),
            });
        }
        // This removes the unpacked zips, before any student's code is run.
        drop(handed_in);
        programs.par_iter_mut().for_each(Program::compile);
        Ok(programs)
    }
}

fn install(
    workshop: &Arc<Workshop>,
    original: &Project,
    home: PathBuf,
    tools: &mut Tools,
) -> Result<Installed, Unfit> {
    let folder = home.join("files");
    let project = Project {
        files: files::copy(&original.files, &folder)?,
        main: original.main.clone(),
        language: original.language,
    };
    let build = home.join("build");
    fs::create_dir(&build)?;
    let recipe = recipe(&project, &folder, &build, tools)?;
    Ok(Installed {
        workshop: workshop.clone(),
        home,
        build,
        files_for_a_game: project.files_for_a_game(),
        start_folder: project.start_folder().to_owned(),
        project,
        recipe,
    })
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
