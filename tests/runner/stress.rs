//! `stress`, on problems as `new` writes them.

use super::workspace::{supplied, Workspace, ECHO};

const STRESS: &str = "stress P=sum N=12 SEED=7";

/// A + B, with the oracle that the runner writes.
fn starter() -> Workspace {
    let workspace = Workspace::new();
    workspace.expect("new P=sum SITE=codegolf", 0, &[]);
    workspace.expect("stress P=sum N=1", 0, &["created sum/examples/oracle.rs", "AC   sum "]);
    workspace
}

fn plant_a_bug(workspace: &Workspace) {
    workspace.edit("sum/src/solution.rs", "a + b", "if a == 2 { 0 } else { a + b }");
    workspace.expect("paste P=sum", 0, &["AC "]);
}

/// The same with a bug, and with an oracle that the user has edited.
fn with_a_bug() -> Workspace {
    let workspace = starter();
    workspace.edit("sum/examples/oracle.rs", "i128", "i64");
    plant_a_bug(&workspace);
    workspace
}

#[test]
fn a_new_problem_passes() {
    starter().expect(STRESS, 0, &["SEED=7\n", "AC   sum ", "12 cases", "still the one for A + B"]);
}

#[test]
fn with_no_name_only_the_problems_that_have_an_oracle_are_tested() {
    let workspace = starter();
    workspace.write("notes/src/idea.txt", "a stray folder");
    workspace.expect("new P=a", 0, &[]);
    workspace.expect("new P=b", 0, &[]);
    workspace.expect("stress N=1", 0, &["AC   sum ", "no oracle in a, b."]);
}

#[test]
fn the_editor_understands_both_starters() {
    let workspace = starter();
    workspace.expect("new P=lc1", 0, &[]);
    workspace.expect("stress P=lc1 N=2", 0, &["created lc1/examples/oracle.rs", "AC "]);
    workspace.cargo("check --all-targets -p sum -p lc1");
}

#[test]
fn a_failing_input_is_saved_once_and_overwrites_no_other() {
    let workspace = with_a_bug();
    let saved = "saved: sum/cases/hack-7.in and .out";
    workspace.expect(STRESS, 1, &["input:\n    2 ", saved, "rerun: make stress P=sum N=12 SEED=7"]);
    assert_eq!(workspace.paste("sum"), None);
    workspace.expect("check P=sum", 1, &["WA   sum hack-7"]);
    workspace.expect(STRESS, 1, &[saved]);

    let hack = workspace.read("sum/cases/hack-7.in");
    workspace.add_case("sum", "hack-7", "3 3", "6");
    workspace.expect(STRESS, 1, &["saved: sum/cases/hack-7-2.in"]);
    assert_eq!(workspace.read("sum/cases/hack-7.in"), "3 3");
    assert_eq!(workspace.read("sum/cases/hack-7-2.in"), hack);
}

fn untrusted(input: &str, expected: &str, pieces: &[&str]) {
    let workspace = with_a_bug();
    workspace.add_case("sum", "stored", input, expected);
    workspace.expect(STRESS, 1, pieces);
    assert!(!workspace.has("sum/cases/hack-7.in"));
}

rows!(
    untrusted,
    a_brute_force_that_panics_on_a_stored_case_saves_nothing(
        "1 2 x",
        "3",
        &["WA ", "not saved, since on stored, the brute force ended"]
    ),
    nor_does_one_that_gets_it_wrong(
        "2 5",
        "10",
        &["FAIL sum: on stored, the brute force gives a different output", "| 7"]
    ),
);

#[test]
fn the_starters_oracle_saves_no_case_and_withdraws_no_paste() {
    let workspace = starter();
    plant_a_bug(&workspace);
    workspace.expect(STRESS, 1, &["FAIL sum case", "input:\n    2 ", "still the one for A + B"]);
    assert!(!workspace.has("sum/cases/hack-7.in") && workspace.paste("sum").is_some());
}

/// The problem's input is one number. The oracle's `main` has been edited, but not its generator.
fn with_the_starters_generator(settings: &str, file: &str, program: &str) {
    let workspace = starter();
    workspace.configure("sum", "codegolf", settings);
    workspace.edit(
        "sum/examples/oracle.rs",
        "oracle(generate, brute_force)",
        "generator(generate)",
    );
    workspace.write("sum/src/solution.rs", "fn main() { println!(\"3\") }");
    workspace.add_case("sum", "sample-1", "3", "3");
    workspace.write_script(file, program);
    if file.ends_with(".rs") {
        workspace.write(file, program);
    }
    let report =
        workspace.expect(STRESS, 1, &["FAIL ", "generator's input", "still the one for A + B"]);
    assert!(!report.contains("failed") && !workspace.has("sum/cases/hack-7.in"), "{report}");
}

