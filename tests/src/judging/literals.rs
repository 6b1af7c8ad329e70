//! Compares literals, such as `[[1,2],["a"]]`, by their values.

use crate::base::literal::{Cursor, QUOTES};
use crate::base::value::MOST_DEPTH;
use crate::base::Result;
use crate::problem::sites::Order;
use std::cmp::Ordering;

struct Literal<'a> {
    value: Value<'a>,
    /// The number of bytes from its start to the end of the text.
    distance_to_end: usize,
}

enum Value<'a> {
    /// A number, `true`, `false` or `null`.
    Word(&'a str),
    Text(String),
    List(Vec<Literal<'a>>),
    /// Any other character outside a list, such as the comma of `2, [1,2]`.
    Mark(char),
}

/// Tells whether two words are the same number, though they are written differently.
pub type IsNear<'a> = &'a dyn Fn(&str, &str) -> bool;

/// The offsets of the first values that differ. It is an error if either text is no literal.
pub fn first_difference(
    expected: &str,
    output: &str,
    order: Order,
    is_near: IsNear,
) -> Result<Option<(usize, usize)>> {
    let (wanted, found) = (read_all(expected, order)?, read_all(output, order)?);
    let difference = difference(&wanted, &found, is_near);
    Ok(difference.map(|(a, b)| (expected.len() - a, output.len() - b)))
}

fn read_all(text: &str, order: Order) -> Result<Literal<'_>> {
    let mut cursor = Cursor::new(text);
    let mut literals = Vec::new();
    while !cursor.rest().is_empty() {
        literals.push(read(&mut cursor, 0)?);
    }
    literals.iter_mut().for_each(|literal| sort(literal, order));
    Ok(Literal { value: Value::List(literals), distance_to_end: text.len() })
}

fn read<'a>(cursor: &mut Cursor<'a>, depth: usize) -> Result<Literal<'a>> {
    let distance_to_end = cursor.rest().len();
    let next = cursor.rest().chars().next().filter(|_| depth <= MOST_DEPTH);
    let value = match (next.ok_or("no literal")?, cursor.word()) {
        ('[', _) => {
            let mut items = Vec::new();
            cursor.items(['[', ']'], &mut |cursor| {
                read(cursor, depth + 1).map(|it| items.push(it))
            })?;
            Value::List(items)
        }
        (quote, _) if QUOTES.contains(&quote) => Value::Text(cursor.string()?),
        (mark, "") => {
            cursor.eat(mark);
            Value::Mark(mark)
        }
        (_, word) => Value::Word(word),
    };
    Ok(Literal { value, distance_to_end })
}

/// Sorts the lists whose order does not count.
fn sort(literal: &mut Literal, order: Order) {
    let Value::List(items) = &mut literal.value else { return };
    // A design class's results start with the `null` of `new`, and their own order always counts.
    if matches!(items.first(), Some(Literal { value: Value::Word("null"), .. })) {
        return items.iter_mut().for_each(|result| sort(result, order));
    }
    if order == Order::AnyNested {
        items.iter_mut().for_each(|item| sort(item, order));
    }
    if order != Order::Same {
        items.sort_by(compare);
    }
}

/// Any order will do, as long as numbers that are near each other get the same place.
fn compare(a: &Literal, b: &Literal) -> Ordering {
    let real = |word: &str| word.parse().unwrap_or(f64::NAN);
    let kind = |value: &Value| match value {
        Value::Word(_) => 0,
        Value::Text(_) => 1,
        Value::List(_) => 2,
        Value::Mark(_) => 3,
    };
    match (&a.value, &b.value) {
        (Value::Word(a), Value::Word(b)) => real(a).total_cmp(&real(b)).then_with(|| {
            // Two large integers may be the same real, and `true` and `false` are both NaN.
            let exact = |word: &str| (word.parse::<i128>().ok(), word == "true");
            exact(a).cmp(&exact(b))
        }),
        (Value::Text(a), Value::Text(b)) => a.cmp(b),
        (Value::List(a), Value::List(b)) => {
            let mut pairs = a.iter().zip(b).map(|(a, b)| compare(a, b));
            pairs.find(|order| order.is_ne()).unwrap_or(a.len().cmp(&b.len()))
        }
        (a, b) => kind(a).cmp(&kind(b)),
    }
}

/// Where the first values that differ stand, as their distances to the ends of the texts.
fn difference(expected: &Literal, output: &Literal, is_near: IsNear) -> Option<(usize, usize)> {
    let is_same = match (&expected.value, &output.value) {
        (Value::Word(a), Value::Word(b)) => a == b || is_near(a, b),
        (Value::Text(a), Value::Text(b)) => a == b,
        (Value::Mark(a), Value::Mark(b)) => a == b,
        (Value::List(a), Value::List(b)) => {
            if let Some(inner) = a.iter().zip(b).find_map(|(a, b)| difference(a, b, is_near)) {
                return Some(inner);
            }
            a.len() == b.len()
        }
        _ => false,
    };
    (!is_same).then_some((expected.distance_to_end, output.distance_to_end))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::literal::Literal as _;
    use crate::kit::random::Random;

    fn equal(expected: &str, output: &str, order: Order) -> bool {
        first_difference(expected, output, order, &|_, _| false) == Ok(None)
    }

    #[test]
    fn each_order_agrees_with_counting_the_items() {
        let mut random = Random::new(1);
        let mut lists = || -> Vec<Vec<usize>> {
            let length = random.within(1..=2);
            (0..length)
                .map(|_| (0..random.within(1..=2)).map(|_| 9 + random.below(2)).collect())
                .collect()
        };
        fn same_items<T>(a: &[T], b: &[T], same: impl Fn(&T, &T) -> bool) -> bool {
            let count = |list: &[T], item| list.iter().filter(|other| same(item, other)).count();
            a.iter().chain(b).all(|item| count(a, item) == count(b, item))
        }
        for _ in 0..3000 {
            let (a, b) = (lists(), lists());
            let found = [Order::Same, Order::Any, Order::AnyNested]
                .map(|it| equal(&a.to_line(), &b.to_line(), it));
            let nested = same_items(&a, &b, |a, b| same_items(a, b, usize::eq));
            assert_eq!(found, [a == b, same_items(&a, &b, Vec::eq), nested], "{a:?} and {b:?}");
        }
    }

    #[test]
    fn the_order_is_free_in_a_prefix_and_in_each_result_of_a_class() {
        assert!(equal("2, [1,2]", "2, [2,1]", Order::Any));
        assert!(equal("[true,false,\"b\",\"a\"]", "[\"a\",false,\"b\",true]", Order::Any));
        assert!(equal(
            "[9007199254740993,9007199254740992]",
            "[9007199254740992,9007199254740993]",
            Order::Any
        ));
        assert!(equal("[null,[1,2],3]", "[null,[2,1],3]", Order::Any));
        assert!(!equal("[null,1,2]", "[null,2,1]", Order::AnyNested));
        assert!(!equal(&"[".repeat(100_000), "[]", Order::Any));
    }
}
