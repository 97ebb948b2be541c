//! Draws the README's picture. It plays the real program on a terminal, and prints its screen as SVG.
//!
//!     cargo build --release && cargo run --example picture -- "$PWD/target/release/laberinto" > docs/screen.svg

use std::error::Error;
use std::io::{Read, Write};

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::WIN10_CONSOLE;
use portable_pty::{CommandBuilder, PtySize};
use vt100::{Cell, Color, Screen};

const ARGUMENTS: &str = "play 4 --seed 24 --no-record --no-screen-reader --no-scroll --lang=es --bot=classic --color=always";
/// It ends with Ctrl-D.
const SCRIPT: &str = "explorar\rexplorar\rexplorar\rexplorar\rmirar\rmirar\r\x04";
const LEAVES_THE_SCREEN: &str = "\x1b[?1049l";

const ROWS: u16 = 24;
const COLUMNS: u16 = 80;
/// The size of one character, in pixels.
const WIDTH: u16 = 9;
const HEIGHT: u16 = 18;
const BASELINE: u16 = 14;
const PAPER: &str = "#0c0c0c";
const INK: &str = "#cccccc";

fn main() -> Result<(), Box<dyn Error>> {
    let program = std::env::args().nth(1).ok_or("name the program")?;
    let output = play(&program)?;
    let (frames, _) = output
        .split_once(LEAVES_THE_SCREEN)
        .ok_or("the game drew no screen")?;
    // The picture is of the last prompt, before Ctrl-D scrolls it.
    let prompt_end = frames.rfind('>').ok_or("the game showed no prompt")?;
    let mut terminal = vt100::Parser::new(ROWS.try_into()?, COLUMNS.try_into()?, 0);
    terminal.process(&frames.as_bytes()[..=prompt_end]);
    print_svg(terminal.screen());
    Ok(())
}

/// Returns all that the program wrote.
fn play(program: &str) -> Result<String, Box<dyn Error>> {
    let terminal = portable_pty::native_pty_system().openpty(PtySize {
        rows: ROWS,
        cols: COLUMNS,
        ..PtySize::default()
    })?;
    let mut command = CommandBuilder::new(program);
    command.args(ARGUMENTS.split(' '));
    command.env("TERM", "xterm-256color");
    let mut game = terminal.slave.spawn_command(command)?;
    drop(terminal.slave);

    let mut screen = terminal.master.try_clone_reader()?;
    let mut keyboard = terminal.master.take_writer()?;
    // Keys typed before the first frame would be taken by the terminal's own line editing.
    let mut output = vec![0];
    screen.read_exact(&mut output)?;
    keyboard.write_all(SCRIPT.as_bytes())?;
    screen.read_to_end(&mut output)?;
    game.wait()?;
    Ok(String::from_utf8(output)?)
}

fn print_svg(screen: &Screen) {
    let width = COLUMNS * WIDTH;
    let height = ROWS * HEIGHT;
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Consolas, Menlo, 'DejaVu Sans Mono', monospace" font-size="15" shape-rendering="crispEdges">"#
    );
    println!(r#"<rect width="100%" height="100%" fill="{PAPER}"/>"#);
    for row in 0..ROWS {
        let cells: Vec<&Cell> = (0..COLUMNS)
            .filter_map(|column| screen.cell(row, column))
            .collect();
        print_backgrounds(&cells, row * HEIGHT);
        print_letters(&cells, row * HEIGHT + BASELINE);
        println!();
    }
    println!("</svg>");
}

fn print_backgrounds(cells: &[&Cell], y: u16) {
    let mut x = 0;
    for run in cells.chunk_by(|left, right| left.bgcolor() == right.bgcolor()) {
        let width = run.len() * usize::from(WIDTH);
        let fill = colour(run[0].bgcolor(), PAPER);
        print!(r#"<rect x="{x}" y="{y}" width="{width}" height="{HEIGHT}" fill="{fill}"/>"#);
        x += width;
    }
}

/// Each letter has its own place, so the picture does not depend on the width of the font.
fn print_letters(cells: &[&Cell], y: u16) {
    for (column, cell) in cells.iter().enumerate() {
        let letter = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
        if letter.trim().is_empty() {
            continue;
        }
        let x = column * usize::from(WIDTH);
        let fill = colour(cell.fgcolor(), INK);
        let weight = if cell.bold() { "bold" } else { "normal" };
        print!(r#"<text x="{x}" y="{y}" fill="{fill}" font-weight="{weight}">{letter}</text>"#);
    }
}

fn colour(colour: Color, default: &str) -> String {
    let RgbColor(red, green, blue) = match colour {
        Color::Default => return default.to_owned(),
        Color::Idx(index) => anstyle_lossy::xterm_to_rgb(Ansi256Color(index), WIN10_CONSOLE),
        Color::Rgb(red, green, blue) => RgbColor(red, green, blue),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
