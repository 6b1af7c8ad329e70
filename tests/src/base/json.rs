//! JSON of any shape: cargo's and clippy's messages, and what Competitive Companion sends.

use super::literal::{Cursor, Literal};
use super::Result;

/// Deeper nesting is refused, since reading it recurses.
const MOST_DEPTH: usize = 32;

#[derive(PartialEq, Debug)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(text: &str) -> Result<Json> {
        let mut cursor = Cursor::new(text);
        let value = read(&mut cursor, 0)?;
        cursor.end()?;
        Ok(value)
    }

    /// An object's field, or else `Null`.
    pub fn get(&self, key: &str) -> &Json {
        let Json::Object(fields) = self else { return &Json::Null };
        let field = fields.iter().find(|(name, _)| name == key);
        field.map_or(&Json::Null, |(_, value)| value)
    }

    pub fn text(&self) -> Option<&str> {
        let Json::Text(text) = self else { return None };
        Some(text)
    }

    pub fn number(&self) -> Option<f64> {
        let Json::Number(number) = self else { return None };
        Some(*number)
    }

    pub fn list(&self) -> Option<&[Json]> {
        let Json::List(items) = self else { return None };
        Some(items)
    }
}

fn read(cursor: &mut Cursor, depth: usize) -> Result<Json> {
    if depth > MOST_DEPTH {
        return Err(format!("it is nested past the limit of {MOST_DEPTH} levels"));
    }
    match cursor.rest().bytes().next() {
        Some(b'"') => cursor.string().map(Json::Text),
        Some(b'[') => read_list(cursor, depth).map(Json::List),
        Some(b'{') => read_fields(cursor, depth).map(Json::Object),
        Some(b'-' | b'0'..=b'9') => f64::read(cursor).map(Json::Number),
        _ => {
            let start = cursor.clone();
            match cursor.word() {
                "null" => Ok(Json::Null),
                word => word.parse().map(Json::Bool).map_err(|_| start.unexpected("JSON")),
            }
        }
    }
}

fn read_list(cursor: &mut Cursor, depth: usize) -> Result<Vec<Json>> {
    let mut items = Vec::new();
    cursor.items(['[', ']'], &mut |cursor| {
        items.push(read(cursor, depth + 1)?);
        Ok(())
    })?;
    Ok(items)
}

fn read_fields(cursor: &mut Cursor, depth: usize) -> Result<Vec<(String, Json)>> {
    let mut fields = Vec::new();
    cursor.items(['{', '}'], &mut |cursor| {
        let name = cursor.string()?;
        if !cursor.eat(':') {
            return Err(cursor.unexpected("':'"));
        }
        fields.push((name, read(cursor, depth + 1)?));
        Ok(())
    })?;
    Ok(fields)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_every_kind_of_value() {
        let text =
            r#" {"a": [1, -2.5e1, true, null], "b\n": {"c": "\u00e9\ud83d\ude00\\\"\/\t\r\b\f"}} "#;
        let json = Json::parse(text).unwrap();
        let items = [Json::Number(1.0), Json::Number(-25.0), Json::Bool(true), Json::Null];
        assert_eq!(json.get("a").list(), Some(&items[..]));
        assert_eq!(json.get("b\n").get("c").text(), Some("é😀\\\"/\t\r\x08\x0c"));
        assert_eq!(json.get("c").get("d"), &Json::Null);
    }

    #[test]
    fn it_refuses_what_is_broken_or_too_deep() {
        for text in
            ["", "[1 2]", "[1", "{\"a\" 1}", "{1: 1}", "\"a", "\"\\x\"", "\"\\u12\"", "nil", "1 1"]
        {
            assert!(Json::parse(text).is_err(), "{text}");
        }
        for (open, close) in [("[", "]"), ("{\"a\":", "}")] {
            let nested =
                |depth| Json::parse(&format!("{}0{}", open.repeat(depth), close.repeat(depth)));
            assert!(nested(32).is_ok());
            assert!(nested(33).unwrap_err().contains("limit of 32"));
        }
    }
}
