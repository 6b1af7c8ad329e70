//! Ten million random `i32`, one a line. They are read from a file, and written to memory so
//! that the disk's speed is not what is measured.

use judge::bench::{ratio, take_turns, timed, Target, Track};
use judge::Random;
use shared_io::{Reader, Writer};
use std::fs::{self, File};
use std::io::{BufWriter, Write};

fn main() {
    let mut random = Random::new(1);
    let numbers: Vec<i32> = (0..10_000_000).map(|_| random.bits() as i32).collect();

    let mut texts = [Vec::new(), Vec::new()];
    let [usual, ours] = take_turns(11, |who| {
        texts[who].clear();
        timed(|| [write_with_std, write][who](&numbers, &mut texts[who])).1
    });
    assert!(texts[0] == texts[1], "the texts differ");
    ratio("shared-io, 10^7 integers: writeln! / Writer", usual, ours, Target::AtLeast(3.5));

    let track = Track::open();
    let file = track.input("numbers", &texts[0]);
    let sum_with_std = || {
        let text = fs::read_to_string(&file).unwrap();
        text.split_ascii_whitespace().map(|word| i64::from(word.parse::<i32>().unwrap())).sum()
    };
    let sum = || {
        let mut input = Reader::new(File::open(&file).unwrap());
        (0..numbers.len()).map(|_| i64::from(input.int::<i32>().unwrap())).sum()
    };
    let expected: i64 = numbers.iter().copied().map(i64::from).sum();
    let [usual, ours] = take_turns(11, |who| {
        let (total, time): (i64, _) = if who == 0 { timed(sum_with_std) } else { timed(sum) };
        assert_eq!(total, expected);
        time
    });
    ratio("shared-io, 10^7 integers: split and parse / Reader", usual, ours, Target::AtLeast(1.5));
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
