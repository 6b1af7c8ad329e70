//! A library's features are those that cargo gives it. Each row also asks cargo itself.

use super::workspace::Workspace;

const OUTER: &str = r#"[features]
default = ["usual"]
usual = []
strong = ["inner/wide"]
weak = ["inner?/wide"]
quiet = ["dep:other"]
[dependencies]
inner = { path = "../inner", optional = true }
other = { path = "../other", optional = true }"#;

/// Each crate tells which of its features are on.
fn report(features: &[&str]) -> String {
    let tests =
        features.iter().map(|it| format!("if cfg!(feature = {it:?}) {{ print!(\"{it} \") }}"));
    format!("#![allow(unexpected_cfgs)] pub fn report() {{ {} }}", tests.collect::<String>())
}

/// The solution names `outer`, and reaches `inner` through `middle`.
fn enabled(manifest: &str, expected: &str) {
    let workspace = Workspace::new();
    workspace.add_library("inner", "[features]\nwide = []", &report(&["wide"]));
    workspace.add_library(
        "other",
        "[dependencies]\ninner = { path = \"../inner\", features = [\"wide\"] }",
        "",
    );
    workspace.add_library("outer", OUTER, &report(&["usual", "inner", "other"]));
    workspace.add_library(
        "middle",
        "[dependencies]\ninner.path = \"../inner\"",
        "pub use inner::report;",
    );
    workspace.expect("new P=p SITE=codegolf", 0, &[]);
    workspace.edit(
        "Cargo.toml",
        "[workspace.dependencies]",
        "[workspace.dependencies]\nouter = { path = \"outer\", default-features = false }",
    );
    workspace.edit(
        "p/Cargo.toml",
        "shared-io.workspace = true",
        &format!("middle.path = \"../middle\"\n{manifest}"),
    );
    let solution =
        "extern crate middle; extern crate outer; fn main() { outer::report(); middle::report(); }";
    workspace.write("p/src/solution.rs", solution);
    workspace.judge("run P=p CASE=sample-1").success().stdout(expected.to_owned());
    workspace.shell("cargo run --quiet -p p").assert().success().stdout(expected.to_owned());
}

rows!(
    enabled,
    a_crate_that_nobody_turns_on_asks_for_nothing(r#"outer.path = "../outer""#, "usual "),
    the_default_features_may_be_turned_off(
        r#"outer = { path = "../outer", default-features = false }"#,
        ""
    ),
    also_by_the_workspace("outer.workspace = true", ""),
    and_turned_on_again("outer = { workspace = true, default-features = true }", "usual "),
    a_feature_of_an_optional_crate_turns_it_on(
        r#"outer = { workspace = true, features = ["strong"] }"#,
        "inner wide "
    ),
    unless_it_has_a_question_mark(r#"outer = { workspace = true, features = ["weak"] }"#, ""),
    which_waits_for_the_crate(
        r#"outer = { workspace = true, features = ["weak", "inner"] }"#,
        "inner wide "
    ),
    a_crate_that_no_code_names_asks_too(
        r#"outer = { workspace = true, features = ["quiet"] }"#,
        "wide "
    ),
    so_does_the_problem_for_a_crate_that_it_does_not_name(
        "outer.workspace = true\ninner = { path = \"../inner\", features = [\"wide\"] }",
        "wide ",
    ),
    so_do_its_own_default_features(
        "outer.workspace = true\n[features]\ndefault = [\"outer/usual\"]",
        "usual "
    ),
);
