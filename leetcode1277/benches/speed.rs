use judge::bench::{matrix_literal, ratio, take_turns, Target, Track};
use judge::Random;
use std::time::Duration;

fn main() {
    let (track, mut random) = (Track::open(), Random::new(1277));
    kernels(&track, &mut random);
    let (mut ours, mut floor) = (track.program("leetcode1277"), track.floor());
    let mut ordinary = track.single_file("leetcode1277/examples/ordinary_leetcode1277.rs", 3);

    let small = track.input("small", matrix_literal(&mut random, 300, 90));
    track.race(1, [(&mut ours, &small), (&mut ordinary, &small)]);
    assert_eq!(track.output(0), track.output(1));
    let [time, least] = track.race(1001, [(&mut ours, &small), (&mut floor, &small)]);
    ratio("leetcode1277, 300 x 300: ours / floor", time, least, Target::AtMost(1.25));

    let large = track.input("large", matrix_literal(&mut random, 10_000, 90));
    let [time, least, usual] =
        track.race(7, [(&mut ours, &large), (&mut floor, &large), (&mut ordinary, &large)]);
    assert_eq!(track.output(0), track.output(2));
    ratio("leetcode1277, 10,000 x 10,000: ordinary / ours", usual, time, Target::AtLeast(20.0));
    ratio("leetcode1277, 10,000 x 10,000: ours / floor", time, least, Target::AtMost(6.0));
    track.memory("leetcode1277, 10,000 x 10,000: memory", &ours, &large, 4.0);
}

fn kernels(track: &Track, random: &mut Random) {
    const ROUNDS: usize = 301;
    for level in [2, 3] {
        let mut kernels = track.single_file("leetcode1277/examples/kernels.rs", level);
        for percent in [50, 90, 99, 100] {
            // A new matrix each round, or the branch predictor would learn it by heart.
            let literals: String =
                (0..ROUNDS).map(|_| matrix_literal(random, 300, percent)).collect();
            track.race(1, [(&mut kernels, &track.input("literals", literals))]);
            let printed = String::from_utf8(track.output(0)).unwrap();
            let mut times = printed.split_whitespace().map(|time| time.parse().unwrap());
            let [textbook, ours] =
                take_turns(ROUNDS, |_| Duration::from_nanos(times.next().unwrap()));
            let what =
                format!("count_squares, {percent} % ones, opt-level {level}: textbook / ours");
            ratio(&what, textbook, ours, Target::AtLeast(5.0));
        }
    }
}
