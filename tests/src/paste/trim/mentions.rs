//! The names that some code uses, and those that it defines.

use crate::paste::scanner::{skip_tree, text_at, text_before, top_level, Token};
use std::collections::HashSet;

#[derive(Default)]
pub struct Mentions<'a> {
    /// A single word is a path too.
    pub paths: HashSet<Vec<&'a str>>,
    /// The macros that it calls by a bare name.
    pub macros: HashSet<&'a str>,
    pub calls: HashSet<Call<'a>>,
    pub splices: Splices,
}

/// What a macro may make of a word in its arguments.
#[derive(Clone, Copy, Default)]
pub struct Splices {
    /// It holds a `.$name` or a `::$name`.
    pub member: bool,
    /// It holds a `$name::` or a `use $name`.
    pub module: bool,
}

/// A member's name, and whether it gets arguments. That tells a reader's `int()` from a writer's
/// `int(n)`.
pub type Call<'a> = (&'a str, bool);

pub fn any_call(name: &str) -> [Call<'_>; 2] {
    [(name, false), (name, true)]
}

impl<'a> Mentions<'a> {
    pub fn of(tokens: &[Token<'a>]) -> Self {
        let mut mentions = Mentions::default();
        for (at, token) in tokens.iter().enumerate() {
            let before = text_before(tokens, at, 1);
            if token.is_word() {
                mentions.add_word(tokens, at);
            } else if token.text == "$" {
                let starts_a_path = before == "use" || text_at(tokens, at + 2) == "::";
                mentions.splices.member |= matches!(before, "." | "::");
                mentions.splices.module |= starts_a_path && text_at(tokens, at + 1) != "crate";
            } else if token.text.len() > 2 {
                mentions.paths.extend(captured_names(token.text).map(|name| vec![name]));
            }
        }
        mentions
    }

    fn add_word(&mut self, tokens: &[Token<'a>], at: usize) {
        let name = tokens[at].name();
        // The second dot of `0..LIMIT` starts no field.
        let before = match [1, 2].map(|distance| text_before(tokens, at, distance)) {
            [".", "."] => "..",
            [before, _] => before,
        };
        match (before, text_at(tokens, at + 1)) {
            (".", "(" | "::") => match first_argument(&tokens[at..]) {
                "$" => self.calls.extend(any_call(name)),
                first => self.calls.extend([(name, first != ")")]),
            },
            (".", "$") | ("::", _) => self.calls.extend(any_call(name)),
            (".", _) | ("fn", _) => {}
            (_, after) => {
                if after == "!" {
                    self.macros.insert(name);
                    self.calls.extend(name.starts_with("write").then_some(("write_fmt", true)));
                }
                self.paths.insert(path_at(&tokens[at..]));
            }
        }
    }
}

fn path_at<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    let mut path = vec![tokens[0].name()];
    for pair in tokens[1..].chunks_exact(2) {
        if pair[0].text != "::" || !pair[1].is_word() {
            break;
        }
        path.push(pair[1].name());
    }
    path
}

/// The token after a call's opening parenthesis, which may follow a `::<T>`.
fn first_argument<'a>(call: &[Token<'a>]) -> &'a str {
    let mut angles = 0;
    for at in top_level(call, 0) {
        match call[at].text {
            "<" => angles += 1,
            ">" => angles -= 1,
            "(" if angles == 0 => return text_at(call, at + 1),
            _ => {}
        }
    }
    ""
}

/// The names in a format string, such as both in `"{LIMIT:WIDTH$}"`.
fn captured_names(literal: &str) -> impl Iterator<Item = &str> {
    let fields = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    fields.flat_map(|field| field.split(|c: char| !c.is_alphanumeric() && c != '_'))
}

/// The names that these tokens define, outside any `impl`. `$` stands for a macro's argument.
pub fn defined_names<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    let mut names = Vec::new();
    let mut at = 0;
    while at + 1 < tokens.len() {
        match tokens[at].text {
            "impl" if !matches!(text_before(tokens, at, 1), ":" | "->" | "&" | "mut") => {
                let body = (at..tokens.len()).find(|&at| tokens[at].text == "{");
                at = skip_tree(tokens, body.unwrap_or(at)) - 1;
            }
            "struct" | "enum" | "union" | "trait" | "type" | "fn" | "const" | "static" | "mod" => {
                let is_marked = matches!(tokens[at + 1].text, "mut" | "ref" | "fn");
                names.extend(tokens.get(at + 1 + usize::from(is_marked)).map(Token::name));
            }
            _ => {}
        }
        at += 1;
    }
    names
}
