//! `state_hash`: a hash of what a world holds, whatever its layout in memory.
//!
//! The state is taken as named lists of numbers. Materials and other choices count by their names, and a list of zeros
//! is left out, so moving or widening a field, or adding a number that stays zero, changes no hash.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::Snapshot;
use super::head::Head;
use super::schema::{Schema, name_uniforms};
use crate::config::{Applies, Kind, Scent, Settings, Value};
use crate::sim::layout::ant_records::{ANT, LIFE};
use crate::sim::layout::counters::SurveyHead;
use crate::sim::layout::creature_records::CREATURE;
use crate::sim::layout::grid::{Grid, MARGIN_ROWS, PATCH_HEIGHT, StripRow, decode};
use crate::sim::layout::part::Part;
use crate::sim::layout::record::{Holds, Packed, Record};
use crate::sim::layout::scent::decode_mark;

/// The hash of each list, by its name, so that lists can be added in any order.
pub(crate) struct StateHasher(BTreeMap<String, u64>);

/// A number that stands for a name.
fn code(name: &str) -> u32 {
    xxh3_64(name.as_bytes()) as u32
}

impl StateHasher {
    /// Hashes every part that the snapshot has.
    pub fn new(snapshot: &Snapshot) -> Self {
        let (mut hasher, head) = (Self(BTreeMap::new()), &snapshot.head);
        let schema = Schema::current(&head.story);
        let mut kinds = [0; Kind::COUNT];
        for (name, &kind) in schema.kinds.iter().filter(|(_, kind)| Kind(**kind) != Kind::AIR) {
            kinds[usize::from(kind)] = code(name);
        }
        hasher.add_head(head);
        hasher.add_cells(head.grid(), snapshot.part(Part::Cells), &kinds);
        hasher.add_moving_patches(head.grid(), snapshot.part(Part::AwakeFlags));
        hasher.add_records(&ANT, snapshot.part(Part::Ants), &schema, &kinds);
        hasher.add_records(&LIFE, snapshot.part(Part::Lives), &schema, &kinds);

        // Creatures act in order of slot, so their slots are state. What a vacant slot holds is not.
        let presence = CREATURE.reader("presence");
        let slots = snapshot.part::<Packed>(Part::Creatures).iter().zip(1_u32..);
        let (creatures, slots): (Vec<Packed>, Vec<_>) = slots.filter(|(record, _)| presence(record) > 0).unzip();
        hasher.add_records(&CREATURE, &creatures, &schema, &kinds);
        hasher.add("creature slots", &slots);

        let (totals, survey) = (snapshot.part::<u32>(Part::Totals), snapshot.part::<u32>(Part::Survey));
        for (name, &[first, words]) in &schema.totals {
            hasher.add(format!("total {name}"), &totals[first as usize..][..words as usize]);
        }
        let skyline = SurveyHead::WORDS..SurveyHead::WORDS + head.story.size().width;
        for (name, words) in SurveyHead::PLACES.iter().cloned().chain([("SKYLINE", skyline)]) {
            let values: Vec<_> = survey.iter().copied().take(words.end as usize).skip(words.start as usize).collect();
            hasher.add(format!("survey {}", name.to_lowercase()), &values);
        }
        hasher.add("crowds", snapshot.part(Part::Crowds));
        for &part in Part::ALL.iter().filter(|part| part.plane().is_some()) {
            hasher.add_plane(head, part, snapshot.part(part));
        }
        hasher
    }

    /// Sixteen hex digits.
    pub fn finish(self) -> String {
        let mut hasher = Xxh3::new();
        for (name, hash) in self.0 {
            hasher.update(name.as_bytes());
            hasher.update(&hash.to_le_bytes());
        }
        format!("{:016x}", hasher.digest())
    }

    fn add(&mut self, name: impl Into<String>, values: &[u32]) {
        self.add_rows(name, [values]);
    }

    fn add_rows(&mut self, name: impl Into<String>, rows: impl IntoIterator<Item = impl AsRef<[u32]>>) {
        let mut hasher = None;
        for (row, index) in rows.into_iter().zip(0_u32..) {
            let row = row.as_ref();
            if let Some(last) = row.iter().rposition(|&value| value != 0) {
                let hasher = hasher.get_or_insert_with(Xxh3::new);
                hasher.update(bytemuck::cast_slice(&[index, last as u32]));
                hasher.update(bytemuck::cast_slice(&row[..=last]));
            }
        }
        self.0.extend(hasher.map(|hasher| (name.into(), hasher.digest())));
    }

