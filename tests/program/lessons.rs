//! The lessons: a climb, its advice, and a class's sheet.

use serde_json::{Value, json};

use crate::arena::{IDLER, row, script};
use crate::home::{Home, project};

pub const FIRST_SOLUTION: &str =
    r#"while read x y missing under rest; do [ $under = S ] && echo SALIR || echo e; done"#;
pub const SECOND_SOLUTION: &str = r#"while read x y missing under rest; do
    case $missing$under in ?G) echo LEVANTAR;; 0S) echo SALIR;; *) echo e;; esac
done"#;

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
            "13",
            "--clue"
        ]
        .map(status),
        [0, 0, 1, 1, 1, 2]
    );
    let list = home.json("lesson", "");
    assert_eq!(
        (list.len(), &list[0]["done"], &list[1]["done"]),
        (12, &json!(true), &json!(false))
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

/// A unit test shows that the English solutions are the same programs.
#[test]
#[ignore = "it needs Python and Java, so `.ci/programs` runs it"]
fn each_solution_passes_its_lesson_and_those_before_and_fails_the_next() {
    let home = Home::new();
    for number in 1..=12 {
        for extension in ["py", "java"] {
            let solution = project(&format!("lessons/es/{number:02}.{extension}"));
            let file = format!("clase/{extension} {number}/ana.{extension}");
            home.write(&file, std::fs::read(solution).unwrap());
        }
    }
    let rows = home.json("lesson clase --timeout 10000", "");
    assert_eq!(rows.len(), 24);
    for row in rows {
        let number = row["name"].as_str().unwrap().split(' ').nth(1).unwrap();
        assert_eq!(row["passed"].to_string(), number, "{row}");
    }
}

#[test]
fn every_seed_gives_the_same_games() {
    let home = Home::new();
    script(&home, "ana", FIRST_SOLUTION);
    let lines_read = |seed| {
        home.json(&format!("lesson ana --seed {seed} --keep out"), "");
        home.run(&format!("replay out/ana/{seed}-203-lost.ron --input"), "")
            .text
    };
    assert!(lines_read(1).contains(" G "));
    assert_eq!(lines_read(1), lines_read(2));
}

/// It leaves only if the way to the exit is one that `is_known` accepts, and prints that way as a note.
fn rememberer(is_known: &str) -> String {
    format!(
        r#"while read x y missing under rest; do
    way=$way$under
    case $missing$under in
        ?G) echo LEVANTAR;;
        0S) echo $way >&2; case $way in {is_known}) echo SALIR;; *) echo e;; esac;;
        *) echo e;;
    esac
done"#
    )
}

#[test]
fn work_that_knows_the_games_by_heart_is_not_marked() {
    let home = Home::new();
    script(&home, "ana", &rememberer("*"));
    home.json("lesson ana --seed 1 --keep out", "");
    let mut ways = Vec::new();
    for game in (101..=106).chain(201..=206) {
        let turns = home.json(&format!("replay out/ana/1-{game}-won.ron"), "");
        let notes = turns
            .iter()
            .filter_map(|turn| turn["program"]["stderr"][0].as_str());
        ways.extend(notes.map(str::to_owned));
    }
    script(&home, "clase/eva", &rememberer(&ways.join("|")));
    script(&home, "clase/ana", &rememberer("*"));
    assert_eq!(
        passes(&home.json("lesson clase/eva", "")),
        [true, true, false]
    );

    let rows = home.json("lesson clase --seed 1", "");
    let eva = row(&rows, "eva");
    assert_eq!(
        (&row(&rows, "ana")["passed"], &eva["passed"]),
        (&json!(2), &Value::Null)
    );
    let reason = eva["reason"].as_str().unwrap();
    assert!(
        reason.contains("lección 2") && reason.contains("de memoria"),
        "{reason}"
    );
}

