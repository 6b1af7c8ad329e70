//! The folder of a new problem, for `make new` and `make receive`.

pub mod draft;
pub mod names;
pub mod template;
