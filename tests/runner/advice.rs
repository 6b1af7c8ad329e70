//! A failure shows its cause, and gets no advice that leads away from it.

use super::workspace::{Workspace, ECHO};
use predicates::prelude::*;
use predicates::str::contains;

/// Each method gives the right items in a wrong order.
fn reordered(method: &str, input: &str, expected: &str, is_advised: bool) {
    let solution =
        format!("use std::{{cell::RefCell, rc::Rc}}; impl Solution {{ pub fn {method} }}");
    let workspace = Workspace::with("leetcode", "", &solution);
    workspace.add_case("p", "sample-1", input, expected);
    let report = workspace.expect("check P=p", 1, &["WA ", "needs a checker"]);
    assert_eq!(report.contains("any-order"), is_advised, "{report}");
}

rows!(
    reordered,
    two_sum_gets_the_advice(
        "f(_: Vec<i32>, _: i32) -> Vec<i32> { vec![1, 0] }",
        "[2,7]\n9",
        "[0,1]",
        true
    ),
    so_do_groups(
        "f(a: Vec<String>) -> Vec<Vec<String>> { vec![a] }",
        r#"strs = ["ab","ba"]"#,
        r#"[["ba","ab"]]"#,
        true
    ),
    a_string_holds_no_list(
        "f(_: String) -> Vec<i32> { vec![2, 1] }",
        r#"s = "[1,2]""#,
        "[1,2]",
        true
    ),
    a_sort_does_not(
        "f(_: i32, a: Vec<i32>) -> Vec<i32> { a }",
        "k = 1, nums = [2, 1]",
        "[1,2]",
        false
    ),
    nor_does_a_spiral(
        "f(a: Vec<Vec<i32>>) -> Vec<i32> { a.concat() }",
        "[[1,2],[3,4]]",
        "[1,2,4,3]",
        false
    ),
    nor_does_a_merge(
        "f(a: Vec<i32>, b: Vec<i32>) -> Vec<i32> { [a, b].concat() }",
        "[1,3]\n[2]",
        "[1,2,3]",
        false
    ),
    nor_a_result_in_place("f(a: &mut Vec<i32>) { *a = vec![5, 6] }", "[1]", "[6,5]", false),
    nor_a_list(
        "f(a: Option<Box<ListNode>>) -> Option<Box<ListNode>> { a?.next }",
        "[0,1,2]",
        "[2,1]",
        false
    ),
    nor_a_tree(
        "f(_: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> { vec![vec![2], vec![1]] }",
        "[1,2]",
        "[[1],[2]]",
        false
    ),
);

const DRIVER: &str = "needs an examples/driver.rs";
const SAME: &str = "impl Solution { pub fn same(a: bool) -> bool { a } }";

fn misfit(input: &str, expected: &str, is_advised: bool) {
    let workspace = Workspace::with("leetcode", "", SAME);
    workspace.add_case("p", "sample-1", input, expected);
    let report = workspace.expect("check P=p", 1, &["FAIL ", "The driver cannot read"]);
    assert_eq!(report.contains(DRIVER), is_advised, "{report}");
}

rows!(
    misfit,
    a_hidden_argument_needs_a_driver("a = true, pos = 1", "true", true),
    also_on_a_line_of_its_own_with_its_name("a = true\npos = 1", "true", true),
    a_mistyped_answer_does_not("true", "True", false),
    nor_does_a_mistyped_argument("True", "true", false),
);

fn not_compiled(solution: &str, pieces: &[&str]) {
    let report = Workspace::with("leetcode", "", solution).expect("check P=p", 1, pieces);
    assert!(!report.contains(DRIVER), "{report}");
    let mut numbers = report.split(|c: char| !c.is_alphanumeric()).flat_map(str::parse::<u32>);
    assert!(numbers.all(|number| number < 100), "{report}");
}

