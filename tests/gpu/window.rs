//! Runs the real window on a private Xvfb display, with real pointer and key events from xdotool.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use image::{Rgb, RgbImage};

use crate::cli::Workshop;
use crate::panel;
use crate::support::farm::extent;

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

struct Desktop {
    program: Running,
    server: Running,
    display: String,
    workshop: Workshop,
}

impl Desktop {
    fn open(scene: &str) -> Self {
        Self::open_with(scene, |program| program)
    }

    fn open_with(scene: &str, adjust: impl FnOnce(&mut Command) -> &mut Command) -> Self {
        let workshop = Workshop::new();
        workshop.write("scene.toml", scene);
        let mut server = Command::new("Xvfb");
        server
            .args("-displayfd 1 -nolisten tcp -noreset -screen 0 1280x720x24 -fbdir".split(' '))
            .arg(workshop.path(""));
        let mut server =
            Running(server.stdout(Stdio::piped()).spawn().expect("this test needs Xvfb; `just test` installs it"));
        let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        let program =
            adjust(workshop.command("scene.toml").env("DISPLAY", &display).env("WINIT_X11_SCALE_FACTOR", "1")).spawn();
        let mut desktop = Self { program: Running(program.unwrap()), server, display, workshop };
        desktop.await_screen("the first frame", |screen| screen.get_pixel(500, 600)[0] > 100);
        desktop.input("search --name Formicarium windowfocus --sync");
        desktop
    }

    fn input(&self, script: &str) {
        let status = Command::new("xdotool").args(script.split_whitespace()).env("DISPLAY", &self.display).status();
        assert!(status.expect("this test needs xdotool; `just test` installs it").success());
    }

    /// Sends each step only once the last has been drawn, however busy the machine is. The world must be playing.
    fn input_in_step(&mut self, steps: &[&str]) {
        let path = self.workshop.path("Xvfb_screen0");
        for step in steps {
            self.input(step);
            let (mut last, mut frames) = (Vec::new(), 0);
            self.await_screen("more frames", |_| {
                let now = std::fs::read(&path).unwrap();
                frames += u32::from(now != last);
                last = now;
                frames > 5
            });
        }
    }

    /// The processor time that the program has used, in hundredths of a second, and its pages of memory.
    fn usage(&self) -> [u64; 2] {
        let status = std::fs::read_to_string(format!("/proc/{}/stat", self.program.0.id())).unwrap();
        let field = |index| status.split(' ').nth(index).unwrap().parse::<u64>().unwrap();
        [field(13) + field(14), field(23)]
    }

    fn await_rest(&mut self, what: &str) {
        let start = Instant::now();
        loop {
            let [time, memory] = self.usage();
            std::thread::sleep(Duration::from_secs(2));
            if self.usage()[0] <= time + 1 && self.usage()[1] <= memory {
                return assert!(self.program.0.try_wait().unwrap().is_none());
            }
            assert!(start.elapsed() < Duration::from_secs(60), "never at rest when {what}");
        }
    }

    /// The part of the screen that shows the world. Xvfb keeps the screen in a file that ends with its pixels.
    fn screenshot(&self) -> RgbImage {
        let dump = std::fs::read(self.workshop.path("Xvfb_screen0")).unwrap();
        let (pixels, _) = dump[dump.len() - 4 * 1280 * 720..].as_chunks::<4>();
        RgbImage::from_fn(975, 720, |x, y| {
            let [blue, green, red, _] = pixels[(y * 1280 + x) as usize];
            Rgb([red, green, blue])
        })
    }

    fn await_screen(&mut self, what: &str, mut is_there: impl FnMut(&RgbImage) -> bool) {
        let start = Instant::now();
        while !is_there(&self.screenshot()) {
            assert!(self.program.0.try_wait().unwrap().is_none(), "the program stopped before {what}");
            if start.elapsed() > Duration::from_secs(60) {
                let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{what}.png"));
                self.screenshot().save(&path).unwrap();
                panic!("never saw {what}; the screen is in {}", path.display());
            }
            std::thread::sleep(Duration::from_millis(100));
        }
    }
}

