//! The README and the docs say what is true.

use std::fs;
use std::path::Path;

use crate::home::{BINARY, Home, project};

#[path = "../../examples/client.rs"]
#[expect(dead_code, reason = "the example's main")]
mod client;

fn read(page: &str) -> String {
    fs::read_to_string(project(page)).unwrap()
}

#[test]
fn the_example_client_wins() {
    let report = client::play(&mut Home::new().command(BINARY)).unwrap();
    assert_eq!(report["outcome"], "won");
}

/// All the text of the files under `folder` whose names end in `.rs`.
fn code_in(folder: &Path) -> String {
    let mut code = String::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            code += &code_in(&path);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            code += &fs::read_to_string(path).unwrap();
        }
    }
    code
}

#[test]
fn every_requirement_names_a_test_that_exists() {
    let code = code_in(&project("src")) + &code_in(&project("tests/program"));
    let page = read("docs/requirements.md");
    let rows: Vec<_> = page.lines().filter(|line| line.ends_with("` |")).collect();
    assert!(rows.len() > 40);
    for row in rows {
        let tests = row.rsplit('|').nth(1).unwrap();
        for name in tests.split('`').skip(1).step_by(2) {
            let exists = match name.split_once("::") {
                Some(("transcripts", name)) => {
                    project(&format!("tests/transcripts/{name}.in")).exists()
                }
                Some((_, name)) => code.contains(&format!("fn {name}(")),
                None => code.contains(&format!("fn {name}(")),
            };
            assert!(exists, "there is no test {name}");
        }
    }
}

#[test]
fn only_the_command_line_names_the_school() {
    for entry in fs::read_dir(project("src")).unwrap() {
        let path = entry.unwrap().path();
        let code = match path.file_stem().unwrap().to_str().unwrap() {
            "cli" | "school" | "main" => continue,
            _ if path.is_dir() => code_in(&path),
            _ => fs::read_to_string(&path).unwrap(),
        };
        assert!(!code.contains("school"), "{}", path.display());
    }
}
