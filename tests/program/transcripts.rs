//! Whole sessions: each `tests/transcripts/NAME.in` must give its `NAME.out`.
//!
//! In a script, `// $ ARGUMENTS` starts a run, in the same data folder as the runs before it.
//! `SNAPSHOTS=overwrite cargo test` writes the outputs anew.

use std::fs;
use std::path::Path;

use snapbox::{Data, assert_data_eq};

use crate::home::{Home, project};

/// Hides what changes from run to run, keeping its width. In a pattern, `0` is a digit and `x` any letter or digit.
fn mask(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for pattern in [
        "0000-00-00T00:00:00Z",
        "0000-00-00 00:00",
        "(0000-00-00)",
        "00-00 00:00",
        "000000-xxxx",
    ]
    .map(str::as_bytes)
    {
        let fits = |(&wanted, &byte): (&u8, &u8)| match wanted {
            b'0' => byte.is_ascii_digit(),
            b'x' => byte.is_ascii_alphanumeric(),
            _ => byte == wanted,
        };
        for start in 0..bytes.len().saturating_sub(pattern.len()) {
            if pattern.iter().zip(&bytes[start..]).all(fits) {
                bytes[start..][..pattern.len()].copy_from_slice(pattern);
            }
        }
    }
    String::from_utf8(bytes).unwrap()
}

/// The data folder is shown whole, on a line of its own.
fn without_data_folder(text: &str) -> String {
    let hide = |line| {
        let path = Path::new(str::trim(line));
        if path.is_absolute() && path.ends_with("data") {
            "  DATA\n"
        } else {
            line
        }
    };
    text.split_inclusive('\n').map(hide).collect()
}

fn check(name: &str, home: &Home) {
    let path = project("tests/transcripts").join(name);
    let mut transcript = String::new();
    for run in fs::read_to_string(path.with_extension("in"))
        .unwrap()
        .split("// $")
        .skip(1)
    {
        let (arguments, input) = run.split_once('\n').unwrap();
        let mut ran = home.run(arguments, input);
        ran.text = without_data_folder(&ran.text);
        if !arguments.contains("--json")
            && !arguments.contains("--csv")
            && !arguments.contains("always")
        {
            let widest = ran
                .text
                .lines()
                .max_by_key(|line| textwrap::core::display_width(line));
            assert!(
                textwrap::core::display_width(widest.unwrap_or_default()) <= 80,
                "{widest:?}"
            );
            assert!(!ran.text.contains('\x1b'));
        }
        transcript += &format!("$ laberinto{arguments}\n{}", ran.text);
        for line in ran.errors.lines() {
            transcript += &format!("[stderr] {line}\n");
        }
        transcript += &format!("[exit {}]\n\n", ran.status.unwrap());
    }
    if cfg!(windows) {
        // A command that is offered is quoted for the shells there.
        let requote = |line: &str| {
            if line.contains("    laberinto ") {
                line.replace('"', "'")
            } else {
                line.into()
            }
        };
        transcript = transcript.split_inclusive('\n').map(requote).collect();
    }
    assert_data_eq!(
        mask(&transcript.replace('\x1b', "␛")),
        Data::read_from(&path.with_extension("out"), None).raw()
    );
}

macro_rules! transcripts {
    ($($name:ident),+) => {
        $(#[test]
        fn $name() {
            check(stringify!($name), &Home::new());
        })+
    };
}

transcripts!(
    maze,
    menu,
    editor,
    collection,
    hotcold,
    english,
    screen_reader,
    json,
    usage,
    seeds,
    reports,
    progress,
    challenges
);

/// A class in which one program plays, one idles, one crashes, and one cannot be opened.
#[cfg(unix)]
fn home_with_a_class() -> Home {
    use crate::arena::{IDLER, script};

    let home = Home::new();
    script(&home, "clase/ana", crate::lessons::FIRST_SOLUTION);
    script(&home, "clase/eva", IDLER);
    script(&home, "clase/igor", "read line; echo boom >&2; exit 3");
    home.write("clase/luis.rar", "");
    home
}

#[cfg(unix)]
#[test]
fn contest() {
    check("contest", &home_with_a_class());
}

#[cfg(unix)]
#[test]
fn lessons() {
    check("lessons", &home_with_a_class());
}