fn is_sand(&Rgb([red, _, blue]): &Rgb<u8>) -> bool {
    red > 200 && blue < 150
}

fn ant_pixels(screen: &RgbImage) -> Vec<(u32, u32)> {
    screen.enumerate_pixels().filter(|(.., pixel)| pixel[0] < 70 && pixel[2] < 30).map(|(x, y, _)| (x, y)).collect()
}

#[test]
fn a_person_paints_sand_drops_ants_and_moves_a_slider() {
    // The same panel, laid out off screen, says where its widgets are.
    let mut layout = panel::open(1.0);
    panel::click(&mut layout, "Ants");
    let group = layout.get_by_label("Ants settings").rect().center();
    panel::click(&mut layout, "Ants settings");
    let slider = layout.get_by_role_and_label(Role::Slider, "Speed").rect();

    let mut desktop = Desktop::open(&format!("{}\ndig.enabled = false", panel::WORLD));
    desktop.input("key space mousemove 100 80 mousedown 1 mousemove 400 80 mouseup 1 mousemove 700 500");
    desktop.await_screen("a stroke hanging in the air", |screen| (100..400).all(|x| is_sand(screen.get_pixel(x, 80))));
    desktop.input("key space");
    desktop
        .await_screen("it land", |screen| !is_sand(screen.get_pixel(250, 80)) && is_sand(screen.get_pixel(250, 270)));

    assert!(ant_pixels(&desktop.screenshot()).is_empty());
    desktop.input("key a mousemove 700 150 click 1");
    desktop.input(&format!("mousemove {:.0} {:.0} click 1", group.x, group.y));
    desktop.await_screen("ants walk off", |screen| ant_pixels(screen).iter().any(|&(x, _)| x.abs_diff(700) > 150));

    let (x, y) = (slider.left() + 30.0, slider.center().y);
    desktop.input(&format!(
        "sleep 1 mousemove {x:.0} {y:.0} sleep 0.5 mousedown 1 sleep 0.5 mousemove 985 {y:.0} sleep 0.5"
    ));
    let (mut last, mut still_for) = (Vec::new(), 0);
    desktop.await_screen("them stop", |screen| {
        let now = ant_pixels(screen);
        still_for = if now == last && !now.is_empty() { still_for + 1 } else { 0 };
        last = now;
        still_for == 15
    });
    desktop.input(&format!("mousemove {:.0} {y:.0} sleep 0.5 mouseup 1", x + 20.0));
    desktop.await_screen("them walk again", |screen| ant_pixels(screen) != last);
}

#[test]
fn the_window_has_the_pictures_colours_and_survives_any_size() {
    let mut desktop = Desktop::open(panel::WORLD);
    desktop.workshop.stdout("run scene.toml --ticks 0 --picture p.png --zoom 4");
    let picture = image::open(desktop.workshop.path("p.png")).unwrap().into_rgb8();
    let matches = |screen: &RgbImage| (0..720).all(|y| screen.get_pixel(101, y) == picture.get_pixel(101, y));
    desktop.await_screen("the picture", matches);
    for size in ["1 1", "40 30", "303 9", "9000 200"] {
        desktop.input(&format!("search --name Formicarium windowsize {size} sleep 1"));
        desktop.await_screen("the new size", |screen| !matches(screen));
    }
    desktop.input("search --name Formicarium windowsize 1280 720");
    desktop.await_screen("the picture again", matches);
}

