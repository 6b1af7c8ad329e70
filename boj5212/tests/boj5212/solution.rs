//! The solution as a black box, since its owner may rewrite it.

use crate::{every_map_of_up_to_3_x_4, oracle};
use judge::programs::{compile, paste, Folder};
use judge::Random;
use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn it_matches_the_brute_force_on_every_small_map_and_on_random_ones() {
    let folder = Folder::new();
    let (paste, edition) = paste("boj5212", &folder);
    let mut solution = Command::new(compile(&paste, &["-O", "--edition", &edition], &folder));
    // Cargo's library path would slow every start.
    solution.env_clear().stdin(Stdio::piped()).stdout(Stdio::piped());

    let mut random = Random::new(1);
    let random_maps = (0..1000).map(|round| oracle::generate(&mut random, 1 + round / 10));
    for map in every_map_of_up_to_3_x_4().into_iter().chain(random_maps) {
        let expected = oracle::brute_force(&map);
        // The statement promises that some land stays.
        if expected.is_empty() {
            continue;
        }
        let child = solution.spawn().unwrap();
        child.stdin.as_ref().unwrap().write_all(map.as_bytes()).unwrap();
        let printed = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        assert!(printed.split_whitespace().eq(expected.lines()), "{map}gives\n{printed}");
    }
}
