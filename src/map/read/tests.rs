use proptest::prelude::*;

use super::*;
use crate::grid::Pos;
use crate::map::examples::any_map;
use crate::map::{Dealer, Warning, name};

const ROWS: [&str; 4] = ["#######", "#OOGOO#", "#OOOOS#", "#######"];

fn checked(text: &str) -> UncheckedMap {
    from_bytes(text.as_bytes(), "archivo").check().map_or_else(|bad| *bad, UncheckedMap::from)
}

fn rows(text: &str) -> Vec<String> {
    let map = checked(text);
    map.drawing.unwrap_or_else(|| panic!("{text}: {:?}", map.errors)).rows()
}

fn grid(between: &str) -> String {
    ROWS.map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(between)).join("\n")
}

#[test]
fn headers_as_people_write_them() {
    for header in [
        "name Cripta\nwin 1",
        "ORO=1\nNombre : Cripta",
        "Cripta\n\ngold:1\n",
        "  oro1  \r\n// una nota\r\nCripta\r",
        "sep=;\nnombre;Cripta;;;\noro;1;;;\n;;;;",
        "\"name\",\"Cripta\"\n\"win\",\"1\"",
        "# Cripta\noro requerido: 1",
    ] {
        let map = checked(&format!("{header}\n{}", grid("")));
        assert_eq!((map.name.as_str(), map.required_gold), ("Cripta", Some(1)), "{header}");
        assert_eq!((map.errors, map.warnings), (vec![], vec![]), "{header}");
    }
    assert_eq!(checked(&format!("{}\noro 0", grid(""))).required_gold, Some(0));
}

#[test]
fn titles_that_look_like_something_else() {
    for title in
        ["Oro maldito", "Ojos", "BOSS", "Map 1", "(borrador) uno", "Gozos", "Orografía", "Winter"]
    {
        assert_eq!(checked(&format!("{title}\noro 1\n{}", grid(""))).name, title);
        assert_eq!(checked(&format!("oro 1\n{title}\n{}", grid(""))).name, title);
    }
}

#[test]
fn a_grid_with_no_border_keeps_its_first_row() {
    assert_eq!(rows("OOGOO\nOOOOS"), ["OOGOO", "OOOOS"]);
    assert_eq!(rows("oogoo\n\noooos"), ["OOGOO", "OOOOS"]);
    assert_eq!(rows("OOOOS\noro 0"), ["OOOOS"]);
    assert_eq!(
        checked("OO%OO\nOOOOS").errors,
        [MapError::BadTile { at: Pos::new(2, 0), symbol: '%' }]
    );
}

#[test]
fn without_a_header_the_file_names_it_and_all_gold_is_required() {
    let map = checked("OOOOSGG#G");
    assert_eq!((map.name.as_str(), map.required_gold), ("archivo", Some(2)));
    assert_eq!(map.warnings[0], Warning::NoGoldLine { required: 2 });
}

#[test]
fn a_gold_line_must_hold_one_whole_number() {
    for line in ["win", "win 1.5", "oro -1", "oro tres", "oro 99999999999999999999999"] {
        let text = line.chars().take(30).collect();
        assert_eq!(
            checked(&format!("{line}\n{}", grid(""))).errors,
            [MapError::BadGoldLine { line: 1, text }]
        );
    }
    assert_eq!(
        checked(&format!("oro 1\nwin 0\n{}", grid(""))).errors,
        [MapError::TwoGoldLines { line: 2 }]
    );
}

#[test]
fn rows_however_they_are_separated() {
    for between in ["", " ", "   ", "\t", ",", ";", ", ", "\u{a0}", "\",\""] {
        assert_eq!(rows(&grid(between)), ROWS, "{between:?}");
    }
    assert_eq!(rows(&grid("").replace('\n', "\r")), ROWS);
    assert_eq!(rows(&grid("").replace('\n', " \r\r\n")), ROWS);
    assert_eq!(rows("#######\n#00g..#\n#….s#\n# # # # # # #\n\x1a"), ROWS);
    assert_eq!(rows("# # # # # # #\n# O OG  O O #\n# O O O O S #\n# # # # # # #"), ROWS);
}

