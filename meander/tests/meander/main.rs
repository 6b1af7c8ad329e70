mod blame;
mod boards;
mod checker;
mod command_line;
mod count;
mod golf;
mod hard_boards;
mod input;
mod programs;
mod search;
mod solution;
mod solver;

#[allow(dead_code)]
#[path = "../../examples/oracle.rs"]
mod oracle;

use std::path::{Path, PathBuf};

/// Copies of those in `cases/`, which its owner may change.
const SAMPLES: &str = "../tests/cases/meander";

fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn text_of(name: &str) -> String {
    std::fs::read_to_string(file(name)).unwrap()
}
