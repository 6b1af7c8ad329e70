//! `Reader::int` against `str::parse`.

use crate::reader::{reading, reading_text, Input};
use judge::testing::Trickle;
use judge::Random;
use std::str::FromStr;

/// Numbers at the edges of every type and of every length.
fn numbers() -> Vec<Vec<u8>> {
    let mut random = Random::new(1);
    let mut numbers = Vec::new();
    let mut add_with_each_sign = |digits: String| {
        for sign in ["", "-", "+"] {
            numbers.push(format!("{sign}{digits}").into_bytes());
        }
    };
    for (base, highest_exponent) in [(2u128, 127), (10, 38)] {
        for exponent in 0..=highest_exponent {
            let edge = base.pow(exponent);
            let any_below = u128::from(random.bits()).pow(2) % edge;
            for magnitude in [edge - 1, edge, edge + 1, any_below] {
                add_with_each_sign(magnitude.to_string());
            }
        }
    }
    add_with_each_sign(u128::MAX.to_string());
    for length in 0..27 {
        add_with_each_sign("0".repeat(length + 1));
        add_with_each_sign("0".repeat(length) + "7");
    }
    numbers
}

/// Numbers with one byte replaced, at every position of the three groups of eight.
fn near_misses() -> Vec<Vec<u8>> {
    let mut words = Vec::new();
    for length in [1, 2, 7, 8, 9, 16, 17, 24, 25] {
        for position in 0..length {
            for &stray in b"/:-+.e\0\x08\x0e\x1f!\xb0\xb9\xba\xff" {
                let mut word = vec![b'1'; length];
                word[position] = stray;
                words.push(word);
            }
        }
    }
    words
}

/// Checks one word. The rest of the test is not generic, which keeps it quick to build.
fn agrees<T: TryFrom<i128> + FromStr + PartialEq>(input: &mut Input, word: &str) -> bool {
    input.int::<T>().ok() == word.parse().ok()
}

#[test]
fn integers_of_every_type_parse_as_std_does() {
    let mut random = Random::new(2);
    let mut words = near_misses();
    words.append(&mut numbers());
    random.shuffle(&mut words);
    let mut text = Vec::new();
    for word in &words {
        text.extend_from_slice(random.pick(&[" ", "\n", "\r\n", "\t", "  \n\n "]).as_bytes());
        text.extend_from_slice(word);
    }

    let types = [
        agrees::<i8>,
        agrees::<u8>,
        agrees::<i16>,
        agrees::<u16>,
        agrees::<i32>,
        agrees::<u32>,
        agrees::<i64>,
        agrees::<u64>,
        agrees::<i128>,
        agrees::<u128>,
        agrees::<isize>,
        agrees::<usize>,
    ];
    for (index, agrees) in types.into_iter().enumerate() {
        for size in [29, 1000] {
            let mut input = reading(Trickle::new(&text, size));
            for word in &words {
                let word = String::from_utf8_lossy(word);
                assert!(agrees(&mut input, &word), "{word:?} as type {index} in reads of {size}");
            }
            assert!(input.at_end().unwrap());
        }
    }
}

/// An integer that only the fast path can read.
struct Unparsed(i128);

impl From<i128> for Unparsed {
    fn from(value: i128) -> Self {
        Unparsed(value)
    }
}

impl FromStr for Unparsed {
    type Err = ();

    fn from_str(_: &str) -> Result<Self, ()> {
        Err(())
    }
}

/// The fallback is always right, so it would hide a fast path that gave up.
#[test]
fn ordinary_integers_take_the_fast_path() {
    let mut values = vec![0, i128::from(i64::MIN), i128::from(u64::MAX)];
    for digits in 1..=20 {
        let value = 98_765_432_109_876_543_210 % 10i128.pow(digits) + 1;
        values.extend([value, -value]);
    }
    for gap in [" ", "\n", "\r\n", "\t "] {
        let text: String = values.iter().map(|value| format!("{value}{gap}")).collect();
        let mut input = reading_text(&text);
        assert!(!input.at_end().unwrap());
        for &value in &values {
            assert_eq!(input.int::<Unparsed>().unwrap().0, value);
        }
    }
}
