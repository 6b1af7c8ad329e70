//! The local program's solver, for maps far past the statement's size. With each row held as
//! bits, one formula settles 64 cells at once, and the OR of all rows shows which columns to print.
//! O(R * C) time, and one bit of memory a cell.
//!
//! Tested against a brute force, and on widths around each seam between words.

use shared_io::Writer;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::{array, mem};

/// What the local program says in place of an empty map.
pub const ALL_SUNK: &str = "all land sinks, so there is no map to print";

/// Whether the byte is land or sea. It has no branch, so that a loop over it vectorises.
pub fn is_cell(byte: u8) -> bool {
    (byte == b'X') | (byte == b'.')
}

/// Column `x` is bit `x % 64` of its row's word `x / 64`, set for land. Spare bits are sea.
pub struct Map {
    words_per_row: usize,
    words: Vec<u64>,
}

impl Map {
    /// A map with no rows yet.
    pub fn new(width: usize) -> Self {
        Map { words_per_row: width / 64 + 1, words: Vec::new() }
    }

    /// Adds a row of the map's width, made of `X` and `.`.
    pub fn push_row(&mut self, cells: &[u8]) {
        let blocks = cells.chunks_exact(64);
        let rest = blocks.remainder();
        let mut last_block = [b'.'; 64];
        last_block[..rest.len()].copy_from_slice(rest);
        self.words.extend(blocks.map(land_bits));
        self.words.push(land_bits(&last_block));
    }

    /// Lets 50 years pass.
    pub fn sink(&mut self) {
        let count = self.words_per_row;
        let open_sea = vec![0; count];
        // Copies of two rows as they were, with a word of sea at either end.
        let mut above = vec![0; count + 2];
        let mut here = vec![0; count + 2];
        for start in (0..self.words.len()).step_by(count) {
            let (row, later_rows) = self.words[start..].split_at_mut(count);
            let below = later_rows.get(..count).unwrap_or(&open_sea);
            here[1..=count].copy_from_slice(row);
            for i in 0..count {
                let land = here[i + 1];
                let left = (land << 1) | (here[i] >> 63);
                let right = (land >> 1) | (here[i + 2] << 63);
                row[i] = land & at_least_two(above[i + 1], below[i], left, right);
            }
            mem::swap(&mut above, &mut here);
        }
    }

    /// Prints the smallest rectangle that holds all land. False if there is none.
    pub fn print<W: Write>(&self, output: &mut Writer<W>) -> io::Result<bool> {
        let (Some(rows), Some(columns)) = (self.rows_with_land(), self.columns_with_land()) else {
            return Ok(false);
        };
        // A table spells eight cells with one copy.
        let spellings: [[u8; 8]; 256] = array::from_fn(spell);
        let mut line = vec![0; 64 * self.words_per_row];
        for y in rows {
            let row = &self.words[y * self.words_per_row..];
            for (block, word) in line.chunks_exact_mut(64).zip(row) {
                for (cells, bits) in block.chunks_exact_mut(8).zip(word.to_le_bytes()) {
                    cells.copy_from_slice(&spellings[usize::from(bits)]);
                }
            }
            output.bytes(&line[columns.clone()])?;
            output.bytes(b"\n")?;
        }
        Ok(true)
    }

    fn rows(&self) -> impl Iterator<Item = &[u64]> {
        self.words.chunks_exact(self.words_per_row)
    }

    fn rows_with_land(&self) -> Option<RangeInclusive<usize>> {
        let has_land = |row: &[u64]| row.iter().any(|&word| word != 0);
        span(self.rows().map(has_land))
    }

    fn columns_with_land(&self) -> Option<RangeInclusive<usize>> {
        let mut union = vec![0; self.words_per_row];
        for row in self.rows() {
            for (columns, word) in union.iter_mut().zip(row) {
                *columns |= word;
            }
        }
        let has_land = |x: usize| (union[x / 64] >> (x % 64)) & 1 == 1;
        span((0..64 * union.len()).map(has_land))
    }
}

/// The bits that are set in at least two of the four.
fn at_least_two(up: u64, down: u64, left: u64, right: u64) -> u64 {
    let one_of_each_pair = (up | down) & (left | right);
    (up & down) | (left & right) | one_of_each_pair
}

/// Packs 64 cells into a word.
fn land_bits(cells: &[u8]) -> u64 {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    /// Multiplying by this gathers the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut bits = 0;
    for eight in cells.chunks_exact(8).rev() {
        let bytes = u64::from_le_bytes(eight.try_into().expect("eight cells"));
        // `X` has bit 6 set, and `.` has not.
        let land = (bytes >> 6) & LOW_BITS;
        bits = (bits << 8) | (land.wrapping_mul(GATHER) >> 56);
    }
    bits
}

fn spell(bits: usize) -> [u8; 8] {
    array::from_fn(|x| b".X"[(bits >> x) & 1])
}

/// From the first `true` to the last.
fn span(flags: impl Iterator<Item = bool>) -> Option<RangeInclusive<usize>> {
    let mut positions = flags.enumerate().filter_map(|(position, flag)| flag.then_some(position));
    let first = positions.next()?;
    let last = positions.last().unwrap_or(first);
    Some(first..=last)
}
