//! The driver's `main`. Each three arguments are the files of a case: its input, its expected
//! output if that file is there, and where to write the solution's output.
//!
//! It is compiled on every edit, so it does no more than it must.

use super::literal::{Cursor, Literal};
use super::nodes::{find_node, Slot, Tree};
use super::{BAD_CASE_EXIT_CODE, NEEDS_OWN_DRIVER};
use std::any::Any;
use std::{env, fs, process};

pub struct Case<'a> {
    input: Cursor<'a>,
    /// Which argument or call is being read, for messages.
    place: (&'static str, usize),
    /// What is left of it to check against the solution's types.
    expected: Option<Cursor<'a>>,
    output: String,
    /// The first tree among the arguments, until all of them are read.
    root: Tree,
    /// Whether an argument has named a node of that tree by its value, as in `p = 5`.
    names_nodes: bool,
}

pub fn run(call: fn(&mut Case)) {
    let mut files = env::args_os().skip(1);
    while let (Some(input), Some(expected), Some(output)) =
        (files.next(), files.next(), files.next())
    {
        let input = fs::read_to_string(input).expect("the runner wrote it");
        let expected = fs::read_to_string(expected).unwrap_or_default();
        let mut case = Case {
            input: Cursor::new(&input),
            place: ("argument", 0),
            expected: Some(expected.trim()).filter(|it| !it.is_empty()).map(Cursor::new),
            output: String::new(),
            root: None,
            names_nodes: false,
        };
        call(&mut case);
        case.check_expected(|expected| expected.end());
        fs::write(output, case.output + "\n").expect("the disk has room");
    }
}

/// For a method of `Solution`.
impl Case<'_> {
    pub fn argument<T: Literal + Any>(&mut self) -> T {
        if self.place.0 == "argument" {
            self.place.1 += 1;
        }
        self.input.skip_name();
        let mut named: Option<T> = None;
        if let Some(node) = (&mut named as &mut dyn Any).downcast_mut() {
            *node = self.named_node();
        }
        let read = named.map_or_else(|| self.input.argument(), Ok);
        let value: T = read.unwrap_or_else(|why| self.refuse(&why));
        if let (None, Some(tree)) = (&self.root, (&value as &dyn Any).downcast_ref::<Tree>()) {
            self.root = tree.clone();
        }
        value
    }

    /// `None` if the next argument is a whole tree.
    fn named_node(&mut self) -> Option<Tree> {
        if self.root.is_none() || self.input.rest().starts_with('[') {
            return None;
        }
        self.names_nodes = true;
        let node = self.input.argument().and_then(|value| find_node(&self.root, value));
        Some(node.unwrap_or_else(|why| self.refuse(&why)))
    }

    pub fn end_of_arguments(&mut self) {
        // The solution may count on being the tree's only owner.
        self.root = None;
        if let Err(why) = self.input.end() {
            refuse("what follows the last argument", &format!("{why}\n{NEEDS_OWN_DRIVER}"));
        }
    }

    pub fn output<T: Literal + Any>(&mut self, value: T) {
        let expects_a_list = self.expected.as_ref().is_some_and(|it| it.rest().starts_with('['));
        match (&value as &dyn Any).downcast_ref::<Tree>() {
            Some(node) if self.names_nodes && !expects_a_list => self.write(Slot::of(node)),
            _ => self.write(value),
        }
    }

    fn write<T: Literal>(&mut self, value: T) {
        value.write(&mut self.output);
        value.dispose();
        self.check_expected(|expected| T::read(expected).map(T::dispose));
    }

    /// If the expected output is like `2, [1,2]` or `[1,2]`, the first `length` items count too.
    /// With no expected output, they count if that `is_usual` in the problem's other cases.
    pub fn output_with_prefix<T: Literal>(
        &mut self,
        length: i32,
        mut items: Vec<T>,
        is_usual: bool,
    ) {
        let expected = self.expected.as_ref().map(Cursor::rest);
        if !expected.map_or(is_usual, |expected| expected.contains('[')) {
            return self.write(length);
        }
        items.truncate(length.max(0) as usize);
        if expected.is_some_and(|expected| expected.starts_with('['))
            && items.len() as i32 == length
        {
            return self.write(items);
        }
        self.output = format!("{length}, ");
        items.write(&mut self.output);
        self.check_expected(|expected| {
            if !expected.rest().starts_with('[') {
                expected.argument::<i32>()?;
            }
            Vec::<T>::read(expected).map(drop)
        });
    }

    fn check_expected(&mut self, read: fn(&mut Cursor) -> Result<(), String>) {
        if let Some(expected) = &mut self.expected {
            read(expected).unwrap_or_else(|why| refuse("the expected output", &why));
        }
    }

    fn refuse(&self, why: &str) -> ! {
        refuse(&format!("{} {}", self.place.0, self.place.1), why)
    }
}

/// For a design class. The input is a list of names, and then a list of arguments for each name.
impl Case<'_> {
    /// Reads up to the arguments of `new`, and returns the names of the methods that follow.
    pub fn start_calls(&mut self, class: &str) -> Vec<String> {
        let why = format!("expected a list that starts with {class:?}");
        if !self.input.rest().contains(class) {
            refuse("the names of the calls", &format!("{why}\n{NEEDS_OWN_DRIVER}"));
        }
        let mut names: Vec<String> = self.argument();
        if names.first().map(String::as_str) != Some(class) {
            self.refuse(&why);
        }
        self.place = ("call", 0);
        self.input.skip_name();
        self.expect('[');
        self.output.push('[');
        self.check_expected(|expected| expected.expect('['));
        names.split_off(1)
    }

    pub fn start_call(&mut self) {
        self.place.1 += 1;
        self.expect('[');
    }

    pub fn end_of_call(&mut self) {
        self.root = None;
        self.expect(']');
        self.input.eat_comma();
    }

    pub fn result<T: Literal>(&mut self, value: T) {
        self.write(value);
        self.output.push(',');
        self.check_expected(|expected| {
            match expected.eat_comma() || expected.rest().starts_with(']') {
                true => Ok(()),
                false => Err(expected.unexpected("',' or ']'")),
            }
        });
    }

    pub fn unknown_method(&self, name: &str) -> ! {
        self.refuse(&format!("add a stored case that calls {name:?}, so that the driver knows it"))
    }

    pub fn end_of_calls(&mut self) {
        self.expect(']');
        self.input.end().unwrap_or_else(|why| refuse("what follows the last call", &why));
        self.output.pop();
        self.output.push(']');
        self.check_expected(|expected| expected.expect(']'));
    }

    fn expect(&mut self, mark: char) {
        self.input.expect(mark).unwrap_or_else(|why| self.refuse(&why));
    }
}

fn refuse(place: &str, why: &str) -> ! {
    // The empty line sets this apart from what the solution has printed.
    eprintln!("\n\nThe driver cannot read {place}: {why}");
    process::exit(BAD_CASE_EXIT_CODE)
}
