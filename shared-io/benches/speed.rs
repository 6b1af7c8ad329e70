//! The reader and the writer against std's usual fast ways, on each shape of input.
//! Each read is a fresh run of this program on a file, as at a judge: warm memory would hide what
//! holding the whole input costs. Text is written to memory, so that the disk is not measured.

use judge::bench::{ratio, take_turns, timed, Target, Track};
use judge::Random;
use shared_io::{Reader, Writer};
use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::Command;
use std::str::FromStr;

/// How many numbers or words each race handles.
const ITEMS: usize = 2_000_000;
const ROUNDS: usize = 21;

fn main() {
    let checksum = match env::args().nth(1).as_deref() {
        Some("std i64") => sum_with_std::<i64>(),
        Some("Reader i64") => sum::<i64>(),
        Some("std u64") => sum_with_std::<u64>(),
        Some("Reader u64") => sum::<u64>(),
        Some("std queries") => replay_with_std(),
        Some("Reader queries") => replay(),
        _ => return race_all(),
    };
    println!("{checksum}");
}

fn race_all() {
    let track = Track::open();
    let race_signed = |shape, text| race_readers(&track, shape, text, "i64");
    race_signed("single digits", pairs("\n", |random| random.below(10)));
    race_signed("indices to 200,000", pairs("\n", index));
    race_signed("indices, CRLF", pairs("\r\n", index));
    race_signed("indices, all on one line", pairs(" ", index));
    race_signed("indices, one a line", pairs("\n", index).replace(' ', "\n"));
    race_signed("-10^9 to 10^9", pairs("\n", |random| up_to_digits(random, 9) * sign(random)));
    race_signed("0 to 10^18", pairs("\n", |random| up_to_digits(random, 18)));
    race_signed("1 to 18 digits", pairs("\n", any_length));
    race_signed("1 to 18 digits, signed", pairs("\n", |random| any_length(random) * sign(random)));
    race_readers(&track, "any u64", pairs("\n", Random::bits), "u64");
    race_readers(&track, "a word, a usize, an i32", queries(), "queries");

    race_writers();
}

fn index(random: &mut Random) -> usize {
    random.within(1..=200_000)
}

fn sign(random: &mut Random) -> i64 {
    random.pick(&[-1, 1])
}

fn up_to_digits(random: &mut Random, digits: u32) -> i64 {
    (random.bits() % 10u64.pow(digits)) as i64
}

fn any_length(random: &mut Random) -> i64 {
    let digits = random.within(1..=18) as u32;
    up_to_digits(random, digits)
}

fn pairs<T: Display>(line_end: &str, draw: impl Fn(&mut Random) -> T) -> String {
    let mut random = Random::new(1);
    let mut text = String::new();
    for _ in 0..ITEMS / 2 {
        let first = draw(&mut random);
        let second = draw(&mut random);
        text += &format!("{first} {second}{line_end}");
    }
    text
}

fn queries() -> String {
    let mut random = Random::new(1);
    let mut text = String::new();
    for _ in 0..ITEMS / 3 {
        let verb = random.pick(&["add", "query", "remove"]);
        let position = index(&mut random);
        let value = random.bits() as i32;
        text += &format!("{verb} {position} {value}\n");
    }
    text
}

fn race_readers(track: &Track, shape: &str, text: String, task: &str) {
    let file = track.input("numbers", text);
    let [mut usual, mut ours] = ["std", "Reader"].map(|who| {
        let mut command = Command::new(env::current_exe().unwrap());
        command.arg(format!("{who} {task}"));
        command
    });
    let [usual, ours] = track.race(ROUNDS, [(&mut usual, &file), (&mut ours, &file)]);
    assert_eq!(track.output(0), track.output(1), "{shape}");
    ratio(&format!("shared-io, {shape}: std / Reader"), usual, ours, Target::AtLeast(1.5));
}

fn sum_with_std<T: FromStr + Into<i128>>() -> u64 {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut total = 0u64;
    for word in text.split_ascii_whitespace() {
        let value: T = word.parse().ok().unwrap();
        total = total.wrapping_add(value.into() as u64);
    }
    total
}

fn sum<T: TryFrom<i128> + FromStr + Into<i128>>() -> u64 {
    let mut input = Reader::new(io::stdin().lock());
    let mut total = 0u64;
    for _ in 0..ITEMS {
        let value: T = input.int().unwrap();
        total = total.wrapping_add(value.into() as u64);
    }
    total
}

fn replay_with_std() -> u64 {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let mut total = 0;
    while let Some(verb) = words.next() {
        total += verb.len() as u64;
        total += words.next().unwrap().parse::<usize>().unwrap() as u64;
        total += u64::from(words.next().unwrap().parse::<i32>().unwrap() as u32);
    }
    total
}

fn replay() -> u64 {
    let mut input = Reader::new(io::stdin().lock());
    let mut total = 0;
    while !input.at_end().unwrap() {
        total += input.word().unwrap().len() as u64;
        total += input.int::<usize>().unwrap() as u64;
        total += u64::from(input.int::<i32>().unwrap() as u32);
    }
    total
}

fn race_writers() {
    let mut random = Random::new(1);
    let numbers: Vec<i32> = (0..ITEMS).map(|_| random.bits() as i32).collect();
    let contenders = [write_with_std, write];
    let mut texts = [Vec::new(), Vec::new()];
    let [usual, ours] = take_turns(ROUNDS, |who| {
        texts[who].clear();
        let ((), time) = timed(|| contenders[who](&numbers, &mut texts[who]));
        time
    });
    assert!(texts[0] == texts[1], "the texts differ");
    ratio("shared-io, any i32: writeln! / Writer", usual, ours, Target::AtLeast(3.5));
}

fn write_with_std(numbers: &[i32], text: &mut Vec<u8>) {
    let mut output = BufWriter::new(text);
    for number in numbers {
        writeln!(output, "{number}").unwrap();
    }
    output.flush().unwrap();
}

fn write(numbers: &[i32], text: &mut Vec<u8>) {
    let mut output = Writer::new(text);
    for &number in numbers {
        output.int(number).unwrap();
        output.bytes(b"\n").unwrap();
    }
    output.flush().unwrap();
}
