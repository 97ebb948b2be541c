//! The examples in the README and the docs do what they say.
//!
//! In a `console` block, each `$` line is run by a shell, and must print what follows it. There, a
//! line of `...` stands for any lines, and `[..]` for any text. What follows a prompt is typed in.

use std::path::Path;
use std::time::Duration;

use crate::home::{BINARY, Home, feed, project};
use crate::pty::Terminal;

const GUIDE: &str = "docs/guia.md";

struct Example {
    command: String,
    output: String,
}

impl Example {
    fn typed_lines(&self) -> String {
        self.output
            .lines()
            .filter_map(|line| line.split_once("> "))
            .map(|(_prompt, typed)| format!("{typed}\n"))
            .collect()
    }

    fn needs_python(&self) -> bool {
        self.command.starts_with("laberinto leccion")
    }
}

fn examples_of(page: &str) -> Vec<Example> {
    let text = std::fs::read_to_string(project(page)).unwrap();
    let mut examples = Vec::new();
    for rest in text.split("```console").skip(1) {
        let (block, _) = rest.split_once("\n```").unwrap();
        for example in block.split("\n$ ").skip(1) {
            let (command, output) = example.split_once('\n').unwrap_or((example, ""));
            examples.push(Example {
                command: command.to_owned(),
                output: output.to_owned(),
            });
        }
    }
    examples
}

/// Runs the examples in order, in one folder. It has the program that the guide's reader has written.
fn check(examples: &[Example]) {
    assert!(!examples.is_empty());
    let folder = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    let home = Home::new();
    let guide = std::fs::read_to_string(project(GUIDE)).unwrap();
    let (_, rest) = guide.split_once("```python\n").unwrap();
    home.write("jugador.py", rest.split_once("```").unwrap().0);
    for example in examples {
        let mut shell = home.command("sh");
        shell.args(["-c", &example.command]).env("PATH", &path);
        let ran = feed(&mut shell, example.typed_lines().as_bytes());
        assert_eq!(ran.status, Some(0), "{}: {}", example.command, ran.errors);
        snapbox::assert_data_eq!(ran.text.trim_end(), example.output.as_str());
    }
}

#[test]
fn every_console_block_is_true() {
    for page in ["README.md", "docs/maps.md", "docs/scripting.md", GUIDE] {
        let mut examples = examples_of(page);
        examples.retain(|example| !example.needs_python());
        check(&examples);
    }
}

#[test]
#[ignore = "it needs Python, so `.ci/programs` runs it"]
fn the_guides_contests_are_true() {
    check(&examples_of(GUIDE));
}

fn prompt(screen: &vt100::Screen) -> Option<String> {
    screen.contents().lines().last().map(str::to_owned)
}

#[test]
fn the_keys_in_the_guide_win_its_first_game() {
    let guide = std::fs::read_to_string(project(GUIDE)).unwrap();
    let (_, rest) = guide.split_once("Presiona **").unwrap();
    let (names, _) = rest.split_once("**").unwrap();
    let keys = names
        .replace("Tab", "\t")
        .replace("Enter", "\r")
        .replace([',', ' ', 'y'], "");
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "jugar --seed 14");
    for key in keys.chars() {
        terminal.expect("Turno");
        let before = prompt(&terminal.screen());
        // A key that follows itself sooner than a finger can tap is taken for a held key.
        std::thread::sleep(Duration::from_millis(200));
        terminal.press(&key.to_string());
        terminal.wait_until("another prompt", |screen| prompt(screen) != before);
    }
    terminal.see("¡Has escapado!");
}
