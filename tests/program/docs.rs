//! The examples in the README and the docs do what they say.

use crate::home::{BINARY, Home};

#[path = "../../examples/client.rs"]
#[expect(dead_code, reason = "the example's main")]
mod client;

#[test]
fn the_example_client_wins() {
    let report = client::play(&mut Home::new().command(BINARY)).unwrap();
    assert_eq!(report["outcome"], "won");
}

/// In a `console` block, each `$` line is run by a shell, and must print what follows it.
/// There, a line of `...` stands for any lines and `[..]` for any text.
#[cfg(unix)]
#[test]
fn every_console_block_is_true() {
    use crate::home::{feed, project};

    let folder = std::path::Path::new(BINARY).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    for page in ["README.md", "docs/maps.md", "docs/scripting.md"] {
        let home = Home::new();
        let text = std::fs::read_to_string(project(page)).unwrap();
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split("\n```").next().unwrap());
        let examples: Vec<_> = blocks
            .flat_map(|block| block.split("\n$ ").skip(1))
            .collect();
        assert!(!examples.is_empty(), "{page} has no examples");
        for example in examples {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            let command = command.replace("cargo run --release --", "laberinto");
            let ran = feed(
                home.command("sh").args(["-c", &command]).env("PATH", &path),
                b"",
            );
            snapbox::assert_data_eq!(ran.text.trim_end(), expected);
        }
    }
}
