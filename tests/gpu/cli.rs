//! Runs the program as scripts do, and checks its output and exit status.

use std::path::PathBuf;
use std::process::{Command, Output};

use formicarium::config::{BUILTIN_SCENES, Scene};

const SMALL: &str = "--set world.width=96 --set world.height=64";

/// A folder to run the program in, with no display.
pub struct Workshop(tempfile::TempDir);

impl Workshop {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_formicarium"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("XDG_DATA_HOME", self.0.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    #[track_caller]
    pub fn stdout(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{}", stderr(&output));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.stdout(arguments)).unwrap()
    }

    #[track_caller]
    pub fn assert_refuses(&self, arguments: &str, phrases: &[&str]) {
        let output = self.command(arguments).output().unwrap();
        let message = stderr(&output);
        assert_eq!(output.status.code(), Some(2), "{message}");
        assert!(
            output.stdout.is_empty() && phrases.iter().all(|phrase| message.contains(phrase)),
            "{phrases:?} in {message}"
        );
    }
}

pub fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
fn run_samples_at_the_start_every_so_often_and_at_the_end_but_never_twice() {
    let workshop = Workshop::new();
    for (ticks, expected) in [(0, "0"), (120, "0 60 120"), (130, "0 60 120 130")] {
        let json = workshop.json(&format!("run {SMALL} --ticks {ticks} --stats s.csv --ants a.csv"));
        let (stats, ants) = (workshop.read("s.csv"), workshop.read("a.csv"));
        let rows: Vec<Vec<&str>> = stats.lines().map(|line| line.split(',').collect()).collect();
        assert_eq!(rows[1..].iter().map(|row| row[0]).collect::<Vec<_>>().join(" "), expected);
        assert!(rows[0].iter().zip(&rows[rows.len() - 1]).all(|(key, value)| json[key].as_u64() == value.parse().ok()));
        assert_eq!(json.as_object().unwrap().len(), rows[0].len() + 1, "the JSON adds only the hash");
        assert!(ants.starts_with("tick,id,x,y,state,cargo"));
        assert_eq!(ants.lines().count(), 1 + 4 * (rows.len() - 1));
    }
}

#[test]
fn outputs_change_nothing_and_stderr_ends_with_the_time() {
    let workshop = Workshop::new();
    let plain = workshop.command(&format!("run {SMALL} --ticks 200")).output().unwrap();
    let busy = workshop
        .stdout(&format!("run {SMALL} --ticks 200 --every 7 --stats s.csv --ants a.csv --map m.png --picture p.png"));
    assert_eq!(plain.stdout, busy.as_bytes());
    let last_line = stderr(&plain).lines().last().unwrap().to_owned();
    assert!(last_line.starts_with("200 ticks in ") && last_line.contains(" ms/tick) on "), "{last_line}");
    assert_eq!(image::image_dimensions(workshop.path("p.png")).unwrap(), (96, 64));
}

#[test]
fn actions_apply_at_their_ticks_in_file_order() {
    let workshop = Workshop::new();
    workshop.write(
        "a.toml",
        "world = { width = 32, height = 32, terrain = 'empty' }
         action = [
           { tick = 5, paint = 'rock', rect = [0, 0, 4, 4] },
           { tick = 3, until = 5, paint = 'air', rect = [0, 0, 1, 4] },
           { tick = 2, until = 4, paint = 'ants', circle = [20, 20, 2], count = 10 },
           { tick = 9, set = { 'ants.speed' = 0 } },
         ]",
    );
    for (ticks, ants, rock) in [(1, 4, 0), (2, 14, 0), (4, 34, 0), (5, 34, 12)] {
        let json = workshop.json(&format!("run a.toml --ticks {ticks}"));
        assert_eq!((&json["ants"], &json["cells_rock"]), (&ants.into(), &rock.into()), "at tick {ticks}");
    }
}

#[test]
fn a_map_is_read_back_as_it_was_written_and_found_beside_its_scene() {
    let workshop = Workshop::new();
    workshop.write("maps/é.toml", "\u{feff}[world]\r\nmap = 'first.PNG'\r\n");
    workshop.stdout("run meadow --ticks 300 --map maps/first.PNG");
    workshop.stdout("run maps/é.toml --ticks 0 --map second.png");
    workshop.stdout("run second.png --ticks 0 --map third.png");
    let [first, third] = ["maps/first.PNG", "third.png"].map(|name| std::fs::read(workshop.path(name)).unwrap());
    assert!(first == third);
}

