use std::fs;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const PLAYS: &[u8] = b"while True:\n    print(input())\n";
const JAVA: &[u8] = b"package a.b; class Uno { public static void main(String[] a) {} }";

fn zip_of(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        writer
            .start_file(*name, SimpleFileOptions::default())
            .unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Each download's layout and what it leaves over. Then each work's name, its programs, its other files in
/// brackets, and its obstacles.
fn summary(paths: &[PathBuf]) -> Vec<String> {
    let show = |paths: Vec<&PathBuf>| {
        let names: Vec<_> = paths
            .iter()
            .map(|path| path.to_string_lossy().replace('\\', "/"))
            .collect();
        names.join(" ")
    };
    let janitor = Janitor::new(crate::console::Interruption::default());
    let handed_in = HandedIn::find(paths, None, &janitor).unwrap();
    let mut lines = Vec::new();
    for download in &handed_in.downloads {
        lines.push(format!(
            "{:?} [{}]",
            download.layout,
            show(download.left_over.iter().collect())
        ));
    }
    for work in handed_in.works {
        let mut line = format!("{}:", work.name);
        if let Some(Project { files, mains }) = &work.project {
            let others = files.keys().filter(|file| !mains.contains(file));
            line += &format!(
                " {} [{}]",
                show(mains.iter().collect()),
                show(others.collect())
            );
        }
        for obstacle in work.obstacles {
            line += " ";
            line += format!("{obstacle:?}")
                .replace("Unfit { why: ", "")
                .split(' ')
                .next()
                .unwrap();
        }
        lines.push(line);
    }
    lines
}

fn zipped(zip: &[u8]) -> Vec<String> {
    summary(&[folder_of(&[("a.zip", zip)]).path().join("a.zip")])
}

fn folder_of(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    home
}

/// The download must read the same as a folder and as a zip.
fn class(files: &[(&str, &[u8])]) -> Vec<String> {
    let folder = folder_of(files);
    let zip = folder_of(&[("entregas.zip", &zip_of(files))]);
    let lines = summary(&[folder.path().to_owned()]);
    assert_eq!(lines, summary(&[zip.path().join("entregas.zip")]));
    lines
}

#[test]
fn moodle_with_and_without_folders() {
    let inner = zip_of(&[
        ("Tarea/src/a/b/Uno.java", JAVA),
        ("__MACOSX/Tarea/x.py", PLAYS),
    ]);
    assert_eq!(
        class(&[
            ("Ana Paz_11_assignsubmission_file/main.py", b"print('Hi')"),
            ("Ana Paz_11_assignsubmission_file/jugador.py.txt", PLAYS),
            ("Ana Paz_12_assignsubmission_file_/entrega.zip", &inner),
            ("Eva_13_assignsubmission_file_main.py", PLAYS),
            ("Eva_13_assignsubmission_file_mi_plan.csv", b""),
            ("Ig\u{301}or_14_assignsubmission_file/tarea.rar", b""),
            ("Luis_15_assignsubmission_onlinetext/onlinetext.html", b""),
            ("tarde.py", PLAYS),
        ]),
        [
            "Moodle [tarde.py]",
            "Ana Paz (11): jugador.py.txt main.py [jugador.py]",
            "Ana Paz (12): entrega.zip/Tarea/src/a/b/Uno.java []",
            "Eva: main.py [mi_plan.csv]",
            "Iǵor: Unopened Empty",
            "Luis: NoProgram",
        ]
    );
}

#[test]
fn canvas_with_its_copies_and_its_anonymous_names() {
    assert_eq!(
        class(&[
            ("de_la_paz_11_901_main-2.py", PLAYS),
            ("de_la_paz_11_902_tabla-1.txt", b""),
            (
                "de_la_paz_11_905_ayuda-123e4567-e89b-12d3-a456-426614174000.js",
                b""
            ),
            ("LATE_anon_aB3xZ_904_a.py", PLAYS),
            ("ruizeva_LATE_12_903_jugador-1.c", b"int main(void) {}"),
            ("sololuis_13_text.html", b""),
        ]),
        [
            "Canvas []",
            "anon_aB3xZ: a.py []",
            "de_la_paz: main-2.py [ayuda-123e4567-e89b-12d3-a456-426614174000.js ayuda.js main.py tabla-1.txt tabla.txt]",
            "ruizeva: jugador-1.c []",
            "sololuis: NoProgram",
        ]
    );
}

#[test]
fn names_that_only_look_like_canvas_are_a_student_each() {
    for names in [
        ["practica_3_20231_ana.py", "practica_3_20232_luis.py"],
        ["practica_3_20231_ana.py", "tarea_3_20232_luis.py"],
        ["ana_11_2026_a.py", "luis_12_2026_a.py"],
        ["grupo_1_1_ana/a.py", "equipo_2_2_luis/a.py"],
    ] {
        let lines = class(&names.map(|name| (name, PLAYS)));
        assert_eq!(
            (lines[0].as_str(), lines.len()),
            ("Plain []", 3),
            "{names:?}"
        );
    }
}

#[test]
fn blackboard_gives_each_user_one_row() {
    assert_eq!(
        class(&[
            ("Tarea_1_ana_p_intento_2026-03-02-10-11-12.txt", b""),
            ("Tarea_1_ana_p_intento_2026-03-02-10-11-12_mi_a.py", PLAYS),
            ("Tarea_1_luis_intento_2026-03-02-18-00-59.txt", b""),
        ]),
        [
            "Blackboard []",
            "ana_p: 2026-03-02-10-11-12/mi_a.py [2026-03-02-10-11-12/Tarea_1_ana_p_intento_2026-03-02-10-11-12.txt]",
            "luis: NoProgram",
        ]
    );
}

#[test]
fn teams_gives_the_latest_version_of_each_assignment() {
    assert_eq!(
        class(&[
            (
                "Student Work/Submitted files/Ana/Otra/Version 1/hola.py",
                PLAYS
            ),
            (
                "Student Work/Submitted files/Ana/Tarea/Version 9/viejo.py",
                PLAYS
            ),
            (
                "Student Work/Submitted files/Ana/Tarea/Version 10/nuevo.py",
                PLAYS
            ),
            ("Student Work/Working files/Eva/Tarea/borrador.py", PLAYS),
        ]),
        [
            "Teams [Student Work/Working files]",
            "Ana: Otra/Version 1/hola.py Tarea/Version 10/nuevo.py []"
        ]
    );
}

#[test]
fn github_classroom_with_its_litter() {
    assert_eq!(
        class(&[
            ("t1-submissions/t1-ana/.git/hooks/a.py", PLAYS),
            ("t1-submissions/t1-ana/entorno/pyvenv.cfg", b""),
            ("t1-submissions/t1-ana/entorno/bin/activate_this.py", PLAYS),
            ("t1-submissions/t1-ana/jugador.py", PLAYS),
            ("t1-submissions/t1-luis/main.cpp", b"int main() {}"),
            ("t1-submissions/t1-luis/juego.cpp", b"void Juego::main() {}"),
        ]),
        [
            "GitHubClassroom []",
            "ana: jugador.py []",
            "luis: main.cpp [juego.cpp]"
        ]
    );
}

#[test]
fn a_plain_class_has_a_row_for_everyone_but_the_teacher() {
    assert_eq!(
        class(&[
            ("ana.py", PLAYS),
            ("bea/pyvenv.cfg", b""),
            ("bea/a.py", PLAYS),
            ("dan/Main.class", b""),
            ("eva.zip", &zip_of(&[("a.py", PLAYS)])),
            ("fer/.DS_Store", b""),
            ("igor.zip", b"no zip"),
            ("maria.o/src/main.py", PLAYS),
            ("notas.csv", b""),
            ("partidas/ana.py/5-101-won.ron", b""),
            ("paz.rb", b""),
        ]),
        [
            "Plain [notas.csv partidas]",
            "ana.py: ana.py []",
            "bea: a.py []",
            "dan: NoProgram",
            "eva: eva.zip/a.py []",
            "fer: Empty",
            "igor: Damaged Empty",
            "maria.o: src/main.py []",
            "paz.rb: NoProgram",
        ]
    );
}

#[test]
fn a_wrapped_folder_is_the_class_but_a_lone_student_is_not() {
    let wrapped = [
        ("clase/ana/a.py", PLAYS),
        ("clase/eva.py", PLAYS),
        ("LEEME.txt", b""),
    ];
    assert_eq!(
        class(&wrapped),
        ["Plain [LEEME.txt]", "ana: a.py []", "eva.py: eva.py []"]
    );
    assert_eq!(
        zipped(&zip_of(&wrapped[..2])),
        ["Plain []", "ana: a.py []", "eva.py: eva.py []"]
    );
    assert_eq!(class(&[("ana/a.py", PLAYS)]), ["Plain []", "ana: a.py []"]);
    assert_eq!(
        class(&[("ana/a.py", PLAYS), ("ana/b.py", PLAYS), ("luis.pdf", b"")]),
        ["Plain []", "ana: a.py b.py []", "luis.pdf: NoProgram"]
    );
}

#[test]
fn no_name_leads_out_of_a_folder_or_steers_a_terminal() {
    let names = [
        "../ana/a.py",
        r"..\eva\a.py",
        "/igor/../a.py",
        "l\x1b[2J/a.py",
        " /a.py",
    ];
    assert_eq!(
        zipped(&zip_of(&names.map(|name| (name, PLAYS))))[1..],
        [
            "_: a.py []",
            "ana: a.py []",
            "eva: a.py []",
            "igor: a.py []",
            "l_[2J: a.py []"
        ]
    );
}

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

#[test]
fn names_from_windows_and_macos_are_read_as_their_authors_wrote_them() {
    let zip = zip_of(&[
        ("@lvaro/a.py", PLAYS),
        ("eva/a.py", PLAYS),
        ("eva/montan\u{303}a.txt", b""),
    ]);
    assert_eq!(
        zipped(&replaced(&zip, b"@lvaro", b"\xb5lvaro"))[1..],
        ["eva: a.py [montaña.txt]", "Álvaro: a.py []"]
    );
}

/// Deflate64 reads ordinary short data as Deflate does, so only the number of the method is changed.
#[test]
fn deflate64_is_read_and_an_unknown_compression_is_never_an_empty_file() {
    let zip = zip_of(&[("a.py", PLAYS)]);
    let with_method = |method: u8| {
        let mut zip = zip.clone();
        let directory = zip
            .windows(4)
            .position(|window| window == b"PK\x01\x02")
            .unwrap();
        zip[8] = method;
        zip[directory + 10] = method;
        zipped(&zip).remove(1)
    };
    assert_eq!(with_method(9), "a.py: a.py []");
    assert_eq!(with_method(14), "a.py: Damaged Empty");
}

#[test]
fn one_students_damage_or_excess_leaves_the_others_alone() {
    let names: Vec<String> = (0..=5000).map(|number| format!("{number}.py")).collect();
    let many = |count| {
        zip_of(
            &names[..count]
                .iter()
                .map(|name| (name.as_str(), PLAYS))
                .collect::<Vec<_>>(),
        )
    };
    let mut zip = zip_of(&[
        ("ana/a.py", PLAYS),
        ("bea.zip", &many(MOST_PROGRAMS + 1)),
        ("cai.zip", &many(names.len())),
        ("dan/a.py", PLAYS),
    ]);
    zip[40] ^= 1;
    assert_eq!(
        zipped(&zip)[1..],
        [
            "ana: Damaged Empty",
            "bea: TooManyPrograms",
            "cai: TooLarge",
            "dan: a.py []"
        ]
    );
}

#[test]
fn a_named_file_brings_what_its_code_names_but_no_other_entrant() {
    let home = folder_of(&[
        ("ana/main.py", b"import random\nfrom lib import leer"),
        ("ana/lib/__init__.py", b""),
        ("ana/lib/leer.py", b"open(f'datos/plan{n}.txt')"),
        ("ana/datos/plan2.txt", b""),
        ("ana/notas.txt", b""),
        ("ana/2024/main.py", PLAYS),
        ("ana/random.py", PLAYS),
        ("eva/Main.PY", PLAYS),
        ("luis/src/a/b/Uno.java", JAVA),
        ("luis/src/a/b/Otro.java", b"package a.b; class Plan {}"),
    ]);
    let named = [
        "ana/main.py",
        "ana/random.py",
        "eva/Main.PY",
        "luis/src/a/b/Uno.java",
    ];
    assert_eq!(
        summary(&named.map(|path| home.path().join(path))),
        [
            "main.py (ana): main.py [datos/plan2.txt lib/__init__.py lib/leer.py]",
            "random.py: random.py []",
            "Main.PY (eva): Main.PY []",
            "Uno.java: src/a/b/Uno.java [src/a/b/Otro.java]",
        ]
    );
}
