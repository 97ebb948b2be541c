use proptest::prelude::*;

use super::*;
use crate::grid::Pos;
use crate::map::examples::any_map;
use crate::map::{Dealer, Piece, Warning, name};

const ROWS: [&str; 4] = ["#######", "#OOGOO#", "#OOOOS#", "#######"];

fn checked(text: &str) -> UncheckedMap {
    from_bytes(text.as_bytes(), "archivo", &Letters::default())
        .check()
        .map_or_else(|bad| *bad, UncheckedMap::from)
}

fn rows(text: &str) -> Vec<String> {
    let map = checked(text);
    map.drawing
        .unwrap_or_else(|| panic!("{text}: {:?}", map.errors))
        .rows()
}

fn grid(between: &str) -> String {
    ROWS.map(|row| {
        row.chars()
            .map(String::from)
            .collect::<Vec<_>>()
            .join(between)
    })
    .join("\n")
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
        assert_eq!(
            (map.name.as_str(), map.required_gold),
            ("Cripta", Some(1)),
            "{header}"
        );
        assert_eq!((map.errors, map.warnings), (vec![], vec![]), "{header}");
    }
    assert_eq!(
        checked(&format!("{}\noro 0", grid(""))).required_gold,
        Some(0)
    );
}

#[test]
fn titles_that_look_like_something_else() {
    for title in [
        "Oro maldito",
        "Ojos",
        "BOSS",
        "Map 1",
        "(borrador) uno",
        "Gozos",
        "Orografía",
        "Winter",
    ] {
        assert_eq!(
            checked(&format!("{title}\noro 1\n{}", grid(""))).name,
            title
        );
        assert_eq!(
            checked(&format!("oro 1\n{title}\n{}", grid(""))).name,
            title
        );
    }
}

