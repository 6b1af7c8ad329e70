//! Each site's compiler, flags and source limit.

use super::workspace::{Workspace, ECHO, SHELL};
use predicates::str::{contains, starts_with};

/// A compiler of this version, which fails with its arguments for a message.
fn fake_rustc(workspace: &Workspace, file: &str, version: &str) {
    let answer = format!("[ $1 = --version ] && echo 'rustc {version} (fake)' && exit");
    workspace.write_script(file, &format!("{answer}\necho \"$*\" >&2; exit 1"));
}

fn manifest(site: &str, edition: &str) -> String {
    format!("[package]\nedition = {edition:?}\nmetadata.judge = {{ site = {site:?}, seconds = 1 }}")
}

fn editions(site: &str, listed: &str, used: &str) {
    let workspace = Workspace::with(site, "", "");
    fake_rustc(&workspace, "bin/rustc", "1.99.0");
    workspace.write("p/Cargo.toml", manifest(site, listed));
    workspace.expect("check P=p", 1, &[&format!("--edition={used} ")]);
}

rows!(
    editions,
    boj_offers_2018("boj", "2018", "2018"),
    boj_offers_2024("boj", "2024", "2024"),
    codeforces_offers_2024("codeforces", "2024", "2024"),
    codeforces_does_not_offer_2018("codeforces", "2018", "2021"),
    atcoder_has_only_2024("atcoder", "2021", "2024"),
);

#[test]
fn each_site_builds_in_its_own_way() {
    let workspace = Workspace::new();
    fake_rustc(&workspace, "bin/rustc", "1.99.0");
    for (site, flags) in [
        ("boj", "2021 -Copt-level=3"),
        ("atcoder", "2024 -Copt-level=3 --cfg=atcoder"),
        ("codeforces", "2021 -Copt-level=3 --cfg=ONLINE_JUDGE"),
        ("dmoj", "2021 -Copt-level=3"),
        ("kattis", "2021 -Copt-level=3"),
        ("leetcode", "2024 -Copt-level=2"),
        ("codegolf", "2015 -Copt-level=0"),
        ("other", "2021 -Copt-level=3"),
    ] {
        workspace.add("p", site, "", "impl Solution { fn one() -> i32 { 1 } }");
        let arguments = format!("Main.rs --edition={flags} -Cstrip=debuginfo --");
        workspace.expect("check P=p", 1, &["with rustc 1.99.0", &arguments]);
    }
}

#[test]
fn the_sites_own_compiler_is_taken_if_rustup_has_it() {
    let workspace = Workspace::with("boj", "", "impl Solution { fn one() -> i32 { 1 } }");
    fake_rustc(&workspace, "bin/rustc", "1.99.0");
    let installed = ["1.7.0", "1.73.0", "1.731.0", "1.88.0", "1.89.0"];
    for version in installed {
        fake_rustc(&workspace, &format!("bin/{version}-host"), version);
    }
    let list = format!("printf '%s-host (default)\\n' {}", installed.join(" "));
    workspace.write_script("bin/rustup", &format!("[ $1 = toolchain ] && {list} || echo bin/$3"));
    for (site, version) in [
        ("boj", "1.73"),
        ("leetcode", "1.88"),
        ("kattis", "1.99"),
        ("codeforces", "1.89"),
        ("atcoder", "1.89"),
    ] {
        workspace.configure("p", site, "");
        workspace.expect("check P=p", 1, &[&format!("with rustc {version}.0")]);
    }
    workspace.write("p/Cargo.toml", manifest("boj", "2024"));
    workspace.expect("check P=p", 1, &["with rustc 1.99.0", "--edition=2024"]);
    let with = |rustc| workspace.command("check P=p").env("JUDGE_RUSTC", rustc).assert().code(1);
    with("bin/1.73.0-host").stdout(contains("--edition=2021"));
    with("no-such-rustc").stdout(starts_with("FAIL p: no-such-rustc"));
}