#[test]
fn strokes_a_slider_and_an_undo_replay_from_an_export() {
    let mut layout = panel::open(1.0);
    panel::click(&mut layout, "Ants");
    let [export, group] = ["Export as scene", "Sand settings"].map(|label| layout.get_by_label(label).rect().center());
    panel::click(&mut layout, "Sand settings");
    let slider = layout.get_by_role_and_label(Role::Slider, "Packing").rect().center();
    let [export, group, slider] = [export, group, slider].map(|at| format!("mousemove {:.0} {:.0}", at.x, at.y));

    let mut desktop = Desktop::open(panel::WORLD);
    desktop.input_in_step(&[
        "mousemove 100 80 mousedown 1",
        "mousemove 400 90 mouseup 1",
        "key 3 mousemove 600 100",
        "click 1",
    ]);
    desktop.input_in_step(&[
        "key ctrl+z",
        "key a mousemove 700 150",
        "click 1",
        &group,
        "click 1",
        &slider,
        "mousedown 1",
        "mouseup 1",
    ]);
    desktop.input("key space");
    for step in ["key ctrl+s", "key Return", &export, "click 1", "key Return"] {
        desktop.input(&format!("sleep 1.5 {step}"));
    }
    let [save, scene] = ["formicarium/saves/farm-0001.farm", "formicarium/scenes/scene-0001.toml"];
    let paths = [save, scene].map(|name| desktop.workshop.path(name));
    desktop.await_screen("the files", |_| paths.iter().all(|path| path.exists()));

    let story = std::fs::read_to_string(&paths[1]).unwrap();
    assert!(
        ["\"sand\"", "\"ants\"", "sand.packing"].iter().all(|done| story.contains(done)) && !story.contains("rock"),
        "{story}"
    );
    let ticks = formicarium::files::read_save(&paths[0]).unwrap().tick();
    assert_eq!(
        desktop.workshop.stdout(&format!("run {scene} --ticks {ticks}")),
        desktop.workshop.stdout(&format!("run {save} --ticks 0"))
    );
}

#[test]
fn a_lost_device_is_restarted_with_the_world_as_it_was() {
    let driver = &*crate::machines::FAILING_DRIVER;
    let mut desktop = Desktop::open_with(panel::WORLD, |program| program.env("VK_ICD_FILENAMES", driver));
    let has_stroke = |screen: &RgbImage, y| (100..400).all(|x| is_sand(screen.get_pixel(x, y)));
    let has_news = |screen: &RgbImage| screen.pixels().any(|pixel| pixel[0] > 230 && (100..140).contains(&pixel[1]));
    desktop.input("key space mousemove 100 80 mousedown 1 mousemove 400 80 mouseup 1 mousemove 700 500");
    desktop.await_screen("a stroke", |screen| has_stroke(screen, 80) && !has_news(screen));

    let submissions = desktop.workshop.read("submissions").len();
    desktop.workshop.write("lose_at", &(submissions + 3).to_string());
    desktop.input("key period");
    desktop.input(&"mousemove 710 500 sleep 0.1 mousemove 700 500 sleep 0.1 ".repeat(10));
    desktop.await_screen("the news, and the stroke", |screen| has_stroke(screen, 80) && has_news(screen));
    desktop.input("search --onlyvisible --name Formicarium windowfocus --sync");
    desktop.input("mousemove 100 160 mousedown 1 mousemove 400 160 mouseup 1 mousemove 700 500");
    desktop.await_screen("another stroke", |screen| has_stroke(screen, 160));
    desktop.input("key ctrl+z");
    desktop.await_screen("it undone", |screen| has_stroke(screen, 80) && !has_stroke(screen, 160));
}

#[test]
fn shortcuts_work_on_french_and_russian_keyboards() {
    // Key codes stand for places: 12 is the third digit, 37 is Ctrl, and Z is at 25 or 52.
    for (layout, z) in [("fr", 25), ("ru", 52)] {
        let mut desktop = Desktop::open(panel::WORLD);
        let is_set = Command::new("setxkbmap").arg(layout).env("DISPLAY", &desktop.display).status();
        assert!(is_set.expect("setxkbmap comes with Xvfb").success());
        let is_rock = |screen: &RgbImage| screen.get_pixel(300, 80)[0].abs_diff(screen.get_pixel(300, 80)[2]) < 15;
        assert!(!is_rock(&desktop.screenshot()));
        desktop.input("sleep 0.5 key 12 mousemove 300 80 sleep 0.3 click 1");
        desktop.await_screen("rock", is_rock);
        desktop.input(&format!("keydown 37 key {z} keyup 37"));
        desktop.await_screen("it undone", |screen| !is_rock(screen));
    }
}

