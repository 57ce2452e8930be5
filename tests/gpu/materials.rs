//! Materials that a scene adds or changes.

use formicarium::config::Scene;

use crate::cli::Workshop;

const SCENE: &str = r#"
material = [
  { name = "sugar", class = "powder", role = "food", colour = "FFE0F0" },
  { name = "sand", packed = { colour = "2040FF", hardness = 9 } },
]
action = [{ paint = "sugar", rect = [40, 10, 20, 4] }, { paint = "home", rect = [80, 40, 1, 1] }]
world = { width = 120, height = 100, seed_home_and_food = false }
ants.start_count = 30
"#;

#[test]
fn a_scenes_materials_obey_the_rules_are_drawn_and_go_into_saves_and_maps() {
    let workshop = Workshop::new();
    workshop.write("a.toml", SCENE);
    let json = |command: &str| serde_json::from_str::<serde_json::Value>(&workshop.stdout(command)).unwrap();
    let whole = json("run a.toml --ticks 1000 --picture p.png");
    assert!(whole["removed_sugar"].as_u64() > Some(20) && whole["grains_dug"] == 0, "{whole}");
    let ground = image::open(workshop.path("p.png")).unwrap().into_rgb8()[(10, 60)];
    assert!(ground[2] > 180 && ground[0] < 60);

    let early = json("run a.toml --ticks 50 --save a.farm --map m.png");
    assert_eq!(json("run a.farm --ticks 950"), whole);
    workshop.write("b.toml", &format!("world.map = 'm.png'\n{}", &SCENE[..SCENE.find("action").unwrap()]));
    assert_eq!(json("run b.toml --ticks 0")["cells_sugar"], early["cells_sugar"]);
}

#[test]
fn a_material_that_the_rules_cannot_work_with_is_refused_by_name() {
    let refusals = [
        ("name = 'salt', class = 'powder', color = 'FFFFEE'", "did you mean `colour`"),
        ("name = 'salt', class = 'powder', colour = 'FFF'", "six hex digits"),
        ("name = 'salt', class = 'powder', colour = 'FFFFFF'", "`map` colour"),
        ("name = 'salt', class = 'fixed', role = 'food', colour = 'FFFFEE'", "`yields`"),
        ("name = 'salt', colour = 'FFFFEE'", "class"),
        ("name = 'sand', class = 'liquid'", "cannot change"),
        ("name = 'sand', packed.roof_span = 9999", "`roof_span`"),
        ("name = 'queen', class = 'fixed', colour = 'FFFFEE'", "taken"),
    ];
    for (row, reason) in refusals {
        let refusal = Scene::parse("a.toml", &format!("material = [{{ {row} }}]")).unwrap_err().to_string();
        assert!(refusal.starts_with("a.toml:1: material") && refusal.contains(reason), "{refusal}");
    }
}
