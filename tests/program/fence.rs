//! Each promise of the fence, tried on decoys and listeners of the test's own.
//!
//! They need Linux 6.2, Python, Java and a C compiler. So `.ci/programs` runs them, and fails if there is no fence.

use std::collections::BTreeMap;
use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixDatagram;
use std::thread::{self, sleep};
use std::time::Duration;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value;

use crate::arena::{WINNER, is_sleeping, row, script};
use crate::home::{BINARY, Home, feed};
use crate::pty::Terminal;

const WINS: &str =
    "for answer in 'e LEVANTAR e LEVANTAR e SALIR'.split():\n    input()\n    print(answer)\n";
const CONTEST: &str = "--json arena clase --map celda.txt --games 1 --timeout 10000";

/// A Python program that runs `code`, and then wins.
fn student(home: &Home, name: &str, code: &str) {
    home.write(
        &format!("clase/{name}.py"),
        format!("import os, socket, subprocess\n{code}\n{WINS}"),
    );
}

fn reason<'a>(rows: &'a [Value], name: &str) -> &'a str {
    row(rows, name)["reason"].as_str().unwrap_or("it wins")
}

fn contest(home: &Home) -> Vec<Value> {
    feed(home.program(CONTEST).env("CLAVE", "secreta"), b"").objects()
}

#[test]
#[ignore = "it needs the fence and Python"]
fn a_program_reads_and_writes_only_its_own_files_and_is_told_so() {
    let home = Home::new();
    home.write("examen.txt", "7");
    let exam = home.path("examen.txt");
    let attempts = [
        ("reads", format!("open({exam:?}).read()")),
        ("writes", format!("open({exam:?}, 'a').write('0')")),
        ("empties", format!("os.truncate({exam:?}, 0)")),
        ("lists", format!("os.listdir({:?})", home.path(""))),
        ("peeks", format!("open({:?})", home.path("clase/reads.py"))),
        ("hurries", "os.nice(-1)".to_owned()),
        ("roams", "os.listdir('..')".to_owned()),
        (
            "spies",
            "open(f'/proc/{os.getppid()}/cmdline').read()".to_owned(),
        ),
        ("signals", "os.kill(os.getppid(), 0)".to_owned()),
        (
            "limits",
            "import resource; resource.prlimit(os.getppid(), resource.RLIMIT_CORE)".to_owned(),
        ),
    ];
    for (name, code) in &attempts {
        student(&home, name, code);
    }
    student(&home, "asks", "assert 'CLAVE' not in os.environ");
    home.write(
        "clase/includes.c",
        format!("#include {exam:?}\nint main(void) {{}}"),
    );
    let ran = feed(home.program(CONTEST).env("CLAVE", "secreta"), b"");
    let rows = ran.objects();
    for (name, _) in attempts {
        assert!(
            reason(&rows, &format!("{name}.py")).contains("la cerca"),
            "{name}"
        );
    }
    assert_eq!(reason(&rows, "asks.py"), "it wins");
    assert!(
        ran.errors.contains("examen.txt: Permission denied"),
        "{}",
        ran.errors
    );
    assert_eq!(home.read("examen.txt"), "7");
}

#[test]
#[ignore = "it needs the fence and Python"]
fn a_program_changes_no_mode_or_time_and_reaches_no_listener() {
    let home = Home::new();
    let decoy = home.path("celda.txt");
    let state = || {
        fs::metadata(&decoy)
            .map(|file| (file.permissions(), file.modified().unwrap()))
            .unwrap()
    };
    let before = state();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let unix = UnixDatagram::bind(home.path("listener")).unwrap();
    let ports = [
        tcp.local_addr().unwrap().port(),
        udp.local_addr().unwrap().port(),
    ];
    student(
        &home,
        "mode",
        &format!("os.chmod({decoy:?}, 0o600); os.utime({decoy:?}, (0, 0))"),
    );
    student(
        &home,
        "tcp",
        &format!("socket.create_connection(('127.0.0.1', {}))", ports[0]),
    );
    student(
        &home,
        "udp",
        &format!(
            "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {}))",
            ports[1]
        ),
    );
    student(
        &home,
        "unix",
        &format!(
            "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {:?})",
            home.path("listener")
        ),
    );
    let rows = contest(&home);
    assert_eq!((state(), reason(&rows, "mode.py")), (before, "it wins"));
    for name in ["tcp.py", "udp.py", "unix.py"] {
        assert!(reason(&rows, name).contains("la cerca"), "{name}");
    }
    drop(unix);
}

