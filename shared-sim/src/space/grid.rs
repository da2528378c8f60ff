//! A value for every tile of a level.

use std::ops::{Index, IndexMut};

use arena_protocol::Pos;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Grid<T> {
    width: u8,
    height: u8,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(width: u8, height: u8, value: T) -> Self {
        Self { width, height, cells: vec![value; usize::from(width) * usize::from(height)] }
    }
}

impl<T> Grid<T> {
    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        self.height
    }

    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self[pos])
    }

    /// Row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + Clone + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            width: self.width,
            height: self.height,
            cells: self.cells.iter().map(convert).collect(),
        }
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)]
    }
}
