//! Writes the driver: the code that reads a case, calls the solution, and writes what it returns.
//! It names no types. Rustc infers them from the solution's signatures.

use super::method::{judged_method, methods_of, types_with_methods, Method};
use super::{calls, own_driver, BAD_CASE_EXIT_CODE, NEEDS_OWN_DRIVER};
use crate::base::files::read_text;
use crate::base::Result;
use crate::paste::bundle::{Bundle, Driver};
use crate::paste::scanner::{scan, starts_with, Token};
use crate::paste::source::HIDDEN;
use crate::problem::cases::Case;
use crate::problem::Problem;
use std::collections::BTreeSet;

/// The line of a driver that the paste replaces.
const PLACE_OF_PASTE: &str = r#"include!("../src/solution.rs");"#;

/// Any other unknown function is more likely a typo.
const SUPPLIED_FUNCTIONS: &str = "guess rand7 isBadVersion is_bad_version knows read4";

const MODULES: [(&str, &str); 4] = [
    ("cursor", include_str!("../base/cursor.rs")),
    ("literal", include_str!("literal.rs")),
    ("nodes", include_str!("../../leetcode/nodes.rs")),
    ("case", include_str!("../../leetcode/case.rs")),
];

/// The part of a driver that depends on the solution.
struct Main<'a> {
    /// Statements that use `case`.
    code: String,
    called: Vec<Method<'a>>,
    /// All the methods of a design class.
    of_class: Option<Vec<Method<'a>>>,
    warnings: Vec<String>,
}

/// The problem's own driver, or else one that calls this solution as the cases ask.
pub fn find(problem: &Problem, bundle: &mut Bundle, cases: &[Case]) -> Result<Driver> {
    let (file, (text, warnings)) = match own_driver(problem) {
        Some(own) => (problem.workspace.show(&own), (bundle.snapshot.read(&own)?, Vec::new())),
        None => (HIDDEN.into(), generate(&scan(&bundle.solution.text()), cases)?),
    };
    let Some((above, below)) = text.split_once(PLACE_OF_PASTE) else {
        return Err(format!("{file} lacks the line {PLACE_OF_PASTE}"));
    };
    let mut driver =
        Driver { advice: (file == HIDDEN).then_some(advice), warnings, ..Driver::default() };
    driver.above.push(above, &file, 1);
    driver.below.push(below, &file, 1 + above.matches('\n').count());
    Ok(driver)
}

/// The text of a driver, and any warnings about how it calls the solution.
fn generate(solution: &[Token], cases: &[Case]) -> Result<(String, Vec<String>)> {
    let called_names = |case: &Case| Some(calls::split(&read_text(&case.input).ok()?)?.0);
    let names: Vec<Vec<String>> = cases.iter().filter_map(called_names).collect();
    let main = match design_class(solution, &names) {
        Some(class) => call_class(solution, class, &names),
        None => call_method(solution, cases)?,
    };

    let mut driver = String::from("#[allow(unused)]\nmod leetcode_driver {\n");
    for (name, text) in MODULES {
        driver += &format!("pub mod {name} {{\n{text}}}\n");
    }
    driver += &format!("const BAD_CASE_EXIT_CODE: i32 = {BAD_CASE_EXIT_CODE};\n");
    driver += &format!("const NEEDS_OWN_DRIVER: &str = {NEEDS_OWN_DRIVER:?};\n}}\n");
    if main.of_class.is_none() {
        driver += "struct Solution;\n";
    }
    for node in ["ListNode", "TreeNode"] {
        // LeetCode declares a node only in the problems that have one.
        let has_it = |methods: &[Method]| methods.iter().any(|it| it.has_type(node, solution));
        let is_declared = solution.windows(2).any(|it| starts_with(it, &["struct", node]));
        if has_it(&main.called) || (main.of_class.as_deref().is_some_and(has_it) && !is_declared) {
            driver += &format!("#[allow(unused)]\nuse leetcode_driver::nodes::{node};\n");
        }
    }
    let code = main.code;
    driver += &format!(
        "{PLACE_OF_PASTE}\nfn main() {{\nleetcode_driver::case::run(|case| {{\n{code}}});\n}}\n"
    );
    Ok((driver, main.warnings))
}

fn advice(error: &str) -> Option<&'static str> {
    let says = |words: &[&str]| words.iter().all(|words| error.contains(words));
    if says(&["defined multiple times", HIDDEN]) || says(&["use super::Solution"]) {
        return Some(
            "LeetCode supplies `main`, `struct Solution` and the node types. Remove yours.",
        );
    }
    if says(&["[E0277]", "Literal", HIDDEN]) {
        return Some(
            "LeetCode has no values of this type. Keep the types that its editor gave you.",
        );
    }
    // If rustc can suggest an import or a similar name, that is the more likely cure.
    let is_missing = |name| says(&[&format!("cannot find function `{name}`")]);
    let is_unknown = says(&["cannot find type"]) || SUPPLIED_FUNCTIONS.split(' ').any(is_missing);
    (is_unknown && !says(&["help:"]) && !says(&[HIDDEN])).then_some(NEEDS_OWN_DRIVER)
}

