//! LeetCode's problems, with nothing written but the method and its examples.

use super::sandbox::Sandbox;

#[test]
fn every_kind_of_argument_and_output_goes_through() {
    let sandbox = Sandbox::new("literals");
    let solution = r#"use std::{cell::RefCell, rc::Rc};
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
    sandbox.add("all", "leetcode", "", solution);
    let values = [
        "-5000000000",
        "0.50000",
        "true",
        "[['é'],[]]",
        r#""a = \"b\",\n""#,
        "[1,2]",
        "[1,null,2,3]",
    ];
    let output = r#"["-5000000000 0.5 true [['é'], []] 2 3", "a = \"b\",\n"]"#;
    let named = |gap: &str| values.map(|value| format!("name_1 ={gap}{value}"));
    sandbox.add_case("all", "sample-1", &values.join("\n"), output);
    sandbox.add_case("all", "box", &named("\r\n").join("\r\n"), &format!("Output: {output}"));
    let example = format!(
        "Example 1:\n\nInput: {}\nOutput: {output}\u{200b}\nConstraints:",
        named("\u{a0}").join(", ")
    );
    sandbox.write("all/cases/statement.in", &example);
    sandbox.expect("paste P=all", 0, &["AC   all               3 cases"]);
    assert_eq!(sandbox.paste("all").unwrap().trim_end(), solution);

    for (input, expected, fault) in [
        (values.join("\n").replace("true", "1"), output, "argument 3: expected bool, found 1"),
        (values.join("\n").replace('é', "ab"), output, "argument 4: expected one character"),
        (values.join("\n").replace("1,null,2", "1,null,null"), output, "a parent for node 3"),
        (values[..6].join("\n"), output, "argument 7: expected '[', found the end"),
        (values.join("\n") + "\n1", output, "follows the last argument: expected nothing more"),
        (values.join("\n"), "[1]", "the expected output: expected a string, found 1]"),
    ] {
        sandbox.add_case("all", "bad", &input, expected);
        sandbox.expect("check P=all CASE=bad", 1, &["FAIL all bad: the case does not fit", fault]);
    }
    sandbox.add_case("all", "bad", &format!("{example}\n{example}"), output);
    sandbox.expect("check P=all CASE=bad", 1, &["in the case bad, the numbers of inputs"]);
    sandbox.add_case("all", "bad", &example, "[]");
    sandbox.expect("check P=all CASE=bad", 1, &["its `Output:` and its expected output"]);
    sandbox.add_case("all", "bad", &values.join("\n"), "[]");
    sandbox.expect("check P=all CASE=bad", 1, &["WA   all bad", "stdout:\n    debugging"]);
}

#[test]
fn a_method_that_returns_nothing_is_judged_by_what_it_changes() {
    let sandbox = Sandbox::new("in place");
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
    sandbox.add("flip", "leetcode", "", solution);
    sandbox.add_case("flip", "sample-1", "0\n[1,2,null,3,4]\n[]", "[1,null,2,3,4]");
    sandbox.add_case("flip", "empty", "0\n[]\n[]", "[]");
    sandbox.expect("check P=flip", 0, &["AC "]);
    let run =
        sandbox.command("run P=flip").write_stdin("Input: k = 0, root = [1,2,3], v = []").assert();
    run.success().stdout("[1,3,2]\n");

    sandbox.add("with-main", "leetcode", "", &format!("{solution}\nfn main() {{}}"));
    sandbox.expect("check P=with-main", 1, &["CE ", "LeetCode supplies `main`"]);
}

#[test]
fn state_that_outlives_a_case_fails_the_next() {
    let sandbox = Sandbox::new("static");
    let solution = "static TOTAL: std::sync::Mutex<u32> = std::sync::Mutex::new(0);
    impl Solution {
        pub fn total(list: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
            let mut total = TOTAL.lock().unwrap();
            *total += list.as_ref()?.val as u32;
            assert!(*total < 10);
            Some(Box::new(ListNode { val: *total as i32, next: list }))
        }
    }";
    sandbox.add("total", "leetcode", "", solution);
    sandbox.add_case("total", "sample-1", "[3]", "[3,3]");
    sandbox.expect("check P=total", 1, &["WA   total sample-1", "| [6,3]", "`static`"]);
    sandbox.add_case("total", "sample-2", "[]", "[]");
    sandbox.expect("check P=total", 0, &["AC "]);
    sandbox.add_case("total", "sample-3", "[2]", "[2,2]");
    let rerun = "rerun: make check P=total\n";
    sandbox.expect("check P=total", 1, &["WA   total sample-3", "| [5,2]", "`static`", rerun]);
    sandbox.add_case("total", "sample-3", "[9]", "[9,9]");
    sandbox.expect("check P=total", 1, &["RE   total sample-3", "`static`"]);
}

