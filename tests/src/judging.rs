//! Runs a problem's programs on its cases, and says how they did.

pub mod batch;
mod case_files;
mod compare;
mod contents;
mod conversation;
pub mod diagnosis;
mod evidence;
mod jury;
pub mod process;
pub mod report;
pub mod submission;
#[cfg_attr(
    not(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64")),
    path = "judging/without_system.rs"
)]
pub mod system;
pub mod trial;
