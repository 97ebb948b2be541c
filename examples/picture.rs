//! Draws the README's picture from what the program prints.
//!
//!     cargo build --release && cargo run --example picture -- target/release/laberinto > docs/screens.svg

use std::error::Error;
use std::io::Write;
use std::num::NonZero;
use std::process::{Command, Stdio};

use vt100::{Color, Parser};

const ROWS: u16 = 26;
const CELL_WIDTH: u16 = 9;
const CELL_HEIGHT: u16 = 18;
const MARGIN: u16 = 18;
const BACKGROUND: &str = "#1c1c24";
const FOREGROUND: &str = "#e4e4e4";

/// The arguments, what is typed, and the columns shown.
const PANES: [(&str, &str, u16); 2] = [
    ("play 1 --seed 67", "e\nlevantar\nmirar\no\no\ns\ns\nmirar\n", 32),
    ("hotcold --seed 3 --start 0,0", "50,50\nx\n80,30\nx\npista\n", 80),
];

/// The screen as it stands when the script runs out, at the last prompt.
fn screen(program: &str, arguments: &str, script: &str) -> Result<vt100::Screen, Box<dyn Error>> {
    let mut command = Command::new(program);
    command.args([
        "--no-record",
        "--no-screen-reader",
        "--lang=es",
        "--bot=classic",
        "--color=always",
    ]);
    let mut game =
        command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    game.stdin.take().ok_or("no stdin")?.write_all(script.as_bytes())?;
    let output = String::from_utf8(game.wait_with_output()?.stdout)?;
    let mut parser = Parser::new(NonZero::try_from(ROWS)?, NonZero::try_from(80)?, 0);
    parser
        .process(output[..=output.rfind('>').ok_or("no prompt")?].replace('\n', "\r\n").as_bytes());
    Ok(parser.screen().clone())
}

/// The colours of the 256-colour palette that the program uses.
fn paint(color: Color) -> Option<String> {
    let Color::Idx(index) = color else { return None };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match index {
        1 => [255, 95, 95],
        ..16 => [95, 215, 95],
        16..232 => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        _ => [8 + 10 * (index - 232); 3],
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

/// Each word is placed by itself, so that the grid holds in any font.
fn draw_row(screen: &vt100::Screen, row: u16, columns: u16, left: u16) {
    let cells: Vec<(u16, &vt100::Cell)> =
        (0..columns).filter_map(|x| Some((left + x * CELL_WIDTH, screen.cell(row, x)?))).collect();
    let style = |cell: &vt100::Cell| (cell.fgcolor(), cell.bgcolor(), cell.bold());
    let top = MARGIN + row * CELL_HEIGHT;
    for run in cells.chunk_by(|a, b| style(a.1) == style(b.1)) {
        let (ink, paper, is_bold) = style(run[0].1);
        if let Some(fill) = paint(paper) {
            let (x, width) = (run[0].0, run.len() as u16 * CELL_WIDTH);
            println!(
                r#"<rect x="{x}" y="{top}" width="{width}" height="{CELL_HEIGHT}" fill="{fill}"/>"#
            );
        }
        let (fill, weight) =
            (paint(ink).unwrap_or(FOREGROUND.into()), if is_bold { "bold" } else { "normal" });
        for word in
            run.split(|(_, cell)| cell.contents().trim().is_empty()).filter(|word| !word.is_empty())
        {
            let text: String = word.iter().map(|(_, cell)| cell.contents()).collect();
            let (x, y, text) =
                (word[0].0, top + 14, text.replace('&', "&amp;").replace('<', "&lt;"));
            println!(r#"<text x="{x}" y="{y}" fill="{fill}" font-weight="{weight}">{text}</text>"#);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let program = std::env::args().nth(1).unwrap_or_else(|| "laberinto".into());
    let width = MARGIN + PANES.iter().map(|pane| pane.2 * CELL_WIDTH + MARGIN).sum::<u16>();
    let height = 2 * MARGIN + ROWS * CELL_HEIGHT;
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="monospace" font-size="15">"#
    );
    println!(r#"<rect width="{width}" height="{height}" rx="8" fill="{BACKGROUND}"/>"#);
    let mut left = MARGIN;
    for (arguments, script, columns) in PANES {
        let screen = screen(&program, arguments, script)?;
        (0..ROWS).for_each(|row| draw_row(&screen, row, columns, left));
        left += columns * CELL_WIDTH + MARGIN;
    }
    println!("</svg>");
    Ok(())
}
