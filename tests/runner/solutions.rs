//! What rustc accepts alone is a solution, and nothing else is.

use super::workspace::Workspace;
use predicates::str::contains;

fn with_every_kind_of_module() -> Workspace {
    let workspace = Workspace::new();
    let root = r##"#![allow(non_snake_case)]
/* mod quoted; */
extern crate shared_io;
#[macro_use] mod limits; pub(crate) mod graph;
#[path = "../../library/sets.rs"] #[allow(unused)]
pub mod sets;
#[cfg(test)] mod absent;
mod outer { pub mod inner; }
const ONE: i32 = 1;
fn main() {
    let _ = ("mod quoted;", r#"mod quoted;"#, '"');
    let N = unsafe { *[one!()].get_unchecked(0) };
    println!("{}", N * graph::edges::read() * sets::more::ONE * outer::inner::ONE);
}
"##;
    workspace.add("all", "boj", "", root);
    let read = "\u{feff}pub fn read() -> i32 {\r\n shared_io::Reader::new(std::io::stdin()).parse().unwrap()\r\n} // end";
    workspace.write("all/src/quoted.rs", "never inlined");
    workspace.write("all/src/limits.rs", "macro_rules! one { () => { $crate::ONE }; }");
    workspace.write("all/src/graph/mod.rs", "//! Graphs.\npub mod edges;\n");
    workspace.write("all/src/graph/edges.rs", read);
    workspace.write("all/src/outer/inner.rs", "pub const ONE: i32 = crate::ONE;");
    workspace.write("library/sets.rs", "pub mod more;");
    workspace.write("library/more.rs", "pub const ONE: i32 = 1;");
    workspace.write("notes/src/solution.rs", "a stray folder");
    workspace
}

#[test]
fn any_crate_root_is_bundled() {
    let workspace = with_every_kind_of_module();
    workspace.expect("paste", 0, &["AC   all "]);
    let paste = workspace.paste("all").unwrap();
    assert!(paste.contains("pub mod edges { // begin edges ---"));
    assert!(paste.contains("} // end\n} // end edges ---"));
    assert!(!paste.contains("never inlined") && !paste.contains("library"));
}

#[test]
fn a_panic_names_the_modules_own_file() {
    let workspace = with_every_kind_of_module();
    let run = |input| workspace.command("run P=all").write_stdin(input).assert();
    run("42").success().stdout("42\n").stderr("");
    run("x").code(101).stderr(contains("panicked at all/src/graph/edges.rs:2:"));
}

#[test]
fn a_compile_error_names_the_modules_own_file() {
    let workspace = with_every_kind_of_module();
    workspace.write("library/more.rs", "\n\npub const ONE: i32 = oops;");
    workspace.expect(
        "check P=all",
        1,
        &["CE   all: the paste", "--> library/more.rs:3:22", " 3 | pub const"],
    );
}

#[test]
fn a_module_may_not_include_itself() {
    let workspace = with_every_kind_of_module();
    workspace.write("library/more.rs", "#[path = \"sets.rs\"] mod again;");
    workspace.expect("check P=all", 1, &["CE   all: library/sets.rs includes itself"]);
}

fn not_alone(body: &str, piece: &str) {
    let workspace = Workspace::new();
    workspace.write("table.txt", "3");
    let body = body.replace("ROOT", workspace.root.to_str().unwrap());
    workspace.add("p", "codegolf", "", &format!("fn main() {{ {body} }}"));
    // The second time, the cache must not have it.
    for _ in 0..2 {
        workspace.expect("check P=p", 1, &["CE ", piece]);
    }
}

rows!(
    not_alone,
    the_paste_has_no_crate("use proconio::input;", "codegolf does not supply it"),
    the_paste_has_no_file("print!(include_str!(\"ROOT/table.txt\"));", "/table.txt as it compiles"),
    the_paste_has_no_variable(
        "print!(env!(\"CARGO_TARGET_DIR\"));",
        "`CARGO_TARGET_DIR` not defined"
    ),
    nor_one_that_rustc_needs("let _ = option_env!(\"PATH\"); print!(\"3\");", "the variable PATH"),
);

#[test]
fn nesting_far_past_what_people_write_is_refused() {
    let solution = format!("\nuse {}b{};", "a::{".repeat(20_000), "}".repeat(20_000));
    let workspace = Workspace::with("boj", "", &solution);
    workspace.expect("check P=p", 1, &["CE ", "p/src/solution.rs:2 has brackets nested more than"]);
}

#[test]
fn the_program_sees_an_empty_folder_and_no_variables() {
    let workspace = Workspace::new();
    let sees_nothing = r#"fn main() {
        assert_eq!(option_env!("CARGO_TARGET_DIR"), None);
        assert!(std::env::var("PATH").is_err());
        assert_eq!(std::fs::read_dir(".").unwrap().count(), 0);
        std::fs::write("left", "behind").unwrap();
        println!("3");
    }"#;
    workspace.add("blind", "codegolf", "", sees_nothing);
    assert_eq!(workspace.expect("check P=blind", 0, &["AC "]).lines().count(), 1);
}

#[test]
fn a_call_that_trimming_misses_is_put_back() {
    let workspace = Workspace::new();
    let solution = "macro_rules! call { ($($path:tt)*) => { $($path)*() } }
    fn main() {
        let mut input = shared_io::Reader::new(std::io::stdin());
        println!(\"{}\", call!(input.line).unwrap().len() + 2);
    }";
    workspace.add("odd", "codegolf", "", solution);
    workspace.expect("check P=odd", 0, &["AC "]);
}

#[test]
fn a_typo_is_compiled_once() {
    let workspace = Workspace::new();
    workspace.wrap_rustc(&format!("echo \"$1\" >> '{}/calls'", workspace.root.display()));
    workspace.add("p", "boj", "", "fn main() { shared_io::Reader::new(std::io::stdin()).itn(); }");
    workspace.expect("check P=p", 1, &["CE ", "`itn`"]);
    assert_eq!(workspace.read("calls"), "--version\nMain.rs\n");
}

rows!(
    with_its_own_entry_point,
    a_solution_with_no_main_is_no_test(""),
    nor_is_one_that_is_listed_as_the_solved_problems_are("test = true\n"),
);

fn with_its_own_entry_point(setting: &str) {
    let workspace = Workspace::new();
    workspace.expect("new P=p", 0, &[]);
    workspace.edit("p/Cargo.toml", "solution.rs\"\n", &format!("solution.rs\"\n{setting}"));
    let solution = "#![no_main]\n#[no_mangle]\nextern \"C\" fn main() -> i32 {
        println!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap().len());
        0
    }";
    workspace.write("p/src/solution.rs", solution);
    workspace.judge("paste P=p").success().stderr(contains("added `test = false`"));
    workspace.judge("check P=p").success().stderr("");
    workspace.cargo("test -p p");
}

#[test]
fn the_entry_for_no_main_is_no_edit_that_stops_a_forced_paste() {
    let workspace = Workspace::new();
    workspace.expect("new P=p", 0, &[]);
    let solution = "#![no_main]\n#[no_mangle]\nextern \"C\" fn main() -> i32 { 0 }";
    workspace.write("p/src/solution.rs", solution);
    workspace.expect("paste P=p FORCE=1", 0, &["WA ", "untested/p.rs"]);
}

#[test]
fn a_source_that_is_not_utf_8_is_ce() {
    let workspace = Workspace::with("boj", "", "");
    workspace.write("p/src/solution.rs", b"fn main() {} // \xc0\xd4");
    workspace.expect("check P=p", 1, &["CE ", "p/src/solution.rs", "UTF-8"]);
}
