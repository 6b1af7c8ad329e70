//! Reads the cells of one row, however they are split.

use super::frame::at_end_of_data;
use super::text::Place;
use super::{Alphabet, Text};
use crate::Error;

/// The fast path takes this many cells before it looks for a fault among them.
const CELLS_PER_CHECK: usize = 512;

/// What stands between two cells. Blanks beside a comma or semicolon do not count.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Gap {
    Nothing,
    Blank,
    Comma,
    Semicolon,
}

impl Gap {
    fn name(self) -> &'static str {
        match self {
            Gap::Nothing => "nothing",
            Gap::Blank => "a space",
            Gap::Comma => "a comma",
            Gap::Semicolon => "a semicolon",
        }
    }
}

#[derive(Default)]
pub struct Row {
    pub cells: Vec<u8>,
    pub is_split_by_tabs: bool,
    /// `None` until there are two cells.
    gap: Option<Gap>,
}

impl Row {
    /// Reads up to the end of the line, or to `]` if `bracketed`. False if it had to stop short
    /// of that, before a cell that would make more than `most`.
    pub fn read<A: Alphabet>(
        &mut self,
        text: &mut Text,
        bracketed: bool,
        most: usize,
    ) -> Result<bool, Error> {
        self.cells.clear();
        self.is_split_by_tabs = false;
        self.gap = None;
        let mut gap_before = None;
        // Where the latest cell stands, or the first of those that are run together.
        let mut previous = text.place();
        while !at_end_of_row(text, bracketed)? {
            let place = text.place();
            let quoted = text.eat('"')?;
            let may_close = bracketed && gap_before.is_some();
            let (cell, count) = peek_cell::<A>(text, may_close)?;
            if let Some(gap) = gap_before {
                self.check_gap::<A>(gap, bracketed, previous, place)?;
            }
            if self.cells.len() + count > most {
                return Ok(false);
            }
            self.cells.resize(self.cells.len() + count, cell);
            text.advance();
            if quoted && !text.eat('"')? {
                return Err(text.unexpected("a closing quote"));
            }
            text.scan_bytes(|bytes| self.scan_clean::<A>(bytes, most));
            let end = text.place();
            if self.gap != Some(Gap::Nothing) {
                previous = Place { column: end.column - 1, ..end };
            }
            let gap = read_gap(text, bracketed)?;
            if gap == Gap::Blank && !bracketed {
                self.check_tabs(text, end)?;
            }
            gap_before = Some(gap);
        }
        Ok(true)
    }

    /// Where cells are digits, uneven gaps hide a `10`, or two rows in `1 0; 1 1`.
    fn check_gap<A: Alphabet>(
        &mut self,
        gap: Gap,
        bracketed: bool,
        previous_cell: Place,
        next_cell: Place,
    ) -> Result<(), Error> {
        let usual = *self.gap.get_or_insert(gap);
        let cells_are_digits = A::is_plain(b'0');
        let run_together = gap == Gap::Nothing || usual == Gap::Nothing;
        let is_sound = gap == usual && !(run_together && bracketed);
        if is_sound || !cells_are_digits {
            return Ok(());
        }
        Err(if run_together {
            previous_cell.error(format!("found cells run together, expected {}", A::EXPECTED))
        } else {
            next_cell.error(format!(
                "found {} before this cell, expected {}",
                gap.name(),
                usual.name()
            ))
        })
    }

    /// Looks at the blanks just passed. Two tabs between cells hold an empty one.
    fn check_tabs(&mut self, text: &mut Text, start: Place) -> Result<(), Error> {
        let tabs = text.place().tabs - start.tabs;
        let is_trailing = at_end_of_row(text, false)?;
        if tabs > 1 && !is_trailing {
            return Err(start.error(format!("found an empty cell after cell {}", self.cells.len())));
        }
        // A lone cell has no gap to go by but the one behind it.
        self.is_split_by_tabs |= tabs > 0 && (!is_trailing || self.cells.len() == 1);
        Ok(())
    }

