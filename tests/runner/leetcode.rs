//! LeetCode's problems, with nothing written but the method and its examples.

use super::workspace::Workspace;

const SHOW: &str = r#"use std::{cell::RefCell, rc::Rc};
    impl Solution {
        pub fn show(
            number: i64, real: f64, flag: bool, grid: &[Vec<char>], text: &str,
            list: Option<Box<ListNode>>, tree: Option<Rc<RefCell<TreeNode>>>,
        ) -> Vec<String> {
            println!("debugging");
            let second = list.unwrap().next.unwrap().val;
            let right = tree.unwrap().borrow().right.clone().unwrap();
            let right_left = right.borrow().left.as_ref().unwrap().borrow().val;
            vec![format!("{number} {real} {flag} {grid:?} {second} {right_left}"), text.into()]
        }
    }"#;

const VALUES: [&str; 7] =
    ["-5000000000", "0.50000", "true", "[['é'],[]]", r#""a = \"b\",\n""#, "[1,2]", "[1,null,2,3]"];
const OUTPUT: &str = r#"["-5000000000 0.5 true [['é'], []] 2 3", "a = \"b\",\n"]"#;

fn named(gap: &str) -> [String; 7] {
    VALUES.map(|value| format!("name_1 ={gap}{value}"))
}

fn example() -> String {
    let arguments = named("\u{a0}").join(", ");
    format!("Example 1:\n\nInput: {arguments}\nOutput: {OUTPUT}\u{200b}\nConstraints:\n")
}

#[test]
fn every_kind_of_argument_and_output_goes_through() {
    let workspace = Workspace::with("leetcode", "", SHOW);
    workspace.add_case("p", "sample-1", &VALUES.join("\n"), OUTPUT);
    workspace.add_case("p", "box", &named("\r\n").join("\r\n"), &format!("Output: {OUTPUT}"));
    workspace.write("p/cases/statement.in", example());
    workspace.expect("paste P=p", 0, &["AC   p                 3 cases"]);
    assert_eq!(workspace.paste("p").unwrap().trim_end(), SHOW);
}

fn faulty(input: String, expected: &str, pieces: &[&str]) {
    let workspace = Workspace::with("leetcode", "", SHOW);
    workspace.add_case("p", "sample-1", &input, expected);
    workspace.expect("check P=p", 1, pieces);
}

const MISFIT: &str = "FAIL p sample-1: the case does not fit";

rows!(
    faulty,
    an_argument_of_another_type(
        VALUES.join("\n").replace("true", "1"),
        OUTPUT,
        &[MISFIT, "argument 3: expected bool, found 1"]
    ),
    two_characters_for_one(
        VALUES.join("\n").replace('é', "ab"),
        OUTPUT,
        &[MISFIT, "argument 4: expected one character"]
    ),
    a_node_without_a_parent(
        VALUES.join("\n").replace("1,null,2", "1,null,null"),
        OUTPUT,
        &[MISFIT, "a parent for node 3"]
    ),
    too_few_arguments(
        VALUES[..6].join("\n"),
        OUTPUT,
        &[MISFIT, "argument 7: expected '[', found the end"]
    ),
    too_many_arguments(
        VALUES.join("\n") + "\n1",
        OUTPUT,
        &[MISFIT, "follows the last argument: expected nothing more"]
    ),
    an_expected_value_of_another_type(
        VALUES.join("\n"),
        "[1]",
        &[MISFIT, "the expected output: expected a string, found 1]"]
    ),
    words_after_the_expected_value(
        VALUES.join("\n"),
        "[] or so",
        &[MISFIT, "expected nothing more"]
    ),
    a_blank_expected_value(VALUES.join("\n"), "Output:\n", &["FAIL ", "has no expected output"]),
    two_examples_for_one_output(
        example().repeat(2),
        OUTPUT,
        &["in the case sample-1, the numbers of inputs"]
    ),
    two_outputs_that_differ(example(), "[]", &["its `Output:` and its expected output"]),
    an_example_in_an_unknown_layout(
        example() + "Ex 2: Input: 1 Output: 1",
        OUTPUT,
        &["FAIL ", "line 6 looks like"]
    ),
    a_wrong_answer_shows_what_was_printed(
        VALUES.join("\n"),
        "[]",
        &["WA   p sample-1", "stdout:\n    debugging"]
    ),
);

#[test]
fn the_panel_of_a_failed_submission_is_a_case() {
    let workspace =
        Workspace::with("leetcode", "", "impl Solution { pub fn same(a: i32) -> i32 { a } }");
    let panel = "Wrong Answer\r\nInput\r\na =\r\n-7\r\n\r\nUse Testcase\r\nOutput\r\nOWN\r\nExpected\r\nRIGHT";
    workspace.write("p/cases/failed.in", panel.replace("OWN", "7").replace("RIGHT", "-7"));
    workspace.expect("check P=p", 0, &["AC ", "2 cases"]);
    workspace.write("p/cases/failed.in", panel.replace("OWN", "-7").replace("RIGHT", "7"));
    workspace.expect("check P=p", 1, &["WA   p failed"]);
}

#[test]
fn a_method_that_returns_nothing_is_judged_by_what_it_changes() {
    let workspace = Workspace::new();
    let solution = "use std::{cell::RefCell, rc::Rc};
    struct ListNode;
    impl Solution {
        pub fn flip(_: i32, root: &mut Option<Rc<RefCell<TreeNode>>>, _: &mut Vec<i32>) {
            if let Some(root) = root {
                let root = &mut *root.borrow_mut();
                std::mem::swap(&mut root.left, &mut root.right);
            }
        }
    }";
    workspace.add("flip", "leetcode", "", solution);
    workspace.add_case("flip", "sample-1", "0\n[1,2,null,3,4]\n[]", "[1,null,2,3,4]");
    workspace.add_case("flip", "empty", "0\n[]\n[]", "[]");
    workspace.expect("check P=flip", 0, &["AC "]);
    let run = workspace
        .command("run P=flip")
        .write_stdin("Input: k = 0, root = [1,2,3], v = []")
        .assert();
    run.success().stdout("[1,3,2]\n");
}

#[test]
fn a_solution_may_not_have_a_main() {
    let workspace = Workspace::new();
    workspace.add(
        "with-main",
        "leetcode",
        "",
        "impl Solution { pub fn one() -> i32 { 1 } }\nfn main() {}",
    );
    workspace.expect("check P=with-main", 1, &["CE ", "LeetCode supplies `main`"]);
}

#[test]
fn state_that_outlives_a_case_fails_the_next() {
    let workspace = Workspace::new();
    let solution = "static TOTAL: std::sync::Mutex<u32> = std::sync::Mutex::new(0);
    impl Solution {
        pub fn total(list: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
            let mut total = TOTAL.lock().unwrap();
            *total += list.as_ref()?.val as u32;
            assert!(*total < 10);
            Some(Box::new(ListNode { val: *total as i32, next: list }))
        }
    }";
    workspace.add("total", "leetcode", "", solution);
    workspace.add_case("total", "sample-1", "[3]", "[3,3]");
    let report = workspace.expect("paste", 1, &["WA   total sample-1", "| [6,3]", "`static`"]);
    assert!(!report.contains("checker"), "{report}");
    workspace.add_case("total", "sample-2", "[]", "[]");
    workspace.expect("check P=total", 0, &["AC "]);
    workspace.add_case("total", "sample-3", "[2]", "[2,2]");
    let rerun = "rerun: make check P=total\n";
    workspace.expect("check P=total", 1, &["WA   total sample-3", "| [5,2]", "`static`", rerun]);
    workspace.add_case("total", "sample-3", "[9]", "[9,9]");
    workspace.expect("check P=total", 1, &["RE   total sample-3", "`static`"]);
}

#[test]
fn each_example_in_a_file_is_a_case() {
    let workspace = Workspace::new();
    workspace.add(
        "p",
        "leetcode",
        "",
        "impl Solution { pub fn add(a: i32, b: i32) -> i32 { a * b } }",
    );
    let examples =
        "Input: a = 2，b = 2\nOutput: 4\nExplaination: 2 + 2\nInput: a = 1, b = 2\nOutput: 3";
    workspace.write("p/cases/sample-1.in", examples);
    workspace.remove("p/cases/sample-1.out");
    workspace.expect("check P=p", 1, &["WA   p sample-1/2", "CASE=sample-1/2\n"]);
    workspace.expect("check P=p CASE=sample-1/1", 0, &["1 case,"]);
    workspace.expect("check P=p CASE=sample-1/3", 1, &["found no case"]);
    workspace.judge("run P=p CASE=sample-1").success().stdout("4\n2\n");
}

const TURN: &str =
    "impl Solution { pub fn turn(nums: &mut Vec<i32>) -> i32 { nums.reverse(); 2 } }";
const ANY_ORDER: &str = "compare = \"any-order\"";

/// The solution returns 2, and leaves `[3,2,1]`.
fn prefix(settings: &str, expected: &str, pieces: &[&str]) {
    let workspace = Workspace::with("leetcode", settings, TURN);
    workspace.add_case("p", "sample-1", "[1,2,3]", expected);
    let report = workspace.expect_verdict("check P=p", pieces);
    assert!(pieces.len() > 1 || !report.contains("warning"), "{report}");
}

rows!(
    prefix,
    a_length_and_a_prefix_are_both_judged("", "2, nums = [3,2,_]", &["AC "]),
    a_length_alone_gets_a_warning("", "2", &["AC ", "only the return value was judged"]),
    a_prefix_alone_tells_the_length("", "[3,2]", &["AC "]),
    a_longer_prefix_is_wa("", "[3,2,1]", &["WA "]),
    a_shorter_length_is_wa("", "1, nums = [3,_,_]", &["WA "]),
    another_order_suggests_the_setting_or_a_checker(
        "",
        "2, nums = [2,3,_]",
        &["WA ", ANY_ORDER, "needs a checker"]
    ),
    any_order_applies_to_the_prefix(ANY_ORDER, "2, nums = [2,3,_]", &["AC "]),
    any_order_still_minds_the_items(ANY_ORDER, "2, nums = [2,1,_]", &["WA "]),
);

#[test]
fn a_length_past_the_end_of_the_list_is_wa() {
    let workspace = Workspace::with("leetcode", "", TURN);
    workspace.add_case("p", "sample-1", "[1]", "[1]");
    workspace.expect("check P=p", 1, &["WA ", "| 2, [1]"]);
}

#[test]
fn any_order_is_only_for_leetcode() {
    Workspace::with("boj", ANY_ORDER, "").expect("check P=p", 1, &["FAIL ", "use a `checker`"]);
}

fn needs_a_driver(method: &str, verdict: &str) {
    let workspace = Workspace::with("leetcode", "", &format!("impl Solution {{ {method} }}"));
    workspace.expect("check P=p", 1, &[verdict, "needs an examples/driver.rs"]);
}

rows!(
    needs_a_driver,
    a_hidden_type("pub fn peak(hills: &HillArray) -> i32 { 3 }", "CE "),
    a_hidden_function("unsafe fn find(n: i32) -> i32 { guess(n) }", "CE "),
    a_hidden_method("pub fn find(&self, n: i32) -> i32 { self.isBad(n) }", "FAIL "),
);

#[test]
fn long_outputs_are_freed_between_cases() {
    let workspace = Workspace::new();
    let solution = "impl Solution {
        pub fn zeros(_: i32) -> Option<Box<ListNode>> {
            (0..100_000).fold(None, |next, _| Some(Box::new(ListNode { val: 0, next })))
        }
    }";
    workspace.add("p", "leetcode", "megabytes = 16\nstack = 1", solution);
    let zeros = format!("[{}]", vec!["0"; 100_000].join(","));
    for name in ["sample-1", "2", "3", "4"] {
        workspace.add_case("p", name, "0", &zeros);
    }
    workspace.expect("check P=p", 0, &["AC "]);
}

