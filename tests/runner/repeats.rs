//! A sample is run again, as the site might run it.

use super::workspace::{Workspace, ECHO};

const UNSTEADY: &str = "changes from run to run. The usual cause is the order of a hash table";

/// It runs its input as a script, in which `$run` counts the runs of the judged build from 1.
fn counting(site: &str, settings: &str, script: &str) -> Workspace {
    let solution = "fn main() {
        if !cfg!(debug_assertions) {
            std::process::exit(std::process::Command::new(\"/bin/sh\").status().unwrap().code().unwrap());
        }
    }";
    let workspace = Workspace::with(site, settings, solution);
    let runs = workspace.root.join("runs");
    let count = format!("echo >> '{0}'; run=$(($(/usr/bin/wc -l < '{0}')))", runs.display());
    workspace.add_case("p", "sample-1", &format!("{count}; {script}"), "3");
    workspace
}

fn unsteady(script: &str, pieces: &[&str]) {
    let workspace = counting("boj", "", script);
    workspace.expect("paste P=p", 1, pieces);
    assert_eq!(workspace.paste("p"), None);
}

rows!(
    unsteady,
    a_later_wrong_output_is_wa(
        "[ $run = 3 ] && echo 4 || echo 3",
        &["WA ", "| 4", UNSTEADY, "needs a checker"]
    ),
    also_after_a_slow_first_start(
        "[ $run = 1 ] && /bin/sleep 0.3; echo $((2 + run))",
        &["WA ", UNSTEADY]
    ),
    also_if_the_time_for_more_runs_is_over(
        "[ $run = 2 ] && /bin/sleep 0.7; [ $run = 3 ] && echo 4 || echo 3",
        &["WA ", UNSTEADY]
    ),
    a_later_crash_is_re("echo 3; [ $run != 3 ]", &["RE ", UNSTEADY]),
    a_first_failure_gets_the_same_cause("[ $run = 1 ] && echo 4 || echo 3", &["WA ", UNSTEADY]),
);

#[test]
fn a_steady_failure_is_not_called_unsteady() {
    assert!(!counting("boj", "", "echo 4").expect("check P=p", 1, &["WA "]).contains("hash"));
}

#[test]
fn outputs_that_differ_may_all_be_right() {
    let workspace = counting("boj", "checker = \"check\"", "echo 3 $run");
    workspace.write_script("p/check", r#"[ "$(head -c 1 "$2")" = 3 ]"#);
    workspace.expect("check P=p", 0, &["AC "]);
    assert!(workspace.read("runs").len() > 2);
    workspace.remove("runs");
    workspace.write_script("p/check", r#"grep -Eqx '3( 1)?' "$2""#);
    assert!(!workspace.expect("check P=p", 1, &["WA ", UNSTEADY]).contains("needs a checker"));
}

#[test]
fn a_slow_sample_runs_once() {
    let workspace = counting("boj", "", "echo 3");
    workspace.fake_times(1, 1);
    workspace.expect("check P=p", 0, &["AC "]);
    assert_eq!(workspace.read("runs").len(), 1);
}

#[test]
fn the_first_cases_stand_in_for_missing_samples() {
    let workspace = counting("boj", "", "[ $run = 2 ] && echo 4 || echo 3");
    workspace.add_case("p", "1", &workspace.read("p/cases/sample-1.in"), "3");
    workspace.add_case("p", "sample-1", "echo 3", "3");
    workspace.expect("check P=p", 0, &["AC "]);
    for file in ["runs", "p/cases/sample-1.in", "p/cases/sample-1.out"] {
        workspace.remove(file);
    }
    workspace.expect("check P=p", 1, &["WA   p 1", UNSTEADY]);
}

#[test]
fn a_saved_hack_is_repeated_too() {
    let workspace = counting("boj", "", "[ $run = 2 ] && echo 4 || echo 3");
    workspace.add_case("p", "hack-1", &workspace.read("p/cases/sample-1.in"), "3");
    workspace.add_case("p", "sample-1", "echo 3", "3");
    workspace.expect("check P=p", 1, &["WA   p hack-1", UNSTEADY]);
}

/// The case is no sample, so it has run only once before the run with CRLF.
fn not_for_crlf(script: &str) {
    let workspace = counting("codeforces", "", script);
    workspace.add_case("p", "own", &workspace.read("p/cases/sample-1.in"), "3");
    let report = workspace.expect("check P=p CASE=own", 1, &["WA ", UNSTEADY]);
    assert!(!report.contains("CRLF"));
}

rows!(
    not_for_crlf,
    crlf_is_not_blamed_for_an_unsteady_output("echo $((2 + run)) #"),
    nor_is_it_thanked_for_one("[ $run = 1 ] && echo 4 || echo 3 #"),
);

#[test]
fn an_interaction_is_repeated_too() {
    let workspace =
        Workspace::with("codeforces", "interactor = \"talk\"", "fn main() { println!(\"3\") }");
    workspace.write_script("p/talk", "read -r it; [ \"$it\" = 3 ] && mkdir once");
    workspace.expect("check P=p", 1, &["WA ", UNSTEADY]);
}

/// These runs on the input 1 are wrong. The second is the one with all cases in one process.
fn on_leetcode(wrong_runs: &str) {
    let workspace = Workspace::with("leetcode", "", "");
    let solution = format!(
        "impl Solution {{ pub fn same(n: i32) -> i32 {{
            let is_new = |run: &i32| std::fs::create_dir(format!(\"{}/run-{{run}}\")).is_ok();
            let counts = n == 1 && !cfg!(debug_assertions);
            n + i32::from(counts && matches!((1..).find(is_new).unwrap(), {wrong_runs}))
        }} }}",
        workspace.root.display()
    );
    workspace.write("p/src/solution.rs", solution);
    workspace.add_case("p", "own", "1", "1");
    assert!(!workspace.expect("check P=p", 1, &["WA   p own", UNSTEADY]).contains("static"));
}

rows!(
    on_leetcode,
    a_static_that_is_not_there_is_not_blamed("2"),
    nor_is_one_if_the_answer_is_unsteady_alone("2 | 4 if { static _A: u8 = 0; true }"),
);

const POPS: &str = "fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!(\"{}\", line.trim_end_matches('\\n').len() + 2);
}";

