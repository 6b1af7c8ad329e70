//! BOJ 5212, Global Warming: https://www.acmicpc.net/problem/5212
//!
//! Land with sea on three or four sides sinks, so land stays exactly when at least two of its
//! neighbours are land. With each row held as bits, one formula settles 64 cells at once:
//!
//! ```text
//!        up          stays = land & (up & down | left & right | (up | down) & (left | right))
//!  left land right
//!       down         The OR of all rows then shows which columns to print.
//! ```
//!
//! O(R * C) time, and one bit of memory a cell.

use shared_io::{Error, Reader, Writer};
use std::io::{self, Read, Write};
use std::{array, process};

pub const ALL_SUNK: &str = "all land sinks, so there is no map to print";

/// Column `c` is bit `c % 64` of its row's word `c / 64`, set for land. Spare bits are sea.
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
        let (whole, rest) = cells.split_at(cells.len() / 64 * 64);
        self.words.extend(whole.chunks_exact(64).map(land_bits));
        self.words.push(rest.iter().rfold(0, |bits, &cell| 2 * bits + (cell == b'X') as u64));
    }

    /// Lets 50 years pass.
    pub fn sink(&mut self) {
        let count = self.words_per_row;
        // Copies of two rows as they were, with a word of sea at either end.
        let (mut above, mut here) = (vec![0; count + 2], vec![0; count + 2]);
        let open_sea = vec![0; count];
        for start in (0..self.words.len()).step_by(count) {
            let (row, later) = self.words[start..].split_at_mut(count);
            let below = later.get(..count).unwrap_or(&open_sea);
            here[1..=count].copy_from_slice(row);
            for i in 0..count {
                let (up, down, land) = (above[i + 1], below[i], here[i + 1]);
                let left = (land << 1) | (here[i] >> 63);
                let right = (land >> 1) | (here[i + 2] << 63);
                row[i] = land & ((up & down) | (left & right) | ((up | down) & (left | right)));
            }
            (above, here) = (here, above);
        }
    }

    /// Prints the smallest rectangle that holds all land. False if there is none.
    pub fn print<W: Write>(&self, output: &mut Writer<W>) -> io::Result<bool> {
        let rows = || self.words.chunks_exact(self.words_per_row);
        let Some((top, bottom)) = span(rows().map(|row| row.iter().any(|&word| word != 0))) else {
            return Ok(false);
        };
        let mut shadow = vec![0; self.words_per_row];
        for row in rows() {
            shadow.iter_mut().zip(row).for_each(|(columns, word)| *columns |= word);
        }
        let columns = (0..64 * shadow.len()).map(|c| (shadow[c / 64] >> (c % 64)) & 1 == 1);
        let (left, right) = span(columns).expect("a row has land");

        // A table spells eight cells with one copy.
        let spelling: [[u8; 8]; 256] =
            array::from_fn(|bits| array::from_fn(|c| b".X"[(bits >> c) & 1]));
        let mut line = vec![0; 64 * self.words_per_row];
        for row in rows().take(bottom + 1).skip(top) {
            for (block, word) in line.chunks_exact_mut(64).zip(row) {
                for (cells, bits) in block.chunks_exact_mut(8).zip(word.to_le_bytes()) {
                    cells.copy_from_slice(&spelling[bits as usize]);
                }
            }
            output.bytes(&line[left..=right])?;
            output.bytes(b"\n")?;
        }
        Ok(true)
    }
}

/// Packs 64 cells. Only `X` has bit 6 set, and one multiplication gathers eight such bits.
fn land_bits(cells: &[u8]) -> u64 {
    cells.chunks_exact(8).rfold(0, |bits, eight| {
        let flags = (u64::from_le_bytes(array::from_fn(|c| eight[c])) >> 6) & 0x0101_0101_0101_0101;
        (bits << 8) | (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56)
    })
}

/// The positions of the first and the last `true`.
fn span(flags: impl Iterator<Item = bool>) -> Option<(usize, usize)> {
    let mut positions = flags.enumerate().filter(|&(_, flag)| flag).map(|(position, _)| position);
    let first = positions.next()?;
    Some((first, positions.last().unwrap_or(first)))
}

pub fn is_cell(byte: u8) -> bool {
    (byte == b'X') | (byte == b'.')
}

fn read_map<R: Read>(input: &mut Reader<R>) -> Result<Map, Error> {
    let (height, width): (usize, usize) = (input.int()?, input.int()?);
    if height == 0 || width == 0 {
        return Err(input.error("expected at least one row and one column"));
    }
    let mut map = Map::new(width);
    for _ in 0..height {
        let row = input.word()?;
        // Unlike `all`, `fold` has no early exit, so it vectorises.
        if row.len() != width || !row.iter().fold(true, |all, &byte| all & is_cell(byte)) {
            return Err(input.error(format!("expected {width} cells, each 'X' or '.'")));
        }
        map.push_row(row);
    }
    Ok(map)
}

fn answer() -> Result<(), Error> {
    let mut map = read_map(&mut Reader::new(io::stdin().lock()))?;
    map.sink();
    let mut output = Writer::new(io::stdout().lock());
    if !map.print(&mut output)? {
        eprintln!("boj5212: {ALL_SUNK}");
    }
    Ok(output.flush()?)
}

pub fn main() {
    if let Err(error) = answer() {
        eprintln!("boj5212: {error}");
        process::exit(2);
    }
}