/// Each of the two line ends counts twice.
fn limited(site: &str, filler: &str, most: usize) {
    let workspace = Workspace::new();
    let comment = |length: usize| format!("fn main() {{}}\n//{}\n", filler.repeat(length - 18));
    workspace.add("p", site, "", &comment(most));
    workspace.expect("check P=p", 1, &["WA "]);
    workspace.add("p", site, "", &comment(most + 1));
    let pieces =
        ["CE ", &format!("takes only {most}"), "from p/src/solution.rs", "WA ", "untested/p.rs"];
    workspace.expect("paste P=p FORCE=1", 0, &pieces);
}

rows!(
    limited,
    the_source_limit_of_atcoder("atcoder", "a", 524_288),
    the_source_limit_of_codeforces("codeforces", "a", 65_536),
    the_source_limit_of_codegolf("codegolf", "a", 65_536),
    the_source_limit_of_kattis("kattis", "a", 131_072),
    the_source_limit_of_dmoj("dmoj", "é", 65_536),
);

/// Each case is a script that prints the stack in KiB, or else a text that differs in one way.
fn habits(site: &str, stack_mebibytes: u64, failing: &str) {
    let workspace = Workspace::with(site, "", SHELL);
    // macOS allows less than most sites do.
    let most_stack = workspace.shell("ulimit -H -s").output().unwrap().stdout;
    let most_stack = String::from_utf8(most_stack).unwrap().trim().parse().unwrap_or(u64::MAX);
    let kibibytes = most_stack.min(stack_mebibytes << 10);
    workspace.add_case("p", "sample-1", "ulimit -s #", &kibibytes.to_string());
    for (name, text) in [("case", "A b"), ("breaks", "a\\nb"), ("gaps", "\\na  b")] {
        workspace.add_case("p", name, &format!("printf '{text}'"), "a b");
    }
    let report = workspace.expect("check P=p", i32::from(!failing.is_empty()), &[]);
    let names = |name: &&str| {
        report.lines().any(|line| {
            (line.starts_with("WA") || line.contains("also failed")) && line.contains(name)
        })
    };
    let failed: Vec<_> = ["sample-1", "case", "breaks", "gaps"].into_iter().filter(names).collect();
    assert_eq!(failed.join(" "), failing, "{report}");
}

rows!(
    habits,
    the_stack_and_the_comparison_of_boj("boj", 8, "case breaks gaps"),
    the_stack_and_the_comparison_of_atcoder("atcoder", 1024, "case breaks gaps"),
    the_stack_and_the_comparison_of_codeforces("codeforces", 256, "case breaks gaps"),
    the_stack_and_the_comparison_of_dmoj("dmoj", 1024, "case breaks"),
    the_stack_and_the_comparison_of_kattis("kattis", 1024, ""),
);

