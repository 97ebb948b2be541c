use std::fs;

use super::*;
use crate::school::class::archive::tests::zip_of;

const PLAYS: &[u8] = b"while True:\n    print(input())\n";
const JAVA: &[u8] = b"package a.b; class Uno { public static void main(String[] a) {} }";

/// For each work: its name, and its main file with the others in brackets, or why it is unfit.
fn summary(paths: &[PathBuf]) -> Vec<String> {
    let show = |path: &Path| path.to_string_lossy().replace('\\', "/");
    let mut lines = Vec::new();
    let janitor = Janitor::new(crate::console::Interruption::default());
    for work in HandedIn::find(paths, None, &janitor).unwrap().works {
        let outcome = match work.project {
            Ok(Project { main, files, .. }) => {
                let others: Vec<_> = files
                    .keys()
                    .filter(|&file| *file != main)
                    .map(|file| show(file))
                    .collect();
                format!("{} [{}]", show(&main), others.join(" "))
            }
            Err(why) => format!("{why:?}").split(' ').next().unwrap().to_owned(),
        };
        lines.push(format!("{}: {outcome}", work.name));
    }
    lines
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
            (
                "Ana Paz_11_assignsubmission_file/tarea.py",
                b"import ayuda\nayuda.jugar()"
            ),
            ("Ana Paz_11_assignsubmission_file/ayuda.py", PLAYS),
            (
                "Ana Paz_11_assignsubmission_onlinetext/onlinetext.html",
                b""
            ),
            ("Ana Paz_12_assignsubmission_file_/entrega.zip", &inner),
            ("Eva_13_assignsubmission_file_main.py", PLAYS),
            ("Eva_13_assignsubmission_file_mi_plan.txt", b""),
            ("Ig\u{301}or_14_assignsubmission_file/tarea.rar", b""),
            ("Luis_15_assignsubmission_onlinetext/onlinetext.html", b""),
        ]),
        [
            "Ana Paz (11): tarea.py [ayuda.py onlinetext.html]",
            "Ana Paz (12): Uno.java []",
            "Eva: main.py [mi_plan.txt]",
            "Iǵor: OtherArchive",
            "Luis: NoProgram",
        ]
    );
}

#[test]
fn canvas() {
    assert_eq!(
        class(&[
            ("pazana_11_901_main-2.py", PLAYS),
            ("pazana_11_902_ayuda-1.py", b""),
            ("ruizeva_LATE_12_903_jugador.c", b"int main(void) {}"),
            ("sololuis_13_text.html", b""),
            ("tarea_2_final.py", PLAYS),
        ]),
        [
            "pazana: main.py [ayuda.py]",
            "ruizeva: jugador.c []",
            "sololuis: NoProgram",
            "tarea_2_final.py: tarea_2_final.py []",
        ]
    );
}

#[test]
fn teams_gives_the_latest_version() {
    assert_eq!(
        class(&[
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
        ["Ana: nuevo.py []"]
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
            (
                "t1-submissions/t1-ana/borrador.py",
                b"N = 1\ndef f():\n    pass\n"
            ),
            (
                "t1-submissions/t1-ana/tests/test_jugador.py",
                b"import jugador\nprint()"
            ),
            ("t1-submissions/t1-eva/a.py", PLAYS),
            ("t1-submissions/t1-eva/b.py", PLAYS),
            ("t1-submissions/t1-luis/main.cpp", b"int main() {}"),
            ("t1-submissions/t1-luis/viejo.c", b"int main() {}"),
        ]),
        [
            "ana: jugador.py [borrador.py tests/test_jugador.py]",
            "eva: SeveralMainFiles",
            "luis: main.cpp [viejo.c]",
        ]
    );
}

#[test]
fn a_plain_class_has_a_row_for_everyone_but_the_teachers_sheet() {
    assert_eq!(
        class(&[
            ("ana.py", PLAYS),
            ("eva.zip", &zip_of(&[("a.py", PLAYS)])),
            ("igor.zip", b"no zip"),
            ("luis/src/main.py", PLAYS),
            ("notas.csv", b""),
            ("paz.rb", b""),
        ]),
        [
            "ana.py: ana.py []",
            "eva: a.py []",
            "igor: BadZip",
            "luis: main.py []",
            "paz.rb: NoProgram",
        ]
    );
}

#[test]
fn a_zipped_folder_is_the_class_but_a_lone_student_is_not() {
    let zipped = |files: &[(&str, &[u8])]| {
        let home = folder_of(&[("a.zip", &zip_of(files))]);
        summary(&[home.path().join("a.zip")])
    };
    assert_eq!(
        zipped(&[("clase/ana/main.py", PLAYS), ("clase/eva.py", PLAYS)]),
        ["ana: main.py []", "eva.py: eva.py []"]
    );
    assert_eq!(zipped(&[("ana/main.py", PLAYS)]), ["ana: main.py []"]);
}

#[test]
fn no_name_can_lead_out_of_a_folder() {
    assert_eq!(
        class(&[
            ("t-submissions/t- ..x/a.py", PLAYS),
            ("t-submissions/t-/a.py", PLAYS)
        ]),
        ["t-: a.py []", "t- ..x: a.py []"]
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
