//! Reads manifests. It is less strict than cargo: a bare word or a date is read as `Null`, so that
//! the setting that holds it can say what it should be.

use super::value::{Value, MOST_DEPTH};
use super::Result;

type Fields = Vec<(String, Value)>;

pub fn parse(text: &str) -> Result<Value> {
    let mut reader = Reader { rest: text };
    reader.document().map_err(|why| {
        let line = 1 + text[..text.len() - reader.rest.len()].matches('\n').count();
        format!("line {line}: {why}")
    })
}

/// A value as it would be written after `key =`.
pub fn inline(value: &Value) -> String {
    match value {
        Value::Null => "a bare word".into(),
        Value::Bool(flag) => flag.to_string(),
        Value::Number(number) => number.to_string(),
        Value::Text(text) => format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"")),
        Value::List(items) => {
            let items: Vec<String> = items.iter().map(inline).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Table(fields) => {
            let field = |(key, value): &(String, Value)| format!("{key} = {}", inline(value));
            let fields: Vec<String> = fields.iter().map(field).collect();
            format!("{{ {} }}", fields.join(", "))
        }
    }
}

struct Reader<'a> {
    rest: &'a str,
}

impl Reader<'_> {
    fn document(&mut self) -> Result<Value> {
        let mut root = Fields::new();
        let mut header = Vec::new();
        while !self.skip_lines().is_empty() {
            if self.eat("[[") {
                header = self.key()?;
                // A list of tables is read as a table, under any keys that tell them apart.
                header.push(self.rest.len().to_string());
                self.expect("]]")?;
            } else if self.eat("[") {
                header = self.key()?;
                self.expect("]")?;
            } else {
                self.field(table_at(&mut root, &header)?, 0)?;
            }
        }
        Ok(Value::Table(root))
    }

    /// Reads `key = value` into a table.
    fn field(&mut self, table: &mut Fields, depth: usize) -> Result<()> {
        let mut path = self.key()?;
        let name = path.pop().expect("a key has a part");
        if !self.eat("=") {
            return Err(format!("expected `=` after `{name}`"));
        }
        let table = table_at(table, &path)?;
        if table.iter().any(|(known, _)| *known == name) {
            return Err(format!("`{name}` is set twice"));
        }
        table.push((name, self.value(depth)?));
        Ok(())
    }

    /// The parts of a key such as `a."b"`.
    fn key(&mut self) -> Result<Vec<String>> {
        let mut parts = vec![self.key_part()?];
        while parts.len() < MOST_DEPTH && self.eat(".") {
            parts.push(self.key_part()?);
        }
        Ok(parts)
    }

    fn key_part(&mut self) -> Result<String> {
        if let Some(quotes) = self.opening_quotes() {
            return self.string(quotes);
        }
        match self.take_until(|c| !c.is_alphanumeric() && c != '-' && c != '_') {
            "" => Err("expected a key".into()),
            part => Ok(part.into()),
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        if depth > MOST_DEPTH {
            return Err(format!("a value is nested past the limit of {MOST_DEPTH} levels"));
        }
        if let Some(quotes) = self.opening_quotes() {
            return self.string(quotes).map(Value::Text);
        }
        if self.eat("[") {
            let mut items = Vec::new();
            self.items("]", |reader| reader.value(depth + 1).map(|item| items.push(item)))?;
            return Ok(Value::List(items));
        }
        if self.eat("{") {
            let mut fields = Fields::new();
            self.items("}", |reader| reader.field(&mut fields, depth + 1))?;
            return Ok(Value::Table(fields));
        }
        let word = self.take_until(|c| "\n,]}#".contains(c)).trim().replace('_', "");
        Ok(Value::of_word(&word).unwrap_or(Value::Null))
    }

    /// Reads items, which commas split, up to a closing bracket.
    fn items(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        while !self.skip_lines().starts_with(close) {
            item(self)?;
            self.skip_lines();
            if !self.eat(",") {
                break;
            }
        }
        self.expect(close)
    }

    fn opening_quotes(&mut self) -> Option<&'static str> {
        ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quotes| self.eat(quotes))
    }

    fn string(&mut self, quotes: &str) -> Result<String> {
        let may_span_lines = quotes.len() > 1;
        if may_span_lines {
            self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        }
        let mut text = String::new();
        loop {
            // Of four quotes in a row, the first belongs to the string.
            let after = self.rest.strip_prefix(quotes);
            if let Some(after) = after.filter(|it| !may_span_lines || !it.starts_with(&quotes[..1]))
            {
                self.rest = after;
                return Ok(text);
            }
            if self.rest.is_empty() || (self.rest.starts_with('\n') && !may_span_lines) {
                return Err("a string has no closing quote".into());
            }
            match self.next_char() {
                '\\' if quotes.starts_with('"') => text.extend(self.escape()?),
                plain => text.push(plain),
            }
        }
    }

    /// What follows a backslash. One at the end of a line stands for nothing.
    fn escape(&mut self) -> Result<Option<char>> {
        let digits = match self.next_char() {
            'b' => return Ok(Some('\x08')),
            'f' => return Ok(Some('\x0c')),
            'n' => return Ok(Some('\n')),
            'r' => return Ok(Some('\r')),
            't' => return Ok(Some('\t')),
            mark @ ('"' | '\\') => return Ok(Some(mark)),
            ' ' | '\t' | '\n' => {
                self.rest = self.rest.trim_start();
                return Ok(None);
            }
            'u' => 4,
            'U' => 8,
            _ => 0,
        };
        let hex: String = (0..digits).map(|_| self.next_char()).collect();
        let code = u32::from_str_radix(&hex, 16).ok().and_then(char::from_u32);
        code.map(Some).ok_or_else(|| r"a backslash in a string must be written as \\".into())
    }

    fn next_char(&mut self) -> char {
        let mut chars = self.rest.chars();
        let next = chars.next().unwrap_or_default();
        self.rest = chars.as_str();
        next
    }

    fn take_until(&mut self, is_end: impl Fn(char) -> bool) -> &str {
        let (taken, rest) = self.rest.split_at(self.rest.find(is_end).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// Moves past spaces, line ends and comments, and returns what is left.
    fn skip_lines(&mut self) -> &str {
        self.rest = self.rest.trim_start();
        while self.eat("#") {
            self.take_until(|c| c == '\n');
            self.rest = self.rest.trim_start();
        }
        self.rest
    }

    /// Moves past `mark` if it comes next on this line.
    fn eat(&mut self, mark: &str) -> bool {
        self.rest = self.rest.trim_start_matches([' ', '\t']);
        let after = self.rest.strip_prefix(mark);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn expect(&mut self, mark: &str) -> Result<()> {
        self.eat(mark).then_some(()).ok_or_else(|| format!("expected `{mark}`"))
    }
}

/// The table at a path of keys. It is made if it is not there yet.
fn table_at<'a>(mut table: &'a mut Fields, path: &[String]) -> Result<&'a mut Fields> {
    for key in path {
        if table.iter().all(|(known, _)| known != key) {
            table.push((key.clone(), Value::Table(Fields::new())));
        }
        table = match table.iter_mut().find(|(known, _)| known == key) {
            Some((_, Value::Table(inner))) => inner,
            _ => return Err(format!("`{key}` is set twice")),
        };
    }
    Ok(table)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_table_is_the_same_table() {
        for text in [
            "[ a . 'b' ] # ours\nc = 1_0.5 # s\n\n\"d\"=[true,\n'x\\' # ]\n,]",
            "a.b.c = 10.5\na.b.d = [true, \"x\\\\\"]",
            "[a]\nb = { c = +1.05e1, d = [true, '''\nx\\'''] }",
            "[a.b]\nc = 10.5\nd = [true, \"\"\"\\u0078\\\n  \\U0000005c\"\"\"]",
        ] {
            let written = r#"{ a = { b = { c = 10.5, d = [true, "x\\"] } } }"#;
            assert_eq!(inline(&parse(text).unwrap()), written, "{text}");
        }
    }

    #[test]
    fn strings_and_lists_of_tables_hide_what_is_in_them() {
        let text = "a = '''\n[b]\n''''\nc = \"#\\\"\"\n[[d]]\nc = 1\n[[d]]\nc = 2";
        let value = parse(text).unwrap();
        assert_eq!(value.get("a").text(), Some("[b]\n'"));
        assert_eq!(value.get("c").text(), Some("#\""));
    }

    #[test]
    fn an_error_names_its_line() {
        for (line, why) in [
            ("stack 2", "expected `=` after `stack`"),
            ("a = 3", "`a` is set twice"),
            ("a.b = 3", "`a` is set twice"),
            ("b = [", "expected `]`"),
            ("b = \"c\nd = 1", "a string has no closing quote"),
            ("b = \"c:\\dir\"", "a backslash"),
            ("= 1", "expected a key"),
            (&format!("b = {}", "[".repeat(100_000)), "a value is nested"),
        ] {
            let error = parse(&format!("a = 1\n{line}")).unwrap_err();
            assert!(error.starts_with(&format!("line 2: {why}")), "{error}");
        }
    }
}
