//! `paste` and `copy`. What lies in `target/paste/` has passed.

use super::workspace::{Workspace, ECHO};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

fn pasted() -> Workspace {
    let workspace = Workspace::with("codegolf", "", ECHO);
    workspace.expect("paste", 0, &["paste/p.rs: 1 line, tested with rustc 1.", "edition 2015"]);
    workspace
}

#[test]
fn a_passing_check_keeps_the_paste() {
    let workspace = pasted();
    workspace.expect("check P=p", 0, &["AC "]);
    assert_eq!(workspace.paste("p"), Some(format!("{ECHO}\n")));
}

#[test]
fn a_mistyped_case_keeps_the_paste() {
    let workspace = pasted();
    for mistyped in ["check P=p CASE=sampel-1", "check P=p CASES=nowhere", "paste P=p CASES=no"] {
        workspace.expect(mistyped, 1, &["FAIL "]);
        assert!(workspace.paste("p").is_some(), "{mistyped}");
    }
}

#[test]
fn judging_removes_the_paste_of_an_older_source() {
    let workspace = pasted();
    for (command, older) in [("check P=p", "p"), ("check P=p CASE=sample-1", "untested/p")] {
        workspace.write(&format!("build output/paste/{older}.rs"), "an older source");
        workspace.expect(command, 0, &["AC "]);
        assert_eq!(workspace.paste(older), None);
    }
}

fn broken(file: &str, text: &str, verdict: &str) {
    let workspace = pasted();
    workspace.write(file, text);
    workspace.expect("check P=p", 1, &[verdict]);
    assert_eq!(workspace.paste("p"), None);
}

rows!(
    broken,
    a_failing_case_withdraws_the_paste("p/cases/sample-1.out", "4", "WA "),
    a_broken_case_withdraws_the_paste("p/cases/2.out", "4", "FAIL "),
    a_compile_error_withdraws_the_paste("p/src/solution.rs", "oops", "CE "),
);

#[test]
fn one_failing_problem_does_not_stop_the_next() {
    let workspace = pasted();
    workspace.add("a", "codegolf", "", ECHO);
    workspace.add_case("a", "own", "1", "2");
    workspace.expect("paste", 1, &["WA   a own", "AC   p "]);
    assert_eq!(workspace.paste("a"), None);
}

#[test]
fn outside_cases_are_judged_beside_the_problems_own() {
    let workspace = pasted();
    workspace.add_case("outside", "1", "1", "1");
    workspace.expect("paste P=p CASES=outside", 0, &["2 cases"]);
    workspace.add_case("outside", "1", "1", "2");
    let rerun = "rerun: make check P=p CASES=outside/ CASE=cases/1\n";
    workspace.expect("paste P=p CASES=outside/", 1, &["WA   p outside/cases/1:", rerun]);
    assert_eq!(workspace.paste("p"), None);
    workspace.add_case("p", "own", "1", "2");
    workspace.expect("paste P=p CASES=outside", 1, &["rerun: make check P=p CASE=own\n"]);
}

#[test]
fn force_hands_over_only_a_paste_that_compiles() {
    let workspace = pasted();
    workspace.configure("p", "codegolf", "stack = true");
    workspace.expect("paste P=p FORCE=1", 0, &["FAIL ", "paste/untested/p.rs: 1 line, untested"]);
    assert_eq!(workspace.paste("untested/p"), Some(format!("{ECHO}\n")));
    assert_eq!(workspace.paste("p"), None);
    workspace.write("p/src/solution.rs", "fn main() { oops }");
    workspace.expect("paste P=p FORCE=1", 1, &["needs a paste that compiles"]);
    assert_eq!(workspace.paste("untested/p"), None);
}

const WAY_OUT: &str = "right too, the problem needs a checker, or you can add FORCE=1.\n";

