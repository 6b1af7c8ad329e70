//! `new`.

use super::workspace::Workspace;
use predicates::str::contains;

#[test]
fn a_name_implies_its_site_and_the_site_its_edition() {
    let workspace = Workspace::new();
    for (words, name, site, edition) in [
        ("", "sum", "boj", "2021"),
        ("", "leetcode221", "leetcode", "2024"),
        ("", "abc096_a", "atcoder", "2024"),
        ("", "cf118a", "codeforces", "2021"),
        ("", "arc", "boj", "2021"),
        (" SITE=codegolf", "boj1", "codegolf", "2015"),
    ] {
        workspace.expect(
            &format!("new P={name}{words}"),
            0,
            &[&format!("then: make copy P={name}")],
        );
        let manifest = workspace.read(&format!("{name}/Cargo.toml"));
        assert!(manifest.contains(&format!("site = {site:?}")), "{manifest}");
        assert!(manifest.contains(&format!("edition = {edition:?}")), "{manifest}");
    }
}

#[test]
fn an_unknown_site_is_refused() {
    let workspace = Workspace::new();
    workspace.judge("new P=a SITE=spoj").code(2).stderr(contains("one of boj, atcoder"));
}

#[test]
fn a_bad_or_taken_name_writes_nothing_and_offers_another() {
    let workspace = Workspace::new();
    workspace.expect("new P=a-b", 0, &[]);
    workspace.write("Cargo.lock", "[[package]]\nname = \"predicates\"\nsource = \"registry\"\n");
    let before = workspace.entries();
    for (name, offer) in [
        ("", "boj1000"),
        ("1915", "boj1915"),
        ("A+B", "a-b-2"),
        ("../a/b", "a-b-2"),
        ("a_b", "a_b-2"),
        ("tests", "tests-2"),
        ("judge", "judge-2"),
        ("shared_io", "shared_io-2"),
        ("predicates", "predicates-2"),
        ("target", "target-2"),
    ] {
        workspace
            .judge(&format!("new P={name}"))
            .code(2)
            .stdout("")
            .stderr(contains(format!("P={offer}")));
        assert_eq!(workspace.entries(), before, "{name:?}");
    }
}

#[test]
fn the_name_of_a_deleted_problem_is_free() {
    let workspace = Workspace::new();
    // Cargo lists a problem in the lock file, and leaves it there when its folder goes.
    let lock = "[[package]]\nname = \"a-b\"\nversion = \"0.1.0\"\n";
    workspace.write("Cargo.lock", lock);
    workspace.write("build output/paste/a-b.rs", "of the deleted problem");
    workspace.expect("new P=a-b", 0, &[]);
    assert_eq!(workspace.paste("a-b"), None);
}

#[test]
fn a_renamed_folder_keeps_its_packages_name_taken() {
    let workspace = Workspace::new();
    workspace.expect("new P=a", 0, &[]);
    workspace.add_library("cp-lib", "", "");
    workspace.shell("mv a b && mv cp-lib library").assert().success();
    for (name, folder) in [("a", "b"), ("cp_lib", "library")] {
        let refusal = format!("taken by the package in {folder}/; P={name}-2 is free");
        workspace.judge(&format!("new P={name}")).code(2).stderr(contains(refusal));
    }
}

#[test]
fn our_template_says_where_the_input_ended() {
    let workspace = Workspace::new();
    workspace.expect("new P=sum", 0, &[]);
    workspace.write("sum/cases/sample-1.in", "1\n");
    workspace.expect("check P=sum", 1, &["RE ", "sum/src/solution.rs:10", "end of input"]);
}

#[test]
fn our_template_leaves_stdin_free_for_other_ways_to_read() {
    let workspace = Workspace::new();
    workspace.expect("new P=sum", 0, &[]);
    workspace.edit(
        "sum/src/solution.rs",
        "input.int().unwrap();\n    let b",
        "3; io::stdin().lines();\n    let b",
    );
    workspace.add_case("sum", "sample-1", "1", "4");
    workspace.expect("check P=sum", 0, &["AC "]);
}

#[test]
fn a_new_problem_starts_from_the_users_template() {
    let workspace = Workspace::new();
    for name in ["template", "template_atcoder"] {
        workspace.expect(&format!("new P={name}"), 0, &[]);
        workspace.write(&format!("{name}/src/solution.rs"), format!("an unfinished {name}"));
    }
    assert!(workspace.read("template_atcoder/Cargo.toml").contains("site = \"atcoder\""));
    workspace.write("template/src/graph/mod.rs", "a module");
    let libraries = "[dependencies.near]\npath = \"near\"\n[dependencies.far]\npath = \"../far\"\n";
    workspace.write("template/Cargo.toml", workspace.read("template/Cargo.toml") + libraries);

    workspace.expect("new P=cf1a", 0, &["It starts from template/"]);
    assert_eq!(workspace.read("cf1a/src/solution.rs"), "an unfinished template");
    assert_eq!(workspace.read("cf1a/src/graph/mod.rs"), "a module");
    let copied = "near = { path = \"../template/near\" }\nfar = { path = \"../far\" }\n";
    assert!(workspace.read("cf1a/Cargo.toml").contains(copied));
    workspace.expect("new P=abc1_a", 0, &[]);
    assert_eq!(workspace.read("abc1_a/src/solution.rs"), "an unfinished template_atcoder");
    workspace.expect("new P=lc1", 0, &["It solves A + B"]);

    workspace.remove("cf1a");
    workspace.remove("abc1_a");
    assert!(!workspace.expect("paste", 0, &["AC   lc1"]).contains("template"));
}

fn faulty_template(old: &str, new: &str, pieces: &[&str]) {
    let workspace = Workspace::new();
    workspace.expect("new P=template", 0, &[]);
    workspace.edit("template/Cargo.toml", old, new);
    workspace.expect("new P=sum", 0, pieces);
}

const COPIED: &str = "It starts from template/";

rows!(
    faulty_template,
    a_templates_wrong_site_is_reported("\"boj\"", "\"BOJ\"", &["`site` in template/", COPIED]),
    so_is_another_setting("seconds = 2", "seconds = 0", &["`seconds` in template/", COPIED]),
    so_is_an_unknown_one("megabytes", "memory", &["unknown setting `memory`", COPIED]),
    so_is_a_broken_manifest("[lints]", "[lints", &["template/Cargo.toml", "It solves A + B"]),
);

/// Newer versions of cargo warn of a missing `[lints]`, and of a dependency that is not used.
#[test]
fn a_new_manifest_gives_cargo_nothing_to_warn_of() {
    let workspace = Workspace::new();
    for name in ["sum", "cf1a", "lc1"] {
        workspace.expect(&format!("new P={name}"), 0, &[]);
        let manifest = workspace.read(&format!("{name}/Cargo.toml"));
        let solution = workspace.read(&format!("{name}/src/solution.rs"));
        assert!(manifest.contains("\n[lints"), "{manifest}");
        assert_eq!(manifest.contains("shared-io"), solution.contains("shared_io"), "{manifest}");
    }
}

#[test]
fn a_copied_folder_is_told_which_lines_to_change() {
    let workspace = Workspace::new();
    workspace.expect("new P=a SITE=codegolf", 0, &[]);
    workspace.shell("cp -r a b").assert().success();
    let advice = ["line 2 of b/Cargo.toml to: name = \"b\"", "line 7 of b/Cargo.toml"];
    workspace.expect("check P=b", 0, &advice);
    workspace.judge("lint").code(2).stderr(contains(advice[0]));
    workspace.remove("a");
    assert!(!workspace.expect("check P=b", 0, &[]).contains("warning"));
}
