//! The size line above a grid.

use super::row::read_gap;
use super::{Alphabet, Text};
use crate::Error;

/// Reads a line of `N` sizes, each from 1 to the limit.
pub fn read_sizes<A: Alphabet, const N: usize>(
    text: &mut Text,
    names: [&str; N],
) -> Result<[usize; N], Error> {
    let mut sizes = [0; N];
    for (size, name) in sizes.iter_mut().zip(names) {
        let (place, range) = (text.place(), format!("from 1 to {}", A::LIMIT));
        let mut digits = 0;
        while let Some(digit) = text.peek()?.and_then(|c| c.to_digit(10)) {
            (*size, digits) = (10 * *size + digit as usize, digits + 1);
            if *size > A::LIMIT || digits > 20 {
                return Err(place.error(format!("{name} is past the limit of {}", A::LIMIT)));
            }
            text.advance();
        }
        if digits == 0 {
            return Err(text.unexpected(&format!("{name}, {range}")));
        }
        if *size == 0 {
            return Err(place.error(format!("found 0, expected {name}, {range}")));
        }
        read_gap(text, false)?;
    }
    match text.peek()? {
        None | Some('\n') => Ok(sizes),
        Some(_) => Err(text.unexpected("the end of the size line")),
    }
}