rows!(
    not_compiled,
    a_struct_solution_is_named(
        &format!("struct Solution;\n{SAME}"),
        &["LeetCode supplies", "::: (hidden driver)\n", "::: p/src/solution.rs\n", " 1 | struct"]
    ),
    so_is_its_import(&format!("use super::Solution; {SAME}"), &["LeetCode supplies"]),
    a_mistyped_helper_needs_no_driver("impl Solution { pub fn f() -> i32 { gdc(1) } }", &["`gdc`"]),
    a_missing_import_has_no_line(
        "impl Solution { pub fn f() -> i32 { HashMap::new() } }",
        &["+ use std"]
    ),
    a_type_with_no_literal_is_named(
        "impl Solution { pub fn f() -> Option<u8> { None } }",
        &["Keep the types"]
    ),
);

#[test]
fn a_driver_of_ones_own_is_not_told_to_be_there() {
    let workspace = Workspace::with("leetcode", "", SAME);
    let driver = "struct Solution;\ninclude!(\"../src/solution.rs\");\nfn main() { oops() }";
    workspace.write("p/examples/driver.rs", driver);
    assert!(!workspace.expect("check P=p", 1, &["CE ", "driver.rs:3:"]).contains(DRIVER));
}

fn shown(input: &str, expected: &str, pieces: &[&str]) {
    let workspace = Workspace::with("codegolf", "", ECHO);
    workspace.add_case("p", "sample-1", input, expected);
    workspace.expect("check P=p", 1, pieces);
}

rows!(
    shown,
    a_sample_is_shown_whole(
        &format!("{}{}z", "1\n".repeat(99), "y".repeat(200)),
        "2",
        &["yz\n  line"]
    ),
    a_large_input_is_not(&"1\n".repeat(500), "2", &["… 489 more lines\n  line"]),
    a_no_break_space_is_named(
        "a b",
        "a\u{a0}b",
        &["no-break space (U+00A0) in the expected output"]
    ),
    also_on_a_line_of_its_own("3\n", "3\n\n\u{a0}\n", &["no-break space"]),
    also_in_the_input("a\u{200b}", "a", &["zero-width space (U+200B) in the input"]),
    three_decimals_get_a_tolerance("0.3333", "0.333", &["`tolerance = 1e-3`"]),
    so_do_two("0.3333", "0.33", &["`tolerance = 1e-2`"]),
);

fn with_a_zero(output: &str, expected: &str, names_the_sign: bool) {
    let workspace = Workspace::with("boj", "", ECHO);
    workspace.add_case("p", "sample-1", output, expected);
    let report = workspace.expect("check P=p", 1, &["WA "]);
    assert_eq!(report.contains("minus sign of a zero"), names_the_sign, "{report}");
    assert_eq!(report.contains("tolerance"), !names_the_sign, "{report}");
}

rows!(
    with_a_zero,
    a_minus_zero_gets_no_tolerance("1\n-0 -0.00", "1\n0 0.00", true),
    unless_a_number_differs_too("-0.00 0.33", "0.00 0.333", false),
);

fn laid_out(site: &str, output: &str, expected: &str, is_advised: bool) {
    let workspace = Workspace::with(site, "", ECHO);
    workspace.add_case("p", "sample-1", output, expected);
    let report = workspace.expect("check P=p", 1, &["WA "]);
    assert_eq!(report.contains("It passes with"), is_advised, "{report}");
}

rows!(
    laid_out,
    boj_may_take_a_line_break_for_a_space("boj", "0\n3 \n1\n", "0\n3 1", true),
    or_the_reverse("boj", "3 1 ", "3\r\n1\r\n", true),
    but_no_triangle_on_the_wrong_side("boj", "#\n##", " #\n##", false),
    nor_one_that_is_upside_down("boj", "##\n#", "##\n #", false),
    nor_a_wider_gap("boj", "# #", "#  #", false),
    nor_an_empty_line("boj", "1\n2", "1\n\n2", false),
    nor_any_of_these_in_another_case("boj", "a\naa", " A\nAA", false),
    a_tolerance_hides_no_layout("boj", " 0.5", " 0.50", true),
    another_site_may_take_any_layout("codeforces", "# #", "#  #", true),
);

