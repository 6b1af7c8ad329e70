//! An interactor decides, unless the solution fails first.

use super::workspace::Workspace;

/// Asks once, and then does as it is told.
const GUESSER: &str = r#"fn main() {
    let hear = || std::io::stdin().lines().next().unwrap().unwrap();
    println!("?");
    match hear().as_str() {
        "crash" => panic!("planted"),
        "mumble" => { print!("unflushed"); hear(); }
        "again" => { println!("? again"); hear(); }
        "chatter" => for number in 1..=100 { println!("? {number}"); hear(); },
        secret => println!("! {}", secret.len()),
    }
}"#;

const INTERACTOR: &str = r#"read -r question && [ "$question" = "?" ] || exit 1
cat "$1"
while read -r answer && [ "${answer#\? [0-9]}" != "$answer" ]; do echo no; done
echo "$answer" > "$2"
[ "$answer" = "! 6" ] && exit 3
[ "$answer" = "! 5" ] || { echo "not $answer" >&2; exit 1; }"#;

/// It passes on the last word that it hears, whatever that is.
const RELAY: &str = r#"echo abcde; read -r question; read -r answer; echo "$answer" > "$2""#;

fn guessing(secret: &str, interactor: &str, settings: &str) -> Workspace {
    let workspace =
        Workspace::with("codegolf", &format!("interactor = \"talk\"\n{settings}"), GUESSER);
    workspace.write_script("p/talk", interactor);
    workspace.remove("p/cases/sample-1.out");
    workspace.write("p/cases/sample-1.in", format!("{secret}\n"));
    workspace
}

fn told(secret: &str, code: i32, pieces: &[&str]) {
    let report = guessing(secret, INTERACTOR, "").expect("check P=p", code, pieces);
    assert!(!report.contains("flush"));
}

const TALK: &str = "transcript:\n    solution:   ?\n    interactor: abc\n    solution:   ! 3\n";

rows!(
    told,
    a_rejection_shows_the_transcript(
        "abc",
        1,
        &["WA ", "rejected by the interactor\n    not ! 3", TALK]
    ),
    a_crash_after_a_rejection_is_wa("again", 1, &["WA ", "not ? again"]),
    a_long_transcript_shows_its_end(
        "chatter",
        1,
        &["WA ", "transcript:\n    solution:   ? 96\n", "? 100\n"]
    ),
    a_broken_interactor_is_fail("abcdef", 1, &["FAIL p sample-1: the interactor failed"]),
    a_crash_before_a_rejection_is_re("crash", 1, &["RE ", "planted"]),
    an_unread_output_gets_a_warning(
        "abcde",
        0,
        &["AC ", "warning: the interactor writes an OUTPUT that nothing checks"]
    ),
);

#[test]
fn a_solution_that_waits_is_told_to_flush() {
    let workspace = guessing("mumble", INTERACTOR, "seconds = 0.1");
    workspace.expect("check P=p", 1, &["TLE ", "`flush` after every line"]);
}

#[test]
fn an_interactor_must_reject_junk() {
    let workspace = guessing("abcde", RELAY, "");
    workspace.expect("check P=p", 1, &["FAIL p sample-1: the interactor accepts junk"]);
}

#[test]
fn a_checker_reads_what_the_interactor_writes() {
    let workspace = guessing("! 5", RELAY, "checker = \"check\"");
    workspace.write_script("p/check", r#"cmp -s "$1" "$2""#);
    workspace.expect("check P=p", 0, &["AC "]);
    workspace.write("p/cases/sample-1.in", "! 4\n");
    workspace.expect("check P=p", 1, &["WA ", "rejected by the checker"]);
}
