//! The live menus, and the screens that end a game.

use crate::home::{Home, WIN};
use crate::pty::{DOWN, LEFT, Terminal, UP};

const ESCAPE: &str = "\x1b";
/// Wins the first map with seed 5.
pub const WIN_MAP_1: &str = "mover al oro\nlevantar\nexplorar\nexplorar\nexplorar\nmover al oro\nlevantar\nexplorar\nmover a la salida\nsalir\n";

#[test]
fn arrows_pass_over_an_item_that_is_not_available_and_escape_goes_back() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.expect("→  1  Jugar").expect("8  Continuar");
    terminal.press(UP).expect("→ 11");
    terminal.press(UP).expect("→ 10");
    terminal.press(UP).expect("→  9");
    terminal.press(UP).expect("→  7");
    terminal.press("\r").expect("Lector de pantalla");
    terminal
        .press(DOWN)
        .press("\r")
        .expect("→ 2  Bot                 cazador");
    terminal.press(ESCAPE).expect("→  7  Opciones");
    terminal
        .press("8\r")
        .expect("No hay ninguna partida sin terminar");
    terminal.press("salir\r");
    terminal.finish();
}

#[test]
fn the_menu_counts_stars_and_the_picker_opens_on_the_next_pair() {
    let home = Home::new();
    home.run("play 1 --seed 5", WIN_MAP_1);
    let mut terminal = Terminal::open(&home, "");
    terminal.expect("* 1 de 27");
    terminal.press("\r").expect("→ S  Mapa 2, bot clásico");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn a_win_offers_the_hunter_and_the_menu_and_stays_in_the_scrollback() {
    let home = Home::new();
    home.run("map import celda.txt", "");
    let mut terminal = Terminal::open(&home, "play 10");
    terminal.expect("Turno 1>");
    terminal
        .press(&WIN.replace('\n', "\r"))
        .expect("¡Has escapado!");
    for text in [
        "* Ganar",
        "¡nueva!",
        "· Ganar al cazador",
        "bajo el par",
        "Oro recogido",
        "D  Probar los retos",
        "Enter siguiente mapa",
    ] {
        terminal.expect(text);
    }
    terminal.press("c\r").expect("La celda  bot cazador");
    terminal.press("salir\r2\r").expect("Te has rendido");
    terminal.press("3\r").expect("Reporte general");
    terminal.press("\x04").see("¡Has ganado!");
    terminal.see("Te rindes");
    terminal.finish();
}

#[test]
fn an_ending_shows_all_of_a_maze_of_21_rows_however_wide() {
    for width in [5, 27, 54, 80] {
        let home = Home::new();
        let row = |first: &str, last: &str| format!("{first}{}{last}\n", "O".repeat(width - 2));
        home.write(
            "alto.txt",
            format!(
                "oro 0\n{}{}{}",
                row("J", "G"),
                row("#", "#").repeat(19),
                row("G", "S")
            ),
        );
        let mut terminal = Terminal::open(&home, "play alto.txt --bot off --color never");
        terminal.expect("Turno 1>");
        let text = terminal
            .press("salir\r2\r")
            .expect("abandono")
            .screen()
            .contents();
        let rows: Vec<&str> = text.lines().collect();
        assert!(rows[1].contains('J') && rows[1].contains('G'), "{text}");
        assert!(rows[21].contains('G') && rows[21].contains('S'), "{text}");
        assert!(rows[22].contains("Esc menú"), "{text}");
        terminal.press("\x04");
        terminal.finish();
    }
}

#[test]
fn a_catch_says_who_stepped_and_its_review_is_one_enter_away() {
    for (keys, who) in [
        ("e\r".repeat(2), "¡Entras en la casilla del bot"),
        ("oro\r".repeat(4), "¡El bot entra en tu casilla"),
    ] {
        let home = Home::new();
        home.write("cerca.txt", "oro 0\nSOOOJOBO\n");
        let mut terminal = Terminal::open(&home, "play cerca.txt");
        terminal.expect("Turno 1>");
        terminal.press(&keys).see(who);
        terminal.expect("El bot te ha atrapado");
        terminal
            .press("\r")
            .expect("Repaso del turno")
            .expect("salvado");
        terminal.press("\r").expect("→ T  Volver al turno");
        terminal.press("\r").expect("práctica");
        terminal.press(LEFT).press("\x04");
        terminal.finish();
    }
}

#[test]
fn a_loss_by_strikes_is_reviewed_as_one() {
    let home = Home::new();
    home.run("play 1 --seed 67", "zz\nzz\nzz\n");
    let review = home.run("review", "").text;
    assert!(
        review.contains("turno 3") && review.contains("tres fallos") && !review.contains("bot"),
        "{review}"
    );
}

#[test]
fn every_character_on_any_screen_is_one_that_every_console_has() {
    const SHAPES: &str = "█▒░■●•·▲▼←↑→↓─│┌┐└┘├┤┬┴┼–—…";
    let mut seen = String::new();
    for folder in ["tests/frames", "tests/transcripts"] {
        for file in std::fs::read_dir(crate::home::project(folder)).unwrap() {
            seen += &std::fs::read_to_string(file.unwrap().path()).unwrap();
        }
    }
    // A CSV file begins with a byte order mark. Unreadable text has a mark, and so has Esc in a transcript.
    seen.retain(|symbol| {
        symbol > 'ÿ' && !SHAPES.contains(symbol) && !"\u{feff}\u{fffd}␛".contains(symbol)
    });
    assert_eq!(seen, "");
}
