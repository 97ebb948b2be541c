//! Whole live frames, with their colours: each scene must give its file in `tests/frames`.
//!
//! `SNAPSHOTS=overwrite cargo test` writes the files anew.

use snapbox::{Data, assert_data_eq};
use vt100::{Cell, Color};

use crate::arena::script;
use crate::home::{Home, project};
use crate::lessons::FIRST_SOLUTION;
use crate::menus::WIN_MAP_1;
use crate::pty::{DOWN, RIGHT, SHIFT_DOWN, Terminal};
use crate::thoughts::{CONTEST, THINKER};

/// Columns and rows: the least that is supported, the usual size, and Windows Terminal's.
const SIZES: [(u16, u16); 3] = [(50, 16), (80, 24), (120, 30)];

/// How a cell looks apart from its character. It is empty for a plain cell.
fn look_of(cell: &Cell) -> String {
    let mut parts = Vec::new();
    if let Color::Idx(color) = cell.fgcolor() {
        parts.push(format!("colour {color}"));
    }
    if let Color::Idx(color) = cell.bgcolor() {
        parts.push(format!("on {color}"));
    }
    if cell.bold() {
        parts.push("bold".to_owned());
    }
    if cell.dim() {
        parts.push("faint".to_owned());
    }
    parts.join(" ")
}

/// The text of the screen, then a letter for the look of each cell, then what each letter means.
fn describe(screen: &vt100::Screen) -> String {
    let (rows, columns) = screen.size();
    let (rows, columns) = (rows.get(), columns.get());
    let letter = |index: usize| ('a'..='z').chain('A'..='Z').nth(index).unwrap();
    let mut looks: Vec<String> = Vec::new();
    let mut text = String::new();
    let mut letters = String::new();
    for row in 0..rows {
        let mut text_row = String::new();
        let mut letter_row = String::new();
        for column in 0..columns {
            let cell = screen.cell(row, column).unwrap();
            text_row += if cell.has_contents() {
                cell.contents()
            } else {
                " "
            };
            let look = look_of(cell);
            if !look.is_empty() && !looks.contains(&look) {
                looks.push(look.clone());
            }
            letter_row.push(
                looks
                    .iter()
                    .position(|known| *known == look)
                    .map_or(' ', letter),
            );
        }
        text += &format!("|{}\n", text_row.trim_end());
        letters += &format!("|{}\n", letter_row.trim_end());
    }
    let mut legend = String::new();
    for (index, look) in looks.iter().enumerate() {
        legend += &format!("{}: {look}\n", letter(index));
    }
    format!("== {columns}×{rows}\n{text}\n{letters}\n{legend}\n")
}

/// `play` presses the keys of the scene, and waits for its last frame.
fn check(name: &str, arguments: &str, prepare: fn(&Home), play: fn(&mut Terminal)) {
    compare(name, &frames_of(arguments, prepare, play));
}

fn frames_of(arguments: &str, prepare: impl Fn(&Home), play: fn(&mut Terminal)) -> String {
    let mut frames = String::new();
    for (columns, rows) in SIZES {
        let home = Home::new();
        prepare(&home);
        let mut terminal = Terminal::sized(&home, arguments, "xterm-256color", columns, rows);
        play(&mut terminal);
        // The cursor is hidden while a frame is being drawn.
        terminal.wait_until("a whole frame", |screen| !screen.hide_cursor());
        frames += &describe(&terminal.screen());
        terminal.press("\x04");
        terminal.finish();
    }
    frames
}

fn compare(name: &str, frames: &str) {
    let path = project("tests/frames").join(name).with_extension("txt");
    assert_data_eq!(frames, Data::read_from(&path, None).raw());
}

fn nothing(_: &Home) {}

#[test]
fn maze_opening() {
    check("maze_opening", "play 4 --seed 5", nothing, |terminal| {
        terminal.expect("Turno 1>");
    });
}

#[test]
fn maze_chase() {
    check("maze_chase", "play 1 --seed 67", nothing, |terminal| {
        terminal.expect("Turno 1>");
        terminal.press(RIGHT).press("\r ").expect("Turno 4>");
        terminal.press("pista\r").expect("Pista:");
    });
}

#[test]
fn main_menu() {
    check("main_menu", "", nothing, |terminal| {
        terminal.expect("Elige>");
    });
}

