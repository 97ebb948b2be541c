//! A mark depends on one student's work alone.

use crate::arena::{IDLER, WINNER, row, script};
use crate::home::{BINARY, Home, feed, project};
use crate::lessons::FIRST_SOLUTION;

#[test]
fn everyone_gets_a_row_with_a_reason_even_if_a_tool_is_missing() {
    let home = Home::new();
    script(&home, "clase/Ana_1_assignsubmission_file/jugador", WINNER);
    home.write("clase/Eva_2_assignsubmission_file/a.js", "");
    home.write("clase/Luis_3_assignsubmission_file/tarea.rar", "");
    let mut arena = home.program("--json arena clase --map celda.txt --games 2");
    let ran = feed(arena.env("PATH", "/nowhere"), b"");
    let rows = ran.objects();
    assert_eq!(
        (&row(&rows, "Ana")["won"], ran.status),
        (&2.into(), Some(1))
    );
    assert!(ran.errors.contains("falta Node.js"), "{}", ran.errors);
    for (name, reason) in [("Eva", "necesita Node.js"), ("Luis", "tarea.rar")] {
        assert!(row(&rows, name)["rank"].is_null());
        assert!(
            row(&rows, name)["reason"]
                .as_str()
                .unwrap()
                .contains(reason)
        );
    }
}

#[test]
fn the_arena_picks_the_program_for_its_role_and_keeps_only_its_games() {
    let home = Home::new();
    script(&home, "clase/ana/a", "echo Hola");
    script(
        &home,
        "clase/ana/buscador",
        "while read line; do echo 1 1; done",
    );
    script(&home, "clase/ana/jugador", WINNER);
    let rows = home.json(
        "arena clase --map celda.txt --games 2 --seed 1 --keep out",
        "",
    );
    assert_eq!(
        (&row(&rows, "ana")["program"], &row(&rows, "ana")["won"]),
        (&"jugador".into(), &2.into())
    );
    assert_eq!(home.path("out/ana").read_dir().unwrap().count(), 5);
    assert!(home.read("out/ana/1-resultado.txt").contains("es jugador."));
    let rows = home.json("arena clase --as seeker --games 1", "");
    assert_eq!(row(&rows, "ana")["program"], "buscador");
}

#[test]
fn a_zero_is_only_for_work_that_ran_and_failed() {
    let home = Home::new();
    for (student, code) in [
        ("ana", FIRST_SOLUTION),
        ("bea", IDLER),
        ("cai", IDLER),
        ("dan", FIRST_SOLUTION),
    ] {
        script(&home, &format!("clase/{student}/a"), code);
    }
    home.write("clase/ana/copia.rar", "");
    home.write("clase/bea/tarea.rar", "");
    home.write("clase/cai/informe.pdf", "");
    home.write("clase/dan/b.js", "process.stdin");
    script(
        &home,
        "clase/eva/a",
        "echo 'No space left on device' >&2; exit 1",
    );
    let mut lesson = home.program("--json lesson clase --keep out --seed 1");
    let ran = feed(lesson.env("PATH", "/nowhere"), b"");
    let marks: Vec<_> = ran
        .objects()
        .iter()
        .map(|row| row["passed"].as_u64())
        .collect();
    assert_eq!(
        (marks, ran.status),
        (vec![Some(1), None, Some(0), None, None], Some(1))
    );
    assert!(ran.errors.starts_with("clase: 5 estudiantes") && ran.errors.contains("revises: 3"));
    assert!(
        home.read("out/dan/1-resultado.txt")
            .contains("aún no tiene calificación")
    );
}

#[test]
fn the_best_program_counts_and_two_folders_that_pass_are_noted() {
    let home = Home::new();
    script(&home, "clase/ana/a", IDLER);
    script(&home, "clase/ana/b", FIRST_SOLUTION);
    script(&home, "clase/eva/uno/a", FIRST_SOLUTION);
    script(&home, "clase/eva/dos/a", FIRST_SOLUTION);
    let rows = home.json("lesson clase --keep out --seed 1", "");
    assert_eq!(
        (
            &rows[0]["program"],
            &rows[0]["passed"],
            rows[0]["note"].is_null()
        ),
        (&"b".into(), &1.into(), true)
    );
    assert!(
        rows[1]["note"]
            .as_str()
            .unwrap()
            .contains("dos estudiantes")
    );
    assert!(!home.path("out/ana/1-101-lost.ron").exists());
}

const WORKSHEET: &str = "Identifier,Grade,Maximum grade,Last modified (grade),Feedback comments\nParticipant 7,,10.00,-,\n";

#[test]
fn a_worksheet_is_filled_in_or_refused_before_any_game() {
    let home = Home::new();
    script(&home, "clase/Ana_7_assignsubmission_file/a", FIRST_SOLUTION);
    home.write("hoja.csv", WORKSHEET);
    let ran = home.run(
        "lesson clase --up-to 4 --gradebook hoja.csv --output notas.csv",
        "",
    );
    assert!(
        home.read("notas.csv")
            .contains("7,2.50,10.00,-,\"Ana supera 1 de 4"),
        "{}",
        ran.errors
    );

    home.write("otra.csv", WORKSHEET.replace('7', "8"));
    for options in [
        "otra.csv --output n.csv",
        "hoja.csv --output hoja.csv",
        "hoja.csv --output n.xlsx",
    ] {
        let ran = home.run(
            &format!("lesson clase --gradebook {options} --keep out"),
            "",
        );
        assert_eq!(
            (ran.status, home.path("out").exists()),
            (Some(1), false),
            "{options}"
        );
    }
}

#[test]
fn a_failed_write_leaves_the_earlier_sheet_whole() {
    let home = Home::new();
    home.write("clase/ana.pdf", "");
    home.write("notas.csv", "antes");
    let mut shell = home.command("sh");
    let line = "trap '' XFSZ; ulimit -f 0; exec \"$0\" lesson clase --output notas.csv";
    let ran = feed(shell.args(["-c", line, BINARY]), b"");
    assert_eq!(
        (ran.status, home.read("notas.csv").as_str()),
        (Some(1), "antes")
    );
}

#[test]
#[ignore = "it needs Python, so `.ci/programs` runs it"]
fn a_renamed_solution_is_named_but_two_short_main_files_are_not() {
    let home = Home::new();
    let solution = std::fs::read_to_string(project("lessons/es/06.py")).unwrap();
    home.write(
        "clase/ana/a.py",
        format!("# Mío\n{}", solution.replace("visitas", "veces")),
    );
    for (student, helper) in [("eva", "a = 1"), ("luis", "a = 2")] {
        home.write(&format!("clase/{student}/a.py"), "import ayuda");
        home.write(
            &format!("clase/{student}/ayuda.py"),
            format!("{helper}\n{solution}"),
        );
    }
    let rows = home.json("lesson clase --up-to 6 --timeout 10000", "");
    let same_as: Vec<String> = rows.iter().map(|row| row["same_as"].to_string()).collect();
    assert_eq!(same_as, [r#"["solution 6"]"#, "[]", "[]"]);
}

#[test]
fn each_game_has_a_fresh_copy_of_its_own_students_files() {
    let home = Home::new();
    home.write("clase/ana/plan.txt", "");
    home.write("clase/luis.txt", "");
    let checks = "[ \"$(ls)\" = plan.txt ] && rm plan.txt && touch notes || exit 1";
    script(&home, "clase/ana/jugador", &format!("{checks}; {WINNER}"));
    let rows = home.json("arena clase --map celda.txt --games 6", "");
    assert_eq!(row(&rows, "ana")["won"], 6);
    assert!(home.path("clase/ana/plan.txt").exists());
}
