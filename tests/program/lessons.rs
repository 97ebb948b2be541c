//! The lessons: a climb, a class's sheet, and the screen that waits for a save.

use serde_json::{Value, json};

use crate::arena::{IDLER, is_sleeping, row, script};
use crate::home::{Home, project};
use crate::pty::Terminal;

pub const FIRST_SOLUTION: &str =
    r#"while read x y missing under rest; do [ $under = S ] && echo SALIR || echo e; done"#;

fn passes(lessons: &[Value]) -> Vec<bool> {
    lessons
        .iter()
        .map(|lesson| lesson["passed"] == true)
        .collect()
}

#[test]
fn a_climb_stops_at_its_first_failure_and_unlocks_a_clue_and_a_solution() {
    let home = Home::new();
    script(&home, "ana", FIRST_SOLUTION);
    assert_eq!(home.run("lesson 1 --clue", "").status, Some(1));
    let lessons = home.json("lesson ana", "");
    assert_eq!(passes(&lessons), [true, false]);
    assert_eq!(
        (&lessons[1]["won"], &lessons[1]["needed"]),
        (&json!(0), &json!(6))
    );

    let status = |asked| home.run(&format!("lesson {asked}"), "").status.unwrap();
    assert_eq!(
        [
            "2 --clue",
            "1 --solution",
            "3 --clue",
            "2 --solution",
            "11",
            "--clue"
        ]
        .map(status),
        [0, 0, 1, 1, 1, 2]
    );
    let list = home.json("lesson", "");
    assert_eq!(
        (list.len(), &list[0]["done"], &list[1]["done"]),
        (10, &json!(true), &json!(false))
    );
    assert_eq!(
        (&home.report()["games"], &home.report()["unfinished"]),
        (&json!(0), &json!(0))
    );
}

#[test]
fn a_class_gets_a_row_each_and_leaves_the_teachers_own_progress_alone() {
    let home = Home::new();
    script(&home, "clase/ana", FIRST_SOLUTION);
    script(&home, "clase/luis", IDLER);
    home.write("clase/eva.rar", "");
    let rows = home.json("lesson clase --seed 5 --keep out", "");
    let marks = |name| ["passed", "lesson_1", "lesson_2"].map(|key| row(&rows, name)[key].as_u64());
    assert_eq!(marks("ana"), [Some(1), Some(6), Some(0)]);
    assert_eq!(
        [marks("luis"), marks("eva.rar")],
        [[Some(0), Some(0), None], [None; 3]]
    );
    assert!(
        home.read("out/ana/5-resultado.txt")
            .contains("pisa monedas que necesita")
    );
    assert!(
        home.path("out/ana/5-206-lost.ron").exists() && !home.path("data/lessons.ron").exists()
    );
    let seed_of = |game| {
        home.json(&format!("replay out/ana/5-{game}-won.ron"), "")
            .pop()
            .unwrap()["seed"]
            .take()
    };
    assert_ne!(seed_of(101), seed_of(102));
    assert!(
        home.run("lesson clase --seed 5 --csv", "")
            .text
            .contains("\nana,1,6,0,,")
    );
}

#[test]
fn on_a_terminal_each_save_is_tried_and_enter_shows_the_lost_game() {
    for option in ["", "--scroll"] {
        let home = Home::new();
        script(&home, "ana", IDLER);
        let mut terminal = Terminal::sized(&home, &format!("lesson ana {option}"), "xterm", 80, 40);
        terminal.see("se queda en una casilla");
        script(&home, "ana", FIRST_SOLUTION);
        terminal.see("pisa monedas que necesita");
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
    let home = Home::new();
    for lang in ["es", "en"] {
        for file in ["ana.py", "ana.java", "ana.c"].map(|file| format!("{lang}{file}")) {
            let mut terminal = Terminal::open(
                &home,
                &format!("lesson {file} --lang {lang} --timeout 10000"),
            );
            terminal.expect(">");
            terminal.press("y\r").see(if lang == "es" {
                "se queda en una casilla"
            } else {
                "it stays on one tile"
            });
            terminal.press("q");
            terminal.finish();
        }
    }
}

#[test]
#[ignore = "it needs Python, so `.ci/programs` runs it"]
fn each_solution_passes_its_lesson_and_those_before_and_fails_the_next() {
    let home = Home::new();
    for lang in ["es", "en"] {
        for number in 1..=10 {
            let solution = project(&format!("lessons/{lang}/{number:02}.py"));
            std::fs::copy(solution, home.path("ana.py")).unwrap();
            let lessons = home.json("lesson ana.py --seed 1 --timeout 10000", "");
            let expected: Vec<bool> = (1..=10)
                .take(number + 1)
                .map(|lesson| lesson <= number)
                .collect();
            assert_eq!(passes(&lessons), expected, "{lang} {number}");
        }
    }
}

#[test]
fn with_a_sheet_or_json_a_crash_is_explained_on_standard_error() {
    let home = Home::new();
    script(&home, "clase/ana", "read line; echo boom >&2; exit 3");
    for command in ["lesson", "arena --map celda.txt --games 1"] {
        for form in ["--csv", "--json"] {
            let ran = home.run(&format!("{command} clase {form}"), "");
            assert!(ran.errors.contains("│ boom"), "{command} {form}");
        }
    }
}

#[test]
fn a_suggested_command_keeps_the_data_folder() {
    let home = Home::new();
    script(&home, "ana", FIRST_SOLUTION);
    let text = home.run("--data-dir otra lesson ana", "").text;
    let suggestions: Vec<&str> = text.split("laberinto ").skip(1).collect();
    assert!(suggestions.len() >= 3, "{text}");
    for suggestion in suggestions {
        let arguments = suggestion.lines().next().unwrap();
        assert_eq!(home.run(arguments, "").status, Some(0), "{arguments}");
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
