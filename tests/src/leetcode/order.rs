//! Tells when the order of an answer is what the problem asks for. Advice to ignore the order would
//! then lead to AC for a wrong program.

use super::method::judged_method;
use super::values::items;
use crate::base::cursor::Cursor;
use crate::paste::scanner::scan;

pub fn is_the_task(solution: &str, input: &str, expected: &str) -> bool {
    let tokens = scan(solution);
    let has_nodes = tokens.iter().any(|token| matches!(token.text, "TreeNode" | "ListNode"));
    let is_in_place = matches!(judged_method(&tokens), Ok(Some((it, _))) if !it.returns_a_value());
    has_nodes || is_in_place || only_rearranges(input, expected)
}

/// An answer that puts the items into groups is nested more deeply, and does not count.
fn only_rearranges(input: &str, expected: &str) -> bool {
    let (depth, leaves) = flatten(expected.trim());
    let mut all_leaves: Vec<&str> = Vec::new();
    let mut cursor = Cursor::new(input);
    while let Some(next) = cursor.rest().chars().next() {
        let start = cursor.rest();
        if next != '[' {
            // A bracket inside a string starts no list.
            let _ = cursor.string().map_err(|_| cursor.eat(next));
        } else if items(&mut cursor).is_some() {
            let (its_depth, its_leaves) = flatten(start);
            all_leaves.extend(&its_leaves);
            all_leaves.sort_unstable();
            if depth <= its_depth && (leaves == its_leaves || leaves == all_leaves) {
                return true;
            }
        }
    }
    false
}

/// How deeply a literal is nested, and its innermost items, sorted.
fn flatten(literal: &str) -> (usize, Vec<&str>) {
    let Some(items) = items(&mut Cursor::new(literal)) else { return (0, vec![literal]) };
    let (depths, leaves): (Vec<_>, Vec<_>) = items.into_iter().map(flatten).unzip();
    let mut leaves = leaves.concat();
    leaves.sort_unstable();
    (1 + depths.into_iter().max().unwrap_or(0), leaves)
}
