//! Reads and writes `.farm` saves, which are zips of a manifest, the command log and the GPU's buffers. docs/saves.md
//! describes the format.

use std::collections::BTreeMap;
use std::io::{Read, Seek, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::map::decode_map;
use super::png::encode_png;
use super::{Output, format_1, map_image};
use crate::Result;
use crate::config::{InputError, Provision, Scene};
use crate::platform::storage;
use crate::sim::{Capacity, Head, Part, Progress, Schema, Simulation, Snapshot, name_uniforms, uniforms_named};

/// Raised only for a change that a [`Schema`] cannot describe.
const FORMAT_VERSION: u32 = 2;
/// The limit on the command log and the map in a save. The buffers are limited by the size of the world.
const LARGEST_TEXT_BYTES: u64 = 1 << 28;
/// The limit on the manifest and the settings.
const LARGEST_LIST_BYTES: u64 = 1 << 20;

const TEXTS_AND_MAP: [&str; 4] = ["farm.toml", "settings.toml", "story.toml", "map.png"];

#[derive(Deserialize)]
struct Version {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    progress: Progress,
    clocks: BTreeMap<String, u32>,
    legend: Schema,
}

pub async fn write_save_async(snapshot: &Snapshot, output: &Output) -> Result<()> {
    let write = |file: &mut dyn Write| {
        let Head { settings, now, .. } = &snapshot.head;
        let (story, progress) = snapshot.head.story_to_save(snapshot.head.story.actions.len());
        let manifest =
            Manifest { version: FORMAT_VERSION, progress, clocks: name_uniforms(now), legend: Schema::current(&story) };
        let mut archive = ZipWriter::new_stream(file);
        let mut add = |name: &str, bytes: &[u8]| {
            let options =
                SimpleFileOptions::default().compression_level(Some(1)).large_file(bytes.len() > i32::MAX as usize);
            archive.start_file(name, options).map_err(std::io::Error::from).and_then(|()| archive.write_all(bytes))
        };
        add("farm.toml", toml::to_string(&manifest)?.as_bytes())?;
        add("settings.toml", settings.to_toml().as_bytes())?;
        add("story.toml", story.to_toml().as_bytes())?;
        if let Some(map) = &story.map {
            let mut png = Vec::new();
            encode_png(&map_image(map, story.materials), &mut png)?;
            add("map.png", &png)?;
        }
        for (part, words) in Part::ALL.iter().zip(&snapshot.parts) {
            add(part.name(), bytemuck::cast_slice(words))?;
        }
        archive.finish()?;
        Ok(())
    };
    output.replace(write).await
}

pub async fn read_save_async(path: &Path) -> std::result::Result<Snapshot, InputError> {
    let snapshot = async {
        let file = storage::open(path).await.map_err(|error| InputError::new(error.to_string()))?;
        read(&mut ZipArchive::new(file).map_err(|_| damaged("its list of contents is missing"))?).await
    };
    snapshot.await.map_err(|error| error.at(path.display()))
}

fn damaged(cause: impl std::fmt::Display) -> InputError {
    InputError::new(format!("this is not a save, or it is damaged: {cause}"))
}

async fn read(archive: &mut ZipArchive<impl Read + Seek>) -> std::result::Result<Snapshot, InputError> {
    let text = |archive: &mut _, name, most| String::from_utf8(member(archive, name, most)?).map_err(damaged);
    let manifest = text(archive, "farm.toml", LARGEST_LIST_BYTES)?;
    let Version { version } = toml::from_str(&manifest).map_err(damaged)?;
    if version > FORMAT_VERSION {
        return Err(InputError::new(format!(
            "it was saved by a newer Formicarium, in format {version}; this one reads formats up to {FORMAT_VERSION}"
        )));
    }
    let parts = if version == 1 { format_1::parts(archive) } else { Part::ALL.to_vec() };
    let scents = format_1::MEMBERS.iter().filter(|_| version == 1).map(|(name, _)| *name);
    let known: Vec<_> = TEXTS_AND_MAP.into_iter().chain(parts.iter().map(|part| part.name())).chain(scents).collect();
    // Names have no checksum, and a map may be left out, so this is all that shows a damaged name.
    if let Some(name) = archive.file_names().flatten().find(|name| !known.contains(&&**name)) {
        return Err(damaged(format_args!("it holds {name:?}, which is no part of a save")));
    }
    let Manifest { progress, clocks, legend, .. } = toml::from_str(&manifest).map_err(damaged)?;
    let settings = Scene::parse("settings.toml", &text(archive, "settings.toml", LARGEST_LIST_BYTES)?)?.settings;
    let mut story = Scene::parse_within(
        "story.toml",
        &text(archive, "story.toml", LARGEST_TEXT_BYTES)?,
        Simulation::LONGEST_STORY,
    )?;
    if archive.index_for_name("map.png").is_some() {
        story.map = Some(
            decode_map(std::io::Cursor::new(member(archive, "map.png", LARGEST_TEXT_BYTES)?), story.materials).await?,
        );
    }
    Capacity::check_for_any_adapter(story.size(), story.settings.ants_budget).await?;
    let provision = Provision::of(&story, progress.tick);
    let head = Head { story, settings, progress, now: uniforms_named(&clocks), provision };

    let mut snapshot = Snapshot { head, parts: Default::default() };
    for part in parts {
        // Another version's records and totals may be larger than these.
        snapshot.parts[part as usize] = member(archive, part.name(), 2 * snapshot.head.room_for(part))?;
    }
    if version == 1 {
        format_1::read_scents(&mut snapshot, |name, most| member(archive, name, most))?;
    }
    legend.translate(&mut snapshot).map_err(damaged)?;
    Ok(snapshot)
}

/// Reads one member of the archive. Its size is checked before anything is allocated, and its checksum once it has been read.
fn member<T: bytemuck::Pod>(
    archive: &mut ZipArchive<impl Read + Seek>,
    name: &str,
    most: u64,
) -> std::result::Result<Vec<T>, InputError> {
    let mut file = archive.by_name(name).map_err(|error| damaged(format_args!("{name}: {error}")))?;
    let count = file.size() / size_of::<T>() as u64;
    if count > most {
        let most = most * size_of::<T>() as u64;
        return Err(damaged(format_args!("{name} would unpack to {} bytes, but may be at most {most}", file.size())));
    }
    let no_room = |()| InputError::new(format!("there is too little memory for its {name}, of {} bytes", file.size()));
    let mut items = bytemuck::try_zeroed_vec(count as usize).map_err(no_room)?;
    let rest = file.read_exact(bytemuck::cast_slice_mut(&mut items)).and_then(|()| file.read(&mut [0]));
    match rest.map_err(|error| damaged(format_args!("{name}: {error}")))? {
        0 => Ok(items),
        _ => Err(damaged(format_args!("{name} is longer than it says"))),
    }
}
