//! Each site's compiler, flags and source limit.

use super::sandbox::{Sandbox, ECHO};
use predicates::str::{contains, starts_with};

/// A compiler of this version, which fails with its arguments for a message.
fn fake_rustc(sandbox: &Sandbox, file: &str, version: &str) {
    let answer = format!("[ $1 = --version ] && echo 'rustc {version} (fake)' && exit");
    sandbox.write_script(file, &format!("{answer}\necho \"$*\" >&2; exit 1"));
}

#[test]
fn each_site_builds_in_its_own_way() {
    let sandbox = Sandbox::new("flags");
    fake_rustc(&sandbox, "bin/rustc", "1.99.0");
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
        sandbox.add("p", site, "", "impl Solution { fn one() -> i32 { 1 } }");
        let arguments =
            format!("Main.rs --edition={flags} -Cstrip=debuginfo --allow=warnings --remap");
        sandbox.expect("check P=p", 1, &["with rustc 1.99.0", &arguments]);
    }

    let installed = ["1.7.0", "1.73.0", "1.731.0", "1.88.0", "1.89.0"];
    for version in installed {
        fake_rustc(&sandbox, &format!("bin/{version}-host"), version);
    }
    let list = format!("printf '%s-host (default)\\n' {}", installed.join(" "));
    sandbox.write_script("bin/rustup", &format!("[ $1 = toolchain ] && {list} || echo bin/$3"));
    for (site, version) in [
        ("boj", "1.73"),
        ("leetcode", "1.88"),
        ("kattis", "1.99"),
        ("codeforces", "1.89"),
        ("atcoder", "1.89"),
    ] {
        sandbox.configure("p", site, "");
        sandbox.expect("check P=p", 1, &[&format!("with rustc {version}.0")]);
    }
    let with = |rustc| sandbox.command("check P=p").env("JUDGE_RUSTC", rustc).assert().code(1);
    with("bin/1.73.0-host").stdout(contains("--edition=2021"));
    with("no-such-rustc").stdout(starts_with("FAIL p: no-such-rustc"));
}

#[test]
fn each_site_has_its_source_limit() {
    let sandbox = Sandbox::new("length");
    fake_rustc(&sandbox, "bin/rustc", "1.0.0");
    for (site, filler, most) in [
        ("atcoder", "a", 524_288),
        ("codeforces", "a", 65_536),
        ("codegolf", "a", 65_536),
        ("kattis", "a", 131_072),
        ("dmoj", "é", 65_536),
    ] {
        let comment = |length: usize| format!("//{}\n", filler.repeat(length - 3));
        sandbox.add("p", site, "", &comment(most));
        sandbox.expect("check P=p", 1, &["does not compile"]);
        sandbox.add("p", site, "", &comment(most + 1));
        sandbox.expect("check P=p", 1, &["CE ", &format!("and {site} takes only {most}")]);
    }
}

#[test]
fn each_site_has_its_stack_and_its_comparison() {
    let sandbox = Sandbox::new("habits");
    let limits = "fn main() { std::process::Command::new(\"/bin/sh\").status().unwrap(); }";
    // macOS allows less than most sites do.
    let most_stack = sandbox.shell("ulimit -H -s").output().unwrap().stdout;
    let most_stack = String::from_utf8(most_stack).unwrap().trim().parse().unwrap_or(u64::MAX);
    // Each case is a script that prints the stack in KiB, and then a text that differs in one way.
    let differences = [("case", "A b"), ("breaks", "a\\nb"), ("gaps", "\\na  b")];
    for (site, mebibytes, failing) in [
        ("boj", 8, "case breaks gaps"),
        ("atcoder", 1024, "case breaks gaps"),
        ("codeforces", 256, "case breaks gaps"),
        ("dmoj", 1024, "case breaks"),
        ("kattis", 1024, ""),
    ] {
        sandbox.add(site, site, "", limits);
        let kibibytes = most_stack.min(mebibytes << 10);
        sandbox.add_case(site, "sample-1", "ulimit -s", &kibibytes.to_string());
        for (name, text) in differences {
            sandbox.add_case(site, name, &format!("printf '{text}'"), "a b");
        }
        let report =
            sandbox.expect(&format!("check P={site}"), i32::from(!failing.is_empty()), &[]);
        let names = |name: &&str| {
            report.lines().any(|line| {
                (line.starts_with("WA") || line.contains("also failed")) && line.contains(name)
            })
        };
        let failed: Vec<_> =
            ["sample-1", "case", "breaks", "gaps"].into_iter().filter(names).collect();
        assert_eq!(failed.join(" "), failing, "{report}");
    }
}

#[test]
fn what_the_site_may_refuse_is_a_warning() {
    let sandbox = Sandbox::new("newer");
    sandbox.remove("bin/clippy-driver");
    sandbox.add("root", "boj", "", "fn main() {\n println!(\"{}\", 10u64.isqrt());\n}");
    let warning =
        "warning: root/src/solution.rs:2: `isqrt` needs Rust 1.84.0, and boj may have only 1.73";
    sandbox.expect("paste P=root", 0, &["AC ", warning]);
    sandbox.write_script("bin/clippy-driver", "exit 1");
    sandbox.expect("paste P=root", 0, &["AC ", "newer than Rust 1.73 could not be checked"]);

    let unchecked = "#[cfg(debug_assertions)] use debugging;";
    sandbox.add("long", "other", "", &format!("{unchecked}{ECHO}\n//{}", "a".repeat(70_000)));
    sandbox.expect(
        "paste P=long",
        0,
        &["AC ", "some sites take only 65536", "the checked build does not"],
    );
}
