//! Reads and writes values by their types, as LeetCode shows arguments and outputs.
//!
//! This is `judge::literal` to an oracle. LeetCode's driver carries a copy of it.

pub use super::cursor::Cursor;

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

impl Cursor<'_> {
    /// The next argument of a case, with or without `name =` before it and a comma after it.
    pub fn argument<T: Literal>(&mut self) -> Result<T, String> {
        self.skip_name();
        let value = T::read(self)?;
        self.eat_comma();
        Ok(value)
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
        cursor.items(['[', ']'], &T::read)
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
