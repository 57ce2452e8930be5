//! The schema of a save: a name for everything that a snapshot holds by number or by position.
//!
//! It lets a save from another version be read. Whatever has the same name is carried over to wherever this version
//! keeps it, and whatever is new starts at zero.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Snapshot;
use crate::config::{FIXED_ONE, InputError, Kind, Scene};
use crate::gpu::Uniform;
use crate::sim::layout::ant_records::{ANT, LIFE};
use crate::sim::layout::counters::{COLONIES, ColonyTotal, Total};
use crate::sim::layout::creature_records::{CREATURE, MOST_CREATURES};
use crate::sim::layout::grid::{STRIP_WIDTH, StripRow, decode, encode_kinds};
use crate::sim::layout::part::Part;
use crate::sim::layout::record::{Holds, Packed, Place, RECORD_WORDS, Record};
use crate::sim::layout::uniforms::TickUniforms;

type Named<T> = BTreeMap<String, T>;

/// Each kind of record, and the part of a snapshot that holds it.
const RECORDS: [(&Record, Part); 3] = [(&ANT, Part::Ants), (&LIFE, Part::Lives), (&CREATURE, Part::Creatures)];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Schema {
    record_words: usize,
    /// The kind of each form of each material.
    pub(crate) kinds: Named<u8>,
    /// Each field's word, lowest bit and width.
    ant: Named<[u32; 3]>,
    life: Named<[u32; 3]>,
    #[serde(default)]
    creature: Named<[u32; 3]>,
    pub(crate) choices: Named<Vec<String>>,
    /// Each count's word and width in words.
    pub(crate) totals: Named<[u32; 2]>,
}

impl Schema {
    pub fn current(Scene { materials, species, .. }: &Scene) -> Self {
        let kinds: Named<u8> =
            materials.variants().map(|(material, form)| (material.name_of(form), form.kind.0)).collect();
        let fields = |record: &Record| {
            record.places().map(|Place { name, word, shift, bits, .. }| (name, [word as u32, shift, bits])).collect()
        };
        let names = |place: Place| match place.holds {
            Holds::Choice(names) => Some((place.name, names.iter().map(|&name| name.to_owned()).collect())),
            Holds::Species => Some((place.name, species.iter().map(|species| species.name.clone()).collect())),
            _ => None,
        };
        Self {
            record_words: RECORD_WORDS,
            ant: fields(&ANT),
            life: fields(&LIFE),
            creature: fields(&CREATURE),
            choices: RECORDS.iter().flat_map(|(record, _)| record.places()).filter_map(names).collect(),
            totals: totals(&kinds),
            kinds,
        }
    }

    /// Rewrites a snapshot that this schema describes as the current one would, and checks that it makes sense.
    pub fn translate(&self, snapshot: &mut Snapshot) -> Result<(), InputError> {
        let current = Self::current(&snapshot.head.story);
        if *self != current {
            let kinds = self.kinds_in(&current)?;
            let [cells, ants, lives, totals, _, _, _, _, creatures, ..] = &mut snapshot.parts;
            if self.kinds != current.kinds {
                cells.as_chunks_mut().0.iter_mut().for_each(|stored| *stored = with_kinds(stored, &kinds));
            }
            *ants = self.records(ants, &self.ant, &ANT, &current, &kinds)?;
            *lives = self.records(lives, &self.life, &LIFE, &current, &kinds)?;
            *creatures = self.records(creatures, &self.creature, &CREATURE, &current, &kinds)?;
            *totals = self.totals_in(totals, &current)?;
        }
        check(snapshot)?;
        snapshot.head.grid().mend_margin(snapshot.parts[Part::Cells as usize].as_chunks_mut().0);
        Ok(())
    }

    fn kinds_in(&self, current: &Self) -> Result<[Kind; Kind::COUNT], InputError> {
        let mut kinds = [Kind::EDGE; Kind::COUNT];
        for (name, &old) in &self.kinds {
            let unknown = || InputError::new(format!("it has a material, `{name}`, that this program does not"));
            *kinds.get_mut(usize::from(old)).ok_or_else(inconsistent)? =
                Kind(*current.kinds.get(name).ok_or_else(unknown)?);
        }
        Ok(kinds)
    }

    fn records(
        &self,
        words: &[u32],
        fields: &Named<[u32; 3]>,
        record: &Record,
        current: &Self,
        kinds: &[Kind; Kind::COUNT],
    ) -> Result<Vec<u32>, InputError> {
        let old_records = words.chunks_exact(self.record_words.max(1));
        let mut records = vec![Packed::default(); old_records.len()];
        for place in record.places() {
            let Some(&[word, shift, bits]) = fields.get(&place.name) else { continue };
            if word as usize >= self.record_words || bits == 0 || shift.saturating_add(bits) > 32 {
                return Err(inconsistent());
            }
            let old_place = Place { word: word as usize, shift, bits, ..place.clone() };
            let renumbered: Option<Vec<u32>> = match (self.choices.get(&place.name), current.choices.get(&place.name)) {
                // A name that is gone becomes the first, which is each list's plainest.
                (Some(old), Some(new)) => {
                    Some(old.iter().map(|old| new.iter().position(|new| new == old).unwrap_or(0) as u32).collect())
                }
                _ if place.holds == Holds::Cell => {
                    Some((0..=u8::MAX).map(|byte| (byte & !63 | kinds[usize::from(byte & 63)].0).into()).collect())
                }
                _ => None,
            };
            for (old, new) in old_records.clone().zip(&mut records) {
                let value = old_place.read(old);
                let value = renumbered.as_ref().map_or(Some(value), |numbers| numbers.get(value as usize).copied());
                new[place.word] |= (value.ok_or_else(inconsistent)? & place.mask()) << place.shift;
            }
        }
        Ok(records.into_flattened())
    }

