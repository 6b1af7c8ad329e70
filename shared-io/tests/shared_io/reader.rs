//! `Reader` against a plain one, and on sources that are slow, faulty or interactive.

use crate::plain_reader::PlainReader;
use judge::testing::{typed, Trickle};
use judge::Random;
use shared_io::{Error, Reader};
use std::io::{self, ErrorKind, Read};

/// One type of source keeps the tests quick to build.
pub type Input<'a> = Reader<Box<dyn Read + 'a>>;

pub fn reading<'a>(source: impl Read + 'a) -> Input<'a> {
    Reader::new(Box::new(source))
}

pub fn reading_text(text: &str) -> Input<'static> {
    reading(Trickle::new(text, usize::MAX))
}

#[derive(Clone, Copy, Debug)]
enum Call {
    Int,
    Word,
    Line,
    RawLine,
    AtEnd,
}

/// What a call gives, as text.
fn answer(input: &mut Input, call: Call) -> Result<String, Error> {
    let shown = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(match call {
        Call::Int => input.int::<i32>()?.to_string(),
        Call::Word => shown(input.word()?),
        Call::Line => shown(input.line()?),
        Call::RawLine => input.raw_line()?.map_or("no line".into(), shown),
        Call::AtEnd => input.at_end()?.to_string(),
    })
}

fn plain_answer(plain: &mut PlainReader, call: Call) -> Result<String, String> {
    Ok(match call {
        Call::Int => plain.int()?.to_string(),
        Call::Word => plain.word()?.into(),
        Call::Line => plain.line()?.into(),
        Call::RawLine => plain.raw_line().unwrap_or("no line").into(),
        Call::AtEnd => plain.at_end().to_string(),
    })
}

fn assert_reads_plainly(text: &str, read_size: usize, calls: &[Call]) {
    let mut input = reading(Trickle::new(text, read_size));
    let mut plain = PlainReader::new(text);
    for (index, &call) in calls.iter().enumerate() {
        let actual = answer(&mut input, call).map_err(|error| error.to_string());
        let expected = plain_answer(&mut plain, call);
        assert_eq!(
            (actual, input.error("here").to_string()),
            (expected, plain.error("here")),
            "call {index} of {calls:?} on {text:.200?} in reads of {read_size}"
        );
    }
}

#[test]
fn any_mixture_of_calls_gives_the_plain_items_and_places() {
    const PIECES: [&str; 18] = [
        "7",
        "42",
        "-",
        "123456789",
        "x",
        "é",
        "\0",
        "!",
        " ",
        " ",
        "\t",
        "\n",
        "\n",
        "\r\n",
        "\r",
        "\x0b",
        "\x0c",
        "\x1a",
    ];
    const CALLS: [Call; 5] = [Call::Int, Call::Word, Call::Line, Call::RawLine, Call::AtEnd];
    let mut random = Random::new(3);
    for _ in 0..3000 {
        let text: String = (0..random.below(40)).map(|_| random.pick(&PIECES)).collect();
        let calls = [(); 12].map(|()| random.pick(&CALLS));
        let read_size = random.pick(&[1, 2, 3, 5, 11, usize::MAX]);
        assert_reads_plainly(&text, read_size, &calls);
    }
}

#[test]
fn items_and_gaps_may_have_any_length() {
    for length in (0..70).chain([300, 65_535, 65_536, 140_000]) {
        let word = "w".repeat(length);
        let blank_lines = "\n".repeat(length.min(1000));
        let text = format!("{word} 1 {word}\n{word}\r\n{blank_lines} 2 3");
        let calls = [Call::Word, Call::Int, Call::Line, Call::RawLine, Call::Int, Call::Int];
        assert_reads_plainly(&text, usize::MAX, &calls);
    }
}

#[test]
fn a_number_may_cross_the_end_of_a_full_buffer() {
    for indent in 65_524..65_538 {
        let text = " ".repeat(indent) + "1 123456789 2";
        let mut input = reading_text(&text);
        assert_eq!(input.ints::<i32>(3).unwrap(), [1, 123_456_789, 2]);
    }
}