fn padded(site: &str, settings: &str, [output, expected]: [&str; 2], pieces: &[&str]) {
    let workspace = Workspace::with(site, settings, ECHO);
    workspace.write_script("p/check", r#"grep -q a "$2" && ! grep -q junk "$2""#);
    workspace.add_case("p", "sample-1", output, expected);
    let report = workspace.expect_verdict("check P=p", pieces);
    assert!(!report.contains("compare ="), "{report}");
    assert_eq!(report.contains("trim_end"), pieces.contains(&"trim_end"), "{report}");
}

/// One line has two spaces too many, and another two too few.
const UNEVEN: [&str; 2] = ["a  \nb\nc", "a\nb  \nc"];

rows!(
    padded,
    boj_refuses_two_spaces_too_many(
        "boj",
        "",
        ["a \nb   \nc", "a\nb \nc"],
        &["WA ", "too many spaces at the end of line 2", "statement's sample", "trim_end"]
    ),
    and_two_too_few(
        "boj",
        "",
        ["a\n\nc", "a \r\n  \r\nc"],
        &["WA ", "too few spaces at the end of line 2", "print them too"]
    ),
    boj_forgives_one_too_many("boj", "", ["a \nb \n\n", "a\r\nb\r\n"], &["AC "]),
    and_one_too_few("boj", "", ["a\nb  \nc", "a \r\nb   \r\nc"], &["AC "]),
    and_a_row_of_spaces_after_a_drawing("boj", "", ["a\nb   \n    \n", "a\nb\n"], &["AC "]),
    and_a_last_line_without_its_padding("boj", "", ["a  \nb", "a  \nb  \n  \n"], &["AC "]),
    a_wrong_word_comes_before_wrong_spaces("boj", "", ["a  \nb", "a\nc"], &["WA ", "2, column 1"]),
    other_sites_forgive_all("atcoder", "", UNEVEN, &["AC "]),
    so_does_a_comparison_of_ones_own("boj", "compare = \"lines\"", UNEVEN, &["AC "]),
    so_does_a_tolerance("boj", "tolerance = 1e-6", UNEVEN, &["AC "]),
    so_does_a_checker("boj", "checker = \"check\"", UNEVEN, &["AC "]),
);

#[test]
fn wrong_spaces_are_shown_and_marked_however_far_down_they_are() {
    let workspace = Workspace::with("boj", "", ECHO);
    let drawing = |row| format!("{}{row}\n#", "###\n".repeat(19));
    workspace.add_case("p", "sample-1", &drawing("# "), &drawing("#   "));
    let table = format!("  20      {:36} | #·\n          {:36} |   ^\n", "#···", "  ^");
    workspace.expect("check P=p", 1, &["has 1 space at its end", "expected one has 3", &table]);
}

const ISQRT: &str = "fn main() {\n println!(\"{}\", 10u64.isqrt());\n}";

#[test]
fn a_std_call_that_a_guessed_compiler_lacks_is_a_warning() {
    let workspace = Workspace::with("boj", "", ISQRT);
    workspace.remove("bin/clippy-driver");
    let warning =
        "warning: p/src/solution.rs:2: `isqrt` needs Rust 1.84.0, and boj may have only 1.73";
    workspace.expect("paste P=p", 0, &["AC ", warning]);
    workspace.write("p/Cargo.toml", manifest("boj", "2024"));
    assert!(!workspace.expect("paste P=p", 0, &["AC ", "edition 2024"]).contains("warning"));
}

#[test]
fn without_clippy_the_std_calls_are_said_to_be_unchecked() {
    let workspace = Workspace::with("boj", "", ISQRT);
    workspace.write_script("bin/clippy-driver", "exit 1");
    workspace.expect("paste P=p", 0, &["AC ", "newer than Rust 1.73 could not be checked"]);
}

/// Clippy's stand-in makes this independent of how new the machine's compiler is.
#[test]
fn a_std_call_that_a_known_compiler_lacks_is_ce() {
    let workspace = Workspace::with("codeforces", "", ISQRT);
    workspace.wrap_rustc("[ $1 = --version ] && echo 'rustc 1.99.0' && exit");
    let lint = r#"{"code": {"code": "clippy::incompatible_msrv"}, "message": "since `1.91.0`",
        "spans": [{"is_primary": true, "line_start": 2, "column_start": 23}]}"#;
    workspace.write_script("bin/clippy-driver", &format!("echo '{}' >&2", lint.replace('\n', "")));
    workspace.expect("paste P=p", 1, &["CE ", "Rust 1.89", "`isqrt` needs Rust 1.91.0", "FORCE=1"]);
    workspace.expect("paste P=p FORCE=1", 0, &["CE ", "untested/p.rs"]);
}

const GUARD: &str = "fn main() {\n match 3 { n if let 3 = n => println!(\"3\"), _ => {} }\n}";
const LENGTH: &str = "impl Solution {\n pub fn f(n: i32) -> i32 { let a: [i32; _] = [n]; a[0] } }";

/// Rustc's stand-in takes both forms, however old the machine's compiler is. Clippy is missing.
fn new_syntax(site: &str, solution: &str, pieces: &[&str]) {
    let workspace = Workspace::with(site, "", solution);
    let mend = "sed -i.bak -e 's/if let 3 = n/if n == 3/' -e 's/i32; _/i32; 1/' Main.rs";
    workspace.wrap_rustc(&format!("banner='rustc 1.99.0'; [ $1 = Main.rs ] && {mend}"));
    workspace.write_script("bin/clippy-driver", "exit 1");
    let report = workspace.expect_verdict("paste P=p", pieces);
    assert_eq!(report.contains("needs Rust"), pieces.len() > 1, "{report}");
}

