//! The names that some code uses.

use super::items::{Item, Kind};
use crate::paste::scanner::{text_at, text_before, Token};
use std::collections::HashSet;

#[derive(Default)]
pub struct Mentions<'a> {
    words: HashSet<&'a str>,
    /// Each method that may be called, and whether with arguments. That tells the reader's
    /// `int()` from the writer's `int(n)`.
    calls: HashSet<(&'a str, bool)>,
}

impl<'a> Mentions<'a> {
    pub fn of(tokens: &'a [Token]) -> Self {
        let mut mentions = Mentions::default();
        for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.is_word()) {
            let name = token.name();
            match (text_before(tokens, at, 1), text_at(tokens, at + 1)) {
                (".", "(" | "::") => match first_argument(&tokens[at..]) {
                    "$" => mentions.add_any_call(name),
                    first => mentions.add_call(name, first != ")"),
                },
                (".", "$") | ("::", _) => mentions.add_any_call(name),
                (_, "!") if name.starts_with("write") => mentions.add_call("write_fmt", true),
                (".", _) | ("fn", _) => {}
                _ => mentions.add_word(name),
            }
        }
        mentions
    }

    /// A user may reach a type by any path, and a macro may make a method of any word.
    pub fn of_solution(tokens: &'a [Token]) -> Self {
        let splices_names =
            |pair: &[Token]| matches!(pair[0].text, "." | "::") && pair[1].text == "$";
        let any_word_is_a_call = tokens.windows(2).any(splices_names);
        let mut mentions = Mentions::of(tokens);
        for token in tokens {
            mentions.add_word(token.name());
            if any_word_is_a_call {
                mentions.add_any_call(token.name());
            }
        }
        mentions
    }

    fn add_word(&mut self, word: &'a str) {
        self.words.insert(word);
    }

    fn add_call(&mut self, name: &'a str, with_arguments: bool) {
        self.calls.insert((name, with_arguments));
    }

    fn add_any_call(&mut self, name: &'a str) {
        self.add_call(name, false);
        self.add_call(name, true);
    }

    pub fn reach(&self, item: &Item) -> bool {
        match item.kind {
            Kind::Block => false,
            Kind::Method { takes_arguments, .. } => {
                self.calls.contains(&(item.name, takes_arguments))
            }
            // The methods of `TryInto` need it, though they never name it.
            Kind::Import if self.calls.iter().any(|(call, _)| is_named_for(call, item.name)) => {
                true
            }
            _ => self.words.contains(item.name),
        }
    }
}

/// The token after a call's opening parenthesis, which may follow a `::<T>`.
fn first_argument<'a>(call: &[Token<'a>]) -> &'a str {
    let open = call.iter().position(|token| token.text == "(");
    open.map_or("", |open| text_at(call, open + 1))
}

fn is_named_for(method: &str, import: &str) -> bool {
    import.starts_with(char::is_uppercase) && method.replace('_', "").eq_ignore_ascii_case(import)
}
