//! The lessons' screen, which waits for a save.

use crate::arena::{IDLER, is_sleeping, script};
use crate::home::{Home, project};
use crate::lessons::{FIRST_SOLUTION, SECOND_SOLUTION};
use crate::pty::Terminal;

#[test]
fn on_a_terminal_each_save_is_tried_and_enter_shows_the_lost_game() {
    for option in ["", "--scroll"] {
        let home = Home::new();
        script(&home, "ana", IDLER);
        let mut terminal = Terminal::sized(&home, &format!("lesson ana {option}"), "xterm", 80, 40);
        terminal.see("Camina al este");
        script(&home, "ana", &format!("{IDLER} # again"));
        terminal.see("se queda en una casilla");
        script(&home, "ana", FIRST_SOLUTION);
        terminal.see("Recoge todas las monedas");
        script(&home, "ana", "read line; exit 3");
        terminal.see("(código 3)");
        terminal.press("p").see("Pista de la lección 2");
        terminal.press("\r").see("Aquí se tuerce");
        terminal.press("\x04");
        terminal.finish();
    }
}

#[test]
fn a_missing_file_is_written_only_if_a_person_agrees() {
    let home = Home::new();
    assert_eq!(home.run("lesson ana.c", "").status, Some(1));
    let mut terminal = Terminal::open(&home, "lesson ana.c");
    terminal.expect("¿Lo creo");
    terminal.press("n\r");
    terminal.finish();
    assert!(!home.path("ana.c").exists());
}

#[test]
#[ignore = "it needs Python, Java and a C compiler, so `.ci/programs` runs it"]
fn the_first_lines_run_in_each_language_and_pass_nothing() {
    for lang in ["es", "en"] {
        for file in ["ana.py", "ana.java", "ana.c"] {
            let home = Home::new();
            let mut terminal = Terminal::open(
                &home,
                &format!("lesson {file} --lang {lang} --timeout 10000"),
            );
            terminal.expect(">");
            terminal.press("y\r").see(if lang == "es" {
                "Camina al este"
            } else {
                "Walk east"
            });
            terminal.press("?").see(if lang == "es" {
                "se queda en una casilla"
            } else {
                "it stays on one tile"
            });
            terminal.press("\x04");
            terminal.finish();
        }
    }
}

/// With this timeout, a screen that waited for the program would fail the test.
#[test]
fn a_save_and_the_keys_do_not_wait_for_a_hung_program() {
    for key in ["\x1b", "\x03"] {
        let home = Home::new();
        script(&home, "ana", "sleep 600.351");
        let mut terminal = Terminal::open(&home, "lesson ana --timeout 600000");
        terminal.see("probando");
        script(&home, "ana", FIRST_SOLUTION);
        terminal.see("Lección 2");
        script(&home, "ana", "sleep 600.351");
        terminal.see("probando");
        terminal.press(key);
        terminal.finish();
        assert!(!is_sleeping("600.351"));
    }
}

#[test]
#[ignore = "it needs Python, so `.ci/programs` runs it"]
fn a_module_is_noticed_when_it_is_created() {
    let home = Home::new();
    home.write("ana.py", "import ayuda");
    let terminal = Terminal::open(&home, "lesson ana.py");
    terminal.see("ModuleNotFoundError");
    std::fs::copy(project("lessons/es/01.py"), home.path("ayuda.py")).unwrap();
    terminal.see("Lección 2");
}

fn shows(terminal: &Terminal, text: &str) -> bool {
    terminal.screen().contents().contains(text)
}

#[test]
fn the_current_lesson_is_shown_before_the_earlier_ones_are_tried() {
    let home = Home::new();
    script(&home, "ana", FIRST_SOLUTION);
    let terminal = Terminal::open(&home, "lesson ana --timeout 600000");
    terminal.see("¡Lección 1 superada!");
    assert!(shows(&terminal, "Pisar una moneda") && !shows(&terminal, "gana 0 de 6"));

    // Only the games of lesson 1 begin with no coin missing, and there it hangs.
    let hangs_on_the_first = "read x y missing rest; [ $missing = 0 ] && sleep 600; echo e";
    script(
        &home,
        "ana",
        &format!("{hangs_on_the_first}; {FIRST_SOLUTION}"),
    );
    terminal.see("Lección 2: gana 0 de 6");
    terminal.see("responder LEVANTAR");
    assert!(shows(&terminal, "probando") && shows(&terminal, "*1 →2"));
}

#[test]
fn a_change_that_breaks_an_earlier_lesson_takes_its_star() {
    let home = Home::new();
    script(&home, "ana", SECOND_SOLUTION);
    let terminal = Terminal::open(&home, "lesson ana");
    terminal.see("2 de 12");
    script(&home, "ana", FIRST_SOLUTION);
    terminal.see("Ahora falla la lección 2");
    assert!(shows(&terminal, "*1 →2") && shows(&terminal, "Lección 3: La vista"));
}

#[test]
fn a_long_text_has_pages_and_the_clues_come_one_by_one() {
    let home = Home::new();
    script(&home, "ana", SECOND_SOLUTION);
    let mut terminal = Terminal::sized(&home, "lesson ana", "xterm", 60, 16);
    terminal.see("página 1 de");
    assert!(!shows(&terminal, "Una pared es #"));
    terminal.press(" ").see("página 2 de");
    terminal.press("p").see("1 de 2");
    terminal.press("p").see("Si no tienes vista");
    terminal.press("p").see("El pasillo va al este");
}

#[test]
#[ignore = "it needs Python and Java, so `.ci/programs` runs it"]
fn a_syntax_error_takes_no_star() {
    for (extension, message) in [("py", "error de sintaxis"), ("java", "no compila")] {
        let home = Home::new();
        let file = format!("ana.{extension}");
        let solution =
            std::fs::read_to_string(project(&format!("lessons/es/02.{extension}"))).unwrap();
        home.write(&file, &solution);
        let terminal = Terminal::open(&home, &format!("lesson {file}"));
        terminal.see("2 de 12");
        home.write(&file, solution + "if (");
        let reopened = Terminal::open(&home, &format!("lesson {file}"));
        for terminal in [terminal, reopened] {
            terminal.see(message);
            terminal.see("2 de 12");
            assert!(shows(&terminal, "*2 →3") && !shows(&terminal, "Ahora falla"));
        }
    }
}

#[test]
fn the_menu_leads_to_the_starters_of_the_bot_and_the_seeker() {
    for (key, file) in [("5", "bot.py"), ("6", "buscador.py")] {
        let home = Home::new();
        home.run("", &format!("programar\n{key}\nsí\n"));
        assert!(home.read(file).contains("input()"));
    }
}