rows!(
    new_syntax,
    a_let_in_a_guard_is_ce(
        "codeforces",
        GUARD,
        &["CE ", "Rust 1.89", "p/src/solution.rs:2: `let` in a match guard needs Rust 1.95.0"]
    ),
    or_a_warning_where_the_version_is_a_guess(
        "boj",
        GUARD,
        &["AC ", "could not be checked", "needs Rust 1.95.0, and boj may have only 1.73"]
    ),
    a_recent_compiler_takes_it("codegolf", GUARD, &["AC "]),
    an_inferred_length_is_ce_on_leetcode(
        "leetcode",
        LENGTH,
        &["CE ", "p/src/solution.rs:2: `_` as an array's length needs Rust 1.89.0"]
    ),
    but_not_on_codeforces("codeforces", &format!("struct Solution; {LENGTH} {ECHO}"), &["AC "]),
);

#[test]
fn a_paste_past_a_guessed_limit_is_a_warning() {
    let workspace = Workspace::with("other", "", &format!("{ECHO}\n//{}", "a".repeat(70_000)));
    workspace.expect("paste P=p", 0, &["AC ", "some sites take only 65536"]);
}

#[test]
fn a_checked_build_that_does_not_compile_is_a_warning() {
    let workspace =
        Workspace::with("other", "", &format!("#[cfg(debug_assertions)] use debugging;{ECHO}"));
    workspace.expect("paste P=p", 0, &["AC ", "the checked build does not"]);
}

fn on_windows(items: &str, code: i32, pieces: &[&str]) {
    let workspace = Workspace::with("codeforces", "", &format!("{items}\n{ECHO}"));
    let report = workspace.expect("check P=p", code, pieces);
    assert_eq!(report.contains("Windows"), pieces.len() > 1, "{report}");
}

