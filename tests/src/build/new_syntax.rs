//! Finds the syntax that a competitor may write, and that a site's compiler may lack. Clippy
//! reports none of it. Where it is not certain that rustc would read some code, that code passes.

use crate::paste::conditions::conditions_on;
use crate::paste::scanner::{
    inside, scan, skip_tree, starts_with, text_at, text_before, top_level, Token,
};
use crate::paste::source::Source;
use crate::paste::trim::items::{self, Kind};

/// The macros whose arguments are ordinary code. Any other may have a syntax of its own.
const PLAIN_MACROS: &str = "assert assert_eq assert_ne format print println vec write writeln";

struct Form {
    name: &'static str,
    /// The 95 of Rust 1.95.
    since: u32,
    stands_at: fn(&[Token], usize) -> bool,
    /// If so, it is refused even in a test, or under a `cfg` that is off.
    fails_to_parse: bool,
}

const FORMS: [Form; 2] = [
    Form {
        name: "`_` as an array's length",
        since: 89,
        stands_at: is_an_inferred_length,
        fails_to_parse: false,
    },
    Form {
        name: "`let` in a match guard",
        since: 95,
        stands_at: is_a_let_in_a_guard,
        fails_to_parse: true,
    },
];

/// Each use of a form that Rust 1.`minor` lacks, in the words that `msrv` has for a std call.
pub fn newer_forms(paste: &Source, minor: u32) -> Vec<String> {
    let text = paste.text();
    let tokens = scan(&text);
    let mut uses = Vec::new();
    for form @ Form { name, since, .. } in FORMS.iter().filter(|form| form.since > minor) {
        for at in (0..tokens.len()).filter(|&at| form.is_refused_at(&tokens, at)) {
            let line = 1 + text[..tokens[at].start].matches('\n').count();
            let describe = |place| format!("{place}: {name} needs Rust 1.{since}.0");
            uses.extend(paste.origin(line).map(describe));
        }
    }
    uses.dedup();
    uses
}

impl Form {
    fn is_refused_at(&self, tokens: &[Token], at: usize) -> bool {
        if !(self.stands_at)(tokens, at) {
            return false;
        }
        let macros = macros_around(tokens, at);
        if self.fails_to_parse && macros.is_empty() {
            return true;
        }
        let is_plain = |name: &&str| PLAIN_MACROS.split(' ').any(|plain| plain == *name);
        macros.iter().all(is_plain) && !may_be_left_out(tokens, at)
    }
}

fn is_an_inferred_length(tokens: &[Token], at: usize) -> bool {
    tokens[at].text == "_" && text_before(tokens, at, 1) == ";" && text_at(tokens, at + 1) == "]"
}

/// The value of any other `if let` is followed by its body, and not by `=>`.
fn is_a_let_in_a_guard(tokens: &[Token], at: usize) -> bool {
    if tokens[at].text != "let" || !matches!(text_before(tokens, at, 1), "if" | "&") {
        return false;
    }
    let is_an_arrow = |at: usize| starts_with(&tokens[at..], &["=", ">"]);
    // An `if` or a `match` inside the value takes the next block for itself.
    let mut blocks_owed = 0;
    for at in top_level(tokens, at).skip_while(|&at| tokens[at].text != "=") {
        match (text_before(tokens, at, 1), tokens[at].text) {
            (_, "if" | "match") => blocks_owed += 1,
            ("unsafe" | "else" | "=" | "&" | "!", "{") => {}
            (_, "{") if blocks_owed > 0 => blocks_owed -= 1,
            (_, "{") => return is_an_arrow(skip_tree(tokens, at)),
            _ if is_an_arrow(at) => return true,
            _ => {}
        }
    }
    false
}

/// The names of the macros whose arguments hold this token. A definition is `macro_rules`.
fn macros_around<'a>(tokens: &[Token<'a>], at: usize) -> Vec<&'a str> {
    let is_a_name = |word: &str| {
        word.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && !matches!(word, "if" | "while" | "return")
    };
    let name_before = |open| match [3, 2, 1].map(|back| text_before(tokens, open, back)) {
        ["macro_rules", "!", _] => Some("macro_rules"),
        [_, name, "!"] if is_a_name(name) => Some(name),
        _ => None,
    };
    brackets_around(tokens, at).filter_map(name_before).collect()
}

