//! The crates that a site supplies, from a registry of stand-ins.

use super::workspace::{supplied, Workspace};
use predicates::str::contains;

const USES_PROCONIO: &str =
    "fn main() { let _ = proconio::get() + 255; println!(\"{}\", proconio::get()); }\n";

/// In each crate, only the site's version with the site's features gives 3.
fn on_atcoder(solution: &str) -> Workspace {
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

const USES_NUM: &str = "use num::*; fn main() { println!(\"{}\", three()); }";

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
    let warning = "asks for proconio 0.4, but atcoder has 0.5.0";
    assert!(!workspace.expect("check P=p", 0, &["AC ", warning, "`extra`"]).contains("rand"));
    workspace.write("p/src/solution.rs", "fn main() { proconio::older() }");
    workspace.expect("check P=p", 1, &["CE ", warning]);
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
}

#[test]
fn a_bare_check_runs_the_tests_of_a_solution_whose_crate_has_no_entry() {
    let workspace = on_atcoder("");
    workspace.remove("p");
    workspace.expect("new P=p SITE=atcoder", 0, &[]);
    workspace.write(
        "p/src/solution.rs",
        format!("{USES_NUM} #[test] fn it() {{ assert_eq!(three(), 3) }}"),
    );
    workspace.judge("check").success().stdout(contains("tests: 1 passed, 0 failed"));
}
