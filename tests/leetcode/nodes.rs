//! LeetCode's list and tree, and their literals.

use super::literal::{Cursor, Literal};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::iter;
use std::rc::Rc;

#[derive(PartialEq, Eq, Clone, Debug)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

impl ListNode {
    pub fn new(val: i32) -> Self {
        ListNode { val, next: None }
    }
}

/// A list is written as an array.
impl Literal for Option<Box<ListNode>> {
    fn read(cursor: &mut Cursor) -> Result<Self, String> {
        let values: Vec<i32> = Vec::read(cursor)?;
        Ok(values.into_iter().rfold(None, |next, val| Some(Box::new(ListNode { val, next }))))
    }

    fn write(&self, text: &mut String) {
        let nodes = iter::successors(self.as_deref(), |node| node.next.as_deref());
        nodes.map(|node| node.val).collect::<Vec<_>>().write(text);
    }

    fn dispose(mut self) {
        while let Some(node) = self {
            self = node.next;
        }
    }
}

#[derive(PartialEq, Eq, Debug)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    pub fn new(val: i32) -> Self {
        TreeNode { val, left: None, right: None }
    }
}

pub(crate) type Tree = Option<Rc<RefCell<TreeNode>>>;

/// The node that holds this value, itself and not a copy.
pub(crate) fn find_node(root: &Tree, value: i32) -> Result<Tree, String> {
    let mut nodes = Vec::from_iter(root.clone());
    while let Some(node) = nodes.pop() {
        if node.borrow().val == value {
            return Ok(Some(node));
        }
        nodes.extend(node.borrow().left.clone());
        nodes.extend(node.borrow().right.clone());
    }
    Err(format!("the tree has no node {value}"))
}

/// A tree is written level by level, with `null` for each missing child but the last ones.
impl Literal for Tree {
    fn read(cursor: &mut Cursor) -> Result<Self, String> {
        let slots: Vec<Slot> = Vec::read(cursor)?;
        let new_node = |val| Rc::new(RefCell::new(TreeNode::new(val)));
        let mut nodes = slots.into_iter().map(|Slot(value)| value.map(new_node));
        let root = nodes.next().flatten();
        let mut parents: VecDeque<_> = root.iter().cloned().collect();
        while let Some(parent) = parents.pop_front() {
            let mut parent = parent.borrow_mut();
            parent.left = nodes.next().flatten();
            parent.right = nodes.next().flatten();
            parents.extend(parent.left.clone());
            parents.extend(parent.right.clone());
        }
        match nodes.flatten().next() {
            Some(orphan) => Err(format!("expected a parent for node {}", orphan.borrow().val)),
            None => Ok(root),
        }
    }

    fn write(&self, text: &mut String) {
        let mut slots = Vec::new();
        let mut queue = VecDeque::from([self.clone()]);
        while let Some(node) = queue.pop_front() {
            slots.push(Slot::of(&node));
            if let Some(node) = node {
                queue.push_back(node.borrow().left.clone());
                queue.push_back(node.borrow().right.clone());
            }
        }
        while matches!(slots.last(), Some(Slot(None))) {
            slots.pop();
        }
        slots.write(text);
    }

    fn dispose(self) {
        let mut nodes: Vec<_> = self.into_iter().collect();
        while let Some(node) = nodes.pop() {
            // A node that is shared is freed with its last owner.
            if let Some(TreeNode { left, right, .. }) =
                Rc::into_inner(node).map(RefCell::into_inner)
            {
                nodes.extend(left.into_iter().chain(right));
            }
        }
    }
}

/// A node's value, or `null`.
pub(crate) struct Slot(Option<i32>);

impl Slot {
    pub(crate) fn of(node: &Tree) -> Slot {
        Slot(node.as_ref().map(|node| node.borrow().val))
    }
}

impl Literal for Slot {
    fn read(cursor: &mut Cursor) -> Result<Self, String> {
        let mut ahead = cursor.clone();
        if ahead.word() == "null" {
            *cursor = ahead;
            return Ok(Slot(None));
        }
        i32::read(cursor).map(|value| Slot(Some(value)))
    }

    fn write(&self, text: &mut String) {
        match self.0 {
            Some(value) => value.write(text),
            None => ().write(text),
        }
    }
}
