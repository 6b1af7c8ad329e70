//! `stress`, on problems as `new` writes them.

use super::sandbox::{Sandbox, ECHO};

#[test]
fn a_new_problem_passes_until_a_bug_is_planted_in_it_or_in_its_oracle() {
    let sandbox = Sandbox::new("stress");
    sandbox.write("notes/src/idea.txt", "a stray folder");
    sandbox.expect("new P=sum SITE=codegolf", 0, &[]);
    sandbox.expect("new P=leetcode1", 0, &[]);
    sandbox.expect("stress", 0, &["no oracle in leetcode1, sum."]);
    sandbox.expect("stress P=leetcode1 N=2", 0, &["created leetcode1/examples/oracle.rs", "AC "]);
    let stress = "stress P=sum N=12 SEED=7";
    sandbox.expect(stress, 0, &["SEED=7\n", "AC   sum ", "12 cases"]);

    // An editor has to understand both.
    sandbox.cargo("check -p sum -p leetcode1");

    sandbox.edit("sum/src/solution.rs", "a + b", "if a == 2 { 0 } else { a + b }");
    sandbox.expect("paste P=sum", 0, &["AC "]);
    let saved = "saved: sum/cases/hack-7.in and .out";
    sandbox.expect(stress, 1, &["input:\n    2 ", saved, "rerun: make stress P=sum N=12 SEED=7"]);
    assert_eq!(sandbox.paste("sum"), None);
    sandbox.expect("check P=sum", 1, &["WA   sum hack-7"]);
    sandbox.expect(stress, 1, &[saved]);

    let hack = sandbox.read("sum/cases/hack-7.in");
    sandbox.add_case("sum", "hack-7", "3 3", "6");
    sandbox.expect(stress, 1, &["saved: sum/cases/hack-7-2.in"]);
    assert_eq!(sandbox.read("sum/cases/hack-7.in"), "3 3");
    assert_eq!(sandbox.read("sum/cases/hack-7-2.in"), hack);

    sandbox.add_case("sum", "odd", "1 2 x", "3");
    let crash = "not saved, since on odd, the brute force ended";
    sandbox.expect("stress P=sum SEED=8", 1, &["WA ", crash]);
    sandbox.add_case("sum", "product", "2 5", "10");
    sandbox.expect(
        "stress P=sum SEED=8",
        1,
        &[
            "FAIL sum: on product, the brute force gives a different output",
            "| 7",
            "still the one for A + B",
        ],
    );
    assert!(!sandbox.has("sum/cases/hack-8.in"));
}

#[test]
fn a_checker_needs_no_brute_force() {
    let sandbox = Sandbox::new("generator");
    sandbox.expect("new P=p", 0, &[]);
    let oracle = "fn main() { judge::generator(|random, _| random.int(-2..=2).to_string()); }";
    sandbox.write("p/examples/oracle.rs", oracle);
    sandbox.write("p/src/solution.rs", ECHO);
    sandbox.add_case("p", "sample-1", "1", "1");
    sandbox.expect("stress P=p N=9 SEED=1", 1, &["FAIL p", "the brute force prints nothing"]);

    sandbox.edit("p/Cargo.toml", "# checker = \"checker.rs\"", "checker = \"check\"");
    sandbox.write_script("p/check", r#"cmp -s "$3" "$2""#);
    sandbox.expect(
        "stress P=p N=9 SEED=1",
        1,
        &["FAIL p", "the checker needs the expected output"],
    );
    sandbox.write_script("p/check", r#"cmp -s "$1" "$2""#);
    sandbox.expect("stress P=p N=9 SEED=1", 0, &["AC ", "9 cases"]);
    let drops_the_sign = r#"fn main() {
        print!("{}", std::io::read_to_string(std::io::stdin()).unwrap().replace('-', ""));
    }"#;
    sandbox.write("p/src/solution.rs", drops_the_sign);
    sandbox.expect(
        "stress P=p N=9 SEED=1",
        1,
        &["WA ", "input:\n    -", "saved: p/cases/hack-1.in"],
    );
    sandbox.expect("check P=p", 1, &["WA   p hack-1"]);
    sandbox.write("p/src/solution.rs", ECHO);
    sandbox.expect("check P=p", 0, &["AC ", "2 cases"]);
}
