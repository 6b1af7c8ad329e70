//! Folders as earlier versions of `make new` wrote them. Format 1 has a `main.rs`, and keeps
//! children in `src/solution/`. Format 2 has no `main.rs`.

use super::sandbox::Sandbox;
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

fn add(sandbox: &Sandbox, name: &str, solution: &str, main: &str) {
    sandbox.write(&format!("{name}/Cargo.toml"), MANIFEST.replace("NAME", name));
    sandbox.write(&format!("{name}/src/solution.rs"), solution);
    sandbox.write(&format!("{name}/src/main.rs"), main);
    sandbox.write(&format!("{name}/examples/oracle.rs"), ORACLE);
    sandbox.add_case(name, "sample-1", "1 2", "3\n");
}

#[test]
fn folders_of_format_1_keep_passing() {
    let sandbox = Sandbox::new("format 1");
    add(&sandbox, "sum", SOLUTION, "mod solution;\n\nfn main() {\n    solution::main();\n}\n");
    sandbox.write("sum/src/solution/input.rs", CHILD);
    sandbox.expect("paste P=sum", 0, &["AC   sum "]);
    sandbox.expect("stress P=sum N=2", 0, &["AC   sum "]);
    sandbox.cargo("check -p sum");

    sandbox.write("sum/src/main.rs", MAIN);
    sandbox.write("sum/src/input.rs", "pub const GREETING: &str = \"local\";");
    sandbox.edit("sum/Cargo.toml", "seconds = 2", "seconds = \"2\"\nchecker = \"--parity\"");
    sandbox.add_case("sum", "odd", "1 2", "5");
    sandbox.expect("paste P=sum", 0, &["AC   sum "]);
    sandbox.command("run P=sum").write_stdin("1 2").assert().success().stdout("3").stderr("local");
    sandbox.edit("sum/src/main.rs", "eprint!", "print!");
    sandbox.expect(
        "check P=sum",
        1,
        &["WA   sum sample-1: the local program is rejected by the checker"],
    );
    sandbox.edit("sum/src/main.rs", "print!", "oops!");
    sandbox.expect("check P=sum", 1, &["CE   sum: the local program does not compile"]);

    let driver = "struct Solution;\ninclude!(\"../src/solution.rs\");\n\
        fn main() { println!(\"{}\", Solution::three()); }";
    let solution = "impl Solution { pub fn three() -> i32 { 3 } }";
    add(&sandbox, "driven", solution, &driver.replace("../src/", ""));
    sandbox.edit("driven/Cargo.toml", "\"boj\"", "\"leetcode\"");
    sandbox.write("driven/examples/driver.rs", driver);
    sandbox.expect("paste P=driven", 0, &["AC   driven "]);
    sandbox.write("driven/examples/driver.rs", "");
    sandbox.judge("check P=driven").code(1).stdout(contains("driver.rs lacks the line"));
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
    let sandbox = Sandbox::new("format 2");
    let program = "[[bin]]\nname = \"NAME\"\npath = \"src/solution.rs\"";
    let method = "[lib]\npath = \"../tests/leetcode/editor.rs\"\ndoctest = false";
    for (name, site, edition, target) in
        [("sum", "boj", "2021", program), ("lc1", "leetcode", "2024", method)]
    {
        let manifest = MANIFEST_2.replace("TARGET", target).replace("NAME", name);
        let manifest = manifest.replace("SITE", site).replace("EDITION", edition);
        sandbox.write(&format!("{name}/Cargo.toml"), manifest);
    }
    sandbox.write("sum/src/solution.rs", SOLUTION_2);
    sandbox.add_case("sum", "sample-1", "1 2", "3");
    sandbox.edit("sum/Cargo.toml", "seconds", "checker = \"check\"\nseconds");
    sandbox.write_script("sum/check", r#"[ "$(cat "$2")" = "$(cat "$3")" ]"#);
    sandbox.write("lc1/src/solution.rs", "impl Solution { pub fn same(a: i32) -> i32 { a } }");
    sandbox.write("lc1/cases/sample-1.in", "Input: a = 1\nOutput: 1\n");
    sandbox.expect("paste", 0, &["AC   lc1 ", "AC   sum "]);
    sandbox.cargo("check -p sum -p lc1");
}

#[test]
fn the_released_paths_still_resolve() {
    use judge::verbs::{bench, check, copy, lint, new, paste, receive, run, stress, Settings};
    let _: [fn(Settings) -> judge::Result<bool>; 7] =
        [bench, copy, lint, new, paste, receive, stress];
    let _: fn(Settings) -> judge::Result<std::process::ExitCode> = run;
    let settings = Settings::parse(&["P=nobody's".into()], &["P"]).unwrap();
    assert!(check(settings).unwrap_err().contains("nobody's"));
}