    fn add_head(&mut self, Head { story, settings, progress, now, .. }: &Head) {
        self.add("tick", &[progress.tick as u32, (progress.tick >> 32) as u32]);
        self.add("size", &[story.size().width, story.size().height]);
        for (name, value) in name_uniforms(now) {
            let value = if name == "weather" { code(now.sky().weather.name()) } else { value };
            self.add(format!("clock {name}"), &[value]);
        }
        // Sleep changes no result, and settings that only make a world have already had their effect.
        let lasting = Settings::DECLARED.iter().filter(|setting| {
            setting.key != "sand.sleep" && (setting.applies == Applies::Live || setting.key == "world.view")
        });
        let defaults = Settings::default();
        for setting in lasting.filter(|setting| setting.word(settings) != setting.word(&defaults)) {
            let value =
                if let Value::Text(name) = settings.get(setting) { code(&name) } else { setting.word(settings) };
            self.add(setting.key, &[value, 1]);
        }
    }

    fn add_cells(&mut self, grid: Grid, cells: &[StripRow], kinds: &[u32; Kind::COUNT]) {
        let value = |x, y| {
            let cell = decode(&cells[grid.strip_index(x, y)], x);
            kinds[usize::from(cell.kind.0)].wrapping_add(cell.shade.into())
        };
        self.add_rows("cells", (0..grid.height).map(|y| Vec::from_iter((0..grid.width).map(|x| value(x, y)))));
    }

    /// Grains do not pack where any have moved lately, so the marks of the sand pass are state.
    fn add_moving_patches(&mut self, grid: Grid, marks: &[[u32; 4]]) {
        let rows = marks.chunks(grid.flag_words as usize).skip((MARGIN_ROWS / PATCH_HEIGHT) as usize);
        let generations = |row: &[[u32; 4]], strip: usize| {
            let [even, odd, ..] = row[strip / 32].map(|word| word >> (strip % 32) & 1);
            even | odd << 1
        };
        let patches = |row| Vec::from_iter((1..grid.strips as usize - 1).map(|strip| generations(row, strip)));
        self.add_rows("moving patches", rows.take(grid.height.div_ceil(PATCH_HEIGHT) as usize).map(patches));
    }

    fn add_records(&mut self, record: &Record, packed: &[Packed], schema: &Schema, kinds: &[u32; Kind::COUNT]) {
        for place in record.places() {
            let codes: Option<Vec<_>> = match place.holds {
                Holds::Cell => Some((0..4).flat_map(|shade| kinds.map(|kind| kind.wrapping_add(shade))).collect()),
                _ => schema.choices.get(&place.name).map(|names| names.iter().map(|name| code(name)).collect()),
            };
            let value = |packed: &Packed| {
                let number = place.read(packed);
                codes.as_ref().and_then(|codes| codes.get(number as usize)).copied().unwrap_or(number)
            };
            self.add(format!("{} {}", record.name, place.name), &Vec::from_iter(packed.iter().map(value)));
        }
    }

    /// Of a mark that has faded, nothing counts, except that dig scent still says whose nest a cell is.
    pub fn add_plane(&mut self, head: &Head, part: Part, words: &[u32]) {
        let Grid { width, scent_stride, .. } = head.grid();
        let rows = words.chunks(scent_stride as usize).map(|row| &row[..width as usize]);
        let Some(scent) = part.scent() else { return self.add_rows(part.name(), rows) };
        let clock = head.now.scent_clock(scent);
        let value = |&mark: &u32| match decode_mark(mark, clock) {
            (0, colony) if scent == Scent::Dig && mark != 0 => 4 | colony,
            (0, _) => 0,
            (strength, colony) => (strength << 3) | colony,
        };
        self.add_rows(part.name(), rows.map(|row| Vec::from_iter(row.iter().map(value))));
    }
}

impl Snapshot {
    /// Sixteen hex digits that stand for all of it.
    pub fn state_hash(&self) -> String {
        StateHasher::new(self).finish()
    }
}
