//! The reader against std, with reads of every size.

use judge::testing::{typed, Trickle};
use judge::Random;
use shared_io::{Error, Reader};
use std::fmt::Debug;
use std::io::{self, Read};
use std::str::FromStr;

fn read_sizes() -> impl Iterator<Item = usize> {
    (1..=48).chain([usize::MAX])
}

/// Numbers at the edges of every type and of every length, and words that only look like one.
fn words(random: &mut Random) -> Vec<String> {
    let odd =
        "- + +7 -0 007 -007 --1 1- 1x x1 1.5 1e3 12345678x 12345678-1 / : é 1\0 1\u{a0} \u{b9}";
    let mut words: Vec<String> = odd.split(' ').map(String::from).collect();
    words.extend(["0".repeat(50) + "1", "9".repeat(50)]);
    for edge in (0..128).map(|bits| 1u128 << bits).chain((0..39).map(|digits| 10u128.pow(digits))) {
        for value in [edge - 1, edge, edge + 1, u128::from(random.bits()) % edge] {
            words.extend([format!("{value}"), format!("-{value}")]);
        }
    }
    random.shuffle(&mut words);
    words
}

fn assert_parses_like_std<T: TryFrom<i128> + FromStr + PartialEq + Debug>() {
    let mut random = Random::new(1);
    let words = words(&mut random);
    let gaps = [" ", "\n", "\r\n", "\t", "  \n\n "];
    let text: String = words.iter().flat_map(|word| [&word[..], random.pick(&gaps)]).collect();
    for size in read_sizes() {
        let mut input = Reader::new(Trickle::new(text.trim_end(), size));
        for word in &words {
            assert_eq!(input.int::<T>().ok(), word.parse().ok(), "{word:?} in reads of {size}");
        }
        assert!(input.at_end().unwrap());
    }
}

#[test]
fn integers_of_every_type_parse_as_std_does() {
    assert_parses_like_std::<i8>();
    assert_parses_like_std::<u8>();
    assert_parses_like_std::<i16>();
    assert_parses_like_std::<u16>();
    assert_parses_like_std::<i32>();
    assert_parses_like_std::<u32>();
    assert_parses_like_std::<i64>();
    assert_parses_like_std::<u64>();
    assert_parses_like_std::<i128>();
    assert_parses_like_std::<u128>();
    assert_parses_like_std::<isize>();
    assert_parses_like_std::<usize>();
}

#[test]
fn words_and_lines_split_as_std_does() {
    let mut random = Random::new(2);
    let lengths = (0..70).chain([65_535, 65_536, 200_000]);
    let gaps = [" ", "\t ", "\n", " \r\n", "\n\n  "];
    let text: String =
        lengths.flat_map(|length| ["w".repeat(length), random.pick(&gaps).into()]).collect();
    for size in read_sizes() {
        let mut input = Reader::new(Trickle::new(&text, size));
        for word in text.split_ascii_whitespace() {
            assert_eq!(input.word().unwrap(), word.as_bytes());
        }
        assert!(input.word().is_err());
        let mut input = Reader::new(Trickle::new(&text, size));
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            assert_eq!(input.line().unwrap(), line.as_bytes());
        }
        assert!(input.line().is_err());
    }
}

#[test]
fn a_closing_ctrl_z_is_a_blank() {
    let mut input = Reader::new(&b"7\x1a"[..]);
    assert_eq!(input.int::<u8>().unwrap(), 7);
    assert!(input.at_end().unwrap());
}

#[test]
fn errors_carry_the_line_and_column() {
    for size in read_sizes() {
        let mut input = Reader::new(Trickle::new("1 2\r\n\r\n  33 256 4\n", size));
        let errors: Vec<String> =
            (0..6).filter_map(|_| Some(input.int::<u8>().err()?.to_string())).collect();
        assert_eq!(
            errors,
            [
                "line 3, column 6: expected an integer (u8)",
                "line 4, column 1: unexpected end of input"
            ]
        );
    }
}

#[test]
fn it_answers_without_waiting_for_the_end() {
    let mut input = Reader::new(typed("12 word\na line\n"));
    assert_eq!(input.int::<i32>().unwrap(), 12);
    assert_eq!(input.word().unwrap(), b"word");
    assert_eq!(input.line().unwrap(), b"a line");
}

#[test]
fn an_interrupted_read_is_retried_and_a_failed_one_reported() {
    struct Faulty(Vec<io::ErrorKind>);
    impl Read for Faulty {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            self.0.pop().map_or(Ok(0), |kind| Err(kind.into()))
        }
    }
    let read = |kind| Reader::new(b"4".chain(Faulty(vec![kind])).chain(&b"2"[..])).int::<i32>();
    assert_eq!(read(io::ErrorKind::Interrupted).unwrap(), 42);
    assert!(matches!(read(io::ErrorKind::Other), Err(Error::Io(_))));
}
