//! Checks what the program does on a machine that fails it: a lost device, too little memory, and Ctrl+C.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

use formicarium::files::read_save;

use crate::cli::{Workshop, stderr};

const SMALL: &str = "run flood --ticks 400 --every 20";

/// A value for `VK_ICD_FILENAMES`; tests/fixtures/failing_driver.rs says how to use it.
pub static FAILING_DRIVER: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join("failing_driver.so");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/failing_driver.rs");
    let built =
        Command::new("rustc").args(["--edition=2024", "--crate-type=cdylib", source, "-o"]).arg(&library).status();
    assert!(built.unwrap().success());
    let driver = serde_json::json!({ "library_path": library, "api_version": "1.3.0" });
    let manifest = library.with_extension("json");
    std::fs::write(&manifest, serde_json::json!({ "file_format_version": "1.0.0", "ICD": driver }).to_string())
        .unwrap();
    manifest
});

/// Also gives the number of submissions.
fn run_losing_device(workshop: &Workshop, arguments: &str, lose_at: &[usize]) -> (Output, usize) {
    workshop.write("submissions", "");
    workshop.write("lose_at", &lose_at.iter().map(|count| format!("{count} ")).collect::<String>());
    let output = workshop.command(arguments).env("VK_ICD_FILENAMES", &*FAILING_DRIVER).output().unwrap();
    (output, workshop.read("submissions").len())
}

/// After some shell commands, such as `ulimit`.
pub fn run_after(workshop: &Workshop, setup: &str, arguments: &str) -> Output {
    let script = format!("{setup}; exec \"$0\" {arguments}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_formicarium")]).current_dir(workshop.path("")).output().unwrap()
}

#[test]
fn a_run_or_a_sweep_that_loses_its_device_gives_the_same_outputs() {
    let run = format!("{SMALL} --stats s.csv --ants a.csv --record r.gif --save a.farm");
    for arguments in [&run, &format!("{run} --snapshot-seconds 0"), "sweep flood --ticks 100 --every 20 --seeds 2"] {
        let outputs = |lose_at: &[usize]| {
            let workshop = Workshop::new();
            let (output, submissions) = run_losing_device(&workshop, arguments, lose_at);
            let log = stderr(&output);
            assert!(output.status.success() && !log.contains("panic"), "{log}");
            assert_eq!(log.matches("the device was lost").count(), lose_at.len(), "{log}");
            let files = ["s.csv", "a.csv", "r.gif"].map(|name| std::fs::read(workshop.path(name)).ok());
            let saved = read_save(&workshop.path("a.farm")).ok().map(|snapshot| snapshot.state_hash());
            ((output.stdout, files, saved), submissions)
        };
        let (expected, all) = outputs(&[]);
        let (late, more) = outputs(&[all - 3]);
        assert!(late == expected && outputs(&[2, all / 2, all * 3 / 4]).0 == expected);
        assert!(!arguments.contains("snapshot") || more < all * 5 / 4, "it went back only to its last snapshot");
    }
}

#[test]
fn a_device_that_keeps_failing_is_given_up_on() {
    let (output, _) = run_losing_device(&Workshop::new(), SMALL, &[3, 6, 9, 12, 15]);
    assert!(output.status.code() == Some(1) && stderr(&output).contains("after 3 restarts"), "{}", stderr(&output));
}

#[test]
fn no_submission_takes_more_than_a_few_ticks_of_a_large_world() {
    let workshop = Workshop::new();
    let arguments = |ticks| format!("run --set world.width=4096 --set world.height=4096 --ticks {ticks}");
    let [idle, busy] = [0, 400].map(|ticks| run_losing_device(&workshop, &arguments(ticks), &[]).1);
    assert!(busy - idle >= 100, "{idle} and {busy}");
}

