//! The lines that LeetCode hides round a paste: the problem's own `examples/driver.rs`, or else
//! a stand-in that calls the solution's method.

use super::scanner::{
    inside, scan, skip_tree, starts_with, text_at, text_before, top_level, Token,
};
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

const MODULES: [(&str, &str); 4] = [
    ("literal", include_str!("../base/literal.rs")),
    ("example", include_str!("../problem/example.rs")),
    ("nodes", include_str!("../../leetcode/nodes.rs")),
    ("calls", include_str!("../../leetcode/calls.rs")),
];

pub fn surround(workspace: &Workspace, problem: &Problem, paste: Source) -> Result<Source> {
    if !problem.site.hides_main {
        return Ok(paste);
    }
    let (file, driver) = if problem.uses_stand_in() {
        (HIDDEN_LINES.into(), stand_in(&scan(&paste.text()))?)
    } else {
        (workspace.show(&problem.own_driver()), read_text(&problem.own_driver())?)
    };
    let Some((above, below)) = driver.split_once(PLACE_IN_DRIVER) else {
        return Err(format!("{file} lacks the line {PLACE_IN_DRIVER}"));
    };
    let mut source = Source::default();
    source.push(above, &file, 1);
    source.append(paste);
    source.push(below, &file, 1 + above.matches('\n').count());
    Ok(source)
}

fn stand_in(solution: &[Token]) -> Result<String> {
    let method = judged_method(solution)?;
    let mut driver = String::from("struct Solution;\n#[allow(unused)]\nmod leetcode_hidden {\n");
    for (name, text) in MODULES {
        driver += &format!("pub mod {name} {{\n{text}}}\n");
    }
    driver += "}\n";
    for node in ["ListNode", "TreeNode"] {
        // A problem without nodes leaves their names to the user.
        let is_own = solution
            .windows(2)
            .any(|pair| matches!(pair[0].text, "struct" | "enum" | "type") && pair[1].text == node);
        if !is_own || mentions(method.signature, node) {
            driver += &format!("#[allow(unused)]\nuse leetcode_hidden::nodes::{node};\n");
        }
    }
    let call = method.call()?;
    driver += PLACE_IN_DRIVER;
    driver += &format!("\nfn main() {{\nleetcode_hidden::calls::run(|case| {{\n{call}}});\n}}\n");
    Ok(driver)
}

#[derive(Clone, Copy)]
struct Method<'a> {
    name: &'a str,
    is_public: bool,
    /// From the name up to the body.
    signature: &'a [Token<'a>],
    body: &'a [Token<'a>],
}

/// The method that LeetCode calls. To guess between two could give a false AC.
fn judged_method<'a>(solution: &'a [Token]) -> Result<Method<'a>> {
    let all = methods(solution);
    let is_class = all.iter().any(|method| method.name == "new" && mentions(solution, "self"));
    let mut candidates = all.clone();
    if all.iter().any(|method| method.is_public) {
        candidates.retain(|method| method.is_public);
    }
    if candidates.len() > 1 {
        candidates.retain(|method| !all.iter().any(|other| other.calls(method)));
    }
    match candidates[..] {
        [only] if !is_class && !mentions(only.signature, "self") => Ok(only),
        _ if is_class || all.iter().all(|method| mentions(method.signature, "self")) => {
            Err(format!(
                "the stand-in for LeetCode calls one function of `impl Solution`, and found none\n\
             A design class needs its own examples/driver.rs: a `main` that reads a case and\n\
             prints the answer, and the line {PLACE_IN_DRIVER}"
            ))
        }
        _ => Err("cannot tell which method LeetCode calls: leave `pub` on that one alone".into()),
    }
}

