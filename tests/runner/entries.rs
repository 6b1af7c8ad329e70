//! The runner lists a site's crates in the manifests, and never leaves cargo worse than it was.

use super::site_crates::{on_atcoder, USES_NUM, USES_PROCONIO};
use super::workspace::Workspace;
use predicates::prelude::*;
use predicates::str::contains;

/// A problem that cargo knows too.
fn new_on_atcoder(solution: &str) -> Workspace {
    let workspace = on_atcoder("");
    workspace.remove("p");
    workspace.expect("new P=p SITE=atcoder", 0, &[]);
    workspace.write("p/src/solution.rs", solution);
    workspace
}

#[test]
fn a_bare_check_runs_the_tests_of_a_solution_whose_crate_has_no_entry() {
    let workspace = new_on_atcoder(&format!("{USES_NUM} #[test] fn it() {{ three(); }}"));
    workspace.write("p/brute.rs", workspace.read("p/src/solution.rs"));
    workspace.judge("check").success().stdout(contains("tests: 1 passed, 0 failed"));
}

fn listed_by(command: &str) {
    let workspace = new_on_atcoder(USES_PROCONIO);
    let said = "added proconio 0.5.0 to the Cargo.toml of p";
    workspace.judge(command).stderr(contains(said)).stdout(contains("has changed").not());
    let entry = r#"proconio = { version = "0.5.0", features = ["derive"] }"#;
    assert!(workspace.read("p/Cargo.toml").contains(entry));
    workspace.judge(command).stderr(contains("added").not());
}

rows!(
    listed_by,
    paste_lists_a_crate("paste"),
    so_does_a_forced_one("paste P=p CASES=nowhere FORCE=1"),
    so_does_run("run P=p CASE=sample-1"),
    so_does_time("time P=p CASE=sample-1"),
    so_does_stress("stress P=p N=1"),
);

