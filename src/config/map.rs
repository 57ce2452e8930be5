//! A map holds the material of each cell on the host, with no ants or scent. Worlds start from one, and can be read into one.

use super::{Kind, Size, Span};

/// One kind for each cell, row by row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Map {
    size: Size,
    kinds: Vec<Kind>,
}

impl Map {
    /// Makes a map by calling `kind_at` with each x and y.
    pub fn from_fn(size: Size, mut kind_at: impl FnMut(u32, u32) -> Kind) -> Self {
        let mut kinds = Vec::with_capacity(size.cells() as usize);
        for y in 0..size.height {
            kinds.extend((0..size.width).map(|x| kind_at(x, y)));
        }
        Self { size, kinds }
    }

    /// Its size, in cells.
    pub fn size(&self) -> Size {
        self.size
    }

    /// One row, from left to right.
    pub fn row(&self, y: u32) -> &[Kind] {
        let width = self.size.width as usize;
        &self.kinds[y as usize * width..][..width]
    }

    /// The kind of a cell. It panics outside the map.
    pub fn get(&self, x: u32, y: u32) -> Kind {
        self.row(y)[x as usize]
    }

    /// Changes a cell. It panics outside the map.
    pub fn set(&mut self, x: u32, y: u32, kind: Kind) {
        self.kinds[y as usize * self.size.width as usize + x as usize] = kind;
    }

    /// A flood fill: the cells of the same kind that are connected to a cell by their sides, and not only by corners.
    pub(crate) fn region_of(&self, [x, y]: [u32; 2]) -> Vec<Span> {
        let (kind, mut unvisited) = (self.get(x, y), self.clone());
        let (mut region, mut seeds) = (Vec::new(), vec![(x as usize, y)]);
        while let Some((x, y)) = seeds.pop() {
            let row = &mut unvisited.kinds[y as usize * self.size.width as usize..][..self.size.width as usize];
            if row[x] != kind {
                continue;
            }
            let first = row[..x].iter().rposition(|&other| other != kind).map_or(0, |edge| edge + 1);
            let end = row[x..].iter().position(|&other| other != kind).map_or(row.len(), |length| x + length);
            row[first..end].fill(Kind::EDGE);
            region.push(Span { y: y as i32, first: first as i32, last: end as i32 - 1 });
            for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < self.size.height) {
                let row = unvisited.row(y);
                let starts = (first..end).filter(|&x| row[x] == kind && (x == first || row[x - 1] != kind));
                seeds.extend(starts.map(|x| (x, y)));
            }
        }
        region
    }

    /// The runs of one kind that make up these spans, which must be inside the map.
    pub fn runs(&self, spans: &[Span]) -> impl Iterator<Item = (Kind, Span)> {
        spans.iter().flat_map(|span| {
            let cells = &self.row(span.y as u32)[span.first as usize..=span.last as usize];
            cells.chunk_by(Kind::eq).scan(span.first, |first, run| {
                let start = std::mem::replace(first, *first + run.len() as i32);
                Some((run[0], Span { y: span.y, first: start, last: *first - 1 }))
            })
        })
    }

    /// Every cell of the given kind, row by row.
    pub fn find(&self, kind: Kind) -> impl Iterator<Item = [u32; 2]> {
        let width = self.size.width as usize;
        let matches = self.kinds.iter().enumerate().filter(move |(_, found)| **found == kind);
        matches.map(move |(index, _)| [(index % width) as u32, (index / width) as u32])
    }
}
