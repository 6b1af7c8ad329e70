//! A user's own library crates, and the crates that a site supplies.

use super::sandbox::Sandbox;

/// `cplib` lies in a workspace of its own, and uses `base` under another name.
const LIBRARIES: [(&str, &str); 8] = [
    ("libs/Cargo.toml", "[workspace.dependencies]\nfoot = { path = \"base\", package = \"base\" }"),
    ("libs/base/Cargo.toml", "[lib]\npath = \"root.rs\"\n[features]\nwide = []"),
    (
        "libs/base/root.rs",
        "#[cfg(feature = \"wide\")] pub type Int = u64;
        #[macro_export] macro_rules! one { () => { 1 as $crate::Int }; }",
    ),
    (
        "libs/cplib/Cargo.toml",
        "[lib]\nname = \"cplib\"\n[dependencies]\nfoot.workspace = true\nrand = \"0.8\"
        [features]\ndefault = [\"big\"]\nbig = [\"foot/wide\"]",
    ),
    (
        "libs/cplib/src/lib.rs",
        "//! About this library.
        #![deny(warnings)]
        #[macro_use] extern crate foot;
        pub mod input;
        pub mod random { pub fn unreached() { rand::random() } }
        mod math;
        pub use math::Mod;
        pub mod prelude { pub use crate::{input, math::Twice, Mod}; }",
    ),
    (
        "libs/cplib/src/input.rs",
        "#[macro_export(local_inner_macros)]
        macro_rules! input { () => { inner!() }; }
        #[macro_export]
        macro_rules! inner { () => { $crate::input::number() }; }
        /// About this function.
        pub fn number() -> foot::Int {
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            one!() * text.trim().parse::<u64>().unwrap()
        }",
    ),
    (
        "libs/cplib/src/math.rs",
        "mod ops;
        pub struct Mod(pub ::foot::Int);
        pub trait Twice { fn twice(self) -> Self; }
        impl Twice for u64 { fn twice(self) -> u64 { 2 * self } }
        #[cfg(test)] mod tests { #[test] fn unreached() {} }",
    ),
    (
        "libs/cplib/src/math/ops.rs",
        "macro_rules! operator { ($name:ident, $method:ident) => {
            impl std::ops::$name for super::Mod {
                type Output = Self;
                fn $method(self, other: Self) -> Self { Self(self.0.$method(other.0)) }
            }
        } }
        operator!(Sub, sub);",
    ),
];