#[test]
fn an_adapter_can_be_chosen_and_one_that_is_missing_is_refused_with_the_list() {
    let workshop = Workshop::new();
    let name = workshop.stdout("adapters").lines().next().unwrap().to_owned();
    let output = workshop.command("run --ticks 0 --adapter").arg(name.to_uppercase()).output().unwrap();
    assert!(stderr(&output).trim_end().ends_with(&name), "{}", stderr(&output));
    workshop.stdout("--adapter 1 run --ticks 0");
    workshop.assert_refuses("run --ticks 0 --adapter abacus", &["abacus", &format!("1 for {name}")]);
}

#[test]
fn ctrl_c_finishes_the_outputs_for_the_ticks_done() {
    let workshop = Workshop::new();
    let outputs = "--every 50 --stats s.csv --record r.gif --save a.farm --map m.png";
    let mut command = workshop.command(&format!("run hourglass --ticks 1000000000 {outputs}"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while std::fs::read_to_string(workshop.path("s.csv")).map_or(0, |table| table.lines().count()) < 3 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {0}; kill -TERM {0}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    let output = child.wait_with_output().unwrap();
    assert!(output.status.code() == Some(1) && stderr(&output).contains("interrupted"), "{}", stderr(&output));

    let ticks = &serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["tick"];
    assert_eq!(workshop.stdout("run a.farm --ticks 0").as_bytes(), output.stdout);
    let files = || ["s.csv", "r.gif", "m.png"].map(|name| std::fs::read(workshop.path(name)).unwrap());
    let interrupted = files();
    workshop.stdout(&format!("run hourglass --ticks {ticks} {outputs}"));
    assert!(interrupted == files());
}

#[test]
fn past_each_limit_is_a_refusal_that_names_it_even_with_little_memory() {
    use crate::support::archive::with_member;
    let workshop = Workshop::new();
    workshop.write("actions.toml", &"[[action]]\npaint = 'sand'\nrect = [1, 1, 1, 1]\n".repeat(1_000_001));
    workshop.write("dense.toml", &format!("x = [{}]", "1,".repeat(5_000_000)));
    std::fs::File::create(workshop.path("long.toml")).unwrap().set_len((64 << 20) + 1).unwrap();
    image::GrayImage::new(16385, 16).save(workshop.path("wide.png")).unwrap();
    image::GrayImage::new(9000, 9000).save(workshop.path("large.png")).unwrap();
    workshop.stdout("run --set world.width=64 --set world.height=64 --ticks 0 --save a.farm");
    let saves = [
        ("cells.farm", "cells", vec![0; 1 << 20]),
        ("story.farm", "story.toml", vec![b' '; (256 << 20) + 1]),
        ("world.farm", "story.toml", b"world = { width = 16384, height = 16384 }".into()),
    ];
    for (name, member, bytes) in saves {
        with_member(&workshop.path("a.farm"), &workshop.path(name), member, |_| bytes);
    }
    let cases = [
        ("--set world.width=16385", "to 16384"),
        ("--set world.width=16384 --set world.height=16384", "holds at most"),
        ("--set ants.budget=16777217", "to 16777216"),
        ("--zoom 22 --picture p.png", "at most 268435456 pixels"),
        ("actions.toml", "at most 1000000"),
        ("dense.toml", "too little memory"),
        ("long.toml", "at most 64 MiB"),
        ("wide.png", "over 16384"),
        ("large.png", "holds at most"),
        ("cells.farm", "cells would unpack to 1048576 bytes"),
        ("story.farm", "at most 268435456"),
        ("world.farm", "holds at most"),
    ];
    // The sizes above are past what lavapipe holds, whatever else this machine has.
    let setup = format!("ulimit -d 200000; export VK_ICD_FILENAMES='{}'", FAILING_DRIVER.display());
    for (arguments, limit) in cases {
        let output = run_after(&workshop, &setup, &format!("run {arguments} --ticks 1"));
        assert!(output.status.code() == Some(2) && stderr(&output).contains(limit), "{arguments}: {}", stderr(&output));
    }
}
