//! Draws the README's picture from what the program shows on a terminal.
//!
//!     cargo build --release && cargo run --example picture -- "$PWD/target/release/laberinto" > docs/screen.svg

use std::error::Error;
use std::io::{Read, Write};

use portable_pty::{CommandBuilder, PtySize};

const ARGUMENTS: &str = "play 4 --seed 5 --no-record --no-screen-reader --no-scroll --lang=es --bot=classic --color=always";
/// It ends with Ctrl-D.
const SCRIPT: &str = "s\rs lejos\re\rn lejos\r \t\r\t\r \t\r \t\r \t\r \x04";
const FRAME_START: &str = "\x1b[1;1H";

fn main() -> Result<(), Box<dyn Error>> {
    let terminal = portable_pty::native_pty_system().openpty(PtySize::default())?;
    let mut command = CommandBuilder::new(std::env::args().nth(1).ok_or("name the program")?);
    command.args(ARGUMENTS.split(' '));
    command.env("TERM", "xterm-256color");
    let mut game = terminal.slave.spawn_command(command)?;
    drop(terminal.slave);
    let mut screen = terminal.master.try_clone_reader()?;
    let mut keyboard = terminal.master.take_writer()?;
    // Keys typed before the first frame would be taken by the terminal's own line editing.
    screen.read_exact(&mut [0])?;
    keyboard.write_all(SCRIPT.as_bytes())?;
    let mut output = String::new();
    screen.read_to_string(&mut output)?;
    game.wait()?;
    let (_, frame) = output.rsplit_once(FRAME_START).ok_or("no frame")?;
    let frame = frame[..=frame.rfind('>').ok_or("no prompt")?].replace('\r', "");
    print!(
        "{}",
        anstyle_svg::Term::new().min_width_px(0).render_svg(&frame)
    );
    Ok(())
}
