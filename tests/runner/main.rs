//! The runner, tried as a user would on problems of their own.

// These lean on a shell, and on limits that only Unix has.
#![cfg(unix)]

/// A function, and then a table of its arguments. Each row is a test of its own, so that one
/// failure hides no other.
macro_rules! rows {
    ($function:ident, $($name:ident($($argument:expr),* $(,)?)),* $(,)?) => {
        $(
            #[test]
            fn $name() {
                $function($($argument),*);
            }
        )*
    };
}

mod adding;
mod advice;
mod bare_check;
mod case_files;
mod checkers;
mod contest;
mod entries;
mod features;
mod handing_over;
mod interactors;
mod leetcode;
mod leetcode_classes;
mod libraries;
mod machines;
mod make;
mod manual;
mod receiving;
mod repeats;
mod site_crates;
mod sites;
mod solutions;
mod stored_formats;
mod stress;
mod verdicts;
mod workspace;

use std::path::{Path, PathBuf};

fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}
