//! Compares literals, such as `[[1,2],["a"]]`, by their values.

use crate::base::literal::{Cursor, QUOTES};
use crate::base::value::MOST_DEPTH;
use crate::problem::sites::Order;
use std::cmp::Ordering;

enum Literal<'a> {
    /// A number, `true`, `false` or `null`.
    Word(&'a str),
    Text(String),
    List(Vec<Literal<'a>>),
    /// Any other character outside a list, such as the comma of `2, [1,2]`.
    Mark(char),
}

/// Tells whether two words are the same number, though they are written differently.
pub type IsNear<'a> = &'a dyn Fn(&str, &str) -> bool;

pub fn are_equal(expected: &str, output: &str, order: Order, is_near: IsNear) -> bool {
    let [expected, output] = [expected, output].map(|text| {
        let mut literals = read_all(text)?;
        literals.iter_mut().for_each(|literal| sort(literal, order));
        Some(Literal::List(literals))
    });
    expected.zip(output).is_some_and(|(expected, output)| matches(&expected, &output, is_near))
}

fn read_all(text: &str) -> Option<Vec<Literal<'_>>> {
    let mut cursor = Cursor::new(text);
    let mut literals = Vec::new();
    while !cursor.rest().is_empty() {
        literals.push(read(&mut cursor, 0).ok()?);
    }
    Some(literals)
}

fn read<'a>(cursor: &mut Cursor<'a>, depth: usize) -> Result<Literal<'a>, String> {
    let next = cursor.rest().chars().next().filter(|_| depth <= MOST_DEPTH);
    match (next.ok_or("no literal")?, cursor.word()) {
        ('[', _) => {
            let mut items = Vec::new();
            cursor.items(['[', ']'], &mut |cursor| {
                read(cursor, depth + 1).map(|it| items.push(it))
            })?;
            Ok(Literal::List(items))
        }
        (quote, _) if QUOTES.contains(&quote) => cursor.string().map(Literal::Text),
        (mark, "") => {
            cursor.eat(mark);
            Ok(Literal::Mark(mark))
        }
        (_, word) => Ok(Literal::Word(word)),
    }
}

/// Sorts the lists whose order does not count.
fn sort(literal: &mut Literal, order: Order) {
    let Literal::List(items) = literal else { return };
    // A design class's results start with the `null` of `new`, and their own order always counts.
    if matches!(items.first(), Some(Literal::Word("null"))) {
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
    let value = |word: &str| word.parse().unwrap_or(f64::NAN);
    let kind = |literal: &Literal| match literal {
        Literal::Word(_) => 0,
        Literal::Text(_) => 1,
        Literal::List(_) => 2,
        Literal::Mark(_) => 3,
    };
    match (a, b) {
        (Literal::Word(a), Literal::Word(b)) => {
            // Large integers may have the same value as reals.
            let exact = |word: &str| word.parse::<i128>().ok();
            value(a)
                .total_cmp(&value(b))
                .then(exact(a).cmp(&exact(b)))
                .then((*a == "true").cmp(&(*b == "true")))
        }
        (Literal::Text(a), Literal::Text(b)) => a.cmp(b),
        (Literal::List(a), Literal::List(b)) => {
            let mut pairs = a.iter().zip(b).map(|(a, b)| compare(a, b));
            pairs.find(|order| order.is_ne()).unwrap_or(a.len().cmp(&b.len()))
        }
        _ => kind(a).cmp(&kind(b)),
    }
}

fn matches(expected: &Literal, output: &Literal, is_near: IsNear) -> bool {
    match (expected, output) {
        (Literal::Word(a), Literal::Word(b)) => a == b || is_near(a, b),
        (Literal::Text(a), Literal::Text(b)) => a == b,
        (Literal::Mark(a), Literal::Mark(b)) => a == b,
        (Literal::List(a), Literal::List(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| matches(a, b, is_near))
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::literal::Literal as _;
    use crate::kit::random::Random;

    fn equal(expected: &str, output: &str, order: Order) -> bool {
        are_equal(expected, output, order, &|_, _| false)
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