#[test]
fn a_map_pixel_is_the_nearest_material_or_air_if_transparent() {
    let workshop = Workshop::new();
    let colours = [[120, 125, 118, 255], [50, 110, 230, 255], [120, 120, 120, 0], [0xC8, 0xA0, 0x5A, 255]];
    image::RgbaImage::from_fn(16, 16, |x, _| image::Rgba(colours[x as usize / 4]))
        .save(workshop.path("m.png"))
        .unwrap();
    let json = workshop.json("run m.png --ticks 0");
    assert_eq!(
        ["rock", "water", "sand", "home"].map(|name| json[format!("cells_{name}")].as_u64().unwrap()),
        [64, 64, 64, 0]
    );
}

#[test]
fn a_bad_scene_is_refused_with_its_file_line_key_and_what_is_allowed() {
    let workshop = Workshop::new();
    let cases: [(&str, &[&str]); 13] = [
        ("[ants]\nbudgit = 5", &["bad.toml:2", "ants.budgit", "did you mean `ants.budget`"]),
        ("\n\n[wrold]\nwidth = 50", &["bad.toml:3", "did you mean `world`"]),
        ("[world]\nspeed = 2", &["bad.toml:2", "did you mean `ants.speed`"]),
        ("[world]\n\nwidth = 3", &["bad.toml:3", "world.width", "from 16 to"]),
        ("[ants]\nspeed = nan", &["bad.toml:2", "ants.speed", "from 0 to 4"]),
        ("[world]\nview = 'front'", &["bad.toml:2", "\"side\", \"top\""]),
        ("[world]\nview = side", &["bad.toml:2", "view = side"]),
        ("[ants]\nstart_count = 600", &["bad.toml", "ants.start_count", "512"]),
        ("[[action]]\npaint = 'snad'\nrect = [0, 0, 1, 1]", &["bad.toml:2", "did you mean `sand`"]),
        ("[[action]]\npaint = 'sand'\ncircel = [0, 0, 1]", &["bad.toml:3", "did you mean `circle`"]),
        ("[[action]]\npaint = 'sand'\nrect = [0, 0, 1]", &["bad.toml:3", "[x, y, width, height]"]),
        ("[[action]]\npaint = 'sand'", &["bad.toml:1", "`rect`, `circle`, `line` and `spans`"]),
        ("[[action]]\nset = { 'world.width' = 50 }", &["bad.toml:2", "needs a new world"]),
    ];
    for (text, phrases) in cases {
        workshop.write("bad.toml", text);
        workshop.assert_refuses("run bad.toml --ticks 1", phrases);
    }
}

#[test]
fn bad_flags_and_paths_are_refused_before_anything_is_overwritten() {
    let workshop = Workshop::new();
    workshop.write("kept.csv", "precious");
    workshop.write("fake.png", "not a picture");
    let cases: [(&str, &[&str]); 9] = [
        ("--set ants.sped=1", &["--set", "did you mean `ants.speed`"]),
        ("--set ants.speed", &["KEY=VALUE"]),
        ("--seed -1", &["--seed", "from 0 to"]),
        ("--every 0", &["--every"]),
        ("medow", &["did you mean `meadow`"]),
        ("missing.toml", &["missing.toml"]),
        ("fake.png", &["fake.png", "cannot read the map"]),
        ("--map no/such/folder.png", &["cannot write no/such/folder.png"]),
        ("--ants kept.csv", &["kept.csv", "two outputs"]),
    ];
    for (flags, phrases) in cases {
        workshop.assert_refuses(&format!("run --ticks 1 --stats kept.csv {flags}"), phrases);
    }
    workshop.write("scene.toml", "# precious");
    workshop.assert_refuses("run scene.toml --ticks 1 --stats ./scene.toml", &["is an input"]);
    workshop.assert_refuses("run --ticks 1 --picture a.jpg", &["written as PNG"]);
    workshop.write("d/a", "");
    workshop.assert_refuses("run --ticks 1 --stats new.csv --ants d/../new.csv", &["two outputs"]);
    workshop.assert_refuses("--seed 2 run --ticks 1", &["after the command"]);
    workshop.assert_refuses("meadow --ticks 1", &["formicarium run"]);
    assert_eq!(workshop.read("kept.csv"), "precious");
}