/// It returns the parent of `p`, which it knows only as the same node.
const PARENT: &str = "use std::{cell::RefCell, rc::Rc};
    type Tree = Option<Rc<RefCell<TreeNode>>>;
    impl Solution {
        pub fn parent(root: Tree, p: Tree) -> Tree {
            let children = [root.as_ref()?.borrow().left.clone(), root.as_ref()?.borrow().right.clone()];
            if children.iter().flatten().any(|child| Rc::ptr_eq(child, p.as_ref().unwrap())) {
                return root;
            }
            children.into_iter().find_map(|child| Self::parent(child, p.clone()))
        }
    }";

fn by_value(input: &str, expected: &str, pieces: &[&str]) {
    let workspace = Workspace::with("leetcode", "", PARENT);
    workspace.add_case("p", "sample-1", input, expected);
    workspace.expect_verdict("check P=p", pieces);
}

rows!(
    by_value,
    a_node_may_be_given_by_its_value("root = [5,-3,8,1], p = 1", "-3", &["AC "]),
    no_node_is_null("[5]\n5", "null", &["AC "]),
    another_node_is_wa("[5,-3,8,1]\n1", "5", &["WA ", "| -3"]),
    the_answer_may_still_be_a_tree("[5,-3,8,1]\n1", "[-3,1]", &["AC "]),
    a_second_tree_is_a_tree_of_its_own("[5,1]\n[1]", "[]", &["AC "]),
    a_value_must_be_in_the_tree("[5]\n9", "5", &["FAIL ", "argument 2: the tree has no node 9"]),
);

