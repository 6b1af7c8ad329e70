//! `new`, `run`, `stress` and `copy`.

use crate::sandbox::Sandbox;
use assert_cmd::Command;
use judge::Workspace;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;

#[test]
fn a_new_problem_runs_and_stress_finds_a_bug_planted_in_it() {
    let sandbox = Sandbox::new("stress");
    sandbox
        .command(&["run", "P=sum"])
        .write_stdin("20 22")
        .assert()
        .success()
        .stdout("42\n")
        .stderr("");
    let stress = || sandbox.judge(&["stress", "N=100", "SEED=7"]);
    stress().success().stdout(starts_with("SEED=7\nAC   sum ").and(contains("100 cases")));

    sandbox.plant("let a = if a == 9 { 0 } else { a };");
    stress().code(1).stdout(contains("input:\n    9 ").and(contains("saved: sum/cases/hack-7.in")));
    let hack = sandbox.read("sum/cases/hack-7.in");
    sandbox.judge(&["check", "P=sum"]).code(1).stdout(starts_with("WA   sum hack-7"));

    sandbox.write("sum/cases/hack-7.in", "mine");
    stress().code(1).stdout(contains("saved: sum/cases/hack-7-2.in"));
    assert_eq!(
        ["hack-7", "hack-7-2"].map(|name| sandbox.read(&format!("sum/cases/{name}.in"))),
        ["mine", &hack]
    );
}

#[test]
fn a_bad_or_taken_name_writes_nothing() {
    let sandbox = Sandbox::new("names");
    let entries = || fs::read_dir(&sandbox.root).unwrap().count();
    let before = entries();
    for name in [
        "",
        "sum",
        "tests",
        "judge",
        "shared_io",
        "predicates",
        "target",
        "1000",
        "Sum",
        "a b",
        "../a",
        "a/b",
    ] {
        sandbox.judge(&["new", &format!("P={name}")]).code(2).stdout("");
        assert_eq!(entries(), before, "{name:?}");
    }
}

#[test]
fn what_is_typed_after_make_arrives_as_text() {
    for name in ["$(shell echo a)", "`echo a`", "a; echo b", "a' 'b", "$HOME", "a #b"] {
        let mut make = Command::new("make");
        make.current_dir(Workspace::own().root)
            .env_remove("MAKEFLAGS")
            .args(["run", &format!("P={name}")]);
        make.assert().failure().stderr(contains(format!("no problem named {name:?}")));
    }
}

#[cfg(unix)]
#[test]
fn copy_claims_only_what_it_did() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new("copy");
    let path = format!("{}:{}", sandbox.root.join("bin").display(), std::env::var("PATH").unwrap());
    // Every name gets a stand-in, so that the real clipboard is left alone.
    let copy_with_xclip = |script: &str| {
        for name in ["pbcopy", "wl-copy", "xclip", "xsel", "clip.exe"] {
            let (file, body) =
                (format!("bin/{name}"), if name == "xclip" { script } else { "exit 1" });
            sandbox.write(&file, &format!("#!/bin/sh\n{body}\n"));
            fs::set_permissions(sandbox.root.join(file), PermissionsExt::from_mode(0o755)).unwrap();
        }
        sandbox.write("bin/clipboard", "");
        sandbox.command(&["copy", "P=sum"]).env("PATH", &path).assert()
    };
    copy_with_xclip("cat > bin/clipboard; sleep 5 &")
        .success()
        .stdout(contains("sum.rs with xclip"));
    assert_eq!(sandbox.read("bin/clipboard"), sandbox.read("build output/paste/sum.rs"));
    copy_with_xclip("cat > bin/clipboard; exec sleep 10")
        .success()
        .stdout(contains("still running"));
    let nothing = contains("nothing was copied");
    copy_with_xclip("exec sleep 10").code(1).stdout(nothing.clone().and(contains("did not read")));
    copy_with_xclip("cat > bin/clipboard; exit 1")
        .code(1)
        .stdout(nothing.clone().and(contains("paste/sum.rs")));

    sandbox.plant("let a = a + 1;");
    copy_with_xclip("cat > bin/clipboard").code(1).stdout(nothing);
    assert_eq!(sandbox.read("bin/clipboard"), "");
}
