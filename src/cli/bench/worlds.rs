//! The scenes that are timed. Each is one that a person could write.

use crate::Result;
use crate::config::{BUILTIN_SCENES, Scene};

pub struct World {
    pub name: String,
    pub scene: Scene,
    /// Ticks that are run before the clock starts.
    pub warm_up: u64,
    /// It takes minutes on a software driver, and so is run there only if it is named.
    pub is_huge: bool,
}

fn world(name: String, warm_up: u64, toml: &str) -> Result<World> {
    Ok(World { scene: Scene::parse(&name, toml)?, name, warm_up, is_huge: false })
}

fn sand(name: &str, side: u32, top: u32, rows: u32, fill: f64) -> Result<World> {
    let toml = format!(
        "world = {{ width = {side}, height = {side}, terrain = 'empty' }}\nants.start_count = 0\n\
         action = [{{ paint = 'sand', rect = [0, {top}, {side}, {rows}], fill = {fill} }}]"
    );
    world(format!("{name} {side}"), 0, &toml)
}

fn colony(name: &str, [width, height]: [u32; 2], ants: u32, budget: u32, more: &str) -> Result<World> {
    let toml = format!(
        "world = {{ width = {width}, height = {height} }}\nants = {{ start_count = {ants}, budget = {budget} }}\n{more}"
    );
    world(name.into(), 300, &toml)
}

/// One entrance lets only so many dig, so here there are 32, with a feeder between each two.
fn many_nests() -> Result<World> {
    let nest = |x: u32| {
        let home = format!("rect = [{x}, 410, 1, 1]");
        format!(
            "{{ paint = 'home', {home} }}, {{ paint = 'ants', {home}, count = 2048 }}, {{ paint = 'feeder', rect = [{}, 390, 2, 20] }},",
            x + 30
        )
    };
    let nests: String = (32..2048).step_by(64).map(nest).collect();
    let toml = format!(
        "world = {{ width = 2048, height = 1024, seed_home_and_food = false }}\nants = {{ start_count = 0, budget = 65536 }}\naction = [{nests}]"
    );
    world("side view 65536 nests".into(), 300, &toml)
}

fn queen_at(x: u32) -> String {
    format!("colony.life = true\n[[action]]\npaint = 'queen'\ncircle = [{x}, 300, 2]")
}

fn floor(name: &str, side: u32, ants: u32, more: &str) -> Result<World> {
    let toml = format!(
        "world = {{ width = {side}, height = {side}, view = 'top' }}\nants = {{ start_count = 0, budget = {} }}\n{more}\n\
         [[action]]\npaint = 'ants'\nrect = [0, 0, {side}, {side}]\ncount = {ants}",
        ants + 64
    );
    world(name.into(), 300, &toml)
}

fn meadow() -> World {
    World { name: "meadow".into(), scene: BUILTIN_SCENES[0].scene(), warm_up: 300, is_huge: false }
}

pub fn for_ticks() -> Result<Vec<World>> {
    let rain = "sky = { enabled = true, weather = 'rain', hold_weather = true }";
    let huge = |world: World| World { is_huge: true, ..world };
    let worlds = [
        sand("avalanche", 1024, 0, 512, 0.5),
        sand("avalanche", 2048, 0, 1024, 0.5),
        sand("avalanche", 4096, 0, 2048, 0.5),
        sand("avalanche", 8192, 0, 4096, 0.5).map(huge),
        sand("settled", 2048, 820, 1228, 1.0),
        colony("budget 512", [1024, 576], 100, 512, ""),
        colony("budget 1000000", [1024, 576], 100, 1_000_000, ""),
        colony("budget 1000000 life", [1024, 576], 100, 1_000_000, "colony.life = true"),
        colony("small colony 1024", [1024, 1024], 100, 512, ""),
        colony("small colony 4096", [4096, 4096], 100, 512, ""),
        colony("side view 65536", [2048, 1024], 65_536, 65_536, ""),
        colony("side view 65536 life", [2048, 1024], 65_536, 65_600, &queen_at(1024)),
        many_nests(),
        floor("top view 4096", 1024, 4096, ""),
        floor("top view 65536", 1024, 65_536, ""),
        floor("top view 65536 life", 1024, 65_536, &queen_at(512)),
        floor("top view 1048576", 1024, 1 << 20, "").map(huge),
        floor("top view 1000000", 4096, 1_000_000, "").map(huge),
        floor("top view 2000000", 4096, 2_000_000, "").map(huge),
        colony("rain 4096", [4096, 512], 100, 512, rain).map(|world| World { warm_up: 2000, ..world }),
        Ok(meadow()),
    ];
    worlds.into_iter().collect()
}

pub fn for_operations() -> Result<[World; 3]> {
    Ok([meadow(), floor("2048", 2048, 65_536, "")?, colony("4096", [4096, 4096], 4096, 4096, "")?])
}