#[test]
fn holes_are_wall() {
    assert_eq!(rows("  OO\nOO S\nO"), ["##OO", "OO#S", "O###"]);
    assert_eq!(rows("    O O\nO O   S\nO"), ["##OO", "OO#S", "O###"]);
    assert_eq!(rows(",,O,O\nO,O,,S\nO,,,"), ["##OO", "OO#S", "O###"]);
}

#[test]
fn a_stray_comma_in_a_packed_row_is_not_a_separator() {
    let errors = checked("#####\n#.,.#\n#..E#").errors;
    assert_eq!(errors, [MapError::BadTile { at: Pos::new(2, 1), symbol: ',' }]);
}

#[test]
fn dungeon_of_doom_letters_are_translated() {
    let map = checked("win 1\n#P.S.#\n#GHAE#");
    assert_eq!(map.drawing.unwrap().rows(), ["#JOOO#", "#GOOS#"]);
    assert_eq!(map.warnings, [Warning::ItemsBecameFloor { count: 3, at: Pos::new(3, 0) }]);
}

#[test]
fn limits_are_refusals() {
    assert_eq!(
        checked(&"#O\n".repeat(9000)).errors,
        [MapError::TooLarge { rows: 9000, columns: 2 }]
    );
    assert_eq!(checked(&"O".repeat(513)).errors, [MapError::TooLarge { rows: 1, columns: 513 }]);
    assert_eq!(checked(&" ".repeat(MAX_BYTES + 1)).errors, [MapError::FileTooLarge]);
    assert_eq!(checked("name x\n").errors, [MapError::NoRows]);
}

#[test]
fn native_faults_have_their_place() {
    assert!(matches!(
        checked("(\n  version: 1,\n  nombre: 3").errors[..],
        [MapError::Syntax { line: 3, .. }]
    ));
    assert_eq!(checked("(version: 2, cells: [])").errors, [MapError::NewerVersion { version: 2 }]);
    let with_bom =
        "\u{feff}// nota\r\n(version: 1, name: \"a\", required_gold: 0, rows: [\"oo.0s\"])";
    assert_eq!(rows(with_bom), ["OOOOS"]);
}

proptest! {
    #![proptest_config(crate::testing::properties())]

    #[test]
    fn export_and_import_are_inverses(map in any_map(), name in "\\PC{1,40}") {
        prop_assume!(name::check(&name).is_ok());
        let map = UncheckedMap::new(&name, Some(map.required_gold()), map.drawing().clone()).check().unwrap();
        prop_assert_eq!(from_bytes(to_ron(&map).as_bytes(), "otro").check(), Ok(map));
    }

    #[test]
    fn plain_text_reads_back(map in any_map(), between in "[ \t,;]?", end in "\r?\n") {
        let spread = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(&between);
        let grid: Vec<_> = map.drawing().rows().iter().map(spread).collect();
        let text = format!("name Prueba{end}oro {}{end}{}", map.required_gold(), grid.join(&end));
        prop_assert_eq!(from_bytes(text.as_bytes(), "otro").check(), Ok(map));
    }

    #[test]
    fn any_text_gives_a_map_or_a_fault(
        text in "(oro ?|win|name|[0-9]|[#OGS?JBEP.]{1,6}|[ \t,;:\"()]|\r|\n|\n|\\PC|…|\u{feff}){0,40}",
        bytes: Vec<u8>,
    ) {
        for unchecked in [from_bytes(text.as_bytes(), "x"), from_bytes(&bytes, "x")] {
            match unchecked.check() {
                Ok(map) => drop(Dealer::new(&map).deal(0)),
                Err(bad) => prop_assert!(!bad.errors.is_empty()),
            }
        }
    }
}