    fn totals_in(&self, words: &[u32], current: &Self) -> Result<Vec<u32>, InputError> {
        let mut totals = vec![0; Total::WORDS as usize];
        for (name, &[at, width]) in &current.totals {
            let Some(&[old_at, old_width]) = self.totals.get(name) else { continue };
            let width = width.min(old_width) as usize;
            let old = words.get(old_at as usize..old_at as usize + width).ok_or_else(inconsistent)?;
            totals[at as usize..][..width].copy_from_slice(old);
        }
        Ok(totals)
    }
}

/// The words of `now`, by name.
pub(crate) fn name_uniforms(now: &TickUniforms) -> Named<u32> {
    TickUniforms::FIELDS
        .iter()
        .map(|&name| name.to_owned())
        .zip(bytemuck::cast_slice(bytemuck::bytes_of(now)).iter().copied())
        .collect()
}

pub(crate) fn uniforms_named(words: &Named<u32>) -> TickUniforms {
    let words: Vec<u32> = TickUniforms::FIELDS.iter().map(|&name| words.get(name).copied().unwrap_or(0)).collect();
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(&words))
}

fn totals(kinds: &Named<u8>) -> Named<[u32; 2]> {
    let plain = Total::PLACES.iter().filter(|(_, words)| words.len() <= 2 || words.start == Total::TRAFFIC);
    let mut totals: Named<_> =
        plain.map(|(name, words)| (name.to_lowercase(), [words.start, words.len() as u32])).collect();
    for (material, &kind) in kinds {
        let ledger = [("made", Total::MADE), ("removed", Total::REMOVED)];
        totals.extend(ledger.map(|(name, first)| (format!("{name} {material}"), [first + 2 * u32::from(kind), 2])));
    }
    for colony in 0..COLONIES {
        let first = Total::COLONIES + colony * ColonyTotal::WORDS;
        totals.extend(ColonyTotal::PLACES.iter().map(|(name, words)| {
            (format!("colony {} {}", colony + 1, name.to_lowercase()), [first + words.start, words.len() as u32])
        }));
    }
    totals
}

fn with_kinds(stored: &StripRow, kinds: &[Kind; Kind::COUNT]) -> StripRow {
    let strip: [Kind; STRIP_WIDTH as usize] =
        std::array::from_fn(|x| kinds[usize::from(decode(stored, x as u32).kind.0)]);
    let [low, middle, high, _] = encode_kinds(&strip);
    [low, middle, high, stored[3]]
}

fn inconsistent() -> InputError {
    InputError::new("its parts do not agree with one another")
}

/// Checks enough that no shader can index out of range.
fn check(snapshot: &Snapshot) -> Result<(), InputError> {
    let (head, length) = (&snapshot.head, |part: Part| snapshot.parts[part as usize].len() as u64);
    let is_whole = |part| length(part) == head.room_for(part);
    if !Part::ALL.iter().all(|&part| length(part) <= head.room_for(part))
        || ![Part::Cells, Part::Totals, Part::AwakeFlags].map(is_whole).iter().all(|&is| is)
    {
        return Err(inconsistent());
    }
    let mut planes = Part::ALL.iter().filter(|&&part| part.plane().is_some() && length(part) > 0);
    if !planes.all(|&part| is_whole(part) && head.uses(part)) {
        return Err(inconsistent());
    }
    // Passes take turns by the tick, and a jump in it would give one two turns running.
    // A wind past a gale would blow flyers through the margin.
    if head.now.tick != head.progress.tick as u32 || head.now.wind.unsigned_abs() > FIXED_ONE {
        return Err(inconsistent());
    }
    let totals = &snapshot.parts[Part::Totals as usize];
    let [slots, riding, vacated] =
        [Total::SLOTS, Total::RIDING, Total::VACATED].map(|at| u64::from(totals[at as usize]));
    let record_words = slots * RECORD_WORDS as u64;
    let is_counted =
        length(Part::Ants) == record_words && length(Part::Lives) == record_words * u64::from(head.provision.has_life);
    let has_one_budget = head.settings.ants_budget == head.story.settings.ants_budget;
    if !has_one_budget || !is_counted || slots + riding > head.settings.ants_budget.into() || vacated > slots {
        return Err(inconsistent());
    }
    let size = head.story.size();
    let limit = |place: &Place| match (place.holds, place.name.as_str()) {
        (Holds::Choice(names), _) => Some(names.len() as u32),
        (Holds::Species, _) => Some(head.story.species.iter().count() as u32),
        (_, "x") => Some(size.width),
        (_, "y") => Some(size.height),
        (_, "colony") => Some(head.provision.colonies().len() as u32),
        (_, "friend_slot") => Some(MOST_CREATURES + 1),
        _ => None,
    };
    let is_within_limits = |(record, part): (&Record, Part)| {
        let mut limited = record.places().filter_map(|place| Some((limit(&place)?, place)));
        limited.all(|(limit, place)| snapshot.part::<Packed>(part).iter().all(|packed| place.read(packed) < limit))
    };
    let are_creatures_whole = length(Part::Creatures) == 0 || is_whole(Part::Creatures);
    let is_pool_sound = are_creatures_whole && totals[Total::CREATURE_SLOTS as usize] <= MOST_CREATURES;
    if is_pool_sound && RECORDS.into_iter().all(is_within_limits) { Ok(()) } else { Err(inconsistent()) }
}
