//! A mark depends on one student's work alone.

use crate::arena::{WINNER, row, script};
use crate::home::{Home, feed};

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
        (&2.into(), Some(0))
    );
    assert!(ran.errors.contains("falta Node.js"), "{}", ran.errors);
    for (name, reason) in [("Eva", "necesita Node.js"), ("Luis", "tarea.rar")] {
        assert_eq!(row(&rows, name)["rank"], 2);
        assert!(
            row(&rows, name)["reason"]
                .as_str()
                .unwrap()
                .contains(reason)
        );
    }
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

#[cfg(target_os = "linux")]
#[test]
#[ignore = "it needs a kernel with Landlock, so `.ci/programs` runs it"]
fn a_program_can_reach_no_other_file() {
    let home = Home::new();
    home.write("notas/marks.txt", "7");
    script(&home, "clase/eva", WINNER);
    let marks = home.path("notas/marks.txt");
    let classmate = home.path("clase/eva");
    script(
        &home,
        "clase/ana",
        &format!(
            "echo 10 > {marks:?}; cat {classmate:?} ../*/files/eva | grep -q LEVANTAR && exit 1; {WINNER}"
        ),
    );
    let ran = home.run("--json arena clase --map celda.txt --games 1", "");
    assert_eq!(home.read("notas/marks.txt"), "7");
    assert_eq!(row(&ran.objects(), "ana")["won"], 1);
}
