//! The names that each platform gives to what students hand in.

use crate::text;

/// What the name of a file or a folder says about its owner.
#[derive(Debug, PartialEq)]
pub struct Label {
    pub student: String,
    pub id: Option<String>,
    /// The name that the student gave to the file. It is empty for a folder.
    pub file: String,
    /// Canvas's number for the file, or the time of Blackboard's attempt.
    pub upload: Option<String>,
}

/// `Full Name_ID_assignsubmission_KIND`. In a download with no folders, `_` and the file follow.
pub fn moodle(name: &str) -> Option<Label> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = match owner.rsplit_once('_') {
        Some((student, id)) if is_number(id) => (student, Some(id.to_owned())),
        // The default group has no ID.
        _ => (owner.trim_end_matches('_'), None),
    };
    let (_kind, file) = rest.split_once('_').unwrap_or((rest, ""));
    Some(Label {
        student: student.to_owned(),
        id,
        file: file.to_owned(),
        upload: None,
    })
}

/// `lastfirst[_LATE]_userID_fileID_FILE`, or `[LATE_]anon_CODE_fileID_FILE`. A name may have underscores.
/// Text that was typed into the page has no file ID.
pub fn canvas(name: &str) -> Option<Label> {
    let parts: Vec<&str> = name
        .strip_prefix("LATE_")
        .unwrap_or(name)
        .split('_')
        .collect();
    let is_anonymous = parts[0] == "anon";
    for index in 1..parts.len() {
        let id = parts[index];
        let (upload, file) = match &parts[index + 1..] {
            [upload, file @ ..] if is_number(upload) && !file.is_empty() => {
                (Some(upload.to_string()), file.join("_"))
            }
            [page @ ("text.html" | "link.html")] => (None, page.to_string()),
            _ => continue,
        };
        let student = if is_anonymous && index == 1 {
            format!("anon_{id}")
        } else if is_number(id) {
            parts[..index]
                .strip_suffix(&["LATE"])
                .unwrap_or(&parts[..index])
                .join("_")
        } else {
            continue;
        };
        return Some(Label {
            student,
            id: Some(id.to_owned()),
            file,
            upload,
        });
    }
    None
}

/// When `ayuda.py` is handed in again, Canvas calls it `ayuda-1.py`, and from the eighth time `ayuda-UUID.py`.
/// Gives the name that the file had, if it may be such a copy.
pub fn before_canvas_copied(file: &str) -> Option<String> {
    const UUID_GROUPS: [usize; 5] = [12, 4, 4, 4, 8];
    let (stem, extension) = file.rsplit_once('.')?;
    let mut from_the_end = stem.rsplitn(UUID_GROUPS.len() + 1, '-');
    let has_uuid = UUID_GROUPS.iter().all(|&length| {
        from_the_end.next().is_some_and(|group| {
            group.len() == length && group.chars().all(|c| c.is_ascii_hexdigit())
        })
    });
    let name = if has_uuid {
        from_the_end.next()?
    } else {
        let (name, _number) = stem
            .rsplit_once('-')
            .filter(|(_, number)| is_number(number))?;
        name
    };
    Some(format!("{name}.{extension}"))
}

/// `TASK_user_attempt_2026-03-02-10-11-12_FILE`, where `attempt` may be in any language. The `.txt` that
/// tells of each attempt has no `_FILE`. The label's student is `TASK_user`.
pub fn blackboard(name: &str) -> Option<Label> {
    let parts: Vec<&str> = name.split('_').collect();
    let index = parts
        .iter()
        .position(|part| is_blackboard_time(part.trim_end_matches(".txt")))?;
    let [owner @ .., _attempt] = &parts[..index] else {
        return None;
    };
    (owner.len() >= 2).then(|| Label {
        student: owner.join("_"),
        id: None,
        file: parts[index + 1..].join("_"),
        upload: Some(parts[index].trim_end_matches(".txt").to_owned()),
    })
}

fn is_blackboard_time(text: &str) -> bool {
    let lengths: Vec<usize> = text.split('-').map(str::len).collect();
    lengths == [4, 2, 2, 2, 2, 2] && text.split('-').all(is_number)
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
