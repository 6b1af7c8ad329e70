//! What the Makefile passes on. The runner's stand-in is `echo`.

use crate::project_root;
use assert_cmd::{assert::Assert, Command};
use predicates::str::contains;

fn make(words: &[&str]) -> Assert {
    let mut make = Command::new("make");
    make.current_dir(project_root()).env_clear().env("PATH", std::env::var("PATH").unwrap());
    make.env("FORCE", "1").env("PORT", "80").env("N", "5").env("RELEASE", "1");
    make.args(["JUDGE=/bin/echo", "--assume-old=/bin/echo"]).args(words).assert()
}

#[test]
fn what_is_typed_arrives_as_text() {
    for name in ["$(shell echo a)", "`echo a`", "a; echo b", "a' 'b", "$HOME", "a #b"] {
        make(&["run", &format!("P={name}")])
            .success()
            .stdout(format!("run P={name} CASE= RELEASE=\n"));
    }
}

fn passed_on(words: &[&str], printed: &'static str) {
    make(words).success().stdout(printed);
}

rows!(
    passed_on,
    make_alone_is_help(&[], "help\n"),
    the_shells_force_is_not_ours(&["copy", "CASES=a"], "copy P= CASES=a FORCE=\n"),
    a_typed_force_is(&["paste", "CASES=a", "FORCE=1"], "paste P= CASES=a FORCE=1\n"),
    the_shells_port_is_not_ours(&["receive"], "receive PORT=\n"),
    the_shell_may_hold_other_arguments(&["stress"], "stress P= N=5 SEED=\n"),
    commands_may_follow_each_other(&["lint", "bench", "P=a"], "lint\nbench P=a\n"),
    the_variables_of_tools_are_allowed(&["lint", "CARGO_TARGET_DIR=a", "NO_COLOR=1"], "lint\n"),
);

fn refused(words: &[&str], culprit: &str) {
    make(words).code(2).stdout("").stderr(contains(format!("does not take `{culprit}`")));
}

rows!(
    refused,
    a_name_without_p(&["copy", "meander"], "meander"),
    a_name_before_the_command(&["meander", "check"], "meander"),
    a_small_p(&["copy", "p=meander"], "p="),
    another_word_for_p(&["run", "PROBLEM=meander"], "PROBLEM="),
    an_argument_of_another_command(&["paste", "P=meander", "CASE=sample-1"], "CASE="),
);