#[test]
fn the_code_that_is_shown_follows_the_last_file_that_was_tried() {
    let cases = [
        ("ana.py", Some("elif"), "input()"),
        ("Ana.java", Some(".equals("), "Scanner"),
        ("ana.c", None, "Solo hay soluciones en Python y en Java"),
    ];
    for (file, in_the_frame, in_the_solution) in cases {
        let home = Home::new();
        home.write(
            "data/lessons.ron",
            format!(r#"(version: 5, passed: 1, file: "{file}")"#),
        );
        let clue = home.json("lesson 2 --clue --step 3", "").remove(0);
        assert_eq!(clue["step"], if in_the_frame.is_some() { 3 } else { 2 });
        assert!(
            clue["clue"]
                .as_str()
                .unwrap()
                .contains(in_the_frame.unwrap_or("levántala"))
        );
        assert!(
            home.run("lesson 1 --solution", "")
                .text
                .contains(in_the_solution)
        );
    }
}

#[test]
#[ignore = "it needs Python and Java, so `.ci/programs` runs it"]
fn the_advice_fits_the_language_and_the_evidence() {
    let changed = |solution: &str, from: &str, to: &str| {
        let source = std::fs::read_to_string(project(&format!("lessons/es/{solution}"))).unwrap();
        assert!(source.contains(from), "{from}");
        let home = Home::new();
        home.write(solution, source.replace(from, to));
        let text = home.run(&format!("lesson {solution}"), "").text;
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let text = changed(
        "03.py",
        "    elif vista[13]",
        "    if vista == '-' and vista[13]: pass\n    elif suelo == 'O' and vista[13]",
    );
    assert!(text.contains("dos veces"), "{text}");
    let text = changed("02.py", "faltan == \"0\"", "faltan == 0");
    assert!(text.contains("Lo que lees es texto"), "{text}");
    let text = changed("01.java", "suelo.equals(\"S\")", "suelo == \"S\"");
    assert!(
        text.contains("con equals") && !text.contains("\"0\""),
        "{text}"
    );
    let text = changed("01.py", "print(\"SALIR\")", "while True: pass");
    assert!(
        text.contains("Estaba en la línea 4 de 01.py: while True: pass"),
        "{text}"
    );
    let text = changed(
        "01.java",
        "System.out.println(\"SALIR\");",
        "while (suelo != null) {}",
    );
    assert!(text.contains("Estaba en la línea 11 de 01.java"), "{text}");
}

#[test]
fn a_crash_after_an_answer_is_shown_beside_the_line_that_was_answered() {
    let home = Home::new();
    script(
        &home,
        "ana",
        "read line; echo e; read line; echo MIRAR; echo IndexError >&2; exit 1",
    );
    let text = home.run("lesson ana", "").text;
    assert!(
        text.contains("respuesta 2") && text.contains("esta línea: 1 0 0 O 0 -"),
        "{text}"
    );
    assert!(text.contains("Iba a responder dos veces"), "{text}");
}

#[test]
#[ignore = "it needs Python, so `.ci/programs` runs it"]
fn the_last_goals_give_true_figures_and_the_last_solution_is_the_best_in_the_arena() {
    let home = Home::new();
    let copy = |number: usize| {
        let solution = std::fs::read(project(&format!("lessons/es/{number:02}.py"))).unwrap();
        home.write(&format!("{number}.py"), solution);
    };
    (9..=12).for_each(copy);
    let text = home.run("lesson 12.py --timeout 10000", "").text;
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let wins = |arguments: &str, name: &str| {
        assert!(
            text.contains(&format!("laberinto {arguments}")),
            "{arguments}"
        );
        let rows = home.json(&format!("{arguments} --timeout 10000"), "");
        format!(
            "{} de {}.",
            row(&rows, name)["won"],
            row(&rows, name)["games"]
        )
    };
    home.run("starter bot.py --as bot", "");
    let figures = [
        format!("que gana {}", wins("arena 12.py --seed 1", "12.py")),
        format!(
            "solución gana {}",
            wins("arena 12.py --bot hunter --seed 1", "12.py")
        ),
        format!(
            "explorador en {}",
            wins("arena bot.py --as bot --seed 1", "hunter")
        ),
    ];
    assert!(
        figures.iter().all(|figure| text.contains(figure)),
        "{figures:?}"
    );

    let rows = home.json(
        "arena 9.py 10.py 11.py 12.py --seed 2 --games 10 --timeout 10000",
        "",
    );
    let won = |name| row(&rows, name)["won"].as_u64();
    assert!(
        ["9.py", "10.py", "11.py"]
            .iter()
            .all(|&name| won(name) < won("12.py"))
    );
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