#[test]
fn config_prints_a_scene_that_equals_the_defaults_and_the_manual() {
    let text = Workshop::new().stdout("config");
    assert_eq!(Scene::parse("config", &text).unwrap(), Scene::default());
    assert!(include_str!("../../docs/settings.md").contains(&text), "run `just docs`");
}

#[test]
fn every_listed_scene_runs() {
    let workshop = Workshop::new();
    let list = workshop.stdout("scenes");
    assert_eq!(list.lines().count(), BUILTIN_SCENES.len());
    for name in list.lines().filter_map(|line| line.split(' ').next()) {
        let figures = workshop.json(&format!("run {name} --ticks 5"));
        assert!(figures["ants"].as_u64() > Some(0) || figures["cells_sand"].as_u64() > Some(0), "{name}");
    }
}

#[test]
fn adapters_and_bench_report_on_this_machine() {
    let workshop = Workshop::new();
    let row = workshop.json("bench meadow --repeats 1 --json");
    for figure in ["ms_per_tick", "grains_moved", "ants_moved", "grains_dug", "gpu_bytes", "copy_bytes_per_second"] {
        assert!(row[figure].as_f64() > Some(0.0), "{figure}");
    }
    assert!(row["passes"]["ants.think"].as_f64() > Some(0.0));
    assert!(workshop.stdout("adapters").contains(row["adapter"].as_str().unwrap()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_display_or_driver_is_explained() {
    let workshop = Workshop::new();
    let no_driver = ["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, workshop.path("none.json")));
    for (output, advice) in [
        (workshop.command("").output().unwrap(), "formicarium run"),
        (workshop.command("run --ticks 1").envs(no_driver).output().unwrap(), "mesa-vulkan-drivers"),
    ] {
        assert!(output.status.code() == Some(1) && stderr(&output).contains(advice), "{}", stderr(&output));
    }
}

#[test]
fn a_scene_as_people_type_and_save_it_is_the_same_as_a_clean_one() {
    let workshop = Workshop::new();
    let clean = "world = { width = 64, height = 48, terrain = 'hills' }\nants.speed = 2.0\n\
        material = [{ name = 'sand', slope = 'steep' }, { name = 'ice', class = 'fixed', colour = 'aaccff' }]\n\
        species = [{ name = 'bee', litter = 2, size = 5.0 }]\n\
        action = [{ paint = 'sand', rect = [3, 3, 9, 9], fill = 1.0 }, { paint = 'ice', circle = [40, 9, 3] }]\n";
    let edits = [
        ("\n", "\r\n"),
        ("2.0", "2"),
        ("1.0", "1"),
        ("5.0", "5"),
        ("64", "64.0"),
        ("litter = 2", "litter = 2.0"),
        ("'sand'", "'Sand'"),
        ("hills", "Hills"),
        ("steep", "STEEP"),
        ("'ice'", "'Ice'"),
        ("'bee'", "'Bee '"),
        ("aaccff", "#AACCFF"),
    ];
    let typed = edits.iter().fold(format!("\u{feff}{clean}"), |text, (from, to)| text.replace(from, to));
    workshop.write("clean.toml", clean);
    workshop.write("mes scènes/été 1.TOML", &typed);
    let output = workshop.command("run --ticks 30").arg("mes scènes/été 1.TOML").output().unwrap();
    assert_eq!(output.stdout, workshop.stdout("run clean.toml --ticks 30").as_bytes(), "{}", stderr(&output));
}

#[test]
fn names_from_a_scene_stay_text_in_a_table() {
    let workshop = Workshop::new();
    workshop.write("a.toml", "region = [{ name = '=1+2,\"x\"', rect = [0, 0, 4, 4] }]");
    workshop.stdout(&format!("run a.toml {SMALL} --ticks 0 --stats s.csv"));
    let mut table = csv::Reader::from_path(workshop.path("s.csv")).unwrap();
    assert!(table.headers().unwrap().iter().any(|name| name == "traffic_=1+2,\"x\""));
    assert!(table.records().all(|row| row.is_ok()));

    workshop.stdout(&format!("run {SMALL} --ticks 0 --map =a.png"));
    assert!(workshop.stdout("sweep --ticks 0 --vary world.map==a.png").contains("\n'=a.png,"));
    workshop.write("a.toml", "material = [{ name = '=cmd', class = 'fixed', colour = '123456' }]");
    workshop.assert_refuses("run a.toml --ticks 0", &["letters, digits and underscores"]);
}