#[test]
fn a_grid_with_no_border_keeps_its_first_row() {
    assert_eq!(rows("OOGOO\nOOOOS"), ["OOGOO", "OOOOS"]);
    assert_eq!(rows("oogoo\n\noooos"), ["OOGOO", "OOOOS"]);
    assert_eq!(rows("OOOOS\noro 0"), ["OOOOS"]);
    assert_eq!(
        checked("OO%OO\nOOOOS").errors,
        [MapError::BadTile {
            at: Pos::new(2, 0),
            symbol: '%',
            count: 1
        }]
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
    for line in [
        "win",
        "win 1.5",
        "oro -1",
        "oro tres",
        "oro 99999999999999999999999",
    ] {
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
    assert_eq!(
        rows("# # # # # # #\n# O OG  O O #\n# O O O O S #\n# # # # # # #"),
        ROWS
    );
}

#[test]
fn holes_are_wall() {
    assert_eq!(rows("  OO\nOO S\nO"), ["##OO", "OO#S", "O###"]);
    assert_eq!(rows("    O O\nO O   S\nO"), ["##OO", "OO#S", "O###"]);
    assert_eq!(rows(",,O,O\nO,O,,S\nO,,,"), ["##OO", "OO#S", "O###"]);
}

fn warnings(text: &str) -> Vec<Warning> {
    from_bytes(text.as_bytes(), "archivo", &Letters::default()).warnings
}

/// Wall, floor, coin, exit and player, separated by slashes.
fn letters(given: &str) -> Letters {
    let mut letters = Letters::default();
    let pieces = [
        Piece::Wall,
        Piece::Floor,
        Piece::Gold,
        Piece::Exit,
        Piece::Player,
    ];
    for (symbols, piece) in given.split('/').zip(pieces) {
        for symbol in symbols.chars() {
            letters.give(symbol, piece);
        }
    }
    letters
}

#[test]
fn blanks_are_floor_where_nothing_else_is() {
    for between in ["", " ", ",", "\t"] {
        assert_eq!(rows(&grid(between).replace('O', " ")), ROWS, "{between:?}");
    }
    assert_eq!(
        rows("#######\n#     #\n# # # #\n#  G  #\n# # #S#")[2..4],
        ["#O#O#O#", "#OOGOO#"]
    );
    assert_eq!(rows("#P  G E#"), ["#JOOGOS#"]);
    assert_eq!(rows("  #####\n  #G S#"), ["#######", "###GOS#"]);
    assert_eq!(rows(",#,,,#\n,,,G,\n,S,#,,"), ["##OO#", "#OOGO", "#S#OO"]);
}

#[test]
fn blanks_beside_open_ground_are_in_doubt_where_there_is_other_floor() {
    let at = Pos::new(2, 1);
    let map = checked("######\n#O  G#\n#OOOS#");
    assert_eq!(map.errors, [MapError::UnclearBlanks { count: 2, at }]);
    assert_eq!(map.doubt.unwrap().symbols, [' ']);
    assert_eq!(
        checked("O,O,O\nO,S,").errors,
        [MapError::UnclearBlanks { count: 1, at }]
    );
    assert_eq!(checked("  ###  ###\n  #O####S#\n OOOOOOOOO").errors, []);
    assert_eq!(rows_with("#P. .E#", &letters("/ ")), "#JOOOS#");
}

#[test]
fn a_gap_between_rows_is_pointed_out_unless_all_have_one() {
    let one = grid("");
    let double_spaced = one.replace('\n', "\n\n");
    assert_eq!(
        warnings(&format!("{one}\n\n{one}")),
        [Warning::SeveralGrids { row: 5, line: 6 }]
    );
    assert_eq!(warnings(&double_spaced), []);
    assert_eq!(warnings(&one.replacen('\n', "\n// nota\n", 1)), []);
}

#[test]
fn what_surrounds_a_grid_is_no_part_of_it() {
    let numbered = |first: u8| {
        let grid = grid(",");
        let rows = (first..)
            .zip(grid.lines())
            .map(|(number, row)| format!("{number},{row}"));
        rows.collect::<Vec<_>>().join("\n")
    };
    for text in [
        format!("A,B,C,D,E,F,G\n{}", grid(",")),
        format!(",A,B,C,D,E,F,G\n{}", numbered(1)),
        format!(",0,1,2,3,4,5,6\n{}", numbered(0)),
        format!("```text\n{}\n```", grid("")),
        format!("{}\nG = oro, S = salida", grid("")),
        format!("{}\n\n# pared\nOro: G\nS=fin", grid(" ")),
        format!("=============\n{}", grid(",")),
        grid(",").replace('\n', ",,Por aquí\n"),
        grid("").replacen('\n', "  <- entrada\n", 1),
        format!("4 7\n{}", grid("")),
    ] {
        let map = checked(&text);
        assert_eq!(
            (rows(&text), &*map.name, map.errors),
            (ROWS.map(String::from).into(), "archivo", vec![]),
            "{text}"
        );
    }
}

#[test]
fn quoted_cells_are_read_as_a_spreadsheet_means_them() {
    let map = checked(&format!(
        "\"nombre\",\"La \"\"honda\"\", 2\",\"\",\"\"\n\"oro\",\"0\",\"\"\n{}",
        grid(",")
    ));
    assert_eq!(
        (&*map.name, map.required_gold),
        ("La \"honda\", 2", Some(0))
    );
}

#[test]
fn a_table_of_digits_is_counted_from_its_first_row() {
    let errors = checked("1,1,1,1\n1,0,0,1\n1,0,2,1").errors;
    let bad = |x, y, symbol, count| MapError::BadTile {
        at: Pos::new(x, y),
        symbol,
        count,
    };
    assert_eq!(errors, [bad(0, 0, '1', 8), bad(2, 2, '2', 1)]);
}

#[test]
fn given_letters_come_before_ours_and_before_dungeon_of_doom() {
    for (text, given, expected) in [
        ("+--+\n|S G\n+--+", "+-|/ //G/S", "#### #JOS ####"),
        ("0,0,0\n0,1,S", "0/1", "### #OS"),
        ("1.0,0.0,2.0", "1///2", "#OS"),
        ("#S.E#", "///E/S", "#JOS#"),
        ("XXXX\n  $F\nXXXX", "X/ /$/F", "#### OOGS ####"),
        ("#,,S#", "/,", "#OOS#"),
        ("██\u{2026}E", "█///E", "##OOOS"),
    ] {
        let drawing = from_bytes(text.as_bytes(), "", &letters(given)).drawing;
        assert_eq!(
            drawing
                .map(|drawing| drawing.rows().join(" "))
                .unwrap_or_default(),
            expected,
            "{text}"
        );
    }
}

#[test]
fn in_other_letters_even_ours_are_asked_about() {
    let doubt = checked("+--+--+\n|S  . |\n+--+  +\n|G    |\n+--+--+").doubt;
    assert_eq!(String::from_iter(doubt.unwrap().symbols), "+-|S G");
}

#[test]
fn a_line_that_touches_the_grid_and_has_its_width_is_a_row() {
    let grid = "XXXXXXXXX\n    X   X\nX X   X X\nXXXXXXXDX";
    assert!(rows_with(grid, &letters("X/ //D")).ends_with("#######S#"));
    let map = checked(grid);
    assert!(map.doubt.unwrap().symbols.contains(&'D'));
    assert_eq!(map.warnings, [Warning::MaybeText { line: 4 }]);
    assert_eq!(
        checked(&format!("Mazmorr\n\n{}", self::grid(""))).name,
        "Mazmorr"
    );
}

#[test]
fn ron_may_open_with_its_name_or_a_comment() {
    for opening in [
        "Map (",
        "Map\n(",
        "// nota\nMap (",
        "/* nota */ (",
        "Map( /* a) */",
    ] {
        let text =
            format!("{opening}version: 1, name: \"a\", required_gold: 0, rows: [\"OOOOS\"])");
        assert_eq!(checked(&text).name, "a", "{opening}");
    }
    assert_eq!(
        checked(&format!("Map (fácil)\n{}", grid(""))).name,
        "Map (fácil)"
    );
}

#[test]
fn a_stray_comma_in_a_packed_row_is_not_a_separator() {
    let errors = checked("#####\n#.,.#\n#..E#").errors;
    assert_eq!(
        errors,
        [MapError::BadTile {
            at: Pos::new(2, 1),
            symbol: ',',
            count: 1
        }]
    );
}

#[test]
fn dungeon_of_doom_letters_are_translated() {
    let map = checked("win 1\n#P.S.#\n#GHAE#");
    assert_eq!(map.drawing.unwrap().rows(), ["#JOOO#", "#GOOS#"]);
    assert_eq!(
        map.warnings,
        [Warning::ItemsBecameFloor {
            count: 3,
            at: Pos::new(3, 0)
        }]
    );
    assert_eq!(
        checked("#.S.E#").errors[0],
        MapError::MaybePlayer {
            at: Pos::new(2, 0),
            e: 'E',
            s: 'S'
        }
    );
}

fn rows_with(text: &str, letters: &Letters) -> String {
    let map = from_bytes(text.as_bytes(), "archivo", letters);
    map.drawing
        .unwrap_or_else(|| panic!("{text}: {:?}", map.errors))
        .rows()
        .join(" ")
}

#[test]
fn blanks_that_are_floor_reach_every_open_edge() {
    for (text, expected) in [
        ("  *  \n S*E \n     \n", "OO#OO OJ#SO OOOOO"),
        (
            "     \r\n S*E\r\n     \r\n ** \r\n",
            "OOOOO OJ#S# OOOOO O##O#",
        ),
        (",*,,\nS,,E,\n,,,\n", "O#OO JOSO OOOO"),
        // A closed border keeps its margins out.
        (
            "      \n*****  \n*S E*\n*****   \n      \n",
            "##### #JOS# #####",
        ),
    ] {
        assert_eq!(rows_with(text, &letters("*/ //E/S")), expected, "{text}");
    }
}

#[test]
fn ignored_characters_are_dropped_from_the_rows_alone() {
    let mut given = letters("1///2");
    for bracket in ['[', ']'] {
        given.give(bracket, Meaning::Nothing);
    }
    let text = "nombre A [b]\n[\n  [1, 1, 1],\n  [1, 0, 2],\n]\n";
    assert_eq!(rows_with(text, &given), "### #OS");
    assert_eq!(from_bytes(text.as_bytes(), "", &given).name, "A [b]");
}

#[test]
fn a_size_above_the_grid_is_no_row() {
    for size in ["7", "4\n7", "4 7", "4,7", "10"] {
        let text = format!("{size}\n{}", grid(""));
        assert_eq!(rows(&text), ROWS, "{size}");
        assert_eq!(checked(&text).name, "archivo", "{size}");
    }
    assert_eq!(
        rows_with("2\n3\n111\n102\n111", &letters("1///2")),
        "### #OS ###"
    );
    assert_eq!(rows_with("111\n102\n111", &letters("1///2")), "### #OS ###");
}

#[test]
fn e_and_s_alone_are_in_doubt() {
    for text in ["#E...S#", "#EOOOS#", "#SE...S#"] {
        let map = from_bytes(text.as_bytes(), "", &Letters::default());
        assert!(
            matches!(map.errors[..], [MapError::MaybePlayer { .. }]),
            "{text}"
        );
        let mut symbols = map.doubt.unwrap().symbols;
        symbols.sort();
        assert_eq!(symbols, ['E', 'S'], "{text}");
    }
    assert_eq!(from_bytes(b"#PE..S#", "", &Letters::default()).doubt, None);
}

#[test]
fn a_document_is_told_from_text() {
    for start in ["PK\u{3}\u{4}\u{14}", "{\\rtf1\\ansi\n#OOS#}", "%PDF-1.7"] {
        assert_eq!(checked(start).errors, [MapError::Document]);
    }
}

#[test]
fn limits_are_refusals() {
    assert_eq!(
        checked(&"#O\n".repeat(9000)).errors,
        [MapError::TooLarge {
            rows: 9000,
            columns: 2
        }]
    );
    assert_eq!(
        checked(&"O".repeat(513)).errors,
        [MapError::TooLarge {
            rows: 1,
            columns: 513
        }]
    );
    assert_eq!(
        checked(&" ".repeat(MAX_BYTES + 1)).errors,
        [MapError::FileTooLarge]
    );
    assert_eq!(checked("name x\n").errors, [MapError::NoRows]);
}

#[test]
fn native_faults_have_their_place() {
    assert!(matches!(
        checked("(\n  version: 1,\n  nombre: 3").errors[..],
        [MapError::Syntax { line: 3, .. }]
    ));
    assert_eq!(
        checked("(version: 2, cells: [])").errors,
        [MapError::NewerVersion { version: 2 }]
    );
    let with_bom =
        "\u{feff}// nota\r\n(version: 1, name: \"a\", required_gold: 0, rows: [\"oo.0s\"])";
    assert_eq!(rows(with_bom), ["OOOOS"]);
}

proptest! {
    #![proptest_config(crate::testing::properties())]

    #[test]
    fn export_and_import_are_inverses(map in any_map(), name in "\\PC{1,40}|[a\",;:= 1]{1,8}") {
        let name = name::check(&name).unwrap_or("Prueba".into());
        let map = UncheckedMap::new(&name, Some(map.required_gold()), map.drawing().clone()).check().unwrap();
        for text in [to_ron(&map), to_text(&map)] {
            prop_assert_eq!(from_bytes(text.as_bytes(), "otro", &Letters::default()).check(), Ok(map.clone()));
        }
    }

    #[test]
    fn plain_text_reads_back(map in any_map(), between in "[ \t,;]?", end in "\r?\n") {
        let spread = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(&between);
        let grid: Vec<_> = map.drawing().rows().iter().map(spread).collect();
        let text = format!("name Prueba{end}oro {}{end}{}", map.required_gold(), grid.join(&end));
        prop_assert_eq!(from_bytes(text.as_bytes(), "otro", &Letters::default()).check(), Ok(map));
    }

    #[test]
    fn any_text_gives_a_map_or_a_fault(
        text in "(oro ?|A,B,C|1,|```|win|name|[0-9]|[#OGS?JBEP.]{1,6}|[ \t,;:\"()]|\r|\n|\n|\\PC|…|\u{feff}){0,40}",
        bytes: Vec<u8>,
        given in "([#OS1 ,;\t\"…]?/){0,5}",
    ) {
        for unchecked in [from_bytes(text.as_bytes(), "x", &letters(&given)), from_bytes(&bytes, "x", &Letters::default())] {
            match unchecked.check() {
                Ok(map) => drop(Dealer::new(&map).deal(0)),
                Err(bad) => prop_assert!(!bad.errors.is_empty()),
            }
        }
    }
}

#[test]
fn a_short_row_is_filled_with_wall_also_when_blanks_are_floor() {
    let text = "######\n#J G\n#  S  \n######";
    assert_eq!(
        rows_with(text, &letters("/ ")),
        "###### #JOG## #OOSOO ######"
    );
}

#[test]
fn a_character_is_not_dropped_if_that_moves_the_tiles_of_its_row() {
    let errors = |text: &str, ignored: &str| {
        let mut letters = Letters::default();
        for symbol in ignored.chars() {
            letters.give(symbol, Meaning::Nothing);
        }
        from_bytes(text.as_bytes(), "archivo", &letters).errors
    };
    let moved = |row| [MapError::IgnoredTile { row, symbol: 'M' }];
    assert_eq!(errors("######\n#OM#S#\n#OOOO#\n######", "M"), moved(2));
    assert_eq!(errors("OOM#SO\nOMOMOO", "M"), moved(2));
    assert_eq!(errors("[#OOS#]\n[#OO#]\n[####]", "[]"), []);
    assert_eq!(errors("#OOS#,\n#OOO#,\n#####", ","), []);
}
