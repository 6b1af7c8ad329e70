//! Checkers and interactors.

use super::sandbox::{Sandbox, ECHO};

#[test]
fn a_checker_is_obeyed_but_not_trusted() {
    let sandbox = Sandbox::new("checker");
    sandbox.add("echo", "codegolf", "checker = \"check\"", ECHO);
    sandbox.expect("check P=echo", 1, &["FAIL echo: the checker echo/check is not there"]);

    // The output is the checker's exit code.
    let obedient =
        r#"[ $# = 3 ] || exit 3; code=$(cat "$2"); echo "it is $code" >&2; exit "${code:-0}""#;
    sandbox.write_script("echo/check", obedient);
    for (output, expected, code, report) in [
        ("00", "0", 0, "AC "),
        ("1", "0", 1, "WA   echo sample-1: the paste is rejected by the checker\n    it is 1"),
        ("2", "0", 1, "WA "),
        ("4", "0", 1, "WA "),
        ("8", "0", 1, "WA "),
        (
            "3",
            "0",
            1,
            "FAIL echo sample-1: the checker failed: it ended with exit code 3\n    it is 3",
        ),
        ("0", "1", 1, "FAIL echo sample-1: the checker rejects the expected output"),
        (" ", "0", 1, "WA "),
        ("\n", "0", 1, "FAIL echo sample-1: the checker accepts an empty output"),
        ("", "", 0, "AC "),
    ] {
        sandbox.add_case("echo", "sample-1", output, expected);
        sandbox.expect("check P=echo", code, &[report]);
    }

    // A score is the exit code, and none of them is a pass.
    for score in [0, 50] {
        let partial = format!("echo 'partially correct ({score})' >&2; exit {score}");
        sandbox.write_script("echo/check", &format!(r#"cmp -s "$2" "$3" || {{ {partial}; }}"#));
        sandbox.add_case("echo", "sample-1", "1", "2");
        sandbox.expect("check P=echo", 1, &["WA ", "partially correct"]);
    }
    for (file, advice) in [("check.cpp", "Compile it first"), ("check.py", "chmod +x")] {
        sandbox.configure("echo", "codegolf", &format!("checker = {file:?}"));
        sandbox.write(&format!("echo/{file}"), "");
        sandbox.expect("check P=echo", 1, &["FAIL echo: the checker", advice]);
    }

    sandbox.configure("echo", "codegolf", "checker = \"--verify\"");
    sandbox.expect("check P=echo", 1, &["FAIL echo sample-1: the checker accepts junk"]);
    sandbox.configure("echo", "codegolf", "checker = \"check.rs\"");
    sandbox.write("echo/check.rs", "fn main() { oops }");
    sandbox.expect(
        "check P=echo",
        1,
        &["FAIL echo: the checker does not compile", "echo/check.rs:1"],
    );
    sandbox.write("echo/check.rs", "fn main() { let async = 1; panic!(\"{}\", async) }");
    sandbox.expect("check P=echo", 1, &["the checker failed", "panicked at echo/check.rs:1:"]);
}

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

#[test]
fn an_interactor_decides_unless_the_solution_fails_first() {
    let sandbox = Sandbox::new("interactor");
    sandbox.add("guess", "codegolf", "interactor = \"talk\"", GUESSER);
    sandbox.write_script("guess/talk", INTERACTOR);
    sandbox.remove("guess/cases/sample-1.out");
    let expect = |secret: &str, code, pieces: &[&str]| {
        sandbox.write("guess/cases/sample-1.in", format!("{secret}\n"));
        sandbox.expect("check P=guess", code, pieces)
    };
    let talk = "transcript:\n    solution:   ?\n    interactor: abc\n    solution:   ! 3\n";
    expect("abc", 1, &["WA ", "rejected by the interactor\n    not ! 3", talk]);
    expect("again", 1, &["WA ", "not ? again"]);
    expect("chatter", 1, &["WA ", "transcript:\n    solution:   ? 96\n", "? 100\n"]);
    expect("abcdef", 1, &["FAIL guess sample-1: the interactor failed"]);
    assert!(!expect("crash", 1, &["RE ", "planted"]).contains("flush"));
    expect("abcde", 0, &["AC ", "warning: the interactor writes an OUTPUT that nothing checks"]);
    sandbox.configure("guess", "codegolf", "interactor = \"talk\"\nseconds = 0.1");
    expect("mumble", 1, &["TLE ", "`flush` after every line"]);

    sandbox.write_script(
        "guess/talk",
        "echo abcde; read -r question; read -r answer; echo \"$answer\" > \"$2\"",
    );
    expect("abcde", 1, &["FAIL guess sample-1: the interactor accepts junk"]);
    sandbox.configure("guess", "codegolf", "interactor = \"talk\"\nchecker = \"check\"");
    sandbox.write_script("guess/check", r#"cmp -s "$1" "$2""#);
    expect("! 5", 0, &["AC "]);
    expect("! 4", 1, &["WA ", "rejected by the checker"]);
}