fn line_ends(site: &str, solution: &str, input: &str, pieces: &[&str]) {
    let workspace = Workspace::with(site, "", solution);
    workspace.add_case("p", "sample-1", input, "3");
    workspace.expect_verdict("check P=p", pieces);
}

const NEEDS_AN_END: &str = "fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!(\"{}\", text.split_once(char::is_whitespace).unwrap().0);
}";

const COUNTS: &str = "fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!(\"{}\", text.lines().collect::<String>().len());
}";

rows!(
    line_ends,
    codeforces_has_crlf("codeforces", POPS, "a\n", &["WA ", "| 4", "CRLF"]),
    also_after_a_last_line_that_has_no_end("codeforces", POPS, "a", &["WA ", "CRLF"]),
    other_sites_do_not("atcoder", POPS, "a\n", &["AC "]),
    it_must_pass_without_crlf_too(
        "codeforces",
        POPS,
        "\n",
        &["WA ", "| 2", "passes only if", "trim_end"]
    ),
    a_missing_last_line_end_is_named("codeforces", NEEDS_AN_END, "3", &["RE ", "so add one"]),
    no_line_gets_a_second_cr("codeforces", COUNTS, "a\r\nb\nc", &["AC "]),
);

/// The sample passes with both kinds of line end, since it is stored with CRLF.
fn stored(name: &str, input: &str) {
    let workspace = Workspace::with("codeforces", "", POPS);
    workspace.add_case("p", "sample-1", "a\r\n", "4");
    workspace.add_case("p", name, input, "3");
    for command in ["check P=p", &format!("check P=p CASE={name}"), "paste P=p"] {
        workspace.expect(command, 1, &[&format!("WA   p {name}"), "CRLF"]);
    }
}

rows!(
    stored,
    a_small_case_gets_crlf_whichever_command_runs_it("own", "a\n"),
    so_does_a_large_one("own", &format!("a\n{}", "b".repeat(70_000))),
    so_does_a_saved_hack("hack-1", "a\n"),
);

#[test]
fn a_named_input_file_gets_crlf_too() {
    let solution = "fn main() { println!(\"{}\", std::fs::read(\"a.in\").unwrap().len()) }";
    let workspace = Workspace::with("codeforces", "input = \"a.in\"", solution);
    workspace.add_case("p", "sample-1", "ab\n", "3");
    workspace.expect("check P=p", 1, &["WA ", "| 4", "CRLF"]);
}

/// It touches as many mebibytes as the input says, but 80 if that has CRLF.
fn over_a_limit_with_crlf(mebibytes: &str, advice: &str) {
    let solution = "fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let mebibytes: usize = text.trim_end_matches('\\n').parse().unwrap_or(80);
        println!(\"{}\", 2 + std::hint::black_box(vec![1u8; mebibytes << 20])[0]);
    }";
    let workspace = Workspace::with("codeforces", "megabytes = 64", solution);
    workspace.add_case("p", "own", mebibytes, "3");
    workspace.expect("check P=p CASE=own", 1, &["MLE ", "CRLF", advice]);
}

rows!(
    over_a_limit_with_crlf,
    the_code_for_line_ends_is_blamed_for_a_limit("36", "trim_end"),
    unless_the_first_run_was_near_it_too("54", "near the limit too"),
);

#[test]
fn a_sample_of_another_folder_is_repeated_beside_the_problems_own() {
    let workspace = counting("boj", "", "[ $run = 2 ] && echo 4 || echo 3");
    workspace.add_case("more", "sample-1", &workspace.read("p/cases/sample-1.in"), "3");
    workspace.add_case("p", "sample-1", "echo 3", "3");
    workspace.expect("paste P=p CASES=more/cases", 1, &["WA   p more/cases/sample-1", UNSTEADY]);
}

#[test]
fn a_checker_gets_the_input_as_it_is_stored() {
    let workspace = Workspace::with("codeforces", "checker = \"check\"", ECHO);
    workspace.write_script("p/check", r#"[ "$(cat "$1")" = "$(head -c 1 "$2")" ]"#);
    workspace.expect("check P=p", 0, &["AC "]);
}