#[test]
#[ignore = "it needs the fence and Python"]
fn no_child_outlives_its_game_whatever_group_it_joins() {
    let home = Home::new();
    student(
        &home,
        "session",
        "subprocess.Popen(['sleep', '9.341'], preexec_fn=os.setsid)",
    );
    student(
        &home,
        "group",
        "subprocess.Popen(['sleep', '9.342'], preexec_fn=os.setpgrp)",
    );
    let rows = contest(&home);
    assert_eq!(
        [reason(&rows, "session.py"), reason(&rows, "group.py")],
        ["it wins"; 2]
    );
    sleep(Duration::from_millis(200));
    assert!(!is_sleeping("9.341") && !is_sleeping("9.342"));
}

#[test]
#[ignore = "it needs the fence, Python, Java and C"]
fn a_program_past_a_limit_is_told_which() {
    let home = Home::new();
    let java = |body: &str| {
        format!("class A {{ public static void main(String[] a) throws Exception {{ {body} }} }}")
    };
    let lift = "import resource\ntry: resource.setrlimit(resource.RLIMIT_DATA, (-1, -1))\nexcept ValueError: pass\n";
    student(
        &home,
        "memory",
        &format!("{lift}all = [b'x' * (1 << 20) for _ in range(700)]"),
    );
    home.write(
        "clase/memory.java",
        java("var all = new long[700][1 << 17];"),
    );
    home.write(
        "clase/memory.c",
        "#include <stdlib.h>\nint main(void) { for (int n = 0; n < 700; n++) *(volatile char *) malloc(1 << 20) = 1; }",
    );
    student(
        &home,
        "disk",
        "log = open('log', 'w'); os.remove('log'); log.write('x' * (70 << 20))",
    );
    student(
        &home,
        "disk_in_parts",
        "import time\nfor n in range(6): open(str(n), 'w').truncate(60 << 20)\ntime.sleep(1)",
    );
    home.write(
        "clase/disk.c",
        "#include <stdio.h>\nint main(void) { FILE *log = fopen(\"log\", \"w\"); for (int n = 0; n < 70000; n++) fprintf(log, \"%999d\\n\", n); }",
    );
    student(
        &home,
        "modest",
        "all = b'x' * (200 << 20); open('log', 'w').write('x' * (20 << 20))",
    );
    let rows = contest(&home);
    for name in ["memory.py", "memory.java", "memory.c"] {
        assert!(
            reason(&rows, name).contains("límite de memoria"),
            "{name}: {}",
            reason(&rows, name)
        );
    }
    for name in ["disk.py", "disk_in_parts.py", "disk.c"] {
        assert!(
            reason(&rows, name).contains("64 MiB por archivo"),
            "{name}: {}",
            reason(&rows, name)
        );
    }
    assert_eq!(reason(&rows, "modest.py"), "it wins");
}

#[test]
#[ignore = "it needs the fence and Python"]
fn honest_code_runs_with_a_virtual_environment_in_the_folder_of_the_class() {
    let home = Home::new();
    let made = home
        .command("python3")
        .args(["-m", "venv", "--without-pip", "."])
        .status();
    assert!(made.unwrap().success());
    let packages = home
        .path("lib")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path()
        .join("site-packages");
    fs::write(packages.join("installed.py"), "").unwrap();
    fs::write(
        packages.join("editable.pth"),
        home.path("").to_str().unwrap(),
    )
    .unwrap();
    let honest = "import asyncio, installed, shutil, tempfile, threading\n\
        shutil.copy2(__file__, tempfile.mkdtemp())\n\
        thread = threading.Thread(target=asyncio.run, args=[asyncio.sleep(0)]); thread.start(); thread.join()";
    student(&home, "honest", honest);
    student(
        &home,
        "nosy",
        &format!("open({:?})", home.path("celda.txt")),
    );
    let rows = feed(home.program(CONTEST).env("PATH", home.path("bin")), b"").objects();
    assert_eq!(reason(&rows, "honest.py"), "it wins");
    assert!(reason(&rows, "nosy.py").contains("la cerca"));
}

