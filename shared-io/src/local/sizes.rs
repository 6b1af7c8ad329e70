//! The size line above a grid. Each size is from 1 to the alphabet's limit.

use super::row::read_gap;
use super::{Alphabet, Text};
use crate::Error;

pub fn read_height_and_width<A: Alphabet>(text: &mut Text) -> Result<(usize, usize), Error> {
    let height = read_size::<A>(text, "the number of rows")?;
    let width = read_size::<A>(text, "the number of columns")?;
    end_line(text)?;
    Ok((height, width))
}

pub fn read_side<A: Alphabet>(text: &mut Text) -> Result<usize, Error> {
    let side = read_size::<A>(text, "the size of the board")?;
    end_line(text)?;
    Ok(side)
}

fn read_size<A: Alphabet>(text: &mut Text, name: &str) -> Result<usize, Error> {
    /// Stops an endless run of zeros.
    const MOST_DIGITS: usize = 20;
    let place = text.place();
    let mut size = 0;
    let mut digits = 0;
    while let Some(digit) = text.peek()?.and_then(|c| c.to_digit(10)) {
        size = 10 * size + digit as usize;
        digits += 1;
        if size > A::LIMIT || digits > MOST_DIGITS {
            return Err(place.error(format!("{name} is past the limit of {}", A::LIMIT)));
        }
        text.advance();
    }
    if size == 0 {
        let expected = format!("{name}, from 1 to {}", A::LIMIT);
        return Err(match digits {
            0 => text.unexpected(&expected),
            _ => place.error(format!("found 0, expected {expected}")),
        });
    }
    read_gap(text, false)?;
    Ok(size)
}

fn end_line(text: &mut Text) -> Result<(), Error> {
    match text.peek()? {
        None | Some('\n') => Ok(()),
        Some(_) => Err(text.unexpected("the end of the size line")),
    }
}
