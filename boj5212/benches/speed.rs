//! Races the local program against one that only reads, and against the ordinary solution.

use judge::bench::{ratio, Target, Track};
use judge::Random;
use std::process::Command;

#[allow(dead_code)]
#[path = "../examples/oracle.rs"]
mod oracle;

// A program of its own, named here so that rustfmt and clippy see it.
#[allow(dead_code)]
#[path = "baselines/ordinary.rs"]
mod ordinary;

fn main() {
    let track = Track::open();
    let mut random = Random::new(5212);
    at_the_statements_size(&track, &mut random);
    far_past_it(&track, &mut random);
}

fn at_the_statements_size(track: &Track, random: &mut Random) {
    let mut ours = Command::new(env!("CARGO_BIN_EXE_boj5212"));
    let mut floor = track.floor();
    let text = oracle::random_map(random, 10, 10, 50);
    let map = track.input("small", &text);

    let [time, least] = track.race(1001, [(&mut ours, &map), (&mut floor, &map)]);
    assert_eq!(track.output(0), oracle::brute_force(&text).as_bytes());
    ratio("boj5212, 10 x 10: ours / floor", time, least, Target::AtMost(1.25));
}

fn far_past_it(track: &Track, random: &mut Random) {
    let mut ours = Command::new(env!("CARGO_BIN_EXE_boj5212"));
    let mut ordinary = track.single_file("benches/baselines/ordinary.rs", 3);
    let mut floor = track.floor();
    floor.arg("write");
    let map = track.input("large", oracle::random_map(random, 10_000, 10_000, 50));

    let [time, usual, least] =
        track.race(7, [(&mut ours, &map), (&mut ordinary, &map), (&mut floor, &map)]);
    assert!(track.output(0) == track.output(1), "the answers differ");
    ratio("boj5212, 10,000 x 10,000: ordinary / ours", usual, time, Target::AtLeast(20.0));
    ratio("boj5212, 10,000 x 10,000: ours / floor", time, least, Target::AtMost(3.0));
    track.memory("boj5212, 10,000 x 10,000: memory", &ours, &map, 20.0);
}