fn call_method<'a>(solution: &'a [Token], cases: &[Case]) -> Result<Main<'a>> {
    let Some((method, mut warnings)) = judged_method(solution)? else {
        return Err(format!(
            "found no function of `impl Solution` that the runner can call\n{NEEDS_OWN_DRIVER}"
        ));
    };
    let (reading, arguments) = method.read_arguments();
    let call = format!("Solution::{}({})", method.written_name(), arguments.join(", "));
    let changed = arguments.iter().find_map(|argument| argument.strip_prefix("&mut "));
    let output = match (method.returns_a_value(), changed) {
        (true, None) => format!("case.output({call});"),
        (false, Some(changed)) => format!("{call};\ncase.output({changed});"),
        (false, None) => {
            let name = method.name;
            return Err(format!(
                "`{name}` returns nothing and has no `&mut` argument\n{NEEDS_OWN_DRIVER}"
            ));
        }
        (true, Some(changed)) => {
            let expected =
                cases.iter().filter_map(|case| read_text(case.expected.as_deref()?).ok());
            let prefixes: Vec<bool> = expected.map(|it| it.contains('[')).collect();
            if !method.may_return_a_length() || prefixes.contains(&false) {
                warnings.push("only the return value was judged, not the `&mut` argument".into());
            }
            match method.may_return_a_length() {
                true => {
                    let is_usual = prefixes.contains(&true);
                    let output = format!("case.output_with_prefix(length, {changed}, {is_usual});");
                    format!("let length = {call};\n{output}")
                }
                false => format!("case.output({call});"),
            }
        }
    };
    let code = format!("{reading}case.end_of_arguments();\n{output}\n");
    Ok(Main { code, called: vec![method], of_class: None, warnings })
}

/// The class that the cases name. If they name none and `Solution` has nothing to call, the last
/// type that has a `new`, so that the paste can still be built.
fn design_class<'a>(solution: &'a [Token], names: &'a [Vec<String>]) -> Option<&'a str> {
    let mut classes = types_with_methods(solution);
    classes.retain(|class| methods_of(solution, class).iter().any(|method| method.name == "new"));
    let named = names.iter().find_map(|names| names.first()).map(String::as_str);
    if matches!(judged_method(solution), Ok(None)) && !classes.is_empty() {
        return named.or(classes.pop());
    }
    named.filter(|named| classes.contains(named))
}

/// `getMin` gives `get_min`, and `getLRUKey` gives `get_lru_key`.
fn snake_case(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let mut snake = String::new();
    for (at, letter) in letters.iter().enumerate() {
        let is_small = |at: usize| letters.get(at).is_some_and(|it| !it.is_uppercase());
        if at > 0 && letter.is_uppercase() && (is_small(at - 1) || is_small(at + 1)) {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

/// Only the methods that the cases name get a call, since a helper may take any type.
fn call_class<'a>(solution: &'a [Token], class: &str, names: &[Vec<String>]) -> Main<'a> {
    let all = methods_of(solution, class);
    let mut called = Vec::new();
    let mut call = |name: &str| {
        let Some(&method) = all.iter().find(|method| method.name == name) else {
            // Rustc will say what is missing, as it does on LeetCode.
            return format!("{class}::r#{name}()");
        };
        called.push(method);
        let (reading, arguments) = method.read_arguments();
        let owner = if method.takes_self() { "object.".into() } else { format!("{class}::") };
        let call = format!("{owner}{}({})", method.written_name(), arguments.join(", "));
        format!("{{\n{reading}case.end_of_call();\n{call}\n}}")
    };
    let new = call("new");
    let mut arms = String::new();
    for name in names.iter().flat_map(|names| names.iter().skip(1)).collect::<BTreeSet<_>>() {
        let call = call(&snake_case(name));
        arms += &format!("{name:?} => {{\nlet result = {call};\ncase.result(result);\n}}\n");
    }
    let code = format!(
        "let names = case.start_calls({class:?});
        case.start_call();
        #[allow(unused)]
        let mut object = {new};
        case.result(());
        for name in names {{
            case.start_call();
            match name.as_str() {{
                {arms}
                other => case.unknown_method(other),
            }}
        }}
        case.end_of_calls();\n"
    );
    Main { code, called, of_class: Some(all), warnings: Vec::new() }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_cases_write_a_method_in_camel_case() {
        let names = ["f", "hasNext", "getLRUKey", "toURL", "addAtHead"].map(super::snake_case);
        assert_eq!(names, ["f", "has_next", "get_lru_key", "to_url", "add_at_head"]);
    }
}