#[test]
fn a_raw_line_after_the_last_number_of_a_line_is_the_next_line() {
    for line_end in ["\n", "\r\n", " \n", " \t\r\n"] {
        for line in ["", " ", " a  b "] {
            let mut input = reading_text(&format!("1{line_end}{line}\r\n\x1a"));
            assert_eq!(input.ints::<i32>(1).unwrap(), [1]);
            assert_eq!(input.raw_line().unwrap(), Some(line.as_bytes()));
            assert_eq!(input.raw_line().unwrap(), None);
        }
    }
}

#[test]
fn parse_takes_one_word_and_names_the_type_it_wanted() {
    let mut input = reading_text("-2.5e3 é word\n 1,5");
    assert_eq!(input.parse::<f64>().unwrap(), -2500.0);
    assert_eq!(input.parse::<char>().unwrap(), 'é');
    assert_eq!(input.parse::<String>().unwrap(), "word");
    let error = input.parse::<f64>().unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 2: expected a value (f64)");
}

#[test]
fn too_large_a_count_of_integers_is_an_error() {
    let error = reading_text("1 2\n").ints::<i32>(usize::MAX).unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 1: unexpected end of input");
}

#[test]
fn no_call_waits_for_more_than_its_item() {
    for (call, text, expected) in [
        (Call::Int, "12\n", "12"),
        (Call::Int, "\n3\r", "3"),
        (Call::Word, " word ", "word"),
        (Call::Line, "a line\n", "a line"),
        (Call::RawLine, "\n", ""),
        (Call::AtEnd, " x", "false"),
    ] {
        assert_eq!(answer(&mut reading(typed(text)), call).unwrap(), expected);
    }
}

/// Gives one outcome a read, and scribbles digits over the rest of the room, as `Read` allows.
struct Script<'a>(&'a [Result<&'a str, ErrorKind>]);

impl Read for Script<'_> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        room.fill(b'9');
        room[3] = b' ';
        let (&outcome, later) = self.0.split_first().expect("read once too often");
        self.0 = later;
        outcome?.as_bytes().read(room)
    }
}

#[test]
fn an_interrupted_read_is_retried_and_the_end_is_read_once() {
    let script = [Ok("4"), Err(ErrorKind::Interrupted), Ok("2"), Ok("")];
    let mut input = reading(Script(&script));
    assert_eq!(answer(&mut input, Call::Int).unwrap(), "42");
    assert!(input.at_end().unwrap());
}

#[test]
fn a_failed_read_is_reported_and_loses_nothing() {
    let script = [Ok("1 4"), Err(ErrorKind::TimedOut), Ok("2 ")];
    let mut input = reading(Script(&script));
    assert_eq!(answer(&mut input, Call::Int).unwrap(), "1");
    let error = answer(&mut input, Call::Int).unwrap_err();
    assert!(matches!(error, Error::Io(_)));
    assert_eq!(error.to_string(), "timed out");
    assert_eq!(answer(&mut input, Call::Int).unwrap(), "42");
}

#[test]
fn a_failed_read_does_not_forget_that_a_line_was_begun() {
    let script = [Ok("1 "), Err(ErrorKind::WouldBlock), Ok("\nnext\n")];
    let mut input = reading(Script(&script));
    assert_eq!(answer(&mut input, Call::Int).unwrap(), "1");
    assert!(answer(&mut input, Call::RawLine).is_err());
    assert_eq!(answer(&mut input, Call::RawLine).unwrap(), "next");
}

/// Notes how much room each read was offered.
struct Watched<'a> {
    text: &'a [u8],
    rooms: Vec<usize>,
}

impl Read for Watched<'_> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        self.rooms.push(room.len());
        self.text.read(room)
    }
}

#[test]
fn the_buffer_grows_only_for_a_long_item_and_then_doubles() {
    const KIB: usize = 1024;
    let text = " ".repeat(128 * KIB) + &"w".repeat(200 * KIB) + "\n";
    let mut source = Watched { text: text.as_bytes(), rooms: Vec::new() };
    reading(&mut source).word().unwrap();
    assert_eq!(source.rooms, [64 * KIB, 64 * KIB, 64 * KIB, 64 * KIB, 128 * KIB]);
}