#[test]
fn a_long_message_keeps_its_last_line() {
    let workspace = Workspace::with("codegolf", "checker = \"check\"", ECHO);
    workspace.write_script("p/check", r#"cmp -s "$2" "$3" && exit; seq 30; exit 1"#);
    workspace.add_case("p", "sample-1", "1", "2");
    workspace.expect(
        "check P=p",
        1,
        &["checker\n    1\n", "8\n    … 19 more lines\n    28\n", "30\n"],
    );
}

#[test]
fn a_long_line_keeps_its_end() {
    let workspace = Workspace::with("codegolf", "checker = \"check\"", ECHO);
    workspace.write_script("p/check", r#"cmp -s "$2" "$3" && exit; echo $(seq 300) why; exit 1"#);
    workspace.add_case("p", "sample-1", "1", "2");
    workspace.expect("check P=p", 1, &["checker\n    1 2 ", "…\n", "300 why\n"]);
}

fn silent(body: &str, is_advised: bool) {
    let solution = format!("use std::{{io::*, process::exit}}; fn main() {{ {body} }}");
    let report = Workspace::with("codegolf", "", &solution).expect("check P=p", 1, &["WA "]);
    assert_eq!(report.contains("flush"), is_advised, "{report}");
}

rows!(
    silent,
    an_exit_loses_what_is_buffered(
        "let mut o = BufWriter::new(stdout()); write!(o, \"3\"); exit(0)",
        true
    ),
    after_a_flush_it_loses_nothing("BufWriter::new(stdout()).flush().unwrap(); exit(0)", false),
    with_no_buffer_it_loses_nothing("exit(0)", false),
    nor_does_a_return("BufWriter::new(stdout());", false),
);

#[test]
fn run_tells_how_to_let_an_overflow_wrap() {
    let solution = "fn main() {
        let n: i8 = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();
        println!(\"{}\", i8::MIN / n + 127 + 127 + 127);
    }";
    let workspace = Workspace::with("boj", "", solution);
    let run = |words, input| workspace.command(words).write_stdin(input).assert();
    run("run P=p", "1").code(101).stderr(contains("RELEASE=1"));
    run("run P=p RELEASE=1", "1").success().stdout("-3\n");
    for panics_on_the_site_too in ["0", "-1"] {
        run("run P=p", panics_on_the_site_too).code(101).stderr(contains("RELEASE").not());
    }
}

#[test]
fn each_problem_gets_its_own_warning() {
    let solution = "fn main() { eprintln!(\"debug\"); println!(\"3\") }";
    let workspace = Workspace::with("codegolf", "", solution);
    workspace.add("q", "codegolf", "", solution);
    workspace.expect("paste", 0, &["AC   p ", "writes to stderr", "AC   q ", "writes to stderr"]);
}

/// Each of the three cases takes 40 seconds.
fn in_total(site: &str, solution: &str, seconds: &str, is_warned: bool) {
    let workspace = Workspace::with(site, seconds, solution);
    workspace.fake_times(40, 40);
    for name in ["a", "b"] {
        workspace.add_case("p", name, "1", "1");
    }
    let report = workspace.expect("check P=p", 0, &["AC "]);
    assert_eq!(report.contains("120000 ms together"), is_warned, "{report}");
}

const METHOD: &str = "impl Solution { pub fn same(n: i32) -> i32 { n } }";

rows!(
    in_total,
    leetcode_limits_the_total_time("leetcode", METHOD, "seconds = 119", true),
    a_total_within_the_limit_gets_no_warning("leetcode", METHOD, "seconds = 120", false),
    other_sites_limit_each_case("boj", ECHO, "seconds = 119", false),
);
