//! Draws the README's picture from what the program prints.
//!
//!     cargo build --release && cargo run --example picture -- target/release/laberinto > docs/screen.svg

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};

const ARGUMENTS: &str =
    "play 1 --seed 67 --no-record --no-screen-reader --lang=es --bot=classic --color=always";
const SCRIPT: &str = "e\nlevantar\nmirar\n";

fn main() -> Result<(), Box<dyn Error>> {
    let mut command = Command::new(std::env::args().nth(1).unwrap_or_else(|| "laberinto".into()));
    let mut game =
        command.args(ARGUMENTS.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    game.stdin.take().ok_or("no stdin")?.write_all(SCRIPT.as_bytes())?;
    let output = String::from_utf8(game.wait_with_output()?.stdout)?;
    let screen = &output[..=output.rfind('>').ok_or("no prompt")?];
    print!("{}", anstyle_svg::Term::new().render_svg(screen));
    Ok(())
}