#[test]
fn each_crate_is_listed_where_it_is_used() {
    let solution = "use std::ascii; mod tap { pub fn f() {} } #[cfg(test)] use itertools as _;
        fn main() { let _ = ascii::escape_default(0); tap::f(); println!(\"{}\", cplib::get()); }";
    let workspace = new_on_atcoder(solution);
    let library = "pub fn get() -> u8 { num::three() } pub mod az { use az as _; }
        #[cfg(test)] mod tests { use rand as _; }";
    workspace.add_library("cplib", "[dev-dependencies]\nrand = \"0.9\"", library);
    workspace.edit("p/Cargo.toml", "shared-io.workspace = true", "cplib.path = \"../cplib\"");
    workspace.write("p/examples/oracle.rs", "use regex as _; fn main() {}");
    workspace.expect("paste P=p", 0, &["AC "]);
    let entries = "cplib.path = \"../cplib\"\n\n[dev-dependencies]\nitertools = \"0.14.0\"
judge.workspace = true\nregex = \"1.11.2\"\n";
    assert!(workspace.read("p/Cargo.toml").contains(entries));
    let entries = "[dependencies]\naz = \"1.2.1\"\nnum = \"0.4.3\"\n";
    assert!(workspace.read("cplib/Cargo.toml").ends_with(entries));
    workspace.shell("cargo check --workspace --all-targets").assert().success();
}

#[test]
fn if_cargo_cannot_list_a_crate_the_paste_is_the_same() {
    let workspace = new_on_atcoder(USES_PROCONIO);
    workspace.edit("Cargo.toml", "members = [", "members = [\"deleted\", ");
    let line = "because `cargo add -p p proconio@0.5.0 -F derive` failed.\nerror: ";
    workspace.judge("paste P=p").success().stderr(contains(line));
    assert_eq!(workspace.paste("p").unwrap(), USES_PROCONIO);
}

#[test]
fn a_crate_that_main_and_a_test_and_the_oracle_use_is_listed_once_for_all() {
    let workspace =
        new_on_atcoder(&format!("{USES_PROCONIO} #[test] fn it() {{ proconio::get(); }}"));
    workspace.write("p/examples/oracle.rs", "use proconio as _; fn main() {}");
    workspace.expect("paste P=p", 0, &["AC "]);
    assert_eq!(workspace.read("p/Cargo.toml").matches("proconio").count(), 1);
    workspace.cargo("check -p p");
}

/// The entry for `package` must fail for this reason, and change nothing.
fn assert_undone(workspace: &Workspace, package: &str, reason: &str) {
    workspace.cargo("generate-lockfile");
    workspace.write("p/Cargo.toml", workspace.read("p/Cargo.toml").replace('\n', "\r\n"));
    let files = || ["p/Cargo.toml", "Cargo.lock"].map(|file| workspace.read(file));
    let before = files();
    let said = contains(format!("do not know {package} yet")).and(contains(reason));
    workspace.judge("check P=p").stderr(said);
    assert_eq!(files(), before);
}

#[test]
fn an_entry_that_does_not_fit_the_workspace_is_taken_out_again() {
    let workspace = new_on_atcoder(USES_PROCONIO);
    workspace.publish("lazy_static", "1.4.0", "", "");
    workspace.expect("new P=older", 0, &[]);
    workspace.cargo("add -p older lazy_static@=1.4.0");
    workspace.write("p/src/solution.rs", "use lazy_static; fn main() {}");
    assert_undone(&workspace, "lazy_static", "failed to select a version");
    workspace.cargo("check -p older");
}

fn with_rust_versions(of_the_sites: &str) -> Workspace {
    let workspace = new_on_atcoder("use az as _; fn main() {}");
    workspace.edit("shared-io/Cargo.toml", "[lib]", "rust-version = \"1.73\"\n[lib]");
    workspace.publish("az", "1.2.1", &format!("rust-version = {of_the_sites:?}"), "");
    workspace.publish("az", "1.3.0", "rust-version = \"1.999\"", "");
    workspace
}

fn not_too_new(of_the_sites: &str) {
    let workspace = with_rust_versions(of_the_sites);
    workspace.judge("check P=p").stderr(contains("added az"));
    assert!(workspace.read("p/Cargo.toml").contains("az = \"1.2.1\""));
    workspace.cargo("check -p p");
}

rows!(
    not_too_new,
    a_version_for_a_newer_compiler_is_not_locked("1.60"),
    nor_if_none_suits_the_workspaces_oldest_compiler("1.80"),
);

#[test]
fn nor_is_such_a_version_of_a_crate_behind_it() {
    let workspace = with_rust_versions("1.60");
    workspace.publish("tap", "1.0.1", "[dependencies]\naz = \"1\"", "");
    workspace.write("p/src/solution.rs", "use tap as _; fn main() {}");
    workspace.judge("check P=p").stderr(contains("added tap"));
    workspace.cargo("check -p p");
}

#[test]
fn nor_if_the_user_has_told_cargo_to_be_quiet() {
    let workspace = with_rust_versions("1.80");
    let config = workspace.read(".cargo/config.toml");
    workspace.write(".cargo/config.toml", config + "\n[term]\nquiet = true");
    workspace.judge("check P=p").stderr(contains("added az"));
    workspace.cargo("check -p p");
}

#[test]
fn a_crate_whose_every_version_is_too_new_is_not_listed() {
    assert_undone(&with_rust_versions("1.998"), "az", "needs a newer Rust than yours");
}

/// A cargo that knows no crate until it has looked one up. It logs each lookup, and runs `online`
/// while it waits for that. It runs `resolving` after it has written an entry.
fn with_empty_cache(workspace: &Workspace, online: &str, resolving: &str) {
    let cargo = env!("CARGO");
    let script = format!(
        "case \"$*\" in
        add*--offline*) [ -e \"looked up $4\" ] || exit 1; '{cargo}' \"$@\" || exit; {resolving}; exit ;;
        add*) echo network >> log; cp p/Cargo.toml stale; {online}; touch \"looked up $4\" ;;
        update*) [ -e silent ] && exit 1 ;;
        esac
        case \"$*\" in *--dry-run*) ;; add*) cp stale p/Cargo.toml ;; esac
        exec '{cargo}' \"$@\""
    );
    workspace.write_script("bin/cargo", &script);
}

#[test]
fn run_prints_its_output_first_and_waits_for_the_network_only_once() {
    let workspace = new_on_atcoder(&format!("use az as _; {USES_PROCONIO}"));
    with_empty_cache(&workspace, "echo '# my edit' >> p/Cargo.toml; exit 1", "true");
    let run = workspace.shell("CARGO=cargo \"$JUDGE\" run P=p RELEASE=1 >> log").assert();
    run.success().stderr(contains("know az yet, because").and(contains("know proconio yet.\n")));
    assert_eq!(workspace.read("log"), "3\nnetwork\n");
    assert!(workspace.read("p/Cargo.toml").ends_with("# my edit\n"));
}

