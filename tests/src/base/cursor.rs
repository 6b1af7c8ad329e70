//! Reads the pieces of JSON, and of LeetCode's literals, which are nearly the same.
//!
//! LeetCode's driver carries a copy of this file, so it uses std alone.

pub const QUOTES: [char; 2] = ['"', '\''];

/// A place in a text. Each call skips the white space before its item.
#[derive(Clone)]
pub struct Cursor<'a> {
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Cursor { rest: text }
    }

    pub fn rest(&self) -> &'a str {
        self.rest.trim_start()
    }

    /// Moves past `mark` if it comes next.
    pub fn eat(&mut self, mark: char) -> bool {
        let after = self.rest().strip_prefix(mark);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    /// The Chinese site's statements may have a full-width one.
    pub fn eat_comma(&mut self) -> bool {
        self.eat(',') || self.eat('，')
    }

    /// Moves past `name =` if it comes next.
    pub fn skip_name(&mut self) {
        let mut named = self.clone();
        named.word();
        if named.eat('=') {
            *self = named;
        }
    }

    /// A number, a name or a keyword. Empty if something else comes next.
    pub fn word(&mut self) -> &'a str {
        let rest = self.rest();
        let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-._".contains(byte);
        let (word, after) = rest.split_at(rest.bytes().take_while(in_word).count());
        self.rest = after;
        word
    }

    /// Unlike JSON, some statements use single quotes.
    pub fn string(&mut self) -> Result<String, String> {
        let Some(quote) = QUOTES.iter().copied().find(|&quote| self.eat(quote)) else {
            return Err(self.unexpected("a string"));
        };
        let mut units = Vec::new();
        loop {
            match self.next_char()? {
                last if last == quote => return Ok(String::from_utf16_lossy(&units)),
                '\\' => units.push(self.escape()?),
                plain => units.extend_from_slice(plain.encode_utf16(&mut [0; 2])),
            }
        }
    }

    /// Reads the items between two brackets, which commas split.
    pub fn items<T>(
        &mut self,
        [open, close]: [char; 2],
        read_item: &dyn Fn(&mut Self) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        self.expect(open)?;
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(read_item(self)?);
            if !self.eat_comma() && !self.rest().starts_with(close) {
                return Err(self.unexpected(&format!("',' or '{close}'")));
            }
        }
        Ok(items)
    }

    pub fn expect(&mut self, mark: char) -> Result<(), String> {
        self.eat(mark).then_some(()).ok_or_else(|| self.unexpected(&format!("'{mark}'")))
    }

    pub fn end(&self) -> Result<(), String> {
        match self.rest() {
            "" => Ok(()),
            _ => Err(self.unexpected("nothing more")),
        }
    }

    pub fn unexpected(&self, expected: &str) -> String {
        let Some(line) = self.rest().lines().next() else {
            return format!("expected {expected}, found the end");
        };
        format!("expected {expected}, found {line:.30}")
    }

    fn next_char(&mut self) -> Result<char, String> {
        let mut chars = self.rest.chars();
        let next = chars.next().ok_or("a string has no closing quote")?;
        self.rest = chars.as_str();
        Ok(next)
    }

    /// The UTF-16 unit for what follows a backslash.
    fn escape(&mut self) -> Result<u16, String> {
        let plain = match self.next_char()? {
            'b' => '\x08',
            'f' => '\x0c',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            mark @ ('"' | '\\' | '/') => mark,
            'u' => return self.hex_unit(),
            other => return Err(format!("\\{other} is not a valid escape")),
        };
        Ok(plain as u16)
    }

    fn hex_unit(&mut self) -> Result<u16, String> {
        let mut unit = 0;
        for _ in 0..4 {
            let digit = self.next_char()?.to_digit(16).ok_or("\\u needs four hex digits")?;
            unit = 16 * unit + digit as u16;
        }
        Ok(unit)
    }
}
