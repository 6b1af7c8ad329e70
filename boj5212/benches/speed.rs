use judge::bench::{ratio, Target, Track};
use judge::Random;

#[allow(dead_code)]
#[path = "../examples/oracle.rs"]
mod oracle;

fn main() {
    let (track, mut random) = (Track::open(), Random::new(5212));
    let (mut ours, mut floor) = (track.program("boj5212"), track.floor());
    let mut ordinary = track.single_file("boj5212/examples/ordinary_boj5212.rs", 3);

    let text = oracle::random_map(&mut random, 10, 10, 50);
    let map = track.input("small", &text);
    let [time, least] = track.race(1001, [(&mut ours, &map), (&mut floor, &map)]);
    assert_eq!(track.output(0), oracle::brute_force(&text).as_bytes());
    ratio("boj5212, 10 x 10: ours / floor", time, least, Target::AtMost(1.25));

    let map = track.input("large", oracle::random_map(&mut random, 10_000, 10_000, 50));
    let [time, usual, least] =
        track.race(7, [(&mut ours, &map), (&mut ordinary, &map), (floor.arg("write"), &map)]);
    assert!(track.output(0) == track.output(1), "the answers differ");
    ratio("boj5212, 10,000 x 10,000: ordinary / ours", usual, time, Target::AtLeast(20.0));
    ratio("boj5212, 10,000 x 10,000: ours / floor", time, least, Target::AtMost(3.0));
    track.memory("boj5212, 10,000 x 10,000: memory", &ours, &map, 20.0);
}
