//! LeetCode's design classes, which need no driver of their own.

use super::workspace::Workspace;

const CLASS: &str = "use std::sync::atomic::{AtomicI32, Ordering};
    static MADE: AtomicI32 = AtomicI32::new(0);
    struct Solution { list: Option<Box<ListNode>> }
    struct Helper;
    impl Solution {
        fn new(list: Option<Box<ListNode>>) -> Self { MADE.fetch_add(1, Ordering::Relaxed); Self { list } }
        fn r#move(&mut self, by: i32, _: String) { self.head().unwrap().val += by }
        fn get_first(&self) -> f64 { f64::from(self.list.as_ref().unwrap().val) / 3.0 }
        fn made() -> i32 { MADE.load(Ordering::Relaxed) }
        fn head(&mut self) -> Option<&mut ListNode> { self.list.as_deref_mut() }
    }
    impl Helper { fn new(_: &dyn Fn()) -> Self { Helper } }

    /**
     * Your Solution object will be instantiated and called as such:
     */";

#[test]
fn cargo_accepts_a_class_with_its_closing_comment() {
    let workspace = Workspace::new();
    workspace.expect("new P=lc1", 0, &[]);
    workspace.write("lc1/src/solution.rs", CLASS);
    workspace.cargo("check -p lc1");
}

fn called(names: &str, arguments: &str, expected: &str, pieces: &[&str]) {
    let workspace = Workspace::with("leetcode", "", CLASS);
    let input = format!("[\"Solution\", {names}]\n[[[1,2]], {arguments}]");
    workspace
        .write("p/cases/sample-1.in", format!("Input\n{input}\nOutput\n{expected}\n\nExplanation"));
    workspace.remove("p/cases/sample-1.out");
    workspace.expect_verdict("check P=p", pieces);
}

const CALLS: &str = r#""move", "getFirst""#;

rows!(
    called,
    right_results(CALLS, r#"[1, "a"], []"#, "[null, null, 0.66667]", &["AC "]),
    a_wrong_result(
        CALLS,
        r#"[2, "a"], []"#,
        "[null, null, 0.66667]",
        &["WA ", "column 12", "[null,null,1.0]", "call 3, getFirst()"]
    ),
    a_missing_argument(
        CALLS,
        "[1], []",
        "[null, null, 1.0]",
        &["FAIL ", "call 2: expected a string"]
    ),
    arguments_for_no_call(
        CALLS,
        r#"[1, "a"], [], []"#,
        "[null, null, 1.0]",
        &["FAIL ", "expected ']'"]
    ),
    an_unclosed_expected_list(
        CALLS,
        r#"[1, "a"], []"#,
        "[null, null, 0.66667",
        &["FAIL ", "the expected output"]
    ),
    too_few_expected_results(
        CALLS,
        r#"[1, "a"], []"#,
        "[null, null]",
        &["FAIL ", "the expected output"]
    ),
    an_expected_result_of_another_type(
        CALLS,
        r#"[1, "a"], []"#,
        "[null, None, 1.0]",
        &["FAIL ", "expected null"]
    ),
    a_method_that_is_not_there("\"other\"", "[]", "[]", &["CE ", "`other`"]),
    a_misspelt_method("\"getfirst\"", "[]", "[null, 0.33333]", &["CE ", "`getfirst`"]),
    state_that_outlives_a_case("\"made\"", "[]", "[null, 1]", &["WA ", "`static`"]),
);

#[test]
fn the_first_wrong_call_is_named_with_its_arguments() {
    let class = "struct Jar; impl Jar { fn new() -> Self { Jar } fn get(&self, n: i32, _: Vec<String>) -> i32 { n } }";
    let workspace = Workspace::with("leetcode", "", class);
    let input = r#"["Jar","get","get","get"] [[],[1,[]],[2,["],"]],[3,[]]]"#;
    workspace.add_case("p", "sample-1", input, "[null, 1, 5, 6]");
    workspace.expect("check P=p", 1, &["WA ", r#"call 3, get(2, ["],"])"#]);
}

#[test]
fn a_codec_is_told_that_it_needs_a_driver() {
    let codec = "use std::{cell::RefCell, rc::Rc};
    struct Codec;
    impl Codec {
        fn new() -> Self { Codec }
        fn serialize(&self, _: Option<Rc<RefCell<TreeNode>>>) -> String { String::new() }
    }";
    let workspace = Workspace::with("leetcode", "", codec);
    workspace.add_case("p", "sample-1", "root = [4]", "[4]");
    let report = workspace.expect("check P=p", 1, &["FAIL ", "needs an examples/driver.rs"]);
    assert!(!report.contains("TreeNode"), "{report}");
}

#[test]
fn a_mistyped_list_of_names_is_shown_and_needs_no_driver() {
    let class = "struct Jar; impl Jar { fn new() -> Self { Jar } fn get(&self) -> i32 { 1 } }";
    let workspace = Workspace::with("leetcode", "", class);
    workspace.add_case("p", "sample-1", "[\"Jar\", get]\n[[],[]]", "[null,1]");
    let report = workspace.expect("check P=p", 1, &["FAIL ", "expected a string, found get"]);
    assert!(!report.contains("driver.rs"), "{report}");
}
