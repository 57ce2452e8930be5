//! `formicarium sweep`.

use crate::cli::Workshop;

const WORLD: &str = "--set world.width=96 --set world.height=64 --set ants.start_count=30 --ticks 150";
const FACTORS: &str = "--vary ants.speed=0.5,1 --vary colony.life=false,true --seed 7 --seeds 2";

#[test]
fn each_row_is_what_run_gives_and_the_shards_together_are_the_whole() {
    let workshop = Workshop::new();
    let whole = workshop.stdout(&format!("sweep {WORLD} {FACTORS}"));
    let rows: Vec<Vec<&str>> = whole.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!((rows.len(), &rows[0][..4]), (9, &["ants.speed", "colony.life", "seed", "tick"][..]));
    assert_eq!(rows[4][..4], ["0.5", "true", "8", "150"]);
    let alone = workshop.json(&format!("run {WORLD} --set ants.speed=0.5 --set colony.life=true --seed 8"));
    assert!(rows[0].iter().zip(&rows[4]).skip(3).all(|(key, value)| alone[key].as_u64() == value.parse().ok()));

    let shards = [1, 2, 3].map(|part| workshop.stdout(&format!("sweep {WORLD} {FACTORS} --shard {part}/3")));
    assert!(shards.iter().flat_map(|shard| shard.lines().skip(1)).eq(whole.lines().skip(1)));
    assert!(shards.iter().all(|shard| shard.lines().next() == whole.lines().next()));
}

#[test]
fn a_mistake_is_refused_before_anything_runs() {
    let workshop = Workshop::new();
    workshop.assert_refuses("sweep --ticks 1 --vary ants.sped=1,2", &["ants.sped", "ants.speed"]);
    workshop.assert_refuses("sweep --ticks 1 --vary ants.speed=1,200", &["ants.speed", "200"]);
    workshop.assert_refuses("sweep --ticks 1 --vary ants.speed=1 --vary ants.speed=2", &["twice"]);
    workshop.assert_refuses("sweep bridge --ticks 1 --vary world.width=230,64", &["region", "64 x 150"]);
    workshop.assert_refuses("sweep --ticks 1 --shard 0/4", &["I/N"]);
}
