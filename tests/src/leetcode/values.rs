//! Compares literals, such as `[[1,2],["a"]]`, by their values.

use crate::base::cursor::{Cursor, QUOTES};
use crate::base::reals::are_near;
use crate::base::value::MOST_DEPTH;
use crate::base::Result;
use crate::problem::sites::Order;
use std::cmp::Ordering;

/// How far LeetCode lets a real be off.
const TOLERANCE: f64 = 1e-5;

struct Node<'a> {
    content: Content<'a>,
    /// The number of bytes from its start to the end of the text.
    distance_to_end: usize,
}

enum Content<'a> {
    /// A number, `true`, `false` or `null`.
    Word(&'a str),
    Text(String),
    /// Its items, and the distance from its `]` to the end of the text.
    List(Vec<Node<'a>>, usize),
    /// Any other character outside a list, such as the comma of `2, [1,2]`.
    Mark(char),
}

/// The offsets of the first values that differ. It is an error if either text is no literal.
pub fn first_difference(
    expected: &str,
    output: &str,
    order: Order,
    tolerance: Option<f64>,
) -> Result<Option<(usize, usize)>> {
    let (wanted, found) = (read_all(expected, order)?, read_all(output, order)?);
    let difference = difference(&wanted, &found, tolerance);
    Ok(difference.map(|(a, b)| (expected.len() - a, output.len() - b)))
}

/// The items of the list that comes next, each as it is written.
pub fn items<'a>(cursor: &mut Cursor<'a>) -> Option<Vec<&'a str>> {
    let items = cursor.items(['[', ']'], &|cursor| {
        let start = cursor.rest();
        read(cursor, 1)?;
        Ok(passed(start, cursor))
    });
    items.ok()
}

fn read_all(text: &str, order: Order) -> Result<Node<'_>> {
    let mut cursor = Cursor::new(text);
    let mut nodes = Vec::new();
    while !cursor.rest().is_empty() {
        nodes.push(read(&mut cursor, 0)?);
    }
    nodes.iter_mut().for_each(|node| sort(node, order));
    let close = text.len() - text.trim_end().len();
    Ok(Node { content: Content::List(nodes, close), distance_to_end: text.len() })
}

fn read<'a>(cursor: &mut Cursor<'a>, depth: usize) -> Result<Node<'a>> {
    let start = cursor.rest();
    let next = start.chars().next().filter(|_| depth <= MOST_DEPTH);
    let content = match (next.ok_or("no literal")?, cursor.word()) {
        ('[', _) => {
            let items = cursor.items(['[', ']'], &|it| read(it, depth + 1))?;
            let close = start.len() - passed(start, cursor).len() + "]".len();
            Content::List(items, close)
        }
        (quote, _) if QUOTES.contains(&quote) => Content::Text(cursor.string()?),
        (mark, "") => {
            cursor.eat(mark);
            Content::Mark(mark)
        }
        (_, word) => Content::Word(word),
    };
    Ok(Node { content, distance_to_end: start.len() })
}

/// What the cursor has moved past since `start`.
fn passed<'a>(start: &'a str, cursor: &Cursor) -> &'a str {
    start[..start.len() - cursor.rest().len()].trim_end()
}

/// Sorts the lists whose order does not count.
fn sort(node: &mut Node, order: Order) {
    let Content::List(items, _) = &mut node.content else { return };
    // A design class's results start with the `null` of `new`, and their own order always counts.
    if matches!(items.first(), Some(Node { content: Content::Word("null"), .. })) {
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
fn compare(a: &Node, b: &Node) -> Ordering {
    let real = |word: &str| word.parse().unwrap_or(f64::NAN);
    let kind = |content: &Content| match content {
        Content::Word(_) => 0,
        Content::Text(_) => 1,
        Content::List(..) => 2,
        Content::Mark(_) => 3,
    };
    match (&a.content, &b.content) {
        (Content::Word(a), Content::Word(b)) => real(a).total_cmp(&real(b)).then_with(|| {
            // Two large integers may be the same real, and `true` and `false` are both NaN.
            let exact = |word: &str| (word.parse::<i128>().ok(), word == "true");
            exact(a).cmp(&exact(b))
        }),
        (Content::Text(a), Content::Text(b)) => a.cmp(b),
        (Content::List(a, _), Content::List(b, _)) => {
            let mut pairs = a.iter().zip(b).map(|(a, b)| compare(a, b));
            pairs.find(|order| order.is_ne()).unwrap_or(a.len().cmp(&b.len()))
        }
        (a, b) => kind(a).cmp(&kind(b)),
    }
}

/// Where the first values that differ stand, as their distances to the ends of the texts.
fn difference(expected: &Node, output: &Node, tolerance: Option<f64>) -> Option<(usize, usize)> {
    let (absolute, relative) = (tolerance.unwrap_or(TOLERANCE), tolerance.unwrap_or(0.0));
    let is_same = match (&expected.content, &output.content) {
        (Content::Word(a), Content::Word(b)) => {
            a == b || are_near(a.as_bytes(), b.as_bytes(), absolute, relative)
        }
        (Content::Text(a), Content::Text(b)) => a == b,
        (Content::Mark(a), Content::Mark(b)) => a == b,
        (Content::List(a, close_of_a), Content::List(b, close_of_b)) => {
            let in_an_item = a.iter().zip(b).find_map(|(a, b)| difference(a, b, tolerance));
            if in_an_item.is_some() || a.len() == b.len() {
                return in_an_item;
            }
            // One list ends where the other has one more item.
            let shared = a.len().min(b.len());
            let next = |items: &[Node], close: usize| {
                items.get(shared).map_or(close, |item| item.distance_to_end)
            };
            return Some((next(a, *close_of_a), next(b, *close_of_b)));
        }
        _ => false,
    };
    (!is_same).then_some((expected.distance_to_end, output.distance_to_end))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use judge::literal::Literal;

    fn equal(expected: &str, output: &str, order: Order) -> bool {
        first_difference(expected, output, order, None) == Ok(None)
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
    fn a_list_of_another_length_differs_where_the_shorter_one_ends() {
        // Each `|` stands before the difference.
        for (longer, shorter, order) in [
            ("[1, 2, |3]\n", "[1,2|]\n", Order::Same),
            ("[|1]", "[ |] \n", Order::Same),
            ("[[1],[2,|3],[4]]", "[[1],[2|] ,[4]]", Order::Same),
            ("[[1],|[]]", "[[1]|]", Order::Same),
            ("[2,|3,1]", "[1,2|]", Order::Any),
            ("2|, [1,2]\n", "2|\n", Order::Same),
        ] {
            for (expected, output) in [(longer, shorter), (shorter, longer)] {
                let marks = expected.find('|').zip(output.find('|'));
                let [expected, output] = [expected, output].map(|text| text.replace('|', ""));
                let found = first_difference(&expected, &output, order, None);
                assert_eq!(found, Ok(marks), "{expected} and {output}");
            }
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
