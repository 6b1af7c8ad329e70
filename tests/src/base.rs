//! What every stage needs: files, literals, the workspace, and a way to fail.

pub mod failure;
pub mod files;
pub mod json;
pub mod literal;
pub mod toml;
pub mod value;
pub mod workspace;

/// Errors here are only ever shown, so they are text.
pub type Result<T, E = String> = std::result::Result<T, E>;

pub const MIB: u64 = 1 << 20;