#[test]
fn who_gets_no_paste_for_another_output_is_told_how_to_get_one() {
    let workspace = Workspace::with("codeforces", "", ECHO);
    workspace.add_case("p", "sample-1", "1 4", "2 3");
    for command in ["paste", "copy P=p"] {
        workspace.expect(command, 1, &["WA ", WAY_OUT]);
    }
    for (command, code) in [("check P=p", 1), ("paste P=p FORCE=1", 0)] {
        assert!(!workspace.expect(command, code, &["WA "]).contains("checker"));
    }
}

/// Each script is a case, whose expected output is `3` and then `3`.
fn surely_wrong(site: &str, settings: &str, scripts: &[&str]) {
    let solution = "fn main() {
        assert!(std::process::Command::new(\"/bin/sh\").status().unwrap().success());
    }";
    let workspace = Workspace::with(site, settings, solution);
    workspace.write_script("p/check", r#"cmp -s "$2" "$3""#);
    for (number, script) in (1..).zip(scripts) {
        workspace.add_case("p", &format!("sample-{number}"), script, "3\n3\n");
    }
    assert!(!workspace.expect("paste P=p", 1, &["WA "]).contains(WAY_OUT));
}

rows!(
    surely_wrong,
    a_checkers_rejection_gets_no_such_advice("boj", "checker = 'check'", &["echo 4"]),
    nor_does_an_empty_output("boj", "", &["echo"]),
    nor_do_wrong_spaces("boj", "", &["echo '3  '; echo 3"]),
    nor_does_a_fault_with_crlf(
        "codeforces",
        "",
        &["echo 3; echo 3$(printf %s \"\n\" | /usr/bin/tr '\\r' x) #"]
    ),
    nor_a_solution_that_also_crashes("boj", "", &["echo 4", "exit 1"]),
);

#[test]
fn nor_does_an_overflow() {
    let solution = "fn main() { println!(\"{}\", std::hint::black_box(255u8) + 1) }";
    let workspace = Workspace::with("boj", "", solution);
    assert!(!workspace.expect("paste P=p", 1, &["WA ", "likely cause"]).contains(WAY_OUT));
}

#[test]
fn nor_does_a_paste_that_the_site_would_refuse() {
    let workspace = Workspace::with("codeforces", "", &format!("use std::os::unix; {ECHO}"));
    workspace.add_case("p", "sample-1", "1 4", "2 3");
    assert!(!workspace.expect("paste P=p", 1, &["CE ", "WA "]).contains(WAY_OUT));
}

/// Whatever else is broken, each fault is said, and only once.
fn forced(solution: &str, code: i32, pieces: &[&str]) {
    for broken in ["nothing", "no cases", "seconds = 0", "checker = 'missing'"] {
        let settings = if broken.contains('=') { broken } else { "" };
        let workspace = Workspace::with("codeforces", settings, solution);
        if broken == "no cases" {
            workspace.remove("p/cases");
        }
        let report = workspace.expect("paste P=p FORCE=1", code, pieces);
        assert_eq!(report.matches("CE ").count(), 1, "{report}");
        assert!(!report.contains("AC "), "{report}");
    }
}

rows!(
    forced,
    force_shows_a_compile_error("fn main() { oops }", 1, &["CE ", "`oops`", "needs a paste that"]),
    force_shows_every_objection(
        &format!("use std::os::unix; {ECHO} //{}", "a".repeat(70_000)),
        0,
        &["takes only 65536", "Windows", "untested/p.rs"]
    ),
);

#[test]
fn a_second_run_cannot_swap_the_program() {
    let workspace = Workspace::new();
    workspace.add("p", "codegolf", "checker = \"check\"", "fn main() { println!(\"wrong\"); }");
    workspace.write("right.rs", ECHO);
    // Before the first run starts its program, its checker mends the solution and judges that.
    let runner = env!("CARGO_BIN_EXE_judge");
    let interfere = format!("mv ../right.rs src/solution.rs && '{runner}' check P=p > ../second");
    workspace.write_script("p/check", &format!("{interfere}\ncmp -s \"$2\" \"$3\""));
    workspace.expect("paste P=p", 1, &["WA "]);
    assert!(workspace.read("second").starts_with("AC "));
}

/// Before the first run starts its program, its checker edits a file and pastes the result.
fn overtaken(file: &str, first_answer: u8, words: &str) {
    let solution = "mod own; fn main() { println!(\"{}\", own::THREE + lib::ZERO); }";
    let workspace = Workspace::with("codegolf", "checker = \"check\"", solution);
    workspace.write("p/src/own.rs", format!("pub const THREE: u8 = {first_answer};\n"));
    workspace.add_library("lib", "", "pub const ZERO: u8 = 0;");
    workspace.depend("p", "lib.path = \"../lib\"");
    let runner = env!("CARGO_BIN_EXE_judge");
    let edit = format!("echo 'pub const THREE: u8 = 3;' > src/own.rs; echo >> ../{file}");
    let interfere = format!("mkdir once && {{ {edit}; '{runner}' paste P=p > second; }}");
    workspace.write_script("p/check", &format!("{interfere}\ncmp -s \"$2\" \"$3\""));
    workspace.expect(&format!("paste P=p{words}"), 1, &[&format!("{file} has changed")]);
    assert!(workspace.read("p/second").starts_with("AC "));
    assert!(workspace.paste("p").unwrap().contains("THREE: u8 = 3"));
    assert_eq!(workspace.paste("untested/p"), None);
}

rows!(
    overtaken,
    a_run_hands_over_nothing_after_an_edit_of_the_solution("p/src/solution.rs", 3, ""),
    nor_after_an_edit_of_a_library("lib/src/lib.rs", 3, ""),
    nor_after_an_edit_of_a_manifest("lib/Cargo.toml", 3, ""),
    nor_by_force("p/src/own.rs", 4, " FORCE=1"),
);

const WITH_AN_ACCENT: &str = "fn main() { println!(\"3\"); } // é\n";

/// Every name gets a stand-in, so that the real clipboard is left alone.
fn copy_with(workspace: &Workspace, program: &str, script: &str) -> Assert {
    for name in ["pbcopy", "wl-copy", "xclip", "xsel", "clip.exe"] {
        workspace
            .write_script(&format!("bin/{name}"), if name == program { script } else { "exit 1" });
    }
    workspace.write("clipboard", "");
    workspace.command("copy P=p").env("LC_ALL", "C").assert()
}

fn copied(program: &str, script: &str) {
    let workspace = Workspace::with("codegolf", "", WITH_AN_ACCENT);
    copy_with(&workspace, program, script)
        .success()
        .stdout(contains(format!("p.rs with {program}")));
    assert_eq!(workspace.read("clipboard"), WITH_AN_ACCENT);
}

rows!(
    copied,
    xclip_may_leave_a_server_behind("xclip", "cat > clipboard; sleep 3 &"),
    windows_gets_utf_16("clip.exe", "iconv -f UTF-16LE -t UTF-8 > clipboard"),
    macos_gets_a_locale_with_utf_8("pbcopy", "[ $LC_ALL = en_US.UTF-8 ] && cat > clipboard"),
);

#[test]
fn a_failing_clipboard_is_not_claimed() {
    let workspace = Workspace::with("codegolf", "", ECHO);
    let says_so = contains("nothing was copied").and(contains("paste/p.rs"));
    copy_with(&workspace, "xclip", "exit 1").code(1).stdout(says_so);
}

#[test]
fn a_failing_solution_is_not_copied() {
    let workspace = Workspace::with("codegolf", "", ECHO);
    workspace.add_case("p", "own", "1", "2");
    copy_with(&workspace, "xclip", "cat > clipboard")
        .code(1)
        .stdout(contains("nothing was copied"));
    assert_eq!(workspace.read("clipboard"), "");
}

#[test]
fn force_repeats_no_warning() {
    let workspace = Workspace::with("codeforces", "", "#[cfg(unix)] fn f() {} fn main() {}");
    let report = workspace.expect("paste P=p FORCE=1", 0, &["WA ", "untested/p.rs"]);
    assert_eq!(report.matches("warning").count(), 1, "{report}");
}
