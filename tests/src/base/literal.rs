//! Reads and writes JSON by type, as LeetCode shows arguments and outputs.
//!
//! LeetCode's driver carries a copy of this file, so it uses std alone.

/// How the driver tells the runner that a case does not fit the signature.
pub const BAD_CASE_EXIT_CODE: i32 = 113;

pub const QUOTES: [char; 2] = ['"', '\''];

/// A value that has a literal.
pub trait Literal: Sized {
    fn read(cursor: &mut Cursor) -> Result<Self, String>;
    fn write(&self, text: &mut String);

    /// The literal, on a line of its own.
    fn to_line(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text + "\n"
    }

    /// Frees it without recursion. Dropping a long list or a deep tree could overflow the stack.
    fn dispose(self) {}
}

/// A place in a text. Each call skips the blanks before its item.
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
    pub fn items(
        &mut self,
        [open, close]: [char; 2],
        read_item: &mut dyn FnMut(&mut Self) -> Result<(), String>,
    ) -> Result<(), String> {
        if !self.eat(open) {
            return Err(self.unexpected(&format!("'{open}'")));
        }
        while !self.eat(close) {
            read_item(self)?;
            if !self.eat_comma() && !self.rest().starts_with(close) {
                return Err(self.unexpected(&format!("',' or '{close}'")));
            }
        }
        Ok(())
    }

    /// The next argument of a case, with or without `name =` before it and a comma after it.
    pub fn argument<T: Literal>(&mut self) -> Result<T, String> {
        self.skip_name();
        let value = T::read(self)?;
        self.eat_comma();
        Ok(value)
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

macro_rules! words {
    ($($type:ty),*) => {$(
        impl Literal for $type {
            fn read(cursor: &mut Cursor) -> Result<Self, String> {
                let start = cursor.clone();
                cursor.word().parse().map_err(|_| start.unexpected(stringify!($type)))
            }

            fn write(&self, text: &mut String) {
                // Unlike `Display`, this keeps the point of a whole real.
                *text += &format!("{self:?}");
            }
        }
    )*};
}

words!(bool, f32, f64, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);

/// What a design class's method returns when it returns nothing.
impl Literal for () {
    fn read(cursor: &mut Cursor) -> Result<Self, String> {
        let start = cursor.clone();
        (cursor.word() == "null").then_some(()).ok_or_else(|| start.unexpected("null"))
    }

    fn write(&self, text: &mut String) {
        *text += "null";
    }
}

impl Literal for String {
    fn read(cursor: &mut Cursor) -> Result<Self, String> {
        cursor.string()
    }

    fn write(&self, text: &mut String) {
        text.push('"');
        for c in self.chars() {
            match c {
                '"' | '\\' => text.extend(['\\', c]),
                '\0'..='\x1f' => *text += &format!("\\u{:04x}", u32::from(c)),
                _ => text.push(c),
            }
        }
        text.push('"');
    }
}

impl Literal for char {
    fn read(cursor: &mut Cursor) -> Result<Self, String> {
        let start = cursor.clone();
        let only = cursor.string().ok().and_then(|text| text.parse().ok());
        only.ok_or_else(|| start.unexpected("one character in quotes"))
    }

    fn write(&self, text: &mut String) {
        self.to_string().write(text);
    }
}

impl<T: Literal> Literal for Vec<T> {
    fn read(cursor: &mut Cursor) -> Result<Self, String> {
        let mut items = Vec::new();
        cursor.items(['[', ']'], &mut |cursor| T::read(cursor).map(|item| items.push(item)))?;
        Ok(items)
    }

    fn write(&self, text: &mut String) {
        text.push('[');
        for (position, item) in self.iter().enumerate() {
            if position > 0 {
                text.push(',');
            }
            item.write(text);
        }
        text.push(']');
    }

    fn dispose(self) {
        self.into_iter().for_each(T::dispose);
    }
}
