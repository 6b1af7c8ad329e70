//! The crates that a site supplies, from a registry of stand-ins.

use super::workspace::{supplied, Workspace};
use predicates::str::contains;

pub const USES_PROCONIO: &str =
    "fn main() { let _ = proconio::get() + 255; println!(\"{}\", proconio::get()); }\n";

/// In each crate, only the site's version with the site's features gives 3.
pub fn on_atcoder(solution: &str) -> Workspace {
    let workspace = Workspace::with("atcoder", "", solution);
    workspace.serve(supplied::ATCODER);
    let features = "[features]\nderive = []\nextra = []";
    let get = "pub fn get() -> u8 { 3 * u8::from(cfg!(all(feature = \"derive\", not(feature = \"extra\")))) }";
    workspace.publish("proconio", "0.5.0", features, get);
    workspace.publish("proconio", "0.5.9", features, "pub fn get() -> u8 { 4 }");
    workspace.publish(
        "num",
        "0.4.3",
        "[dependencies]\nnum-bigint = \"0.4\"",
        "pub use num_bigint::*;",
    );
    let wraps = "pub fn three() -> u8 { std::hint::black_box(255u8) + 4 }";
    workspace.publish("num-bigint", "0.4.6", "", wraps);
    workspace.publish("num-bigint", "0.4.8", "", "pub fn three() -> u8 { 4 }");
    workspace
}

#[test]
fn a_crate_needs_no_entry_and_is_not_pasted() {
    let workspace = on_atcoder(USES_PROCONIO);
    workspace.expect("paste P=p", 0, &["AC ", "overflow"]);
    assert_eq!(workspace.paste("p").unwrap(), USES_PROCONIO);
}

pub const USES_NUM: &str = "use num::*; fn main() { println!(\"{}\", three()); }";

#[test]
fn a_crate_is_built_once_and_the_one_behind_it_has_the_sites_version() {
    let workspace = on_atcoder(USES_NUM);
    workspace.expect("check P=p", 0, &["AC "]);
    workspace.write("p/src/solution.rs", USES_PROCONIO);
    workspace.expect("check P=p", 0, &["AC "]);
    workspace.write("p/src/solution.rs", format!("use proconio; {USES_NUM}"));
    workspace.command("check P=p").env("CARGO", "false").assert().success();
}

#[test]
fn a_library_may_use_one_too() {
    let workspace = on_atcoder("fn main() { println!(\"{}\", cplib::get()); }");
    workspace.add_library("cplib", "", "pub fn get() -> u8 { num::three() }");
    workspace.depend("p", "cplib.path = \"../cplib\"");
    workspace.expect("check P=p", 0, &["AC "]);
}

fn configured(variables: &[(&str, &str)]) {
    let workspace = on_atcoder(USES_NUM);
    let mut check = workspace.command("check P=p");
    check.env("RUSTC_BOOTSTRAP", "1").envs(variables.iter().copied()).assert().success();
}

rows!(
    configured,
    the_new_layout_of_folders(&[
        ("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true"),
        ("CARGO_UNSTABLE_NO_EMBED_METADATA", "true")
    ]),
    another_target_and_build_folder(&[
        ("CARGO_BUILD_TARGET", "wasm32-unknown-unknown"),
        ("CARGO_BUILD_BUILD_DIR", "elsewhere")
    ]),
    the_users_own_release_profile(&[
        ("CARGO_PROFILE_RELEASE_PANIC", "abort"),
        ("CARGO_PROFILE_RELEASE_LTO", "fat"),
        ("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true"),
    ]),
);

#[test]
fn what_a_manifest_asks_for_is_only_a_warning_also_beside_a_ce() {
    let workspace = on_atcoder(USES_PROCONIO);
    workspace
        .depend("p", "proconio = { version = \"0.4\", features = [\"extra\"] }\nrand = \"0.1\"");
    let warning = "p/Cargo.toml asks for proconio 0.4, but atcoder has 0.5.0";
    assert!(!workspace.expect("check P=p", 0, &["AC ", warning, "`extra`"]).contains("rand"));
    workspace.write("p/src/solution.rs", "fn main() { proconio::older() }");
    workspace.expect("check P=p", 1, &["CE ", warning]);
}

#[test]
fn the_warning_names_the_manifest_of_a_library() {
    let workspace = on_atcoder("fn main() { println!(\"{}\", cplib::three()); }");
    workspace.add_library("cplib", "[dependencies]\nnum = \"0.3\"", "pub use num::three;");
    workspace.depend("p", "cplib.path = \"../cplib\"");
    workspace.expect("check P=p", 0, &["warning: cplib/Cargo.toml asks for num 0.3"]);
}