rows!(
    with_the_starters_generator,
    a_right_brute_force_is_not_blamed(
        "",
        "sum/brute.rs",
        "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap().parse::<u8>().unwrap()) }"
    ),
    nor_is_a_right_interactor("interactor = 'talk'", "sum/talk", r#"[ "$(cat "$1")" = 3 ] || exit 3"#),
    nor_the_solution_that_it_rejects("interactor = 'talk'", "sum/talk", r#"read -r it; [ "$it" = "$(cat "$1")" ]"#),
);

const GENERATOR: &str =
    "fn main() { judge::generator(|random, _| random.int(-2..=2).to_string()); }";
const DROPS_THE_SIGN: &str = r#"fn main() {
    print!("{}", std::io::read_to_string(std::io::stdin()).unwrap().replace('-', ""));
}"#;
const STRESS_P: &str = "stress P=p N=9 SEED=1";

fn generated(site: &str, settings: &str, solution: &str) -> Workspace {
    let workspace = Workspace::with(site, settings, solution);
    workspace.write("p/examples/oracle.rs", GENERATOR);
    workspace
}

#[test]
fn a_generator_alone_is_not_enough() {
    generated("codegolf", "", ECHO).expect(
        STRESS_P,
        1,
        &["FAIL p", "the brute force prints nothing"],
    );
}

#[test]
fn nor_is_it_beside_a_checker_that_needs_the_expected_output() {
    let workspace = generated("codegolf", "checker = \"check\"", ECHO);
    workspace.write_script("p/check", r#"cmp -s "$3" "$2""#);
    workspace.expect(STRESS_P, 1, &["FAIL p", "the checker needs the expected output"]);
}

#[test]
fn another_checker_needs_no_brute_force() {
    let workspace = generated("codegolf", "checker = \"check\"", DROPS_THE_SIGN);
    workspace.write_script("p/check", r#"cmp -s "$1" "$2""#);
    workspace.expect(STRESS_P, 1, &["WA ", "input:\n    -", "saved: p/cases/hack-1.in"]);
    workspace.expect("check P=p", 1, &["WA   p hack-1"]);
    workspace.write("p/src/solution.rs", ECHO);
    workspace.expect("check P=p", 0, &["AC ", "2 cases"]);
    workspace.expect(STRESS_P, 0, &["AC ", "9 cases"]);
}

#[test]
fn a_checker_that_fails_shows_the_input() {
    let workspace = generated("codegolf", "checker = \"check\"", ECHO);
    workspace.write_script("p/check", r#"grep -q -e - "$1" && exit 3; cmp -s "$1" "$2""#);
    workspace.expect(STRESS_P, 1, &["FAIL p case", "the checker failed", "input:\n    -"]);
}

fn second_solution(brute_force: &str, pieces: &[&str]) {
    let workspace = generated("codegolf", "", DROPS_THE_SIGN);
    workspace.write("p/brute.rs", brute_force);
    workspace.expect(STRESS_P, 1, pieces);
    assert_eq!(workspace.has("p/cases/hack-1.in"), pieces[0] == "WA ");
}

rows!(
    second_solution,
    it_is_the_brute_force(ECHO, &["WA ", "input:\n    -", "saved: p/cases/hack-1.in"]),
    its_compile_error_is_fail("fn main() { oops }", &["FAIL p: the brute force does not compile", "p/brute.rs:1"]),
    it_must_get_the_stored_cases_right("fn main() { println!(\"4\") }", &["FAIL p: on sample-1, the brute force"]),
    its_panic_shows_the_input(
        "fn main() { println!(\"{}\", shared_io::Reader::new(std::io::stdin()).parse::<u8>().unwrap()) }",
        &["FAIL p: the brute force failed", "p/brute.rs:1", "input:\n    -"],
    ),
);

#[test]
fn it_may_start_as_a_copy_of_the_solution() {
    let workspace = generated("boj", "", DROPS_THE_SIGN);
    workspace.write("p/brute.rs", DROPS_THE_SIGN);
    workspace.expect(STRESS_P, 0, &["AC "]);
}

#[test]
fn on_leetcode_it_has_the_driver_and_the_sites_crates() {
    let method = |body| {
        format!("impl Solution {{ pub fn keep(nums: &mut Vec<i32>) -> i32 {{ {body}; 1 }} }}")
    };
    let workspace = Workspace::with("leetcode", "", &method("nums[0] = nums[0].abs()"));
    workspace.serve(supplied::LEETCODE);
    workspace.publish("rand", "0.8.0", "", "pub fn nothing() {}");
    workspace.add_case("p", "sample-1", "[3]", "1, nums = [3]");
    workspace.write("p/brute.rs", method("rand::nothing()"));
    workspace.write(
        "p/examples/oracle.rs",
        "fn main() { judge::generator(|_, _| \"nums = [-4]\".into()); }",
    );
    workspace.expect(STRESS_P, 1, &["WA ", "saved: "]);
    assert_eq!(workspace.read("p/cases/hack-1.out"), "1, [-4]\n");
}

#[test]
fn an_oracle_may_use_a_crate_that_only_cargo_has() {
    let workspace = starter();
    workspace.serve("");
    workspace.publish("helper", "1.0.0", "", "pub type Wide = i128;");
    workspace.edit("sum/Cargo.toml", "[dev-dependencies]", "[dev-dependencies]\nhelper = \"1\"");
    workspace.edit("sum/examples/oracle.rs", "i128", "helper::Wide");
    workspace.expect(STRESS, 0, &["AC   sum "]);
}