#[test]
fn the_brush_is_under_the_pointer_on_a_fine_screen() {
    for scale in ["1.5", "2"] {
        let mut desktop = Desktop::open_with(panel::WORLD, |program| program.env("WINIT_X11_SCALE_FACTOR", scale));
        desktop.input(
            "key space mousemove 300 200 click 4 click 4 sleep 1 key Up sleep 0.5 click 1 sleep 0.3 mousemove 600 20",
        );
        desktop.await_screen("a dot centred on the pointer", |screen| {
            let is_dot =
                |&(x, y, pixel): &(u32, u32, &Rgb<u8>)| x < 450 && (120..280).contains(&y) && pixel[0] > pixel[2];
            let dot: Vec<_> = screen.enumerate_pixels().filter(is_dot).map(|(x, y, _)| [x, y]).collect();
            let is_centred = |axis, pointer: u32| {
                let (first, last) = extent(&dot, axis);
                // To half a cell, which is a 26th of its width.
                first.midpoint(last).abs_diff(pointer) <= (last - first) / 26 + 1
            };
            !dot.is_empty() && is_centred(0, 300) && is_centred(1, 200)
        });
    }
}

#[test]
fn a_covered_or_paused_window_takes_no_time_and_no_more_memory() {
    let mut desktop = Desktop::open(panel::WORLD);
    desktop.input_in_step(&["mousemove 700 80", "click 1"]);
    let cover = desktop.workshop.command("scene.toml").env("DISPLAY", &desktop.display).spawn().unwrap();
    let cover = Running(cover);
    desktop.await_rest("covered");
    let is_autosaved = |_| {
        std::thread::sleep(Duration::from_secs(1));
        desktop.workshop.path("formicarium/autosaves/farm-0001-autosave-0001.farm").exists()
    };
    assert!((0..180).any(is_autosaved), "a window that draws no frames still autosaves");
    drop(cover);
    desktop.input("search --name Formicarium windowfocus --sync key space mousemove 300 80 sleep 0.3 click 1");
    desktop.await_screen("it work again", |screen| is_sand(screen.get_pixel(300, 80)));
    desktop.await_rest("paused");
}

#[test]
fn a_device_that_is_lost_in_a_save_or_for_good_costs_no_work() {
    let driver = &*crate::machines::FAILING_DRIVER;
    let mut desktop = Desktop::open_with(panel::WORLD, |program| program.env("VK_ICD_FILENAMES", driver));
    let lose_at = |workshop: &Workshop, later: std::ops::Range<usize>| {
        let now = workshop.read("submissions").len();
        workshop.write("lose_at", &later.map(|count| format!("{} ", now + count)).collect::<String>());
    };
    desktop.input("key space key 3 mousemove 300 80 sleep 0.3 click 1 sleep 1 key ctrl+s sleep 2");
    lose_at(&desktop.workshop, 4..5);
    desktop.input("key Return");
    let save = desktop.workshop.path("formicarium/saves/farm-0001.farm");
    let Desktop { display, .. } = &desktop;
    let mut enter = Command::new("xdotool");
    enter.args("search --onlyvisible --name Formicarium windowfocus key Return".split(' ')).env("DISPLAY", display);
    // The loss may come just before the key, and then the dialog is still there.
    desktop.await_screen("the save", |_| save.exists() || enter.output().is_err());

    lose_at(&desktop.workshop, 1..10_000);
    desktop.input("mousemove 400 400 sleep 0.2 mousemove 410 400");
    assert_eq!(desktop.program.0.wait().unwrap().code(), Some(1));
    assert!(desktop.workshop.read("formicarium/scenes/rescued-0001.toml").contains("rock"));
}

