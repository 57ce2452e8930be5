//! Saves with one member changed.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

/// Copies a save. Its checksums are right, so only its meaning can be at fault.
pub fn with_member(from: &Path, to: &Path, name: &str, change: impl FnOnce(Vec<u8>) -> Vec<u8>) {
    let mut old = zip::ZipArchive::new(File::open(from).unwrap()).unwrap();
    let mut new = zip::ZipWriter::new(File::create(to).unwrap());
    let mut bytes = Vec::new();
    old.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
    new.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    new.write_all(&change(bytes)).unwrap();
    let changed = old.index_for_name(name);
    (0..old.len())
        .filter(|&index| Some(index) != changed)
        .for_each(|index| new.raw_copy_file(old.by_index(index).unwrap()).unwrap());
    new.finish().unwrap();
}

pub fn with_manifest(from: &Path, to: &Path, change: impl FnOnce(&mut toml::Table)) {
    with_member(from, to, "farm.toml", |text| {
        let mut manifest = toml::from_slice(&text).unwrap();
        change(&mut manifest);
        manifest.to_string().into()
    });
}
