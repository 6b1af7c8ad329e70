//! Puts a driver round a paste.

use super::method::{judged_method, Method};
use crate::base::Result;
use crate::paste::compiler::Diagnostic;
use crate::paste::scanner::{scan, Token};
use crate::paste::source::Source;

/// What messages call the driver that the runner writes.
const FILE_NAME: &str = "(driver)";
pub const NEEDS_OWN: &str =
    "If LeetCode calls this problem in its own way, write an examples/driver.rs.";

/// The line of a problem's own driver that the paste replaces.
const PLACE_IN_DRIVER: &str = r#"include!("../src/solution.rs");"#;

const MODULES: [(&str, &str); 3] = [
    ("literal", include_str!("../base/literal.rs")),
    ("nodes", include_str!("../../leetcode/nodes.rs")),
    ("calls", include_str!("../../leetcode/calls.rs")),
];

pub fn generate(paste: Source) -> Result<(Source, Vec<String>)> {
    let text = paste.text();
    let tokens = scan(&text);
    let (method, mut warnings) = judged_method(&tokens)?;
    warnings.extend(method.doubt());
    Ok((put_paste_in(&stand_in(&tokens, &method)?, FILE_NAME, paste)?, warnings))
}

pub fn advice(error: &Diagnostic) -> Option<&'static str> {
    error
        .rendered
        .contains(FILE_NAME)
        .then_some("LeetCode hides its own `main`, `struct Solution` and node types round a paste.")
}

pub fn put_paste_in(driver: &str, file: &str, paste: Source) -> Result<Source> {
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