#[test]
fn no_other_version_takes_the_place_of_the_sites() {
    let workspace = on_atcoder(USES_PROCONIO);
    workspace.remove("registry/proconio-0.5.0");
    workspace.depend("p", "proconio = \"0.5\"");
    workspace.expect(
        "check P=p",
        1,
        &["FAIL p: the paste needs proconio, which cargo cannot build"],
    );
}

/// Cargo would fail, and so make the verdict FAIL.
fn no_crate(solution: &str, verdict: &str) {
    let workspace = Workspace::with("atcoder", "", solution);
    workspace.add_library("counter", "", "pub const ZERO: u8 = 0;");
    workspace.depend("p", "counter.path = \"../counter\"");
    let output = workspace.command("check P=p").env("CARGO", "false").output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        report.starts_with(verdict) && !report.contains("supply") && !report.contains("extern"),
        "{report}"
    );
}

rows!(
    no_crate,
    a_module_a_library_and_std_are_no_crates_of_the_site(
        "mod rand { pub const THREE: u8 = 3; } use std::num;
        fn main() { println!(\"{}\", num::Wrapping(rand::THREE + counter::ZERO)); }",
        "AC ",
    ),
    nor_is_a_mistyped_variable("fn main() { println!(\"{}\", num); }", "CE "),
    nor_is_a_forgotten_import("fn main() { println!(\"{}\", cmp::max(1, 3)); }", "CE "),
);

#[test]
fn a_crate_that_the_site_lacks_is_ce() {
    let workspace = Workspace::with("codeforces", "", USES_NUM);
    workspace.depend("p", "num = \"0.4\"");
    workspace.expect("check P=p", 1, &["CE ", "`num`", "codeforces does not supply it"]);
    workspace.edit("p/Cargo.toml", "codeforces", "other");
    workspace.expect("check P=p", 1, &["CE ", "`num`", "set `site`", "atcoder, dmoj, leetcode"]);
}

#[test]
fn crates_whose_files_have_vanished_are_built_again() {
    let workspace = on_atcoder(USES_NUM);
    workspace.expect("check P=p", 0, &["AC "]);
    workspace.shell("rm -r 'build output'/judge/site-crates/*/target").assert().success();
    workspace.write("p/src/solution.rs", format!("{USES_NUM} // edited"));
    workspace.expect("check P=p", 0, &["AC "]);
}

/// Only a registry with an index can yank. No file is in it, so cargo stops at the first download.
#[test]
fn a_yanked_crate_stops_no_other() {
    let workspace = Workspace::with("atcoder", "", USES_PROCONIO);
    let config = "[source.crates-io]\nreplace-with = 'local'\n[source.local]\nlocal-registry = 'r'";
    workspace.write(".cargo/config.toml", config);
    for supplied::Supplied { package, version, features } in supplied::parse(supplied::ATCODER) {
        let features: Vec<String> = features.iter().map(|it| format!("{it:?}: []")).collect();
        let (features, is_yanked) = (features.join(","), package == "regex");
        let folder = match package.len() {
            2 => "2".into(),
            3 => format!("3/{}", &package[..1]),
            _ => format!("{}/{}", &package[..2], &package[2..4]),
        };
        let entry = format!(
            r#"{{"name": {package:?}, "vers": {version:?}, "deps": [], "cksum": "0", "features": {{{features}}}, "yanked": {is_yanked}}}"#
        );
        workspace.write(&format!("r/index/{folder}/{package}"), entry);
    }
    assert!(!workspace.expect("check P=p", 1, &["FAIL ", ".crate"]).contains("yanked"));
    // A try that a yank has stopped leaves the package with no lock file.
    workspace.shell("rm 'build output'/judge/site-crates/*/Cargo.lock").assert().success();
    assert!(!workspace.expect("check P=p", 1, &["FAIL ", ".crate"]).contains("yanked"));
}

#[test]
fn a_silent_network_is_tried_once_for_all_problems() {
    let workspace = on_atcoder(USES_PROCONIO);
    workspace.add("q", "atcoder", "", USES_NUM);
    let script = r#"case "$*" in *--offline* | --version | add*) exit 1 ;; esac
        echo "$1" >> online; echo no network >&2; exit 1"#;
    workspace.write_script("bin/cargo", script);
    let paste = workspace.command("paste").env("CARGO", "cargo").assert();
    paste.code(1).stdout(contains("cannot build\n    no network").count(2));
    assert_eq!(workspace.read("online"), "fetch\n");
}

#[test]
fn an_old_cargo_is_named() {
    let workspace = on_atcoder(USES_PROCONIO);
    for (version, words) in [("1.84.1", "atcoder need cargo 1.85"), ("1.85.0", "its own words")] {
        let script = format!("[ $1 = --version ] && echo cargo {version} && exit");
        workspace.write_script("bin/cargo", &format!("{script}\necho its own words >&2; exit 1"));
        workspace
            .command("check P=p")
            .env("CARGO", "cargo")
            .assert()
            .code(1)
            .stdout(contains(words));
    }
}
