//! Kills the program while it saves.

use std::process::{Command, Stdio};
use std::time::Instant;

use formicarium::files::read_save;
use xxhash_rust::xxh3::xxh3_64;

/// Runs a save on and over itself, killing each run at a random moment of its writing. The save must open each time.
pub fn kills_that_landed_in_a_save(kills: u32) -> u32 {
    let folder = tempfile::tempdir().unwrap();
    let start = |scene: &str| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_formicarium"));
        program.args(["run", scene, "--ticks", "1", "--save", "a.farm"]).current_dir(&folder);
        program.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    let part_files = || std::fs::read_dir(&folder).unwrap().flatten().filter(|entry| entry.file_name() != "a.farm");
    let start_writing = |scene: &str| {
        let mut program = start(scene);
        let has_begun = |entry: std::fs::DirEntry| entry.metadata().is_ok_and(|file| file.len() > 0);
        while !part_files().any(has_begun) && program.try_wait().unwrap().is_none() {}
        program
    };
    let (mut first, began) = (start_writing("classic"), Instant::now());
    while part_files().next().is_some() {}
    let mut writing = began.elapsed();
    assert!(first.wait().unwrap().success());

    let (mut tick, mut landed) = (1, 0);
    for kill in 0..kills {
        let mut program = start_writing("a.farm");
        std::thread::sleep(writing.mul_f64((xxh3_64(&kill.to_le_bytes()) % 1000) as f64 / 1000.0));
        program.kill().and_then(|()| program.wait()).unwrap();
        let now = read_save(&folder.path().join("a.farm")).unwrap().tick();
        let has_landed = std::mem::replace(&mut tick, now) == now;
        landed += u32::from(has_landed);
        // How long a save takes goes by what else the machine is doing.
        writing = writing.mul_f64(if has_landed { 1.05 } else { 0.8 });
        part_files().for_each(|entry| std::fs::remove_file(entry.path()).unwrap());
    }
    landed
}
