//! Folders as each released version of `make new` wrote them. See `docs/changelog.md`.

use super::workspace::{supplied, Workspace};
use predicates::str::contains;

const MANIFEST: &str = r#"[package]
name = "NAME"
description = "A solution to NAME"
version.workspace = true
edition.workspace = true
rust-version.workspace = true

[package.metadata.judge]
site = "boj" # or atcoder, codeforces, dmoj, kattis; see tests/README.md for the others
seconds = 2

[[example]]
name = "NAME-oracle"
path = "examples/oracle.rs"

[dependencies]
shared-io.workspace = true

[dev-dependencies]
judge.workspace = true

[lints]
workspace = true
"#;

const SOLUTION: &str = "use shared_io::{Error, Reader, Writer};
mod input;
pub fn main() {
    let mut output = Writer::new(std::io::stdout().lock());
    output.int(self::input::sum(&mut Reader::new(std::io::stdin().lock())).unwrap()).unwrap();
}
";

const CHILD: &str = "use super::{Error, Reader};
pub fn sum(input: &mut Reader<impl std::io::Read>) -> Result<i64, Error> {
    Ok(input.int::<i64>()? + input.int::<i64>()?)
}
";

const ORACLE: &str = r#"fn main() {
    let sum = |input: &str| input.split(' ').map(|word| word.parse::<i64>().unwrap()).sum::<i64>().to_string();
    judge::oracle(|random, size| format!("{} 1", random.within(1..=size)), sum);
}"#;

/// Also a checker, for which any number with the right parity will do.
const MAIN: &str = r#"mod input;
mod solution;
fn main() {
    let files: Vec<String> = std::env::args().skip(2).collect();
    if files.is_empty() {
        eprint!("{}", input::GREETING);
        return solution::main();
    }
    let parity = |file| Some(std::fs::read_to_string(file).ok()?.trim().parse::<i64>().ok()? % 2);
    std::process::exit(i32::from(parity(&files[1]) != parity(&files[files.len() - 1])));
}"#;

fn add(workspace: &Workspace, name: &str, solution: &str, main: &str) {
    workspace.write(&format!("{name}/Cargo.toml"), MANIFEST.replace("NAME", name));
    workspace.write(&format!("{name}/src/solution.rs"), solution);
    workspace.write(&format!("{name}/src/main.rs"), main);
    workspace.write(&format!("{name}/examples/oracle.rs"), ORACLE);
    workspace.add_case(name, "sample-1", "1 2", "3\n");
}

fn of_format_1(main: &str) -> Workspace {
    let workspace = Workspace::new();
    add(&workspace, "sum", SOLUTION, main);
    workspace.write("sum/src/solution/input.rs", CHILD);
    workspace
}

#[test]
fn a_folder_of_format_1_keeps_passing() {
    let workspace = of_format_1("mod solution;\n\nfn main() {\n    solution::main();\n}\n");
    workspace.expect("paste P=sum", 0, &["AC   sum "]);
    workspace.expect("stress P=sum N=2", 0, &["AC   sum "]);
    workspace.cargo("check -p sum");
}

#[test]
fn a_checker_may_be_an_option_of_the_problems_own_program() {
    let workspace = of_format_1(MAIN);
    workspace.write("sum/src/input.rs", "pub const GREETING: &str = \"local\";");
    workspace.edit("sum/Cargo.toml", "seconds = 2", "seconds = \"2\"\nchecker = \"--parity\"");
    workspace.add_case("sum", "odd", "1 2", "5");
    workspace.expect("paste P=sum", 0, &["AC   sum "]);
    workspace.command("run P=sum").write_stdin("1 2").assert().success().stdout("3").stderr("");
    workspace.add_case("sum", "even", "1 2", "4");
    workspace.expect("check P=sum", 1, &["WA   sum even: the paste is rejected by the checker"]);
    workspace.edit("sum/src/main.rs", "eprint!", "oops!");
    workspace.expect("check P=sum", 1, &["FAIL sum: cargo cannot build the checker"]);
}

#[test]
fn a_local_program_is_not_built() {
    of_format_1("no Rust at all").expect("paste P=sum", 0, &["AC   sum "]);
}

#[test]
fn a_leetcode_folder_of_format_1_keeps_passing() {
    let workspace = Workspace::new();
    let driver = "struct Solution;\ninclude!(\"../src/solution.rs\");\n\
        fn main() { println!(\"{}\", Solution::three()); }";
    let solution = "impl Solution { pub fn three() -> i32 { 3 } }";
    add(&workspace, "driven", solution, &driver.replace("../src/", ""));
    workspace.edit("driven/Cargo.toml", "\"boj\"", "\"leetcode\"");
    workspace.write("driven/examples/driver.rs", driver);
    workspace.expect("paste P=driven", 0, &["AC   driven "]);
    workspace.write("driven/examples/driver.rs", "");
    workspace.judge("check P=driven").code(1).stdout(contains("driver.rs lacks the line"));
}

