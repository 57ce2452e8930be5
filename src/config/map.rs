//! A world's materials and nothing else.

use super::{Kind, Size};

/// One kind for each cell, row by row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Map {
    size: Size,
    kinds: Vec<Kind>,
}

impl Map {
    pub fn from_fn(size: Size, mut kind_at: impl FnMut(u32, u32) -> Kind) -> Self {
        let mut kinds = Vec::with_capacity(size.cells() as usize);
        for y in 0..size.height {
            kinds.extend((0..size.width).map(|x| kind_at(x, y)));
        }
        Self { size, kinds }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn row(&self, y: u32) -> &[Kind] {
        let width = self.size.width as usize;
        &self.kinds[y as usize * width..][..width]
    }

    pub fn get(&self, x: u32, y: u32) -> Kind {
        self.row(y)[x as usize]
    }

    pub fn set(&mut self, x: u32, y: u32, kind: Kind) {
        self.kinds[y as usize * self.size.width as usize + x as usize] = kind;
    }

    /// Every cell of the given kind, row by row.
    pub fn find(&self, kind: Kind) -> impl Iterator<Item = [u32; 2]> {
        let width = self.size.width as usize;
        let matches = self.kinds.iter().enumerate().filter(move |(_, found)| **found == kind);
        matches.map(move |(index, _)| [(index % width) as u32, (index / width) as u32])
    }
}