/// The autosave fails only once it is under way, by which time the new world is in place.
#[test]
fn a_full_disk_as_a_world_is_left_holds_up_quitting_until_that_world_is_saved() {
    let clear = panel::open(1.0).get_by_label("Clear").rect().center();
    let mut desktop = Desktop::open_with(panel::WORLD, |program| {
        let mut shell = Command::new("sh");
        shell.args(["-c", "trap '' XFSZ; exec \"$0\" scene.toml"]).arg(program.get_program());
        shell.current_dir(program.get_current_dir().unwrap());
        program.get_envs().for_each(|(name, value)| _ = shell.env(name, value.unwrap_or_default()));
        *program = shell;
        program
    });
    let limit_files = |desktop: &Desktop, bytes: &str| {
        let arguments = [format!("--pid={}", desktop.program.0.id()), format!("--fsize={bytes}:")];
        assert!(Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    let red_pixels =
        |screen: &RgbImage| screen.pixels().filter(|pixel| pixel[0] > 230 && (100..140).contains(&pixel[1])).count();
    desktop.input("key space mousemove 300 80 sleep 0.3 click 1");
    desktop.await_screen("a stroke", |screen| is_sand(screen.get_pixel(300, 80)));
    limit_files(&desktop, "100");
    desktop.input(&format!("mousemove {:.0} {:.0} sleep 0.3 click 1", clear.x, clear.y));
    desktop.await_screen("the failure", |screen| !is_sand(screen.get_pixel(300, 80)) && red_pixels(screen) > 0);
    let failure = red_pixels(&desktop.screenshot());
    desktop.input("keydown ctrl keydown q sleep 1.5 keyup q keyup ctrl");
    desktop.await_screen("a longer warning", |screen| red_pixels(screen) > failure * 5 / 4);

    limit_files(&desktop, "unlimited");
    desktop.input("key ctrl+q");
    assert!(desktop.program.0.wait().unwrap().success());
    assert_eq!(
        desktop.workshop.json("run formicarium/autosaves/farm-0001-autosave-0001.farm --ticks 0")["made_sand"],
        113
    );
}

#[test]
fn text_fields_use_the_systems_clipboard_and_the_world_leaves_it_alone() {
    let mut desktop = Desktop::open(panel::WORLD);
    let xclip = |desktop: &Desktop, arguments: &str| {
        let mut xclip = Command::new("xclip");
        xclip.args(["-selection", "clipboard", arguments]).env("DISPLAY", &desktop.display);
        xclip.current_dir(desktop.workshop.path(""));
        xclip
    };
    desktop.workshop.write("name", "pasted");
    assert!(xclip(&desktop, "name").status().expect("this test needs xclip; `just test` installs it").success());
    desktop.input_in_step(&[
        "key ctrl+c",
        "key Escape",
        "key ctrl+s",
        "key ctrl+v",
        "type 2",
        "key ctrl+a",
        "key ctrl+c",
    ]);
    let mut paste = xclip(&desktop, "-o");
    desktop.await_screen("the copied text", |_| paste.output().unwrap().stdout == b"pasted2");
}

#[test]
fn a_farm_is_autosaved_when_the_display_goes_away() {
    for pause in ["", "key space"] {
        let mut desktop = Desktop::open(panel::WORLD);
        desktop.input(&format!("{pause} key 3 mousemove 300 80 sleep 0.3 click 1"));
        desktop.await_screen("rock", |screen| screen.get_pixel(300, 80)[0].abs_diff(screen.get_pixel(300, 80)[2]) < 15);
        assert!(
            Command::new("sh").args(["-c", &format!("kill {}", desktop.server.0.id())]).status().unwrap().success()
        );
        assert!(desktop.program.0.wait().unwrap().code().is_some(), "it must not crash");
        let figures = desktop.workshop.json("run formicarium/autosaves/farm-0001-autosave-0001.farm --ticks 0");
        assert_eq!(figures["cells_rock"], 113);
    }
}
