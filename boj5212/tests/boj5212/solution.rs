//! The solution as a black box, since its owner may rewrite it.

use crate::{every_map_of_up_to_3_x_4, oracle};
use judge::programs::{compile, paste, try_compile, Folder};
use judge::Random;
use std::cell::OnceCell;
use std::fs::{self, File};
use std::process::Command;

/// Calls the solution once for each map, after it has added that map to the file on stdin.
const DRIVER: &str = r##"
fn main() {
    use ::std::{fs, io, io::Write, process, thread, time::Duration};
    thread::spawn(|| {
        thread::sleep(Duration::from_secs(5));
        process::exit(1)
    });
    let mut stdin = fs::File::options().append(true).open("stdin").unwrap();
    for map in fs::read_to_string("maps").unwrap().split('#') {
        stdin.write_all(map.as_bytes()).unwrap();
        solve_one_map();
        io::stdout().write_all(b"#\n").unwrap();
    }
}"##;

/// What the solution prints for each map, if it can solve one after another. It need not be able
/// to, so any of these may be wrong or missing.
fn outputs_of_one_process(paste: &str, flags: &[&str], maps: &[String]) -> Vec<String> {
    if !paste.contains("fn main() {") {
        return Vec::new();
    }
    let folder = Folder::new();
    let source = paste.replace("fn main() {", "fn solve_one_map() {") + DRIVER;
    let Ok(program) = try_compile(&folder.write("Main.rs", source), flags, &folder) else {
        return Vec::new();
    };
    let mut program = Command::new(program);
    program.current_dir(folder.write("maps", maps.join("#")).with_file_name(""));
    let output = program.stdin(File::open(folder.write("stdin", "")).unwrap()).output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    let finished = printed.split_inclusive('#').filter_map(|it| it.strip_suffix('#'));
    finished.map(String::from).collect()
}

/// Starting a process for every map would take most of the time of `make check`. So a map gets its
/// own process only if the shared one did not give the right answer.
#[test]
fn it_matches_the_brute_force_on_every_small_map_and_on_random_ones() {
    let mut random = Random::new(1);
    let mut maps = every_map_of_up_to_3_x_4();
    maps.extend((0..1000).map(|round| oracle::generate(&mut random, 1 + round / 10)));
    let solved = maps.into_iter().map(|map| (oracle::brute_force(&map), map));
    // The statement promises that some land stays.
    let (answers, maps): (Vec<_>, Vec<_>) = solved.filter(|(answer, _)| !answer.is_empty()).unzip();

    let folder = Folder::new();
    let (paste, edition) = paste("boj5212", &folder);
    let flags = ["-O", "--edition", &edition];
    let outputs = outputs_of_one_process(&fs::read_to_string(&paste).unwrap(), &flags, &maps);
    let program = OnceCell::new();
    for (number, (map, expected)) in maps.iter().zip(&answers).enumerate() {
        let is_right = |printed: &String| printed.split_whitespace().eq(expected.lines());
        if outputs.get(number).is_some_and(is_right) {
            continue;
        }
        let mut alone = Command::new(program.get_or_init(|| compile(&paste, &flags, &folder)));
        // Cargo's library path would slow every start.
        alone.env_clear().stdin(File::open(folder.write("map", map)).unwrap());
        let printed = String::from_utf8(alone.output().unwrap().stdout).unwrap();
        assert!(is_right(&printed), "{map}gives\n{printed}");
    }
}

#[test]
fn a_solution_that_cannot_share_a_process_gets_no_outputs_from_one() {
    let solution = "#![no_main] #[no_mangle] fn main() { println!(\"X\") }";
    let outputs = outputs_of_one_process(solution, &["--edition=2021"], &["1 1\nX\n".into()]);
    assert_eq!(outputs, [""; 0]);
}
