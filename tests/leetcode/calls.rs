//! The stand-in's `main`. Each three arguments are the files of a case: its input, its expected
//! answer, and where to write the method's. With none, it answers the case on stdin.

use super::example;
use super::literal::{Cursor, Literal};
use std::{env, fs, io, mem, process};

pub struct Case<'a> {
    arguments: Cursor<'a>,
    arguments_read: usize,
    expected: Option<&'a str>,
    answer: String,
}

pub fn run(call: fn(&mut Case)) {
    let answer = |input: &str, expected: Option<&str>| {
        let arguments = Cursor::new(example::input(input));
        let mut case = Case { arguments, arguments_read: 0, expected, answer: String::new() };
        call(&mut case);
        case.answer
    };
    let files: Vec<_> = env::args_os().skip(1).collect();
    if files.is_empty() {
        let input = io::read_to_string(io::stdin()).expect("the input is text");
        print!("{}", answer(&input, None));
    }
    for files in files.chunks_exact(3) {
        let input = fs::read_to_string(&files[0]).expect("the runner wrote the input");
        let expected = fs::read_to_string(&files[1]).expect("the runner wrote the answer");
        fs::write(&files[2], answer(&input, Some(&expected))).expect("the disk has room");
    }
}

impl Case<'_> {
    pub fn argument<T: Literal>(&mut self) -> T {
        self.arguments_read += 1;
        let place = format!("argument {}", self.arguments_read);
        self.arguments.argument().unwrap_or_else(|fault| misfit(&place, &fault))
    }

    pub fn end_of_arguments(&self) {
        if let Err(fault) = self.arguments.end() {
            misfit("after the last argument", &fault);
        }
    }

    pub fn answer<T: Literal>(&mut self, answer: T) {
        self.answer = answer.to_line();
        // To drop a long list or a deep tree recurses, and could overflow the stack.
        mem::forget(answer);
        if let Some(mut expected) = self.expected.map(Cursor::new) {
            if let Err(fault) = T::read(&mut expected).map(mem::forget).and(expected.end()) {
                misfit("the answer", &fault);
            }
        }
    }
}

fn misfit(place: &str, fault: &str) -> ! {
    eprintln!("\n{place}: {fault}");
    process::exit(example::MISFIT_EXIT_CODE)
}
