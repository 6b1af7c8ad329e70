//! `new`.

use super::sandbox::Sandbox;
use predicates::str::contains;

#[test]
fn a_name_implies_its_site_and_the_site_its_edition() {
    let sandbox = Sandbox::new("sites of names");
    for (words, name, site, edition) in [
        ("", "sum", "boj", "2021"),
        ("", "leetcode221", "leetcode", "2024"),
        ("", "abc096_a", "atcoder", "2024"),
        ("", "cf118a", "codeforces", "2021"),
        ("", "arc", "boj", "2021"),
        (" SITE=codegolf", "boj1", "codegolf", "2015"),
    ] {
        sandbox.expect(&format!("new P={name}{words}"), 0, &[&format!("then: make copy P={name}")]);
        let manifest = sandbox.read(&format!("{name}/Cargo.toml"));
        assert!(manifest.contains(&format!("site = {site:?}")), "{manifest}");
        assert!(manifest.contains(&format!("edition = {edition:?}")), "{manifest}");
    }
    sandbox.judge("new P=a SITE=spoj").code(2).stderr(contains("one of boj, atcoder"));
}

#[test]
fn a_bad_or_taken_name_writes_nothing_and_offers_another() {
    let sandbox = Sandbox::new("names");
    sandbox.expect("new P=a-b", 0, &[]);
    let before = sandbox.entries();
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
        sandbox
            .judge(&format!("new P={name}"))
            .code(2)
            .stdout("")
            .stderr(contains(format!("P={offer}")));
        assert_eq!(sandbox.entries(), before, "{name:?}");
    }

    // Cargo lists a problem in the lock file, and leaves it there when its folder goes.
    let lock = sandbox.read("Cargo.lock") + "\n[[package]]\nname = \"a-b\"\nversion = \"0.1.0\"\n";
    sandbox.write("Cargo.lock", lock);
    sandbox.write("build output/paste/a-b.rs", "of the deleted problem");
    sandbox.remove("a-b");
    sandbox.expect("new P=a-b", 0, &[]);
    assert_eq!(sandbox.paste("a-b"), None);
}

#[test]
fn our_template_says_where_the_input_ended() {
    let sandbox = Sandbox::new("our template");
    sandbox.expect("new P=sum", 0, &[]);
    sandbox.write("sum/cases/sample-1.in", "1\n");
    sandbox.expect("check P=sum", 1, &["RE ", "sum/src/solution.rs:10", "end of input"]);
}

#[test]
fn a_new_problem_starts_from_the_users_template() {
    let sandbox = Sandbox::new("templates");
    for name in ["template", "template_atcoder"] {
        sandbox.expect(&format!("new P={name}"), 0, &[]);
        sandbox.write(&format!("{name}/src/solution.rs"), format!("an unfinished {name}"));
    }
    assert!(sandbox.read("template_atcoder/Cargo.toml").contains("site = \"atcoder\""));
    sandbox.write("template/src/graph/mod.rs", "a module");
    let libraries = "[dependencies.near]\npath = \"near\"\n[dependencies.far]\npath = \"../far\"\n";
    sandbox.write("template/Cargo.toml", sandbox.read("template/Cargo.toml") + libraries);

    sandbox.expect("new P=cf1a", 0, &["It starts from template/"]);
    assert_eq!(sandbox.read("cf1a/src/solution.rs"), "an unfinished template");
    assert_eq!(sandbox.read("cf1a/src/graph/mod.rs"), "a module");
    let copied = "near = { path = \"../template/near\" }\nfar = { path = \"../far\" }\n";
    assert!(sandbox.read("cf1a/Cargo.toml").contains(copied));
    sandbox.expect("new P=abc1_a", 0, &[]);
    assert_eq!(sandbox.read("abc1_a/src/solution.rs"), "an unfinished template_atcoder");
    sandbox.expect("new P=lc1", 0, &["It solves A + B"]);

    sandbox.remove("cf1a");
    sandbox.remove("abc1_a");
    assert!(!sandbox.expect("paste", 0, &["AC   lc1"]).contains("template"));
}