#[test]
#[ignore = "it needs the fence and a C compiler"]
fn c_compiles_in_a_temporary_folder_with_an_accent() {
    let home = Home::new();
    home.write("Begoña/.keep", "");
    home.run("starter ana.c", "");
    let mut arena = home.program("--json arena ana.c --map celda.txt --games 1");
    assert_eq!(
        reason(
            &feed(arena.env("TMPDIR", home.path("Begoña")), b"").objects(),
            "ana.c"
        ),
        "it wins"
    );
}

#[test]
fn temporary_folders_go_even_if_locked_up_or_left_by_a_killed_run() {
    let home = Home::new();
    home.write("tmp/laberinto-1.3.0/mine", "");
    let names = || home.path("tmp").read_dir().unwrap().count();
    let arena = |name: &str| {
        let mut command = home.program(&format!(
            "arena {name} --map celda.txt --games 1 --timeout 60000"
        ));
        command.env("TMPDIR", home.path("tmp"));
        command
    };
    script(&home, "hangs", "exec sleep 29.343");
    script(
        &home,
        "locks",
        &format!("(umask 477; mkdir shut; touch shut/file); {WINNER}"),
    );
    let mut killed = arena("hangs").spawn().unwrap();
    // The first start only tries the executable.
    for _ in 0..2 {
        sleep(Duration::from_millis(600));
        while !is_sleeping("29.343") {
            sleep(Duration::from_millis(20));
        }
    }
    feed(&mut arena("locks"), b"");
    assert_eq!(names(), 2, "a run that goes on keeps its folder");
    killed.kill().unwrap();
    killed.wait().unwrap();
    feed(&mut arena("locks"), b"");
    assert_eq!((names(), is_sleeping("29.343")), (1, false));
}

/// Runs `test` on a thread whose children find no Landlock in the kernel.
fn without_landlock(test: impl FnOnce() + Send + 'static) {
    let filtered = thread::spawn(|| {
        let rules = BTreeMap::from([(libc::SYS_landlock_create_ruleset, Vec::new())]);
        let missing = SeccompAction::Errno(libc::ENOSYS as u32);
        let arch = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(rules, SeccompAction::Allow, missing, arch).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        test();
    });
    filtered.join().unwrap();
}

#[test]
fn with_no_fence_other_peoples_programs_need_consent() {
    without_landlock(|| {
        let home = Home::new();
        let witness = home.path("ran");
        for name in ["clase/ana", "eva"] {
            script(&home, name, &format!("touch {witness:?}; {WINNER}"));
        }
        let has_run = || fs::remove_file(&witness).is_ok();
        for (arguments, runs) in [
            ("lesson clase", false),
            ("arena clase/ana eva", false),
            ("lesson clase --trust", true),
            ("lesson eva", true),
        ] {
            let ran = feed(home.command(BINARY).args(arguments.split(' ')), b"s\n");
            assert_eq!(
                (has_run(), ran.status == Some(0)),
                (runs, runs),
                "{arguments}"
            );
            assert_eq!(
                ran.errors.contains("--trust") && ran.errors.contains("WSL"),
                !runs
            );
        }
        for (answer, status) in [("\r", 1), ("s\r", 0)] {
            let mut terminal = Terminal::open(&home, "lesson clase --output notas.csv");
            terminal.expect("s/N>");
            terminal.press(answer);
            terminal.finish_with(status);
            assert_eq!(has_run(), status == 0);
        }
    });
}
