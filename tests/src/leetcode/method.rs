//! Finds a solution's methods, and among them the one that LeetCode calls.

use crate::base::Result;
use crate::paste::scanner::{
    inside, skip_tree, starts_with, text_at, text_before, top_level, Token,
};

#[derive(Clone, Copy)]
pub struct Method<'a> {
    pub name: &'a str,
    is_public: bool,
    /// From the name up to the body.
    signature: &'a [Token<'a>],
    body: &'a [Token<'a>],
}

/// The function of `impl Solution` that LeetCode calls, and a warning if there were others like it.
/// It is the public one that leads to all other public ones; to guess could give a false AC.
pub fn judged_method<'a>(solution: &'a [Token]) -> Result<Option<(Method<'a>, Vec<String>)>> {
    let all = methods_of(solution, "Solution");
    let any_is_public = all.iter().any(|method| method.is_public);
    let rivals: Vec<&Method> = all.iter().filter(|it| it.is_public == any_is_public).collect();
    if rivals.is_empty() || rivals.iter().any(|it| it.takes_self() || it.name == "new") {
        return Ok(None);
    }
    let leads_to_all = |method: &&Method| {
        let reached = method.reach(&all);
        rivals.iter().all(|rival| reached.contains(&rival.name))
    };
    let advice = "Write `pub` only on the function that LeetCode calls.";
    let [judged] = rivals.iter().copied().filter(leads_to_all).collect::<Vec<_>>()[..] else {
        return Err(format!("cannot tell which function to judge. {advice}"));
    };
    // If a function outside its own work calls it, it may be a helper with a stray `pub`.
    let reached = judged.reach(&all);
    let may_be_a_helper = all.iter().any(|it| it.calls(judged) && !reached.contains(&it.name));
    let mut warnings = Vec::new();
    if rivals.len() > 1 || may_be_a_helper {
        warnings.push(format!("`{}` was judged. {advice}", judged.name));
    }
    Ok(Some((*judged, warnings)))
}

/// The types that have an `impl Name { .. }`.
pub fn types_with_methods<'a>(solution: &'a [Token]) -> Vec<&'a str> {
    impls(solution).map(|at| solution[at + 1].text).collect()
}

fn impls<'a>(solution: &'a [Token]) -> impl Iterator<Item = usize> + 'a {
    top_level(solution, 0)
        .filter(|&at| solution[at].text == "impl" && text_at(solution, at + 2) == "{")
}

pub fn methods_of<'a>(solution: &'a [Token], owner: &str) -> Vec<Method<'a>> {
    let mut methods = Vec::new();
    for at in impls(solution).filter(|&at| solution[at + 1].text == owner) {
        let block = inside(solution, at + 2);
        for keyword in top_level(block, 0).filter(|&at| block[at].text == "fn") {
            let Some(body) = top_level(block, keyword + 2).find(|&at| block[at].text == "{") else {
                continue;
            };
            methods.push(Method {
                name: block[keyword + 1].name(),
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

    /// With its `r#`, if it has one.
    pub fn written_name(&self) -> &str {
        self.signature[0].text
    }

    pub fn takes_self(&self) -> bool {
        mentions(self.signature, "self")
    }

    /// Whether it returns an `i32`, and its first `&mut` argument is a list.
    pub fn may_return_a_length(&self) -> bool {
        let changed = self.signature.windows(3).find(|it| starts_with(it, &["&", "mut"]));
        let changes_a_list = changed.is_some_and(|it| matches!(it[2].text, "Vec" | "["));
        changes_a_list && starts_with(self.result(), &["->", "i32"])
    }

    fn result(&self) -> &[Token<'a>] {
        &self.signature[skip_tree(self.signature, self.parenthesis())..]
    }

    pub fn returns_a_value(&self) -> bool {
        starts_with(self.result(), &["->"]) && !starts_with(self.result(), &["->", "(", ")"])
    }

    /// Where in the signature its parameters open.
    fn parenthesis(&self) -> usize {
        self.signature.iter().position(|token| token.text == "(").unwrap_or_default()
    }

    pub fn argument_count(&self) -> usize {
        self.read_arguments().1.len()
    }

    /// Statements that read its arguments from `case`, and the expressions that pass them.
    pub fn read_arguments(&self) -> (String, Vec<String>) {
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
        (statements, arguments)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paste::scanner::scan;

    fn judged(methods: &str) -> Result<String> {
        let solution = format!("fn free() {{}} impl Solution {{ {methods} }}");
        Ok(judged_method(&scan(&solution))?.map_or("", |(method, _)| method.name).into())
    }

    #[test]
    fn helpers_are_told_from_the_judged_method() {
        for methods in [
            "fn help() {} pub fn it() {}",
            "fn help(&self) {} pub fn it() {}",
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
    fn a_public_helper_under_a_private_method_gets_a_warning() {
        let warnings = |methods: &str| {
            let solution = format!("impl Solution {{ {methods} }}");
            judged_method(&scan(&solution)).unwrap().unwrap().1.len()
        };
        assert_eq!(warnings("fn it() { Self::help() } pub fn help() {}"), 1);
        assert_eq!(warnings("fn help() { Self::it() } pub fn it() { Self::help() }"), 0);
    }

    #[test]
    fn a_node_is_supplied_only_to_a_signature_that_has_it() {
        let solution = "type Link = Box<ListNode>; type Own = TreeNode;
            impl Solution { fn it(head: &mut Link) -> i32 { TreeNode::new(1).val } }";
        let tokens = scan(solution);
        let (method, _) = judged_method(&tokens).unwrap().unwrap();
        assert!(method.has_type("ListNode", &tokens));
        assert!(!method.has_type("TreeNode", &tokens));
        assert!(!method.may_return_a_length());
    }

    #[test]
    fn a_method_that_takes_self_is_not_judged_alone() {
        for methods in
            ["", "fn new() -> Self {} fn pick(&self) {}", "pub fn first(&self, n: i32) {}"]
        {
            assert_eq!(judged(methods).as_deref(), Ok(""), "{methods}");
        }
    }
}
