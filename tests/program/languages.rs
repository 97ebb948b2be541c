//! Projects in real languages. They need Python, a JDK, and compilers for C and C++, so `.ci/programs` runs them.

use serde_json::Value;

use crate::home::Home;

const PLAN: &str = "e\nLEVANTAR\ne\nLEVANTAR\ne\nSALIR\n";
const JAVA: &str = r#"/* class Vieja { void main( */ package t.uno; // class Otra
public class Jugador { public static void main(String[] a) throws Exception {
    var in = new java.util.Scanner(System.in);
    for (String answer : Plan.leer()) { in.nextLine(); System.out.println(answer); } } }"#;
const JAVA_HELPER: &str = r#"package t.uno; // ñ
class Plan { static java.util.List<String> leer() throws Exception {
    return java.nio.file.Files.readAllLines(java.nio.file.Path.of("plan.txt")); } }"#;
const C: &str = r#"#include <stdio.h>
#include "plan.h"
int main(void) { char b[99]; for (int n = 0; fgets(b, 99, stdin); n++) { puts(plan(n)); fflush(stdout); } }"#;
const C_HELPER: &str = r#"#include <math.h>
const char *plan(int n) { const char *all[] = {"e", "LEVANTAR", "e", "LEVANTAR", "e", "SALIR"}; return all[(int) sqrt(n * n)]; }"#;

fn programs(home: &Home, arguments: &str) -> Vec<Value> {
    let mut rows = home.json(&format!("arena {arguments} --map celda.txt --games 2"), "");
    rows.retain(|row| row["reference"] == false);
    rows
}

#[test]
#[ignore = "needs Python, Java, C and C++"]
fn projects_run_in_a_class_and_by_their_main_files() {
    let home = Home::new();
    home.write(
        "clase/py/main.py",
        "import queue\nfrom lib.leer import PLAN\nfor a in PLAN:\n input();print(a)",
    );
    home.write(
        "clase/py/lib/leer.py",
        "PLAN = open('datos/plan.txt').read().split()",
    );
    home.write("clase/py/datos/plan.txt", PLAN);
    home.write(
        "clase/java/src/main/java/t/uno/entrega.java",
        JAVA.replace('\n', "\r"),
    );
    home.write("clase/java/src/main/java/t/uno/Ayuda.java", JAVA_HELPER);
    home.write(
        "clase/java/src/test/java/t/uno/PlanTest.java",
        "import org.junit.Test; class PlanTest {}",
    );
    home.write("clase/java/plan.txt", PLAN);
    for (folder, extension) in [("c", "c"), ("cpp", "cpp")] {
        home.write(&format!("clase/{folder}/src/juego.{extension}"), C);
        home.write(&format!("clase/{folder}/src/datos.{extension}"), C_HELPER);
        home.write(
            &format!("clase/{folder}/include/plan.h"),
            "const char *plan(int);",
        );
    }
    let main_files = "clase/py/main.py clase/java/src/main/java/t/uno/entrega.java clase/c/src/juego.c clase/cpp/src/juego.cpp";
    for arguments in ["clase", main_files] {
        let rows = programs(&home, arguments);
        assert!(
            rows.len() == 4 && rows.iter().all(|row| row["won"] == 2),
            "{rows:#?}"
        );
    }
    home.write("clase/queue.py", "raise SystemExit");
    assert!(
        programs(&home, "clase")[..4]
            .iter()
            .all(|row| row["won"] == 2)
    );
}

#[test]
#[ignore = "needs Python, Java and C"]
fn the_error_itself_is_quoted_with_the_students_own_file() {
    let home = Home::new();
    home.write("clase/ana.py", "import random\nrandom.choice([])");
    home.write("clase/eva.java", "public class Main { int x = nada; }");
    home.write(
        "clase/igor.c",
        "int main(void) {\nputs(1);\nputs(1);\nputs(1);\nreturn falta;\n}",
    );
    home.write(
        "clase/luis.java",
        "class L { public static void main(String[] a) { new java.util.Scanner(\"x\").nextInt(); } }",
    );
    let text = home.run("arena clase --map celda.txt --games 1", "").text;
    for part in [
        "File \"ana.py\"",
        "IndexError",
        "eva.java:1: error",
        "falta",
        "InputMismatch",
        "L.main",
    ] {
        assert!(text.contains(part), "no {part} in {text}");
    }
}