#[test]
fn each_example_in_a_file_is_a_case() {
    let sandbox = Sandbox::new("examples");
    sandbox.add(
        "p",
        "leetcode",
        "",
        "impl Solution { pub fn add(a: i32, b: i32) -> i32 { a * b } }",
    );
    let examples =
        "Input: a = 2，b = 2\nOutput: 4\nExplaination: 2 + 2\nInput: a = 1, b = 2\nOutput: 3";
    sandbox.write("p/cases/sample-1.in", examples);
    sandbox.remove("p/cases/sample-1.out");
    sandbox.expect("check P=p", 1, &["WA   p sample-1/2", "CASE=sample-1/2\n"]);
    sandbox.expect("check P=p CASE=sample-1/1", 0, &["1 case,"]);
    sandbox.expect("check P=p CASE=sample-1/3", 1, &["found no case"]);
    sandbox.judge("run P=p CASE=sample-1").success().stdout("4\n2\n");
}

#[test]
fn a_length_and_a_prefix_are_both_judged() {
    let sandbox = Sandbox::new("prefix");
    let solution =
        "impl Solution { pub fn turn(nums: &mut Vec<i32>) -> i32 { nums.reverse(); 2 } }";
    sandbox.add("p", "leetcode", "", solution);
    let check = |expected, code, pieces: &[&str]| {
        sandbox.add_case("p", "sample-1", "[1,2,3]", expected);
        sandbox.expect("check P=p", code, pieces)
    };
    assert!(!check("2, nums = [3,2,_]", 0, &["AC "]).contains("warning"));
    check("2", 0, &["AC ", "only the return value was judged"]);
    assert!(!check("[3,2]", 0, &["AC "]).contains("warning"));
    check("[3,2,1]", 1, &["WA "]);
    check("1, nums = [3,_,_]", 1, &["WA "]);
    check("2, nums = [2,3,_]", 1, &["WA ", "`compare = \"any-order\"`"]);
    sandbox.configure("p", "leetcode", "compare = \"any-order\"");
    check("2, nums = [2,3,_]", 0, &["AC "]);
    check("2, nums = [2,1,_]", 1, &["WA "]);
    sandbox.configure("p", "boj", "compare = \"any-order\"");
    check("2", 1, &["FAIL ", "use a `checker`"]);
}

#[test]
fn a_design_class_needs_no_driver() {
    let sandbox = Sandbox::new("class");
    let solution = "use std::sync::atomic::{AtomicI32, Ordering};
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
    sandbox.expect("new P=lc1", 0, &[]);
    sandbox.write("lc1/src/solution.rs", solution);
    sandbox.cargo("check -p lc1");
    let check = |names: &str, arguments: &str, expected: &str, code, pieces: &[&str]| {
        let input = format!("[\"Solution\", {names}]\n[[[1,2]], {arguments}]");
        sandbox.write(
            "lc1/cases/sample-1.in",
            format!("Input\n{input}\nOutput\n{expected}\n\nExplanation"),
        );
        sandbox.expect("check P=lc1", code, pieces);
    };
    let calls = r#""move", "getFirst""#;
    check(calls, r#"[1, "a"], []"#, "[null, null, 0.66667]", 0, &["AC "]);
    check(
        calls,
        r#"[2, "a"], []"#,
        "[null, null, 0.66667]",
        1,
        &["WA ", "column 12", "[null,null,1.0]"],
    );
    check(calls, r#"[1], []"#, "[]", 1, &["FAIL ", "call 2: expected a string"]);
    check(calls, r#"[1, "a"], [], []"#, "[]", 1, &["FAIL ", "expected ']'"]);
    check("\"other\"", "[]", "[]", 1, &["CE ", "`other`"]);
    check("\"getfirst\"", "[]", "[null, 0.33333]", 1, &["CE ", "`getfirst`"]);
    check("\"made\"", "[]", "[null, 1]", 1, &["WA ", "`static`"]);
}

#[test]
fn what_only_leetcode_supplies_needs_a_driver() {
    let sandbox = Sandbox::new("hidden names");
    for (method, verdict) in [
        ("pub fn peak(hills: &HillArray) -> i32 { 3 }", "CE "),
        ("unsafe fn find(n: i32) -> i32 { guess(n) }", "CE "),
        ("pub fn find(&self, n: i32) -> i32 { self.isBad(n) }", "FAIL "),
    ] {
        sandbox.add("p", "leetcode", "", &format!("impl Solution {{ {method} }}"));
        sandbox.expect("check P=p", 1, &[verdict, "needs an examples/driver.rs"]);
    }
}

#[test]
fn long_outputs_are_freed_between_cases() {
    let sandbox = Sandbox::new("long lists");
    let solution = "impl Solution {
        pub fn zeros(_: i32) -> Option<Box<ListNode>> {
            (0..100_000).fold(None, |next, _| Some(Box::new(ListNode { val: 0, next })))
        }
    }";
    sandbox.add("p", "leetcode", "megabytes = 16\nstack = 1", solution);
    let zeros = format!("[{}]", vec!["0"; 100_000].join(","));
    for name in ["sample-1", "2", "3", "4"] {
        sandbox.add_case("p", name, "0", &zeros);
    }
    sandbox.expect("check P=p", 0, &["AC "]);
}
