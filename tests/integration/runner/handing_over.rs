//! `paste` and `copy`, and what `make` and a bare `check` pass on.

use super::sandbox::{project_root, Sandbox, ECHO};
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn what_lies_in_the_paste_folder_has_passed() {
    let sandbox = Sandbox::new("pastes");
    sandbox.add("a", "codegolf", "", ECHO);
    sandbox.add("b", "codegolf", "", ECHO);
    sandbox.expect("paste", 0, &["paste/a.rs: 1 lines, tested with rustc 1.", "edition 2015"]);
    sandbox.expect("check P=a", 0, &["AC "]);
    assert_eq!(sandbox.paste("a"), Some(format!("{ECHO}\n")));

    for mistyped in ["check P=a CASE=sampel-1", "check P=a CASES=nowhere", "paste P=a CASES=no"] {
        sandbox.expect(mistyped, 1, &["FAIL "]);
        assert!(sandbox.paste("a").is_some(), "{mistyped}");
    }
    for (command, older) in [("check P=a", "a"), ("check P=a CASE=sample-1", "untested/a")] {
        sandbox.write(&format!("build output/paste/{older}.rs"), "an older source");
        sandbox.expect(command, 0, &["AC "]);
        assert_eq!(sandbox.paste(older), None);
    }

    sandbox.expect("paste P=a", 0, &["AC "]);
    sandbox.add_case("a", "own", "1", "2");
    sandbox.expect("check P=a", 1, &["WA "]);
    assert_eq!(sandbox.paste("a"), None);
    sandbox.expect("paste", 1, &["WA   a own", "AC   b "]);
    assert_eq!(sandbox.paste("a"), None);

    sandbox.add_case("outside", "1", "1", "1");
    sandbox.expect("paste P=b CASES=outside", 0, &["2 cases"]);
    sandbox.expect("paste P=a CASES=outside", 1, &["rerun: make check P=a CASE=own\n"]);
    sandbox.add_case("outside", "1", "1", "2");
    sandbox.expect(
        "paste P=b CASES=outside/",
        1,
        &["WA   b outside/cases/1:", "rerun: make check P=b CASES=outside/ CASE=cases/1\n"],
    );
    assert_eq!(sandbox.paste("b"), None);

    sandbox.configure("a", "codegolf", "stack = true");
    sandbox.expect("paste P=a FORCE=1", 0, &["FAIL ", "paste/untested/a.rs: 1 lines, untested"]);
    assert_eq!(sandbox.paste("untested/a"), Some(format!("{ECHO}\n")));
    assert_eq!(sandbox.paste("a"), None);
    sandbox.write("a/src/solution.rs", "fn main() { oops }");
    sandbox.expect("paste P=a FORCE=1", 1, &["needs a paste that compiles"]);
    assert_eq!(sandbox.paste("untested/a"), None);
}

#[test]
fn a_second_run_cannot_swap_the_program() {
    let sandbox = Sandbox::new("two runs");
    sandbox.add("p", "codegolf", "checker = \"check\"", "fn main() { println!(\"wrong\"); }");
    sandbox.write("right.rs", ECHO);
    // Before the first run starts its program, its checker mends the solution and judges that.
    let runner = env!("CARGO_BIN_EXE_judge");
    let interfere = format!("mv ../right.rs src/solution.rs && '{runner}' check P=p > ../second");
    sandbox.write_script("p/check", &format!("{interfere}\ncmp -s \"$2\" \"$3\""));
    sandbox.expect("paste P=p", 1, &["WA "]);
    assert!(sandbox.read("second").starts_with("AC "));
}

#[test]
fn a_bare_check_fails_with_any_problem_or_test() {
    let sandbox = Sandbox::new("bare");
    sandbox.add("a", "codegolf", "", ECHO);
    sandbox.add("b", "codegolf", "", ECHO);
    let check_with_tests = |failed: u8| {
        let result = format!("echo 'test result: ok. 2 passed; {failed} failed; 0 ignored'");
        let blame = format!("[ {failed} = 0 ] || echo 'to rerun pass `-p b --lib`' >&2");
        sandbox.write_script("bin/cargo", &format!("{result}\n{result}\n{blame}\nexit {failed}"));
        sandbox.command("check").env("CARGO", "cargo").assert()
    };
    sandbox.expect("paste", 0, &[]);
    check_with_tests(0).success().stdout(contains("MiB\ntests: 4 passed, 0 failed\n"));
    check_with_tests(1).code(1).stdout(contains("ignored\ntests: 4 passed, 2 failed\n"));
    assert!(sandbox.paste("a").is_some() && sandbox.paste("b").is_none());
    sandbox.add_case("a", "own", "1", "2");
    check_with_tests(0).code(1).stdout(contains("AC   b "));

    for (failing, code) in [("fmt", 1), ("clippy", 1), ("neither", 0)] {
        sandbox.write_script("bin/cargo", &format!("[ $1 != {failing} ]"));
        sandbox.command("lint").env("CARGO", "cargo").assert().code(code);
    }
    sandbox.add("untidy", "leetcode", "", "impl   Solution {}");
    sandbox.command("lint").env("CARGO", "cargo").assert().code(1).stdout(contains("untidy"));
}

#[test]
fn what_is_typed_after_make_arrives_as_text() {
    let make = |words: &[&str]| {
        let mut make = Command::new("make");
        make.current_dir(project_root()).env_clear().env("PATH", std::env::var("PATH").unwrap());
        make.env("FORCE", "1").env("PORT", "80");
        make.args(["JUDGE=/bin/echo", "--assume-old=/bin/echo"]).args(words).assert().success()
    };
    for name in ["$(shell echo a)", "`echo a`", "a; echo b", "a' 'b", "$HOME", "a #b"] {
        make(&["run", &format!("P={name}")]).stdout(format!("run P={name} CASE=\n"));
    }
    make(&["copy", "CASES=a"]).stdout("copy P= CASES=a FORCE=\n");
    make(&["paste", "CASES=a", "FORCE=1"]).stdout("paste P= CASES=a FORCE=1\n");
    make(&["receive"]).stdout("receive PORT=\n");
}

#[test]
fn copy_claims_only_what_it_did() {
    let sandbox = Sandbox::new("copy");
    let solution = format!("{ECHO} // é\n");
    sandbox.add("p", "codegolf", "", &solution);
    // Every name gets a stand-in, so that the real clipboard is left alone.
    let copy_with = |program: &str, script: &str| {
        for name in ["pbcopy", "wl-copy", "xclip", "xsel", "clip.exe"] {
            sandbox.write_script(
                &format!("bin/{name}"),
                if name == program { script } else { "exit 1" },
            );
        }
        sandbox.write("clipboard", "");
        sandbox.command("copy P=p").env("LC_ALL", "C").assert()
    };
    copy_with("xclip", "cat > clipboard; sleep 3 &").success().stdout(contains("p.rs with xclip"));
    assert_eq!(sandbox.read("clipboard"), solution);
    copy_with("clip.exe", "iconv -f UTF-16LE -t UTF-8 > clipboard").success();
    assert_eq!(sandbox.read("clipboard"), solution);
    copy_with("pbcopy", "[ $LC_ALL = en_US.UTF-8 ]").success();

    let nothing = || contains("nothing was copied");
    copy_with("xclip", "exit 1").code(1).stdout(nothing().and(contains("paste/p.rs")));
    sandbox.add_case("p", "own", "1", "2");
    copy_with("xclip", "cat > clipboard").code(1).stdout(nothing());
    assert_eq!(sandbox.read("clipboard"), "");
}