/// While cargo waits for the network, the user saves the manifest with `seconds = 4`, and with this
/// line under `[dependencies]`. Then cargo fails.
fn edited_meanwhile(has_cargo_written: bool, line: &str, stays: bool) {
    let workspace = new_on_atcoder("use az as _; fn main() {}");
    workspace.edit("p/Cargo.toml", "[lints", "az = \"1.2.1\"\n[lints");
    let edited = workspace.read("p/Cargo.toml").replace("seconds = 2", "seconds = 4");
    let with_line = edited.replace("[dependencies]\n", &format!("[dependencies]\n{line}\n"));
    workspace.write("saved", &with_line);
    let fail = "cp saved p/Cargo.toml; touch silent; exit 1";
    with_empty_cache(&workspace, if has_cargo_written { "true" } else { fail }, fail);
    workspace.command("check P=p").env("CARGO", "cargo").assert().stderr(contains("know az yet"));
    assert_eq!(workspace.read("p/Cargo.toml"), if stays { with_line } else { edited });
}

rows!(
    edited_meanwhile,
    an_edit_that_names_the_crate_is_kept(false, "az = \"1.2.1\"", true),
    also_after_cargo_has_written(true, "az = \"1\"", true),
    only_cargos_own_line_is_taken_out_of_an_edit(true, "az = \"1.2.1\"", false),
);

#[test]
fn an_edit_is_kept_if_the_network_answers_at_last() {
    let workspace = new_on_atcoder("use az as _; fn main() {}");
    // The crates behind it need the network too, so the offline command fails.
    with_empty_cache(&workspace, "echo '# my edit' >> p/Cargo.toml", "rm Cargo.lock; exit 1");
    workspace.command("check P=p").env("CARGO", "cargo").assert().stderr(contains("added az"));
    assert!(workspace.read("p/Cargo.toml").ends_with("# my edit\n"));
    assert!(workspace.read("Cargo.lock").contains("name = \"az\""));
}

fn undone_in(table: &str) {
    let workspace = with_rust_versions("1.998");
    workspace.edit("p/Cargo.toml", "[dependencies]\nshared-io.workspace = true\n", table);
    assert_undone(&workspace, "az", "needs a newer Rust than yours");
}

rows!(
    undone_in,
    a_table_that_cargo_has_added_is_taken_out_too(""),
    a_heading_may_have_spaces_quotes_and_a_comment("[ 'dependencies' ] # mine\n"),
);

#[test]
fn a_crate_that_does_not_fit_stops_no_other() {
    let workspace = with_rust_versions("1.998");
    workspace.write("p/src/solution.rs", "use az as _; use tap as _; fn main() {}");
    with_empty_cache(&workspace, "true", "true");
    workspace.command("check P=p").env("CARGO", "cargo").assert().stderr(contains("added tap"));
}

fn with_a_template() -> Workspace {
    let workspace = new_on_atcoder(USES_PROCONIO);
    workspace.expect("new P=template_atcoder", 0, &[]);
    workspace.write("template_atcoder/src/solution.rs", USES_PROCONIO);
    workspace
}

#[test]
fn a_templates_crates_are_listed_before_it_is_copied() {
    let workspace = with_a_template();
    let said = "added proconio 0.5.0 to the Cargo.toml of template_atcoder\n";
    workspace.judge("new P=abc1_a").success().stderr(said);
    workspace.shell("cargo check -p abc1_a -p template_atcoder").assert().success();
}

#[test]
fn those_that_need_the_network_are_listed_after_the_problem_has_arrived() {
    let workspace = with_a_template();
    with_empty_cache(&workspace, "[ -e abc1_a/Cargo.toml ] || exit 1", "true");
    workspace.shell("CARGO=cargo \"$JUDGE\" new P=abc1_a >> log").assert().success();
    assert!(workspace.read("log").ends_with("then: make copy P=abc1_a\nnetwork\n"));
    workspace.shell("cargo check -p abc1_a -p template_atcoder").assert().success();
}