/// Whether it is in a test, or under a `cfg`.
fn may_be_left_out(tokens: &[Token], at: usize) -> bool {
    let mut tests = items::list(tokens, &[]).into_iter().filter(|item| item.kind == Kind::Test);
    let has_an_inner_cfg = |open| {
        let block = inside(tokens, open);
        top_level(block, 0).any(|at| starts_with(&block[at..], &["#", "!", "[", "cfg"]))
    };
    tests.any(|test| test.bytes().contains(&tokens[at].start))
        || conditions_on(tokens, &tokens[at]).next().is_some()
        || brackets_around(tokens, at).any(has_an_inner_cfg)
}

fn brackets_around<'a>(tokens: &'a [Token], at: usize) -> impl Iterator<Item = usize> + 'a {
    (0..at).filter(move |&open| skip_tree(tokens, open) > at)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(code: &str, minor: u32) -> usize {
        let mut source = Source::default();
        source.push(code, "a.rs", 1);
        newer_forms(&source, minor).len()
    }

    #[test]
    fn each_form_is_refused_up_to_the_version_that_has_it() {
        for (code, since) in [
            ("fn f() { let a: [u8; _] = [1]; }", 89),
            ("#[cfg(test)] use a; const A: [[u8; 1]; 2] = [[0; _]; 2];", 89),
            ("fn f() -> ! { vec![[0; _]; 2]; loop {} }", 89),
            ("match a { b if let Some(c) = b.d(|e| { e; }) => c }", 95),
            ("match a { b if b > 0 && let C { d } = b && d <= 1 => d }", 95),
            ("match a { _ if let Some(b) = unsafe { C[a] } && { b > 0 } => b }", 95),
            ("if !(match a { b if let 1 = b => true }) {}", 95),
            ("match a { _ if let Some(b) = if a { c } else if d { e } else { f } => b }", 95),
            ("match a { _ if let Some(b) = match a { _ => c } && b == B { a } => b }", 95),
            ("{ !(match a { b if let 1 = b => true }) }", 95),
            ("mod tests { #![cfg(test)] } const A: [u8; 1] = [1; _];", 89),
            ("match a { b if let 1..=5 = b => {} }", 95),
            ("fn f() { println!(\"{}\", match a { b if let 1 = b => 1 }) }", 95),
            ("#[cfg(test)] fn f() { match a { b if let 1 = b => 1 } }", 95),
        ] {
            assert_eq!([count(code, since - 1), count(code, since)], [1, 0], "{code}");
        }
    }

    #[test]
    fn code_that_only_looks_like_them_passes() {
        for code in [
            "let [a, _] = b; let c: [_; 2] = d; let e: Vec<_> = f; let _ = [0; _n];",
            "// [0; _]\nconst A: &str = \"b if let c = d => [0; _]\";",
            "#[test] fn f() { let a: [u8; _] = [1]; }",
            "fn f() { #[cfg(debug_assertions)] let a: [u8; _] = [1]; }",
            "fn f() { #[cfg(a)] if b {} else if c {} else { let d: [u8; _] = [1]; } }",
            "fn f() { #[cfg(a)] if let B { c } = unsafe { D } { let e: [u8; _] = [c]; } }",
            "mod tests { #![cfg(test)] const A: [u8; 1] = [1; _]; }",
            "match a { 1 => if let 2 = unsafe { B } {} 3 => if let 4 = &{ c } {} 5 => {} }",
            "match a { 1 => if let 2 = if b { c } else { d } {} else {} 3 => {} }",
            "match a { 1 => if let 2 = match b { _ => c } {} 3 => {} }",
            "#[cfg(test)] fn f() { assert!(match a { b if let 1 = b => true }) }",
            "macro_rules! read { ([$t:ty; _]) => {}; (if let $p:pat = $v:expr => $e:expr) => {} }",
            "fn f() { println!(\"{}\", read!([u8; _])); when! { if let 1 = a => b } }",
            "match a { 1 => if let 2 = b { 3 } else { 4 }, 5 => 6 }",
            "match a { b if if let 1 = b { true } else { false } => 2, c if { let d = c; d } => 3 }",
            "match a { 1 => while a > 0 && let 2 = b {}, 3 => { let c; } 4 => { c = 5 } }",
        ] {
            assert_eq!(count(code, 73), 0, "{code}");
        }
    }
}