#[test]
fn a_library_crate_is_bundled_with_the_crates_that_it_uses() {
    let sandbox = Sandbox::new("library");
    LIBRARIES.iter().for_each(|(file, text)| sandbox.write(file, text));
    let solution = "use cplib::prelude::*;
    mod foot { pub fn three() -> u64 { cplib::Mod(3).0 } }
    fn main() { println!(\"{}\", (Mod(input!().twice()) - Mod(foot::three())).0); }";
    sandbox.add("p", "codeforces", "", solution);
    sandbox.depend("p", "my-library.path = \"../libs/cplib\"\ngone.path = \"../gone\"");
    sandbox.expect("paste P=p", 0, &["AC "]);
    let paste = sandbox.paste("p").unwrap();
    assert!(!paste.contains("unreached") && !paste.contains("About"), "{paste}");

    sandbox.add_case("p", "word", "three", "3");
    sandbox.expect("check P=p", 1, &["RE ", "libs/cplib/src/input.rs:8:"]);
    sandbox.edit("libs/cplib/src/math.rs", "2 * self", "2 * typo");
    sandbox.expect("check P=p", 1, &["CE ", "libs/cplib/src/math.rs:4:"]);
    sandbox.write("p/src/solution.rs", "fn main() { cplib::random::unreached() }");
    sandbox.expect("check P=p", 1, &["CE ", "`rand`", "codeforces does not supply it"]);
}

/// Each line of the solution would fail to compile, or print something else, after a careless paste.
#[test]
fn a_library_means_what_it_means_under_cargo() {
    let sandbox = Sandbox::new("meaning");
    let library = r#"
    extern crate alloc;
    extern crate self as myself;
    pub const MOD: u32 = 2;
    pub(crate) fn max(_: u8, _: u8) -> u8 { 0 }
    pub struct Out(pub i32);
    pub struct Scanner;
    impl Scanner { pub fn next<T>(&mut self) -> u32 { inner::two() } }
    impl Iterator for Scanner { type Item = u8; fn next(&mut self) -> Option<u8> { None } }
    pub mod prelude { pub use crate::extension::First; }
    mod extension {
        macro_rules! first { () => {
            pub trait First { fn first(&self) -> u8 { 9 } }
            impl First for Vec<u8> {}
        } }
        first!();
    }
    pub mod inner {
        pub fn two() -> u32 { alloc::vec![myself::MOD][0] }
        pub fn named() -> String { format!("{feature}", feature = "x") }
    }
    pub mod finish {
        macro_rules! print_on_drop { ($name:ty) => {
            impl Drop for $name { fn drop(&mut self) { println!("{}", self.0) } }
        } }
        print_on_drop!(crate::Out);
        pub fn other() {}
    }
    mod memory { #[global_allocator] static HEAP: std::alloc::System = std::alloc::System; }
    #[macro_export] macro_rules! reduce { ($n:expr) => { $n % crate::MOD * $crate::MOD } }
    #[cfg(feature = "local")] mod local { #[macro_export] macro_rules! debug { () => {} } }"#;
    sandbox.write("cplib/Cargo.toml", "");
    sandbox.write("cplib/src/lib.rs", library);
    let solution = r#"
    #[macro_use(reduce)] #[allow(unused_imports)] extern crate cplib as cp;
    use cplib::{prelude::*, *};
    use std::cmp::*;
    const MOD: u32 = 7;
    mod own { pub fn named() -> String { cp::inner::named() } }
    fn main() {
        let _out = Out(5);
        let debug = max(1, 2);
        println!("{debug} {} {}", reduce!(10), own::named());
        println!("{:?} {}", vec![1u8].first(), Scanner.next::<(u8, u8)>());
    }"#;
    sandbox.add("p", "codeforces", "", solution);
    sandbox.add_case("p", "sample-1", "", "2 6 x\n9 2\n5");
    sandbox.depend("p", "cplib.path = \"../cplib\"");
    sandbox.expect("paste P=p", 0, &["AC "]);
    assert!(sandbox.paste("p").unwrap().contains("#[global_allocator]"));
}

#[test]
fn a_crate_that_the_site_supplies_is_left_to_the_site() {
    let sandbox = Sandbox::new("site crates");
    let three = "pub fn get() -> u8 { 3 }";
    let four = "pub fn get() -> u8 { 4 }";
    sandbox.serve(&[
        ("proconio", "0.5.0", three),
        ("proconio", "0.5.9", four),
        ("tap", "0.1.0", three),
    ]);
    let check = |site, dependencies, code, pieces: &[&str]| {
        sandbox.configure("p", site, "");
        sandbox.depend("p", dependencies);
        sandbox.expect("paste P=p", code, pieces)
    };
    let solution =
        "fn main() { let _ = proconio::get() + 255; println!(\"{}\", proconio::get()); }\n";
    sandbox.add("p", "atcoder", "", solution);
    let report = check("atcoder", "proconio = \"0.5\"\nrand = \"0.1\"", 0, &["AC ", "overflow"]);
    assert!(!report.contains("asks for"), "{report}");
    assert_eq!(sandbox.paste("p").unwrap(), solution);

    let older = "proconio = { version = \"0.4\", features = [\"extra\"] }";
    check("atcoder", older, 0, &["asks for proconio 0.4, but atcoder has 0.5.0", "`extra`"]);
    check("atcoder", "", 1, &["CE ", "cargo add -p p proconio@0.5.0 -F derive"]);
    check("codeforces", "proconio = \"0.5\"", 1, &["CE ", "`proconio`", "codeforces does not"]);

    sandbox.write("p/src/solution.rs", "use tap::get; fn main() { println!(\"{}\", get()); }");
    check("atcoder", "tap = \"0.1\"", 0, &["AC ", "it built those of Cargo.toml"]);
    sandbox.write("p/src/solution.rs", "use rand; fn main() {}");
    check("atcoder", "rand = \"0.9\"", 1, &["FAIL p: cargo cannot build", "no matching package"]);
}