/// The functions of every `impl Solution`.
fn methods<'a>(solution: &'a [Token]) -> Vec<Method<'a>> {
    let mut methods = Vec::new();
    for at in top_level(solution, 0) {
        if !starts_with(&solution[at..], &["impl", "Solution", "{"]) {
            continue;
        }
        let block = inside(solution, at + 2);
        for keyword in top_level(block, 0).filter(|&at| block[at].text == "fn") {
            let Some(body) = top_level(block, keyword).find(|&at| block[at].text == "{") else {
                continue;
            };
            methods.push(Method {
                name: block[keyword + 1].text,
                is_public: [1, 2].iter().any(|&back| text_before(block, keyword, back) == "pub"),
                signature: &block[keyword + 1..body],
                body: inside(block, body),
            });
        }
    }
    methods
}

fn mentions(tokens: &[Token], word: &str) -> bool {
    tokens.iter().any(|token| token.text == word)
}

impl Method<'_> {
    fn calls(&self, other: &Method) -> bool {
        let is_call = |path: &[Token]| {
            matches!(path[0].text, "Self" | "Solution")
                && starts_with(&path[1..], &["::", other.name])
        };
        self.name != other.name && self.body.windows(3).any(is_call)
    }

    /// Statements that read the arguments from `case`, call the method and hand in its answer.
    /// Rustc infers the types.
    fn call(&self) -> Result<String> {
        let open = self.signature.iter().position(|token| token.text == "(").unwrap_or_default();
        let parameters = inside(self.signature, open);
        let mut statements = String::new();
        let mut arguments = Vec::new();
        for colon in top_level(parameters, 0).filter(|&at| parameters[at].text == ":") {
            let (borrow, referent) = match [1, 2].map(|ahead| text_at(parameters, colon + ahead)) {
                ["&", "mut"] => ("&mut ", text_at(parameters, colon + 3)),
                ["&", referent] => ("&", referent),
                _ => ("", ""),
            };
            let owned = match referent {
                "[" => "::std::vec::Vec<_>",
                "str" => "::std::string::String",
                _ => "_",
            };
            let name = format!("argument_{}", arguments.len() + 1);
            let binding = if borrow == "&mut " { "let mut" } else { "let" };
            statements += &format!("{binding} {name}: {owned} = case.argument();\n");
            arguments.push(format!("{borrow}{name}"));
        }
        statements += "case.end_of_arguments();\n";
        let call = format!("Solution::{}({})", self.name, arguments.join(", "));
        let result = &self.signature[skip_tree(self.signature, open)..];
        if starts_with(result, &["->"]) && !starts_with(result, &["->", "(", ")"]) {
            return Ok(format!("{statements}case.answer({call});\n"));
        }
        let Some(changed) = arguments.iter().find_map(|it| it.strip_prefix("&mut ")) else {
            return Err(format!("`{}` returns nothing and has no `&mut` argument", self.name));
        };
        Ok(format!("{statements}{call};\ncase.answer({changed});\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judged(methods: &str) -> Result<String> {
        let solution = format!("fn free() {{}} impl Solution {{ {methods} }}");
        judged_method(&scan(&solution)).map(|method| method.name.into())
    }

    #[test]
    fn helpers_are_told_from_the_judged_method() {
        for methods in [
            "fn help() {} pub fn it() {}",
            "pub fn help() { Self::help() } pub fn it() { Solution::help(); Self::it() }",
            "fn help() {} fn it() { Self::help() }",
            "/* pub fn old() {} */ pub const fn it() { fn inner() {} }",
        ] {
            assert_eq!(judged(methods).as_deref(), Ok("it"), "{methods}");
        }
        assert!(judged("pub fn one() {} pub fn two() {}").unwrap_err().starts_with("cannot tell"));
    }

    #[test]
    fn a_design_class_is_sent_to_its_own_driver() {
        for methods in
            ["", "fn new() -> Self {} fn pick(&self) {}", "pub fn first(&self, n: i32) {}"]
        {
            assert!(judged(methods).unwrap_err().contains("examples/driver.rs"), "{methods}");
        }
    }
}
