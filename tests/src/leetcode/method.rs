//! Finds the method that LeetCode calls, and writes that call.

use crate::base::Result;
use crate::paste::scanner::{
    inside, skip_tree, starts_with, text_at, text_before, top_level, Token,
};

const NO_FUNCTION: &str = "the driver for LeetCode calls one function of `impl Solution`, and \
    found none\nA design class needs its own examples/driver.rs: see tests/README.md#leetcode";

#[derive(Clone, Copy)]
pub struct Method<'a> {
    name: &'a str,
    is_public: bool,
    /// From the name up to the body.
    signature: &'a [Token<'a>],
    body: &'a [Token<'a>],
}

/// The method that LeetCode calls, and a warning if it had rivals. It is the public one that
/// leads to all other public ones; to guess between two could give a false AC.
pub fn judged_method<'a>(solution: &'a [Token]) -> Result<(Method<'a>, Vec<String>)> {
    let all = methods(solution);
    if all.is_empty() || all.iter().any(|method| mentions(method.signature, "self")) {
        return Err(NO_FUNCTION.into());
    }
    let any_is_public = all.iter().any(|method| method.is_public);
    let rivals: Vec<&Method> = all.iter().filter(|it| it.is_public == any_is_public).collect();
    let leads_to_all = |method: &&Method| {
        let reached = method.reach(&all);
        rivals.iter().all(|rival| reached.contains(&rival.name))
    };
    let advice = "leave `pub` on the one that LeetCode calls alone";
    match rivals.iter().copied().filter(leads_to_all).collect::<Vec<_>>()[..] {
        [only] if rivals.len() == 1 => Ok((*only, Vec::new())),
        [only] => Ok((*only, vec![format!("`{}` was judged: {advice}", only.name)])),
        _ => Err(format!("cannot tell which method to judge: {advice}")),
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

impl<'a> Method<'a> {
    /// Its own name, and those of the methods that it calls, directly or not.
    fn reach(&self, all: &[Method<'a>]) -> Vec<&'a str> {
        let mut reached = vec![*self];
        let is_next = |reached: &[Method], method: &Method| {
            let is_new = reached.iter().all(|known| known.name != method.name);
            is_new && reached.iter().any(|caller| caller.calls(method))
        };
        while let Some(next) = all.iter().find(|method| is_next(&reached, method)) {
            reached.push(*next);
        }
        reached.iter().map(|method| method.name).collect()
    }

    fn calls(&self, other: &Method) -> bool {
        let is_call = |path: &[Token], owner| starts_with(path, &[owner, "::", other.name]);
        self.body.windows(3).any(|path| is_call(path, "Self") || is_call(path, "Solution"))
    }

    /// Whether its signature has this type, by name or through one of the solution's aliases.
    pub fn has_type(&self, name: &str, solution: &[Token]) -> bool {
        let is_alias_for_it = |at: usize| {
            let alias = solution[at..].split(|token| token.text == ";").next().unwrap_or_default();
            mentions(self.signature, text_at(alias, 1)) && mentions(alias, name)
        };
        let mut aliases = top_level(solution, 0).filter(|&at| solution[at].text == "type");
        mentions(self.signature, name) || aliases.any(is_alias_for_it)
    }

    /// A warning, if LeetCode may look at more than the return value.
    pub fn doubt(&self) -> Option<String> {
        let changes_an_argument =
            self.signature.windows(2).any(|it| starts_with(it, &["&", "mut"]));
        (changes_an_argument && self.returns_a_value())
            .then(|| "only the return value was judged, not the `&mut` argument".into())
    }

    fn returns_a_value(&self) -> bool {
        let result = &self.signature[skip_tree(self.signature, self.parenthesis())..];
        starts_with(result, &["->"]) && !starts_with(result, &["->", "(", ")"])
    }

    /// Where in the signature its parameters open.
    fn parenthesis(&self) -> usize {
        self.signature.iter().position(|token| token.text == "(").unwrap_or_default()
    }

    /// Statements that read the arguments from `case`, call the method and hand in its answer.
    /// Rustc infers the types.
    pub fn call(&self) -> Result<String> {
        let parameters = inside(self.signature, self.parenthesis());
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
        if self.returns_a_value() {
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
    use crate::paste::scanner::scan;

    fn judged(methods: &str) -> Result<String> {
        let solution = format!("fn free() {{}} impl Solution {{ {methods} }}");
        judged_method(&scan(&solution)).map(|(method, _)| method.name.into())
    }

    #[test]
    fn helpers_are_told_from_the_judged_method() {
        for methods in [
            "fn help() {} pub fn it() {}",
            "pub fn help() { Self::help() } pub fn it() { Solution::help(); Self::it() }",
            "pub fn deep() {} fn middle() { Self::deep() } pub fn it() { Self::middle() }",
            "fn help() {} fn it() { Self::help() }",
            "/* pub fn old() {} */ pub const fn it() { fn inner() {} }",
        ] {
            assert_eq!(judged(methods).as_deref(), Ok("it"), "{methods}");
        }
        let two = "pub fn one() {} pub fn two() {} fn debug() { Self::one() }";
        assert!(judged(two).unwrap_err().starts_with("cannot tell"));
    }

    #[test]
    fn a_node_is_supplied_only_to_a_signature_that_has_it() {
        let solution = "type Link = Box<ListNode>; type Own = TreeNode;
            impl Solution { fn it(head: &mut Link) -> i32 { TreeNode::new(1).val } }";
        let tokens = scan(solution);
        let (method, _) = judged_method(&tokens).unwrap();
        assert!(method.has_type("ListNode", &tokens));
        assert!(!method.has_type("TreeNode", &tokens));
        assert!(method.doubt().is_some());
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
