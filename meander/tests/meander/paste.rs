use crate::programs::run;
use crate::text_of;
use judge::testing::{assert_portable, paste_program};

#[test]
fn the_paste_is_portable() {
    assert_portable("meander");
}

#[test]
fn the_paste_answers_or_says_why_not() {
    let program = paste_program("meander");
    let paste = |input: &str| run(&program, &[], input);
    assert_eq!(paste(&text_of("cases/sample-3.in")).answer(), text_of("cases/sample-3.out"));
    paste("0 2\n0 0\n").assert_fails(1, "no completion: row 1, column 2 clashes");
    paste("0 0 0\n0 0 0\n0 0 0\n").assert_fails(1, "no completion: no single loop");
    paste("0 0\n0 0 0\n").assert_fails(2, "line 2: expected 2 tiles");
    paste("0 0\n0\n0\n").assert_fails(2, "line 2: expected 2 tiles");
    paste("0 0\n").assert_fails(2, "the input ends before the last row");
}
