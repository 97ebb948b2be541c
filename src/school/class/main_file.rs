//! Finds the file that starts a student's program.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::archive;
use crate::school::programs::files::{self, Files};
use crate::school::programs::java_outline::Outline;
use crate::school::programs::{Language, Unfit, code};

/// A reason names no more files than this.
const MOST_NAMED_FILES: usize = 4;

/// Among several candidates, only a file called `main` is preferred. Any other choice would be a guess.
pub fn choose(files: &Files) -> Result<PathBuf, Unfit> {
    let mut candidates = candidates(files);
    prefer(&mut candidates, |file| {
        files::stem_of(file)
            .trim_matches('_')
            .eq_ignore_ascii_case("main")
    });
    let first_few =
        |files: Vec<&PathBuf>| files.into_iter().take(MOST_NAMED_FILES).cloned().collect();
    if let [main] = candidates[..] {
        Ok(main.clone())
    } else if candidates.iter().any(|&file| can_start(&files[file])) {
        let files = first_few(candidates);
        Err(Unfit::SeveralMainFiles { files })
    } else if !candidates.is_empty() {
        Err(Unfit::NoMainFile)
    } else if let Some(file) = files.keys().find(|file| archive::is_other_archive(file)) {
        let file = file.clone();
        Err(Unfit::OtherArchive { file })
    } else if files.is_empty() {
        Err(Unfit::Empty)
    } else {
        let files = first_few(files.keys().collect());
        Err(Unfit::NoProgram { files })
    }
}

/// The files that could start a program. A poorer kind of file counts only where there is no better one.
pub fn candidates(files: &Files) -> Vec<&PathBuf> {
    let language = |file: &Path| Language::of(&files[file]);
    let mut candidates: Vec<&PathBuf> = files
        .keys()
        .filter(|file| language(file).is_some())
        .collect();
    prefer(&mut candidates, |file| {
        language(file) != Some(Language::Other)
    });
    prefer(&mut candidates, |file| {
        language(file) != Some(Language::Jar)
    });
    prefer(&mut candidates, |file| !is_scaffolding(file));

    let mut imported = HashSet::new();
    for &file in &candidates {
        let own_name = files::stem_of(file);
        let code = files::read_code(&files[file]);
        imported.extend(
            imports(&code)
                .filter(|&name| name != own_name)
                .map(str::to_owned),
        );
    }
    prefer(&mut candidates, |file| can_start(&files[file]));
    prefer(&mut candidates, |file| {
        let is_script = matches!(
            language(file),
            Some(Language::Python | Language::JavaScript)
        );
        !is_script || !imported.contains(&files::stem_of(file))
    });
    candidates
}

/// Keeps the candidates that pass `test`, unless none does.
fn prefer(candidates: &mut Vec<&PathBuf>, test: impl Fn(&Path) -> bool) {
    let better: Vec<&PathBuf> = candidates
        .iter()
        .copied()
        .filter(|file| test(file))
        .collect();
    if !better.is_empty() {
        *candidates = better;
    }
}

/// A test, or a file that installs the project.
fn is_scaffolding(file: &Path) -> bool {
    let name = files::name_of(file);
    let is_in_tests = file.iter().any(|part| part == "test" || part == "tests");
    is_in_tests || name.starts_with("test_") || ["setup.py", "conftest.py"].contains(&name.as_str())
}

fn can_start(file: &Path) -> bool {
    let code = files::read_code(file);
    match Language::by_extension(file).unwrap_or(Language::Other) {
        Language::Java => Outline::of(&code).main_class.is_some(),
        Language::C | Language::Cpp => code::has_main(&code),
        Language::Python => code.lines().any(is_python_action),
        Language::JavaScript | Language::Jar | Language::Other => true,
    }
}

/// Whether a line begins a loop, a condition or a call, outside every function.
fn is_python_action(line: &str) -> bool {
    let after_name =
        line.trim_start_matches(|c: char| c.is_alphanumeric() || matches!(c, '_' | '.'));
    let name = &line[..line.len() - after_name.len()];
    let is_call = !name.is_empty() && after_name.trim_start().starts_with('(');
    is_call || ["while", "for", "if", "try", "with"].contains(&name)
}

/// The words on the lines with which Python and JavaScript load other files.
fn imports(code: &str) -> impl Iterator<Item = &str> {
    let lines = code.lines().map(str::trim_start).filter(|line| {
        line.starts_with("import ") || line.starts_with("from ") || line.contains("require(")
    });
    lines.flat_map(|line| {
        let line = line.split('#').next().unwrap_or(line);
        line.split(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '-'))
    })
}
