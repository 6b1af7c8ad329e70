//! The case of a design class: a list of names, like `["Jar", "add"]`, over a list of their
//! arguments, like `[[], [1]]`.

use super::values::items;
use crate::base::cursor::Cursor;

/// The names, and the rest of the input. `None` if this is another kind of case.
pub fn split(input: &str) -> Option<(Vec<String>, &str)> {
    let mut cursor = Cursor::new(input);
    cursor.skip_name();
    let names = items(&mut cursor)?.into_iter().map(|name| Cursor::new(name).string().ok());
    cursor.eat_comma();
    cursor.skip_name();
    let arguments = cursor.rest();
    (cursor.eat('[') && cursor.eat('[')).then_some((names.collect::<Option<_>>()?, arguments))
}

/// Says which call has its result at this offset of the expected output.
pub fn at_result(input: &str, expected: &str, offset: usize) -> Option<String> {
    let (names, arguments) = split(input)?;
    let results = items(&mut Cursor::new(expected)).filter(|it| it.first() == Some(&"null"))?;
    let start_of = |result: &&str| result.as_ptr() as usize - expected.as_ptr() as usize;
    let index = results.iter().rposition(|result| start_of(result) <= offset)?;
    let list = *items(&mut Cursor::new(arguments))?.get(index)?;
    let arguments = items(&mut Cursor::new(list))?.join(", ");
    Some(format!("call {}, {}({arguments})", index + 1, names.get(index)?))
}
