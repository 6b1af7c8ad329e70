//! Races the paste against the textbook DP, and the local program against one that only reads
//! and against the ordinary solution.

use judge::bench::{ratio, take_turns, Target, Track};
use judge::Random;
use std::process::Command;
use std::time::Duration;

#[allow(dead_code)]
#[path = "../examples/oracle.rs"]
mod oracle;

// A program of its own, named here so that rustfmt and clippy see it and its baseline.
#[allow(dead_code)]
#[path = "baselines/kernels.rs"]
mod kernels;

fn main() {
    let track = Track::open();
    let mut random = Random::new(1277);
    for opt_level in [2, 3] {
        the_paste(&track, &mut random, opt_level);
    }
    at_the_statements_size(&track, &mut random);
    far_past_it(&track, &mut random);
}

fn random_literal(random: &mut Random, side: usize, percent: usize) -> String {
    oracle::literal(&oracle::random_matrix(random, side, side, percent))
}

fn the_paste(track: &Track, random: &mut Random, opt_level: u8) {
    const ROUNDS: usize = 301;
    let mut kernels = track.single_file("benches/baselines/kernels.rs", opt_level);
    for percent in [50, 90, 99, 100] {
        // A new matrix each round, or the branch predictor would learn it by heart.
        let literals: String = (0..ROUNDS).map(|_| random_literal(random, 300, percent)).collect();
        let input = track.input("literals", literals);
        track.race(1, [(&mut kernels, &input)]);

        let printed = String::from_utf8(track.output(0)).unwrap();
        let mut times = printed.lines().map(|line| Duration::from_nanos(line.parse().unwrap()));
        let [textbook, ours] = take_turns(ROUNDS, |_| times.next().unwrap());
        let what =
            format!("count_squares, {percent} % ones, opt-level {opt_level}: textbook / ours");
        ratio(&what, textbook, ours, Target::AtLeast(2.0));
    }
}

fn at_the_statements_size(track: &Track, random: &mut Random) {
    let mut ours = Command::new(env!("CARGO_BIN_EXE_leetcode1277"));
    let mut floor = track.floor();
    let literal = random_literal(random, 300, 90);
    let matrix = track.input("small", &literal);

    let [time, least] = track.race(1001, [(&mut ours, &matrix), (&mut floor, &matrix)]);
    assert_eq!(track.output(0), oracle::brute_force(&literal).as_bytes());
    ratio("leetcode1277, 300 x 300: ours / floor", time, least, Target::AtMost(1.25));
}

fn far_past_it(track: &Track, random: &mut Random) {
    let mut ours = Command::new(env!("CARGO_BIN_EXE_leetcode1277"));
    let mut ordinary = track.single_file("benches/baselines/ordinary.rs", 3);
    let mut floor = track.floor();
    let matrix = track.input("large", random_literal(random, 10_000, 90));

    let [time, usual, least] =
        track.race(7, [(&mut ours, &matrix), (&mut ordinary, &matrix), (&mut floor, &matrix)]);
    assert_eq!(track.output(0), track.output(1));
    ratio("leetcode1277, 10,000 x 10,000: ordinary / ours", usual, time, Target::AtLeast(20.0));
    ratio("leetcode1277, 10,000 x 10,000: ours / floor", time, least, Target::AtMost(6.0));
    track.memory("leetcode1277, 10,000 x 10,000: memory", &ours, &matrix, 4.0);
}
