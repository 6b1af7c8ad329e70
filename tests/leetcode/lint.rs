//! The driver around the template, put together as the runner does it, so that both are built
//! and linted like all other code.

#![allow(dead_code)]

mod case;
#[path = "../src/base/cursor.rs"]
mod cursor;
#[path = "../src/leetcode/literal.rs"]
mod literal;
mod nodes;

const BAD_CASE_EXIT_CODE: i32 = 1;
const NEEDS_OWN_DRIVER: &str = "";

struct Solution;

include!("../template/leetcode_solution.rs");

fn main() {
    case::run(|case| {
        let sum = Solution::sum(case.argument(), case.argument());
        case.end_of_arguments();
        case.output(sum);
    });
}