rows!(
    on_windows,
    unix_in_an_import("use std::{io, os::{unix}};", 1, &["CE ", "Windows", "solution.rs:1: ", "unix"]),
    unix_in_a_path("fn f(_: std::os::fd::RawFd) {}", 1, &["CE ", "Windows"]),
    unix_behind_a_test_at_run_time("fn f() { if cfg!(unix) { std::os::unix::process::parent_id(); } }", 1, &["CE ", "Windows"]),
    unix_with_no_other_branch("#[cfg(unix)] fn f() {} fn g() { f() }", 1, &["CE ", "Windows", "`f`"]),
    unix_beside_windows(
        "#[cfg(target_os = \"linux\")] use std::os::fd::RawFd; #[cfg(windows)] use std::os::windows::io::RawHandle;",
        0,
        &["AC ", "warning: ", "the other branch"],
    ),
    unix_through_a_glob("use std::os::*; fn f(_: fd::RawFd) {}", 1, &["CE ", "Windows"]),
    unix_beside_a_module_of_its_name("mod fd {} fn f(_: std::os::fd::RawFd) {}", 1, &["CE ", "Windows"]),
    a_function_named_fd("use std::os::raw; mod m { pub fn fd<T>() {} } use m::fd; fn f() { fd::<u8>() }", 0, &["AC "]),
    a_variable_named_fd(
        "#[cfg(unix)] use std::os::unix; fn f(fd: u8) { println!(\"{fd}\") }",
        0,
        &["AC ", "the other branch"]
    ),
    a_device_beside_a_branch_for_windows(
        "#[cfg(windows)] use std::os::windows::io; const INPUT: &str = \"/dev/stdin\";",
        1,
        &["CE ", "Windows has no /dev/stdin"]
    ),
    a_device_in_the_other_branch(
        "#[cfg(windows)] use std::os::windows::io; #[cfg(unix)]
        fn read() -> Result<Vec<u8>, std::io::Error> { std::fs::read(\"/dev/stdin\") }",
        0,
        &["AC ", "the other branch"]
    ),
    unix_behind_its_family(
        "#[cfg(target_family = \"unix\")] use std::os::unix;",
        0,
        &["AC ", "the other branch"]
    ),
    a_declared_mmap(
        "extern \"C\" { fn mmap(length: usize) -> *mut u8; } fn f() { unsafe { mmap(1) }; }",
        1,
        &["CE ", "solution.rs:1: Windows has no `mmap`\n    If you know"],
    ),
    mmap_that_the_judge_never_sees("extern { #[cfg(not(ONLINE_JUDGE))] pub fn mmap(); }", 0, &["AC "]),
    a_function_named_mmap("trait T { fn mmap(); } extern \"C\" fn munmap() {}", 0, &["AC "]),
    unix_that_the_judge_never_sees("#[cfg(not(ONLINE_JUDGE))] use std::os::unix; mod fd { pub struct A; } use fd::A;", 0, &["AC "]),
);

/// The branch for Windows compiles here, but it cannot be linked.
fn beside_a_call_of_windows(statement: &str, pieces: &[&str]) {
    let solution = format!(
        "const INPUT: &str = \"/dev/stdin\";
        #[cfg(unix)] fn read() {{ std::fs::read(INPUT); }}
        #[cfg(windows)] #[link(name = \"kernel32\")] extern \"system\" {{ fn ReadFile(); }}
        #[cfg(windows)] fn read() {{ unsafe {{ ReadFile() }} }}
        fn main() {{ read(); {statement}; println!(\"3\") }}"
    );
    Workspace::with("codeforces", "", &solution).expect_verdict("paste P=p", pieces);
}

rows!(
    beside_a_call_of_windows,
    a_device_may_stand_in_the_branch_for_unix("", &["AC ", "the other branch"]),
    but_not_under_a_cfg_that_holds_there(
        "#[cfg(ONLINE_JUDGE)] std::fs::read(INPUT)",
        &["CE ", "Windows has no /dev/stdin"]
    ),
);

fn refused(site: &str, body: &str, pieces: &[&str]) {
    let solution =
        format!("use std::{{fs, thread::{{self, *}}}}; fn main() {{ {body}; println!(\"3\") }}");
    let workspace = Workspace::with(site, "", &solution);
    workspace.expect_verdict("paste P=p", pieces);
    assert_eq!(workspace.paste("p").is_some(), pieces[0] == "AC ");
}

const THREAD: [&str; 3] = ["CE ", "starts a thread", "stack is unlimited"];

rows!(
    refused,
    a_thread_on_dmoj("dmoj", "Builder::new().spawn(|| 1).unwrap().join()", &THREAD),
    a_scoped_thread("dmoj", "thread::scope(|scope| drop(scope.spawn(|| 1)))", &THREAD),
    a_thread_elsewhere("kattis", "spawn(|| 1).join()", &["AC "]),
    a_thread_that_the_judge_never_starts(
        "dmoj",
        "if cfg!(debug_assertions) { spawn(|| 1); }",
        &["AC "]
    ),
    other_uses_of_the_words(
        "dmoj",
        "thread_local!(static A: u8 = 1); let spawn = panicking()",
        &["AC "]
    ),
    a_device_on_codeforces(
        "codeforces",
        "fs::read(\"/dev/stdin\")",
        &["CE ", "Windows has no /dev/stdin"]
    ),
    a_device_elsewhere("boj", "fs::read(r\"/dev/stdin\")", &["AC "]),
    a_device_that_windows_never_opens(
        "codeforces",
        "if cfg!(unix) { fs::read(\"/dev/stdin\"); }",
        &["AC "]
    ),
    a_device_in_a_comment("codeforces", "/* /dev/stdin */", &["AC "]),
    atcoder_sets_a_variable(
        "atcoder",
        "assert_eq!(std::env::var(\"ATCODER\").unwrap(), \"1\")",
        &["AC "]
    ),
    other_sites_set_none("boj", "std::env::var(\"ATCODER\").unwrap_err()", &["AC "]),
);

#[test]
fn run_has_the_sites_variable_too() {
    let workspace = Workspace::with("atcoder", "", SHELL);
    workspace.command("run P=p").write_stdin("echo $ATCODER").assert().stdout("1\n");
}

#[test]
#[cfg(target_arch = "x86_64")]
fn a_system_call_of_linux_is_refused() {
    on_windows("unsafe fn f() { std::arch::asm!(\"syscall\") }", 1, &["CE ", "no `syscall`"]);
}
