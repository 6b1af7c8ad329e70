//! The lines that LeetCode hides round a paste: the problem's own `examples/driver.rs`, or else
//! a stand-in that calls the solution's method.

use super::method::{judged_method, Method};
use super::scanner::{scan, Token};
use super::source::Source;
use crate::base::files::read_text;
use crate::base::Result;
use crate::problem::Problem;
use crate::Workspace;

/// What messages call the stand-in.
pub const HIDDEN_LINES: &str = "(hidden lines)";
pub const ADVICE: &str = "LeetCode hides its own `main`, `struct Solution` and node types round a \
    paste. A signature that the stand-in cannot call needs an examples/driver.rs.";

/// The line of a problem's own driver that the paste replaces.
const PLACE_IN_DRIVER: &str = r#"include!("../src/solution.rs");"#;

const MODULES: [(&str, &str); 3] = [
    ("literal", include_str!("../base/literal.rs")),
    ("nodes", include_str!("../../leetcode/nodes.rs")),
    ("calls", include_str!("../../leetcode/calls.rs")),
];

/// The paste between its hidden lines, and any doubts about how they call it.
pub fn surround(
    workspace: &Workspace,
    problem: &Problem,
    paste: Source,
) -> Result<(Source, Vec<String>)> {
    if !problem.site.hides_main {
        return Ok((paste, Vec::new()));
    }
    if !problem.uses_stand_in() {
        let file = problem.own_driver();
        let source = put_in_place(paste, &read_text(&file)?, &workspace.show(&file))?;
        return Ok((source, Vec::new()));
    }
    let text = paste.text();
    let tokens = scan(&text);
    let (method, mut doubts) = judged_method(&tokens)?;
    doubts.extend(method.doubt());
    Ok((put_in_place(paste, &stand_in(&tokens, &method)?, HIDDEN_LINES)?, doubts))
}

fn put_in_place(paste: Source, driver: &str, file: &str) -> Result<Source> {
    let Some((above, below)) = driver.split_once(PLACE_IN_DRIVER) else {
        return Err(format!("{file} lacks the line {PLACE_IN_DRIVER}"));
    };
    let mut source = Source::default();
    source.push(above, file, 1);
    source.append(paste);
    source.push(below, file, 1 + above.matches('\n').count());
    Ok(source)
}

fn stand_in(solution: &[Token], method: &Method) -> Result<String> {
    let mut driver = String::from("struct Solution;\n#[allow(unused)]\nmod leetcode_hidden {\n");
    for (name, text) in MODULES {
        driver += &format!("pub mod {name} {{\n{text}}}\n");
    }
    driver += "}\n";
    for node in ["ListNode", "TreeNode"] {
        // LeetCode declares a node only in the problems that have one.
        if method.has_type(node, solution) {
            driver += &format!("#[allow(unused)]\nuse leetcode_hidden::nodes::{node};\n");
        }
    }
    let call = method.call()?;
    driver += PLACE_IN_DRIVER;
    driver += &format!("\nfn main() {{\nleetcode_hidden::calls::run(|case| {{\n{call}}});\n}}\n");
    Ok(driver)
}