const MANIFEST_2: &str = r#"[package]
name = "NAME"
version.workspace = true
edition = "EDITION"

TARGET

[dependencies]
shared-io.workspace = true

[dev-dependencies]
judge.workspace = true

[package.metadata.judge]
# tests/README.md has every setting.
site = "SITE"
seconds = 2
megabytes = 256
"#;

const SOLUTION_2: &str = "use shared_io::{Error, Reader};

fn main() -> Result<(), Error> {
    let mut input = Reader::new(std::io::stdin().lock());
    println!(\"{}\", input.int::<i64>()? + input.int::<i64>()?);
    Ok(())
}
";

#[test]
fn folders_of_format_2_keep_passing() {
    let workspace = Workspace::new();
    let program = "[[bin]]\nname = \"NAME\"\npath = \"src/solution.rs\"";
    let method = "[lib]\npath = \"../tests/leetcode/editor.rs\"\ndoctest = false";
    for (name, site, edition, target) in
        [("sum", "boj", "2021", program), ("lc1", "leetcode", "2024", method)]
    {
        let manifest = MANIFEST_2.replace("TARGET", target).replace("NAME", name);
        let manifest = manifest.replace("SITE", site).replace("EDITION", edition);
        workspace.write(&format!("{name}/Cargo.toml"), manifest);
    }
    workspace.write("sum/src/solution.rs", SOLUTION_2);
    workspace.add_case("sum", "sample-1", "1 2", "3");
    workspace.edit("sum/Cargo.toml", "seconds", "checker = \"check\"\nseconds");
    workspace.write_script("sum/check", r#"[ "$(cat "$2")" = "$(cat "$3")" ]"#);
    workspace.write("lc1/src/solution.rs", "impl Solution { pub fn same(a: i32) -> i32 { a } }");
    workspace.write("lc1/cases/sample-1.in", "Input: a = 1\nOutput: 1\n");
    workspace.expect("paste", 0, &["AC   lc1 ", "AC   sum "]);
    workspace.cargo("check -p sum -p lc1");
}

#[test]
fn folders_of_format_3_keep_passing() {
    let workspace = Workspace::new();
    let program = "[[bin]]\nname = \"sum\"\npath = \"src/solution.rs\"";
    let class =
        "build = \"../tests/leetcode/build.rs\"\n[lib]\npath = \"../tests/leetcode/editor.rs\"";
    for (name, site, target) in [("sum", "codeforces", program), ("lc1", "leetcode", class)] {
        let manifest = MANIFEST_2.replace("\nTARGET", target).replace("NAME", name);
        let manifest = manifest.replace("SITE", site).replace("EDITION", "2021");
        let dependencies = "[dependencies]\ncplib = { version = \"0.1.0\", path = \"../cplib\" }";
        workspace
            .write(&format!("{name}/Cargo.toml"), manifest.replace("[dependencies]", dependencies));
    }
    workspace.add_library("cplib", "", "pub const THREE: i32 = 3;");
    workspace.write("sum/src/solution.rs", "fn main() { println!(\"{}\", cplib::THREE); }");
    workspace.add_case("sum", "sample-1", "1 2", "3");
    let jar =
        "struct Jar; impl Jar { fn new() -> Self { Jar } fn get(&self) -> i32 { cplib::THREE } }";
    workspace.write("lc1/src/solution.rs", format!("{jar}\n/**\n * How it is called.\n */"));
    workspace.add_case("lc1", "sample-1", "[\"Jar\",\"get\"]\n[[],[]]", "[null,3]");
    workspace.expect("paste", 0, &["AC   lc1 ", "AC   sum "]);
    workspace.cargo("check -p sum -p lc1");
}

#[test]
fn a_folder_of_format_4_keeps_passing() {
    let workspace = Workspace::new();
    workspace.serve(supplied::DMOJ);
    workspace.publish("libc", "0.2.0", "", "pub const THREE: i32 = 3;");
    let program = "[[bin]]\nname = \"sum\"\npath = \"src/solution.rs\"\n\n[lints]";
    let manifest = MANIFEST_2.replace("TARGET", program).replace("NAME", "sum");
    workspace.write("sum/Cargo.toml", manifest.replace("SITE", "dmoj").replace("EDITION", "2021"));
    let solution = "fn main() { println!(\"{}\", libc::THREE); } #[test] fn passes() {}";
    workspace.write("sum/src/solution.rs", solution);
    workspace.write("sum/brute.rs", solution);
    workspace
        .write("sum/examples/oracle.rs", "fn main() { judge::generator(|_, _| \"1\".into()) }");
    workspace.add_case("sum", "sample-1", "1 2", "3");
    workspace.expect("check", 0, &["AC   sum ", "tests: 1 passed, 0 failed"]);
    workspace.expect("stress P=sum N=2", 0, &["AC   sum "]);
    workspace.cargo("check -p sum");
}
