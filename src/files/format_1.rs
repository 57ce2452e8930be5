//! Reads saves of format 1, which kept a cell's scents interleaved in pairs rather than in planes of their own.

use std::io::{Read, Seek};

use crate::config::InputError;
use crate::sim::{Part, Snapshot};

/// Each member's planes, one group after another. Those of a group were interleaved.
pub(super) const MEMBERS: [(&str, &[&[Part]]); 4] = {
    use Part::*;
    [
        ("trails", &[&[Home, Food], &[Home2, Food2], &[Home3, Food3], &[Home4, Food4]]),
        ("nest", &[&[Dig, Marks]]),
        ("warnings", &[&[Repellent], &[Alarm]]),
        ("cues", &[&[Brood, Store]]),
    ]
};

/// The parts that it keeps as later formats do. Creatures came to it late.
pub(super) fn parts(archive: &zip::ZipArchive<impl Read + Seek>) -> Vec<Part> {
    let has_creatures = archive.index_for_name(Part::Creatures.name()).is_some();
    Part::ALL
        .iter()
        .copied()
        .filter(|&part| part.plane().is_none() && (part != Part::Creatures || has_creatures))
        .collect()
}

/// `read` takes a member's name, and the most words that it can have.
pub(super) fn read_scents(
    snapshot: &mut Snapshot,
    mut read: impl FnMut(&str, u64) -> Result<Vec<u32>, InputError>,
) -> Result<(), InputError> {
    let size = snapshot.head.story.size();
    let (width, stride) = (size.width as usize, snapshot.head.grid().scent_stride as usize);
    for (name, groups) in MEMBERS {
        let per_cell = groups[0].len();
        let words = read(name, size.cells() * (per_cell * groups.len()) as u64)?;
        for (group, words) in groups.iter().zip(words.chunks_exact(size.cells() as usize * per_cell)) {
            for (place, &part) in group.iter().enumerate() {
                let plane = &mut snapshot.parts[part as usize];
                *plane = vec![0; stride * size.height as usize];
                for (cell, &word) in words.iter().skip(place).step_by(per_cell).enumerate() {
                    plane[cell / width * stride + cell % width] = word;
                }
            }
        }
    }
    Ok(())
}
