//! Checks that outputs are written safely to links, pipes and full disks.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use crate::cli::{Workshop, stderr};
use crate::machines::run_after;

const SMALL: &str = "--set world.width=96 --set world.height=64";

/// No file can grow past this many blocks.
fn full_disk(blocks: u32) -> String {
    format!("trap '' XFSZ; ulimit -f {blocks}; export MESA_SHADER_CACHE_DISABLE=true")
}

#[test]
fn a_full_disk_is_reported_in_one_line_and_leaves_the_save_before() {
    let workshop = Workshop::new();
    let before = workshop.stdout("run hourglass --ticks 10 --save a.farm");
    let output = run_after(&workshop, &full_disk(8), "run a.farm --ticks 1 --save a.farm");
    let message = stderr(&output);
    assert!(output.status.code() == Some(1) && message.starts_with("error: cannot write a.farm"), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
    assert_eq!(workshop.stdout("run a.farm --ticks 0"), before);
    assert_eq!(std::fs::read_dir(workshop.path("")).unwrap().count(), 1);
}

#[test]
fn no_output_replaces_an_old_file_on_a_full_disk() {
    let workshop = Workshop::new();
    let outputs = [
        "run --stats a.csv",
        "run --ants a.csv",
        "run --map a.png",
        "run --picture a.png",
        "run --record a.gif",
        "sweep --out a.csv",
    ];
    for arguments in outputs {
        let name = arguments.rsplit(' ').next().unwrap();
        workshop.write(name, "precious");
        let output = run_after(&workshop, &full_disk(0), &format!("{arguments} {SMALL} --ticks 1"));
        assert!(output.status.code() == Some(1) && stderr(&output).contains(name), "{}", stderr(&output));
        assert_eq!(workshop.read(name), "precious", "{arguments}");
    }
    assert_eq!(std::fs::read_dir(workshop.path("")).unwrap().count(), 3);
}

#[test]
fn a_full_or_closed_stderr_costs_no_output() {
    let workshop = Workshop::new();
    for arguments in ["run --stats a.csv", "sweep --out a.csv"] {
        let arguments = format!("{arguments} {SMALL} --ticks 5");
        let expected = (workshop.stdout(&arguments), workshop.read("a.csv"));
        let (_, closed) = std::io::pipe().unwrap();
        for stderr in [Stdio::from(std::fs::File::create("/dev/full").unwrap()), closed.into()] {
            workshop.write("a.csv", "old");
            let output = workshop.command(&arguments).stderr(stderr).output().unwrap();
            assert!(output.status.success(), "{arguments}");
            assert_eq!((String::from_utf8(output.stdout).unwrap(), workshop.read("a.csv")), expected);
        }
    }
}

#[test]
fn a_closed_pipe_on_stdout_ends_quietly_but_files_are_finished() {
    let workshop = Workshop::new();
    let endless = [
        "sweep --seeds 1000000000 --ticks 1",
        "sweep --ticks 1000000000 --every 1",
        "run --ticks 1000000000 --stats /dev/stdout",
    ];
    for arguments in endless.into_iter().chain(["run --ticks 3000 --every 1 --stats /dev/stdout --save a.farm"]) {
        let mut command = workshop.command(&format!("{arguments} {SMALL}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().contains("tick,ants"));
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && !stderr(&output).contains("error"), "{arguments}: {}", stderr(&output));
    }
    assert_eq!(workshop.json("run a.farm --ticks 0")["tick"], 3000);
}

#[test]
fn an_input_is_known_through_any_link() {
    let workshop = Workshop::new();
    workshop.write("scene.toml", "# precious");
    std::fs::hard_link(workshop.path("scene.toml"), workshop.path("hard.csv")).unwrap();
    symlink("scene.toml", workshop.path("soft.csv")).unwrap();
    for link in ["hard.csv", "soft.csv"] {
        workshop.assert_refuses(&format!("run scene.toml --ticks 1 --stats {link}"), &["is an input"]);
        workshop.assert_refuses(&format!("sweep scene.toml --ticks 1 --out {link}"), &["is an input"]);
    }
    symlink("new.csv", workshop.path("dangling.csv")).unwrap();
    workshop.assert_refuses("run --ticks 1 --stats new.csv --ants dangling.csv", &["two outputs"]);
    assert_eq!(workshop.read("scene.toml"), "# precious");
}

#[test]
fn a_symbolic_link_is_written_through_and_stays_a_link() {
    let workshop = Workshop::new();
    workshop.write("links/.keep", "");
    symlink("../real.farm", workshop.path("links/a.farm")).unwrap();
    workshop.stdout(&format!("run {SMALL} --ticks 3 --save links/a.farm"));
    workshop.stdout("run links/a.farm --ticks 4 --save links/a.farm");
    assert!(workshop.path("links/a.farm").is_symlink());
    assert_eq!(workshop.json("run real.farm --ticks 0")["tick"], 7);
}

#[test]
fn a_named_pipe_gets_what_a_file_would() {
    let workshop = Workshop::new();
    assert!(Command::new("mkfifo").arg(workshop.path("pipe.farm")).status().unwrap().success());
    for flag in ["--stats", "--map", "--save"] {
        let pipe = workshop.path("pipe.farm");
        let reader = std::thread::spawn(|| std::fs::read(pipe).unwrap());
        for name in ["pipe.farm", "file.farm"] {
            workshop.stdout(&format!("run {SMALL} --ticks 130 {flag} {name}"));
        }
        assert!(reader.join().unwrap() == std::fs::read(workshop.path("file.farm")).unwrap(), "{flag}");
    }
}

#[test]
fn a_table_on_stdout_comes_before_the_figures_even_in_a_file() {
    let workshop = Workshop::new();
    let figures = workshop.stdout(&format!("run {SMALL} --ticks 9 --stats s.csv"));
    run_after(&workshop, "true", &format!("run {SMALL} --ticks 9 --stats /dev/stdout > both.txt"));
    assert_eq!(workshop.read("both.txt"), workshop.read("s.csv") + &figures);
}

#[test]
fn a_run_with_no_desktop_reports_nothing_but_its_time() {
    let output = Workshop::new().command(&format!("run {SMALL} --ticks 1")).env_remove("XDG_RUNTIME_DIR").output();
    let message = stderr(&output.unwrap());
    assert!(message.starts_with("1 ticks in") && message.lines().count() == 1, "{message}");
}

#[test]
fn a_file_that_the_shell_has_opened_keeps_what_it_holds() {
    let workshop = Workshop::new();
    for (name, redirection) in [("stdout", ">>"), ("stderr", "2>>"), ("fd/3", "3>>")] {
        workshop.write("log", "earlier\n");
        run_after(&workshop, "true", &format!("run {SMALL} --ticks 9 --stats /dev/{name} {redirection} log"));
        assert!(workshop.read("log").starts_with("earlier\ntick,ants"), "{name}");
    }
}

#[test]
fn a_table_that_fills_the_disk_does_not_cost_the_save() {
    let workshop = Workshop::new();
    let arguments = format!("run {SMALL} --ticks 100000 --every 1 --ants a.csv --save a.farm");
    let output = run_after(&workshop, &full_disk(100), &arguments);
    let tick = &workshop.json("run a.farm --ticks 0")["tick"];
    assert!(
        output.status.code() == Some(1) && stderr(&output).contains(&format!("stopped at tick {tick}")),
        "{}",
        stderr(&output)
    );
}

#[test]
fn experiment_leaves_a_table_that_is_not_its_own_alone() {
    let workshop = Workshop::new();
    workshop.write("mine/readings.csv", "precious");
    workshop.assert_refuses("experiment --out mine", &["readings.csv", "another folder"]);
    assert_eq!(workshop.read("mine/readings.csv"), "precious");
}
