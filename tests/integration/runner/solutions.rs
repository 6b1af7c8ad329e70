//! What rustc accepts alone is a solution, and nothing else is.

use super::sandbox::Sandbox;
use predicates::str::contains;

#[test]
fn any_crate_root_is_bundled() {
    let sandbox = Sandbox::new("modules");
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
    sandbox.add("all", "boj", "", root);
    let read = "\u{feff}pub fn read() -> i32 {\r\n shared_io::Reader::new(std::io::stdin()).parse().unwrap()\r\n} // end";
    sandbox.write("all/src/quoted.rs", "never inlined");
    sandbox.write("all/src/limits.rs", "macro_rules! one { () => { $crate::ONE }; }");
    sandbox.write("all/src/graph/mod.rs", "//! Graphs.\npub mod edges;\n");
    sandbox.write("all/src/graph/edges.rs", read);
    sandbox.write("all/src/outer/inner.rs", "pub const ONE: i32 = crate::ONE;");
    sandbox.write("library/sets.rs", "pub mod more;");
    sandbox.write("library/more.rs", "pub const ONE: i32 = 1;");
    sandbox.write("notes/src/solution.rs", "a stray folder");
    sandbox.expect("paste", 0, &["AC   all "]);
    let paste = sandbox.paste("all").unwrap();
    assert!(paste.contains("pub mod edges { // begin edges ---"));
    assert!(paste.contains("} // end\n} // end edges ---"));
    assert!(!paste.contains("never inlined") && !paste.contains("library"));

    let run = |input| sandbox.command("run P=all").write_stdin(input).assert();
    run("42").success().stdout("42\n").stderr("");
    run("x").code(101).stderr(contains("panicked at all/src/graph/edges.rs:2:"));

    sandbox.write("library/more.rs", "\n\npub const ONE: i32 = oops;");
    sandbox.expect(
        "check P=all",
        1,
        &["CE   all: the paste", "--> library/more.rs:3:22", " 3 | pub const"],
    );
    sandbox.write("library/more.rs", "#[path = \"sets.rs\"] mod again;");
    sandbox.expect("check P=all", 1, &["CE   all: library/sets.rs includes itself"]);
}

#[test]
fn the_paste_has_none_of_the_users_crates_files_or_variables() {
    let sandbox = Sandbox::new("alone");
    let table = sandbox.root.join("table.txt");
    sandbox.write("table.txt", "3");
    let included = format!("print!(\"{{}}\", include_str!({table:?}));");
    for (name, body, pieces) in [
        ("crate", "use proconio::input;", ["CE ", "codegolf does not supply it"]),
        ("file", &included, ["CE ", "/table.txt as it compiles"]),
        ("unset", "print!(env!(\"CARGO_TARGET_DIR\"));", ["CE ", "`CARGO_TARGET_DIR` not defined"]),
        ("kept", "let _ = option_env!(\"PATH\"); print!(\"3\");", ["CE ", "the variable PATH"]),
    ] {
        sandbox.add(name, "codegolf", "", &format!("fn main() {{ {body} }}"));
        sandbox.expect(&format!("check P={name}"), 1, &pieces);
    }
    let sees_nothing = r#"fn main() {
        assert_eq!(option_env!("CARGO_TARGET_DIR"), None);
        assert!(std::env::var("PATH").is_err());
        assert_eq!(std::fs::read_dir(".").unwrap().count(), 0);
        std::fs::write("left", "behind").unwrap();
        println!("3");
    }"#;
    sandbox.add("blind", "codegolf", "", sees_nothing);
    assert_eq!(sandbox.expect("check P=blind", 0, &["AC "]).lines().count(), 1);
}

#[test]
fn a_call_that_trimming_misses_is_put_back() {
    let sandbox = Sandbox::new("untrimmed");
    let solution = "macro_rules! call { ($($path:tt)*) => { $($path)*() } }
    fn main() {
        let mut input = shared_io::Reader::new(std::io::stdin());
        println!(\"{}\", call!(input.line).unwrap().len() + 2);
    }";
    sandbox.add("odd", "codegolf", "", solution);
    sandbox.expect("check P=odd", 0, &["AC "]);
}

#[test]
fn a_typo_is_compiled_once() {
    let sandbox = Sandbox::new("typo");
    let rustc = std::path::Path::new(env!("CARGO")).with_file_name("rustc");
    let log = sandbox.root.join("calls");
    let script = format!("echo \"$1\" >> '{}'; exec '{}' \"$@\"", log.display(), rustc.display());
    sandbox.write_script("bin/rustc", &script);
    sandbox.add("p", "boj", "", "fn main() { shared_io::Reader::new(std::io::stdin()).itn(); }");
    sandbox.expect("check P=p", 1, &["CE ", "`itn`"]);
    assert_eq!(sandbox.read("calls"), "--version\nMain.rs\n");
}

#[test]
fn a_solution_with_its_own_entry_point_is_no_test() {
    let sandbox = Sandbox::new("no main");
    sandbox.expect("new P=p", 0, &[]);
    let solution = "#![no_main]\n#[no_mangle]\nextern \"C\" fn main() -> i32 {
        println!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap().len());
        0
    }";
    sandbox.write("p/src/solution.rs", solution);
    sandbox.expect("check P=p", 0, &["AC ", "added `test = false`"]);
    assert!(!sandbox.expect("check P=p", 0, &["AC "]).contains("added"));
    sandbox.cargo("test -p p");
}
