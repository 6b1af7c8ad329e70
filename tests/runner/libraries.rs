//! A user's own library crates. Each must mean in a paste what it means under cargo.

use super::workspace::Workspace;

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

fn with_cplib() -> Workspace {
    let workspace = Workspace::new();
    LIBRARIES.iter().for_each(|(file, text)| workspace.write(file, text));
    let solution = "use cplib::prelude::*;
    mod foot { pub fn three() -> u64 { cplib::Mod(3).0 } }
    fn main() { println!(\"{}\", (Mod(input!().twice()) - Mod(foot::three())).0); }";
    workspace.add("p", "codeforces", "", solution);
    workspace.depend("p", "my-library.path = \"../libs/cplib\"\ngone.path = \"../gone\"");
    workspace
}

#[test]
fn a_library_crate_is_bundled_with_the_crates_that_it_uses() {
    let workspace = with_cplib();
    workspace.expect("paste P=p", 0, &["AC "]);
    let paste = workspace.paste("p").unwrap();
    assert!(!paste.contains("unreached") && !paste.contains("About"), "{paste}");
}

#[test]
fn a_panic_names_the_librarys_own_file() {
    let workspace = with_cplib();
    workspace.add_case("p", "word", "three", "3");
    workspace.expect("check P=p", 1, &["RE ", "libs/cplib/src/input.rs:8:"]);
}

#[test]
fn a_compile_error_names_the_librarys_own_file() {
    let workspace = with_cplib();
    workspace.edit("libs/cplib/src/math.rs", "2 * self", "2 * typo");
    workspace.expect("check P=p", 1, &["CE ", "libs/cplib/src/math.rs:4:"]);
}

#[test]
fn a_crate_that_the_site_lacks_is_ce_once_it_is_reached() {
    let workspace = with_cplib();
    workspace.write("p/src/solution.rs", "fn main() { cplib::random::unreached() }");
    workspace.expect("check P=p", 1, &["CE ", "`rand`", "codeforces does not supply it"]);
}

/// Each line of the solution would fail to compile, or print something else, after a careless paste.
#[test]
fn a_library_means_what_it_means_under_cargo() {
    let workspace = Workspace::new();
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
    workspace.write("cplib/Cargo.toml", "");
    workspace.write("cplib/src/lib.rs", library);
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
    workspace.add("p", "codeforces", "", solution);
    workspace.add_case("p", "sample-1", "", "2 6 x\n9 2\n5");
    workspace.depend("p", "cplib.path = \"../cplib\"");
    workspace.expect("paste P=p", 0, &["AC "]);
    assert!(workspace.paste("p").unwrap().contains("#[global_allocator]"));
}

/// `whole` may use `part`, and the solution may use both. It must print 3.
fn pasted(solution: &str, whole: &str, part: &str) -> String {
    let workspace = Workspace::with("codeforces", "", solution);
    workspace.add_library("whole", "[dependencies]\npart.path = \"../part\"", whole);
    workspace.add_library("part", "", part);
    workspace.depend("p", "whole.path = \"../whole\"\npart.path = \"../part\"");
    workspace.expect("paste P=p", 0, &["AC "]);
    workspace.paste("p").unwrap()
}

const THREE: &str = "pub fn three() -> u8 { 3 }";
const PRINTS: &str = "pub fn print() { println!(\"3\") }";

rows!(
    pasted,
    a_macro_of_the_solution_stays_out_of_a_library(
        "//! Mine.\n#![allow(unused)] /// Silent.\nmacro_rules! println { ($n:expr) => {} } fn main() { whole::print(); println!(4); }",
        PRINTS,
        "",
    ),
    so_does_one_that_a_macro_call_defines(
        "part::silence!(); fn main() { whole::print() }",
        PRINTS,
        "#[macro_export] macro_rules! silence { () => { macro_rules! println { ($n:expr) => {} } } }",
    ),
    so_does_one_from_a_module(
        "#[macro_use] mod own { macro_rules! println { ($n:expr) => {} } } fn main() { whole::print() }",
        PRINTS,
        "",
    ),
    a_method_that_a_macro_defines_is_kept(
        "fn main() { println!(\"{}\", whole::Heap(vec![0; 4]).len()) }",
        "pub struct Heap(pub Vec<u8>);
        impl std::ops::Deref for Heap { type Target = Vec<u8>; fn deref(&self) -> &Vec<u8> { &self.0 } }
        pub mod sizes {
            macro_rules! size { ($t:ty, $name:ident) => { impl $t { pub fn $name(&self) -> u8 { 3 } } } }
            size!(crate::Heap, len);
            pub fn unused() {}
        }",
        "",
    ),
    attributes_for_tools_are_left_out(
        "fn main() { println!(\"{}\", part::one!() + part::two!()) }",
        "",
        "#[rustfmt::skip] #[macro_export] macro_rules! one { () => { 1 } }
        #[clippy::msrv = \"1.73\"] #[rustfmt::skip] mod more { #[macro_export] macro_rules! two { () => { 2 } } }",
    ),
    so_are_the_marks_of_cargo_snippet(
        "#[cfg(all())] use cargo_snippet::snippet; #[snippet] fn main() { println!(\"{}\", part::m::three()) }",
        "",
        "#[macro_use] extern crate cargo_snippet; #[cargo_snippet::snippet] pub mod m {
            #[cfg(any())] use cargo_snippet::snippet;
            #[snippet(name = \"a\", include = \"b\")] pub fn three() -> u8 { let snippet = 3; snippet }
        }",
    ),
    and_those_of_codesnip(
        "fn main() { println!(\"{}\", part::m::three()) }",
        "",
        "#[codesnip::entry(\"m\", include(\"b\"))] pub mod m {
            use codesnip::{entry, skip};
            #[skip] #[cfg_attr(nightly, codesnip::entry)] fn one() -> u8 { 1 }
            #[entry] #[::codesnip::entry] pub fn three() -> u8 { let entry = 3; entry * one() }
        }",
    ),
    a_library_may_export_a_crate("fn main() { println!(\"{}\", whole::part::three()) }", "pub use part;", THREE),
    macro_use_brings_what_a_library_passes_on(
        "#[macro_use] extern crate whole; fn main() { println!(\"{}\", dbg!(4)) }",
        "pub use part::*;",
        "#[macro_export] macro_rules! dbg { ($n:expr) => { 3 } }",
    ),
    macro_use_brings_only_what_it_lists(
        "#[macro_use(three)] extern crate part; fn main() { println!(\"{}\", three!()) }",
        "",
        "#[macro_export] macro_rules! three { () => { 3 } }
        #[macro_export] macro_rules! println { ($($all:tt)*) => { () } }",
    ),
    what_is_public_only_in_a_library_stays_there(
        "use part::*; fn main() { println!(\"{}\", A.get()) }",
        "",
        "pub struct A; impl A { pub(in crate) fn get(&self) -> u8 { 4 } }
        pub trait Get { fn get(&self) -> u8 { 3 } } impl Get for A {}",
    ),
    a_macro_call_may_name_a_crate(
        "use whole::*; fn main() { println!(\"{}\", three() * whole::part::three() / max(1, 9)) }",
        "macro_rules! gather { ($($name:ident),*) => { $(pub use $name::{self, *};)* } } gather!(part);",
        "pub fn three() -> u8 { 3 } pub fn max(_: u8, _: u8) -> u8 { 3 }",
    ),
    a_trait_of_such_a_crate_is_kept_though_rustc_would_not_miss_it(
        "use whole::*; fn main() { println!(\"{:?}\", vec![4u8].first()) }",
        "macro_rules! gather { ($name:ident) => { pub use $name::*; } } gather!(part);",
        "pub trait First { fn first(&self) -> u8 { 3 } } impl First for Vec<u8> {}",
    ),
    so_may_a_macro_call_in_a_module_of_the_solution(
        "mod own { macro_rules! call { ($name:ident) => { $name::three() } } pub fn get() -> u8 { call!(part) } }
        fn main() { println!(\"{}\", own::get()) }",
        "",
        THREE,
    ),
    a_module_may_have_the_name_of_its_crate(
        "use part::part; mod own { pub fn get() -> u8 { part::three() } }
        fn main() { println!(\"{}\", part::three() - own::get()) }",
        "",
        "pub mod part { pub fn three() -> u8 { 4 } } pub fn three() -> u8 { 1 }",
    ),
    so_may_a_function(
        "use part::part; fn main() { println!(\"{}\", part() + part::three()) }",
        "",
        "pub fn part() -> u8 { 0 } pub fn three() -> u8 { 3 }",
    ),
    a_module_from_a_glob_hides_a_crate(
        "use whole::*; fn main() { println!(\"{}\", part::three()) }",
        "pub mod part { pub fn three() -> u8 { 3 } }",
        "pub fn three() -> u8 { 4 }",
    ),
);

#[test]
fn a_small_paste_in_full() {
    let solution = "use whole::three;\n\nmacro_rules! debug { () => {} }\nmod own { fn f(part: u8) { dbg!(part); } }\n\nfn main() {\n    println!(\"{}\", three());\n}\n";
    let library = "/// Docs.\npub fn three() -> u8 {\n    crate::ONE + 2 // A remark.\n}\n\nconst ONE: u8 = 1;\n\npub fn unused() {}\n";
    let rest = "
#[allow(dead_code, unused_imports)]
pub mod whole { // begin whole -------------------------------------------------
pub fn three() -> u8 {
    crate::whole::ONE + 2 // A remark.
}

const ONE: u8 = 1;
} // end whole -----------------------------------------------------------------
";
    assert_eq!(pasted(solution, library, ""), solution.to_owned() + rest);
}

#[test]
fn a_long_paste_loses_the_blanks_and_comments_of_its_libraries() {
    let solution =
        "use whole::text;\nfn main() {\n\n    // Mine.\n    println!(\"{}\", text().len() - 8);\n}\n";
    let padding = "        // A remark.\n\n".repeat(4000);
    let library =
        format!("pub fn text() -> &'static/**/str {{\n{padding}    \"\n\n  // text\"\n}}");
    let paste = pasted(solution, &library, "");
    assert!(paste.starts_with(solution), "{paste}");
    assert!(
        paste.ends_with("pub fn text() -> &'static str {\n\"\n\n  // text\"\n}\n}\n"),
        "{paste}"
    );
}

#[test]
fn the_problems_own_library_is_bundled() {
    let workspace = Workspace::new();
    workspace.expect("new P=my-sum SITE=codegolf", 0, &[]);
    workspace.write("my-sum/src/lib.rs", THREE);
    let solution = "extern crate my_sum; fn main() { println!(\"{}\", my_sum::three()) }";
    workspace.write("my-sum/src/solution.rs", solution);
    workspace.expect("paste", 0, &["AC "]);
}

#[test]
fn a_compile_error_names_the_librarys_edition() {
    let workspace = Workspace::with("atcoder", "", "fn main() { old::r#gen() }");
    workspace.add_library("old", "", "pub fn gen() {}");
    workspace.depend("p", "old.path = \"../old\"");
    workspace.expect(
        "check P=p",
        1,
        &["CE ", "old is written for edition 2021, but the paste has edition 2024"],
    );
}