#[test]
fn a_solution_is_the_only_owner_of_its_tree() {
    let owners = "impl Solution { pub fn f(root: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>) -> usize {
        std::rc::Rc::strong_count(&root.unwrap())
    } }";
    let workspace = Workspace::with("leetcode", "", owners);
    workspace.add_case("p", "sample-1", "[5]", "1");
    workspace.expect("check P=p", 0, &["AC "]);
}

const ABOVE: &str = "impl Solution {
    pub fn above(nums: Vec<i32>, k: i32) -> i32 { nums.iter().filter(|&&n| n > k).count() as i32 }
}";
const JAR: &str = "struct Jar(i32);
    impl Jar { fn new(n: i32) -> Self { Jar(n) } fn get(&self) -> i32 { self.0 } }";
const TWO_CASES: &str = "[1,5,7]\n4\n[2,2]\n9\n";

fn from_the_box(solution: &str, input: &str, expected: &str, pieces: &[&str]) {
    let workspace = Workspace::with("leetcode", "", solution);
    workspace.add_case("p", "sample-1", input, expected);
    workspace.expect_verdict("check P=p", pieces);
}

rows!(
    from_the_box,
    each_case_of_the_box_is_judged(ABOVE, TWO_CASES, "2\n0\n", &["AC ", "2 cases"]),
    its_last_case_too(ABOVE, TWO_CASES, "2\n1\n", &["WA   p sample-1/2"]),
    a_box_may_have_empty_lines(
        ABOVE,
        "[5]\r\n4\r\n\r\n[2]\r\n9",
        "1\r\n\r\n0",
        &["AC ", "2 cases"]
    ),
    a_value_on_many_lines_is_no_box(ABOVE, "[1,\n5,\n7]\n4", "2", &["AC ", "1 case,"]),
    nor_are_names_on_lines_of_their_own(ABOVE, "nums =\n[5]\nk =\n4", "1", &["AC ", "1 case,"]),
    a_box_needs_every_answer(
        ABOVE,
        TWO_CASES,
        "2\n",
        &["FAIL ", "1 answer,", "have 2 lines, but it has 4"]
    ),
    and_no_more(
        ABOVE,
        TWO_CASES,
        "2\n0\n0\n0",
        &["FAIL ", "4 answers", "have 8 lines, but it has 4"]
    ),
    and_whole_cases(
        ABOVE,
        "[5]\n4\n[2]",
        "1\n0",
        &["FAIL ", "2 answers", "have 4 lines, but it has 3"]
    ),
    a_box_hides_no_fault_of_the_solution(
        "fn above() {}",
        TWO_CASES,
        "2\n0",
        &["FAIL ", "no function"]
    ),
    a_class_takes_two_lines(
        JAR,
        "[\"Jar\",\"get\"]\n[[1],[]]\n[\"Jar\"]\n[[2]]",
        "[null,1]\n[null]",
        &["AC ", "2 cases"]
    ),
);

