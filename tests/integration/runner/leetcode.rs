//! LeetCode's problems, with nothing written but the method and its examples.

use super::sandbox::Sandbox;

#[test]
fn every_kind_of_argument_and_answer_goes_through() {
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
    let answer = r#"["-5000000000 0.5 true [['é'], []] 2 3", "a = \"b\",\n"]"#;
    let named = |gap: &str| values.map(|value| format!("name_1 ={gap}{value}"));
    sandbox.add_case("all", "sample-1", &values.join("\n"), answer);
    sandbox.add_case("all", "box", &named("\r\n").join("\r\n"), &format!("Output: {answer}"));
    let example = format!(
        "Example 1:\n\nInput: {}\nOutput: {answer}\u{200b}\nConstraints:",
        named("\u{a0}").join(", ")
    );
    sandbox.write("all/cases/statement.in", &example);
    sandbox.expect("paste P=all", 0, &["AC   all               3 cases"]);
    assert_eq!(sandbox.paste("all").unwrap().trim_end(), solution);

    for (input, expected, fault) in [
        (values.join("\n").replace("true", "1"), answer, "argument 3: expected bool, found 1"),
        (values.join("\n").replace('é', "ab"), answer, "argument 4: expected one character"),
        (values.join("\n").replace("1,null,2", "1,null,null"), answer, "a parent for node 3"),
        (values[..6].join("\n"), answer, "argument 7: expected '[', found the end"),
        (values.join("\n") + "\n1", answer, "after the last argument: expected nothing more"),
        (values.join("\n"), "[1]", "the answer: expected a string, found 1]"),
    ] {
        sandbox.add_case("all", "bad", &input, expected);
        sandbox.expect("check P=all CASE=bad", 1, &["FAIL all bad: the case does not fit", fault]);
    }
    sandbox.add_case("all", "bad", &format!("{example}\n{example}"), answer);
    sandbox.expect("check P=all CASE=bad", 1, &["in the case bad, it holds several examples"]);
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
    sandbox.expect("check P=with-main", 1, &["CE ", "LeetCode hides its own `main`"]);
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
