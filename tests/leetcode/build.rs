//! The build script of every LeetCode problem that `make new` writes.
//!
//! LeetCode's text for a design class ends in a `/** .. */` comment, which rustc accepts only
//! before an item. For such a solution, `editor.rs` includes a copy that has an item at its end.

use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo:rerun-if-changed=src/solution.rs");
    let solution = fs::read_to_string("src/solution.rs")?;
    // Clippy refuses an empty line between a doc comment and its item.
    let solution = solution.trim_end();
    if solution.ends_with("*/") {
        let folder = env::var("OUT_DIR").expect("cargo sets it");
        fs::write(folder + "/solution.rs", format!("{solution}\nconst _: () = ();\n"))?;
        println!("cargo:rustc-cfg=ends_in_a_comment");
    }
    Ok(())
}
