//! One message of rustc or clippy, in terms of the user's own files.

use crate::base::value::Value;
use crate::paste::source::Source;

pub struct Diagnostic {
    /// Such as `E0425`.
    pub code: String,
    /// Its first line.
    pub message: String,
    pub rendered: String,
    /// Such as `sum/src/solution.rs:4`.
    pub place: Option<String>,
    /// The code that it points at, from there to the end of the line at most.
    pub snippet: String,
}

impl Diagnostic {
    /// `line` is shown as it stands if `message` is no diagnostic.
    pub fn new(message: &Value, line: &str, source: &Source) -> Diagnostic {
        let spans = message.get("spans").list().unwrap_or_default();
        let span = spans.iter().find(|span| span.get("is_primary").is_true());
        let number = |key| Some(span?.get(key).number()? as usize);
        let snippet = || {
            let text = source.line(number("line_start")?)?.text.chars();
            let is_one_line = number("line_start") == number("line_end");
            let end = if is_one_line { number("column_end")? - 1 } else { usize::MAX };
            Some(text.take(end).skip(number("column_start")? - 1).collect())
        };
        Diagnostic {
            code: message.get("code").get("code").text().unwrap_or_default().into(),
            message: message.get("message").text().unwrap_or_default().into(),
            rendered: source.relocate_errors(message.get("rendered").text().unwrap_or(line)) + "\n",
            place: number("line_start").and_then(|line| source.origin(line)),
            snippet: snippet().unwrap_or_default(),
        }
    }

    /// The names that its first line quotes.
    pub fn quoted_names(&self) -> impl Iterator<Item = String> + '_ {
        let quoted = self.message.split('`').skip(1).step_by(2);
        let names = quoted.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'));
        names.filter(|name| !name.is_empty()).map(String::from)
    }
}
