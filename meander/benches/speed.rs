use judge::bench::{matrix_literal, ratio, Target, Track};
use judge::Random;
use meander::{verify::verify, Board};
use std::{fs, path::Path};

#[allow(dead_code)]
#[path = "../examples/oracle.rs"]
mod oracle;

fn main() {
    let (track, mut random) = (Track::open(), Random::new(189_164));
    let (mut ours, mut again) = (track.program("meander"), track.program("meander"));
    let [seven, hundred, thousand] = [7, 100, 1000].map(|side| {
        let meander = oracle::random_meander(&mut random, side);
        track.input(
            &side.to_string(),
            oracle::to_text(&oracle::keep_clues(&mut random, &meander, 25)),
        )
    });
    let check = |who: usize, puzzle: &Path| {
        let read = |text: Vec<u8>| Board::read(&text[..]).unwrap();
        verify(&read(fs::read(puzzle).unwrap()), &read(track.output(who))).unwrap();
    };

    let [time, least] = track.race(1001, [(&mut ours, &seven), (&mut track.floor(), &seven)]);
    check(0, &seven);
    ratio("meander, 7 x 7: ours / floor", time, least, Target::AtMost(1.25));

    let mut yardstick = track.single_file("leetcode1277/examples/ordinary_leetcode1277.rs", 3);
    let literal = track.input("literal", matrix_literal(&mut random, 1000, 90));
    let [large, small, pass] = track
        .race(21, [(&mut ours, &thousand), (&mut again, &hundred), (&mut yardstick, &literal)]);
    check(0, &thousand);
    check(1, &hundred);
    ratio(
        "meander, 10,000 cells: of 1000 x 1000 / of 100 x 100",
        large / 100,
        small,
        Target::AtMost(2.0),
    );
    ratio("meander, 1000 x 1000: ours / ordinary leetcode1277", large, pass, Target::AtMost(20.0));
    track.memory("meander, 1000 x 1000: memory", &ours, &thousand, 128.0);
}