#[test]
fn a_box_with_no_answers_can_be_run_but_not_judged() {
    let workspace = Workspace::with("leetcode", "", ABOVE);
    workspace.write("p/cases/box.in", TWO_CASES);
    workspace.expect("check P=p", 1, &["FAIL ", "box/1", "a .out file beside its .in file"]);
    workspace.command("run P=p").write_stdin(TWO_CASES).assert().success().stdout("2\n0\n");
}

/// It reserves a stack and a table of these sizes in MiB, and touches neither.
#[cfg(target_os = "linux")]
fn reserving(settings: &str, sizes: &str, pieces: &[&str]) {
    let solution = "impl Solution { pub fn reserve(stack: usize, table: usize) -> u8 {
        let work = move || std::hint::black_box(vec![0u8; table << 20])[0];
        std::thread::Builder::new().stack_size(stack << 20).spawn(work).unwrap().join().unwrap()
    } }";
    let workspace = Workspace::with("leetcode", settings, solution);
    workspace.add_case("p", "sample-1", sizes, "0");
    let report = workspace.expect_verdict("check P=p", pieces);
    assert_eq!(report.contains("a guess"), pieces.len() > 1, "{report}");
}

#[cfg(target_os = "linux")]
rows!(
    reserving,
    much_more_than_the_limit_may_be_reserved("megabytes = 256", "1024, 1700", &["AC "]),
    but_no_table_of_a_billion_integers("", "1, 3815", &["RE ", "only 3072 MiB"]),
    nor_such_a_stack("", "3815, 1", &["RE ", "only 3072 MiB"]),
    unless_the_limit_is_higher("megabytes = 4096", "1, 3815", &["AC "]),
    more_than_that_is_still_re("megabytes = 3200", "1, 3815", &["RE ", "only 3200 MiB"]),
    another_crash_is_not_blamed_on_it("", "1, 0", &["RE "]),
);

#[test]
#[cfg(target_os = "linux")]
fn what_a_case_leaks_still_counts_in_the_next() {
    let solution = "impl Solution { pub fn leak(n: u8) -> u8 {
        n + std::hint::black_box(vec![0u8; 2000 << 20].leak())[0]
    } }";
    let workspace = Workspace::with("leetcode", "", solution);
    workspace.expect("check P=p", 1, &["RE ", "only 3072 MiB", "in one process"]);
}
