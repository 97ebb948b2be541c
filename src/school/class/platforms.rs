//! The names that Moodle, Canvas, Teams and GitHub Classroom give to what students hand in.

use crate::text;

/// What the name of a file or a folder says about its owner.
#[derive(Debug, PartialEq)]
pub struct Label<'a> {
    pub student: &'a str,
    /// It tells two students of one name apart.
    pub id: &'a str,
    /// The name that the student gave to the file. It is empty for a folder.
    pub file: String,
}

pub fn label(name: &str) -> Option<Label<'_>> {
    moodle(name).or_else(|| canvas(name))
}

/// `Full Name_ID_assignsubmission_KIND`. In a download with no folders, `_` and the file follow.
fn moodle(name: &str) -> Option<Label<'_>> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = owner.rsplit_once('_')?;
    let (_kind, file) = rest.split_once('_').unwrap_or((rest, ""));
    let file = file.to_owned();
    Some(Label { student, id, file })
}

/// `lastfirst[_LATE]_userID_fileID_FILE`. Text that was typed into the page has no file ID.
fn canvas(name: &str) -> Option<Label<'_>> {
    let (student, rest) = name.split_once('_')?;
    let rest = rest.strip_prefix("LATE_").unwrap_or(rest);
    let (id, rest) = rest.split_once('_')?;
    let file = match rest.split_once('_') {
        Some((file_id, file)) if is_number(file_id) => without_copy_number(file),
        None if rest.ends_with(".html") => rest.to_owned(),
        _ => return None,
    };
    is_number(id).then_some(Label { student, id, file })
}

/// When `ayuda.py` is handed in again, Canvas calls it `ayuda-1.py`. No `import` would find that.
fn without_copy_number(file: &str) -> String {
    if let Some((stem, extension)) = file.rsplit_once('.')
        && let Some((name, number)) = stem.rsplit_once('-')
        && is_number(number)
    {
        return format!("{name}.{extension}");
    }
    file.to_owned()
}

/// The folder of Teams that has a folder for each student.
pub fn is_teams_class(name: &str) -> bool {
    ["submitted files", "archivos enviados"].contains(&text::key(name).as_str())
}

/// Teams has a folder `Version N` for each time that a student handed the work in.
pub fn teams_version(name: &str) -> Option<u32> {
    text::key(name).strip_prefix("version ")?.parse().ok()
}

/// GitHub Classroom's folder is `SLUG-submissions`, and each student's is `SLUG-USER`. Returns `SLUG-`.
pub fn classroom_prefix(class: &str) -> Option<&str> {
    class
        .strip_suffix("submissions")
        .filter(|prefix| prefix.ends_with('-'))
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
