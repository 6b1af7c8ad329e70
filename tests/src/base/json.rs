//! Reads JSON of any shape: the messages of cargo and rustc, and what Competitive Companion sends.

use super::cursor::Cursor;
use super::value::{Value, MOST_DEPTH};
use super::Result;

pub fn parse(text: &str) -> Result<Value> {
    let mut cursor = Cursor::new(text);
    let value = read(&mut cursor, 0)?;
    cursor.end()?;
    Ok(value)
}

fn read(cursor: &mut Cursor, depth: usize) -> Result<Value> {
    if depth > MOST_DEPTH {
        return Err(format!("it is nested past the limit of {MOST_DEPTH} levels"));
    }
    match cursor.rest().bytes().next() {
        Some(b'"') => cursor.string().map(Value::Text),
        Some(b'[') => cursor.items(['[', ']'], &|it| read(it, depth + 1)).map(Value::List),
        Some(b'{') => cursor.items(['{', '}'], &|it| read_field(it, depth)).map(Value::Table),
        _ => {
            let start = cursor.clone();
            match cursor.word() {
                "null" => Ok(Value::Null),
                word => Value::of_word(word).ok_or_else(|| start.unexpected("JSON")),
            }
        }
    }
}

fn read_field(cursor: &mut Cursor, depth: usize) -> Result<(String, Value)> {
    let name = cursor.string()?;
    cursor.expect(':')?;
    Ok((name, read(cursor, depth + 1)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_every_kind_of_value() {
        let text =
            r#" {"a": [1, -2.5e1, true, null], "b\n": {"c": "\u00e9\ud83d\ude00\\\"\/\t\r\b\f"}} "#;
        let json = parse(text).unwrap();
        let items = [Value::Number(1.0), Value::Number(-25.0), Value::Bool(true), Value::Null];
        assert_eq!(json.get("a").list(), Some(&items[..]));
        assert_eq!(json.get("b\n").get("c").text(), Some("é😀\\\"/\t\r\x08\x0c"));
        assert_eq!(json.get("c").get("d"), &Value::Null);
    }

    #[test]
    fn it_refuses_what_is_broken_or_too_deep() {
        for text in
            ["", "[1 2]", "[1", "{\"a\" 1}", "{1: 1}", "\"a", "\"\\x\"", "\"\\u12\"", "nil", "1 1"]
        {
            assert!(parse(text).is_err(), "{text}");
        }
        for (open, close) in [("[", "]"), ("{\"a\":", "}")] {
            let nested = |depth| parse(&format!("{}0{}", open.repeat(depth), close.repeat(depth)));
            assert!(nested(32).is_ok());
            assert!(nested(33).unwrap_err().contains("limit of 32"));
        }
    }
}
