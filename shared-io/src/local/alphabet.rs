//! What each local program says about its own input.

/// The cells that a problem's grid is made of.
pub trait Alphabet {
    /// Completes "found '#', expected ...".
    const EXPECTED: &'static str;
    /// The most rows, and the most columns.
    const LIMIT: usize;

    /// Whether the byte is a cell as the statement writes it. Keep it free of branches.
    fn is_plain(byte: u8) -> bool;

    /// The plain cell for which another character stands.
    fn alias(_: char) -> Option<u8> {
        None
    }

    fn cell(c: char) -> Option<u8> {
        match u8::try_from(c) {
            Ok(byte) if Self::is_plain(byte) => Some(byte),
            _ => Self::alias(c),
        }
    }
}
