//! The driver's `main`. Each three arguments are the files of a case: its arguments, its
//! expected answer if that file is there, and where to write the method's.
//!
//! It is compiled on every edit, so it does no more than it must.

use super::literal::{Cursor, Literal, BAD_CASE_EXIT_CODE};
use std::{env, fs, mem, process};

pub struct Case<'a> {
    arguments: Cursor<'a>,
    arguments_read: usize,
    expected: Option<&'a str>,
    answer: String,
}

pub fn run(call: fn(&mut Case)) {
    let mut files = env::args_os().skip(1);
    while let (Some(input), Some(expected), Some(answer)) =
        (files.next(), files.next(), files.next())
    {
        let input = fs::read_to_string(input).expect("the runner wrote it");
        let expected = fs::read_to_string(expected).ok();
        let mut case = Case {
            arguments: Cursor::new(&input),
            arguments_read: 0,
            expected: expected.as_deref(),
            answer: String::new(),
        };
        call(&mut case);
        fs::write(answer, case.answer).expect("the disk has room");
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
    process::exit(BAD_CASE_EXIT_CODE)
}