#[test]
fn picker() {
    let win = |home: &Home| {
        home.run("play 1 --seed 5", WIN_MAP_1);
    };
    check("picker", "", win, |terminal| {
        terminal.press("1\r").expect("Elige un mapa");
    });
}

#[test]
fn ending() {
    check("ending", "play 1 --seed 5", nothing, |terminal| {
        terminal.expect("Turno 1>");
        terminal
            .press(&WIN_MAP_1.replace('\n', "\r"))
            .expect("¡Has escapado!");
    });
}

#[test]
fn review() {
    check("review", "play 1 --seed 67", nothing, |terminal| {
        terminal.expect("Turno 1>");
        terminal
            .press(RIGHT)
            .press("\r oro\roro\roro\r")
            .expect("El bot te ha atrapado");
        terminal.press("\r").expect("Repaso del turno");
    });
}

#[test]
fn hotcold() {
    check(
        "hotcold",
        "hotcold --seed 3 --start 50,50",
        nothing,
        |terminal| {
            terminal.see(">");
            terminal
                .press("ir 20 30\rxir 70 80\rxpista\r")
                .expect("puntos posibles");
        },
    );
}

#[test]
fn canvas() {
    check("canvas", "map create --seed 1", nothing, |terminal| {
        terminal.see(">");
        terminal
            .press("nuevo 7 12\rdibujar\r")
            .see("El mapa no tiene salida");
        terminal
            .press("g")
            .press(RIGHT)
            .press("#")
            .press(SHIFT_DOWN)
            .press(DOWN)
            .press("s");
        terminal.see("fila 4, columna 3: salida");
    });
}

#[test]
fn editor() {
    check("editor", "map create --seed 1", nothing, |terminal| {
        terminal.expect("Editor>");
        terminal
            .press(&format!("3{RIGHT}4"))
            .expect("Se puede jugar");
    });
}

#[test]
fn challenge() {
    check("challenge", "challenge 2", nothing, |terminal| {
        terminal.expect("Turno 1>");
        terminal.press(DOWN).expect("Turno 2>");
    });
}

#[test]
fn pause() {
    check("pause", "play 1 --seed 5", nothing, |terminal| {
        terminal.expect("Turno 1>");
        terminal.press("\x1b").expect("Rendirse");
    });
}

#[test]
fn maze_replay() {
    let lose = |home: &Home| {
        home.run(
            "play 1 --seed 67",
            &format!("e\nlevantar\n{}", "oro\n".repeat(20)),
        );
    };
    check("maze_replay", "replay", lose, |terminal| {
        terminal.see(" 0 de");
        terminal.press(&RIGHT.repeat(3)).expect("Turno 3.");
    });
}

#[test]
fn hotcold_replay() {
    let give_up = |home: &Home| {
        home.run(
            "hotcold --seed 3 --start 50,50",
            "20,30\nx\n70,80\nx\nsalir\n",
        );
    };
    check("hotcold_replay", "replay", give_up, |terminal| {
        terminal.see(" 0 de");
        terminal.press(&RIGHT.repeat(2)).expect("Intentos: 2");
    });
}

#[test]
fn program_replay() {
    let crash = |home: &Home| {
        script(home, "ana", THINKER);
        home.run(CONTEST, "");
    };
    check(
        "program_replay",
        "replay data/arena/lost.ron",
        crash,
        |terminal| {
            terminal.expect("turno 1 de 5");
            terminal.press("4\r").expect("turno 4 de 5");
        },
    );
}

/// The screen shows the file's whole path. So that path has the same length on every computer.
#[test]
fn lesson() {
    let folder = tempfile::tempdir_in("/tmp").unwrap();
    let folder_name = folder.path().to_str().unwrap();
    let file = format!("{folder_name}/ana");
    let write = |home: &Home| script(home, &file, FIRST_SOLUTION);
    let frames = frames_of(&format!("lesson {file} --seed 1"), write, |terminal| {
        terminal.see("¡Lección 1 superada!");
    });
    compare("lesson", &frames.replace(folder_name, "/tmp/.tmpXXXXXX"));

    let write_and_try = |home: &Home| {
        write(home);
        home.run(&format!("lesson {file}"), "");
    };
    let frames = frames_of(&format!("lesson {file}"), write_and_try, |terminal| {
        terminal.see("gana 0 de 6");
        terminal.see("1 de 12");
    });
    compare(
        "lesson_failed",
        &frames.replace(folder_name, "/tmp/.tmpXXXXXX"),
    );
}