    /// The fast path: takes the plain cells that follow at the row's usual gap, and returns the
    /// bytes used. Whatever it leaves, `read` takes one character at a time.
    fn scan_clean<A: Alphabet>(&mut self, bytes: &[u8], most: usize) -> usize {
        let gap = match (self.gap, bytes) {
            (Some(Gap::Nothing), _) => {
                return self.scan::<A, 1>(bytes, most, |[cell]| (true, cell))
            }
            (Some(Gap::Comma), [b',', b' ', ..]) => {
                let split =
                    |[comma, blank, cell]: [u8; 3]| ((comma == b',') & (blank == b' '), cell);
                return self.scan::<A, 3>(bytes, most, split);
            }
            (Some(Gap::Blank), [b' ' | b'\t', ..])
            | (Some(Gap::Comma), [b',', ..])
            | (Some(Gap::Semicolon), [b';', ..]) => bytes[0],
            _ => return 0,
        };
        self.scan::<A, 2>(bytes, most, |pair| {
            // Read as one number, pairs vectorise without shuffling.
            let pair = u16::from_le_bytes(pair);
            (pair as u8 == gap, (pair >> 8) as u8)
        })
    }

    /// Takes steps of `STEP` bytes. `split` tells whether a step has the right gap, and its cell.
    #[inline(never)]
    fn scan<A: Alphabet, const STEP: usize>(
        &mut self,
        bytes: &[u8],
        most: usize,
        split: impl Fn([u8; STEP]) -> (bool, u8),
    ) -> usize {
        let start = self.cells.len();
        let room = STEP * (most - start);
        let bytes = &bytes[..bytes.len().min(room)];
        // A wrong gap spoils its cell, so that one test finds both faults.
        let cell = |step: &[u8]| match split(step.try_into().expect("a whole step")) {
            (true, cell) => cell,
            (false, _) => 0,
        };
        if !bytes.get(..STEP).is_some_and(|first| A::is_plain(cell(first))) {
            return 0;
        }
        for block in bytes.chunks(STEP * CELLS_PER_CHECK) {
            let checked = self.cells.len();
            self.cells.extend(block.chunks_exact(STEP).map(cell));
            let new = &self.cells[checked..];
            // Unlike `all`, `fold` has no early exit, so it vectorises.
            if !new.iter().fold(true, |all, &cell| all & A::is_plain(cell)) {
                let clean = new.iter().take_while(|&&cell| A::is_plain(cell)).count();
                self.cells.truncate(checked + clean);
                break;
            }
        }
        STEP * (self.cells.len() - start)
    }
}

fn at_end_of_row(text: &mut Text, bracketed: bool) -> Result<bool, Error> {
    if bracketed {
        return Ok(text.peek()? == Some(']'));
    }
    Ok(text.peek()? == Some('\n') || at_end_of_data(text)?)
}

/// The next cell and how many of it there are: editors turn three dots into one character.
fn peek_cell<A: Alphabet>(text: &mut Text, may_close: bool) -> Result<(u8, usize), Error> {
    let found = match text.peek()? {
        Some('…') => A::cell('.').map(|cell| (cell, 3)),
        other => other.and_then(A::cell).map(|cell| (cell, 1)),
    };
    let or_bracket = if may_close { ", or ']'" } else { "" };
    found.ok_or_else(|| text.unexpected(&format!("{}{or_bracket}", A::EXPECTED)))
}

/// Moves to the next cell. Only a gap between brackets may span lines.
pub fn read_gap(text: &mut Text, bracketed: bool) -> Result<Gap, Error> {
    let is_blank = |c| c == ' ' || (bracketed && c == '\n');
    let spaced = text.skip(is_blank)?;
    let gap = match text.peek()? {
        Some(',') => Gap::Comma,
        Some(';') => Gap::Semicolon,
        _ => return Ok(if spaced { Gap::Blank } else { Gap::Nothing }),
    };
    text.advance();
    text.skip(is_blank)?;
    Ok(gap)
}
