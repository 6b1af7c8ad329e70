//! Holds files in memory without charging them to a solution.
//!
//! On Linux a child's peak memory starts from that of the process that forked it. So contents
//! are held by one thread at a time, never during a fork, and in blocks that go back to the
//! system when freed. That also keeps the runner within one case's expected and actual output.

use crate::base::files::about;
use crate::base::{Result, MIB};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

/// Allocators keep smaller blocks for reuse. What is not touched costs nothing.
pub const RETURNED_BLOCK: u64 = 33 * MIB;
const TAIL_BYTES: u64 = 64 << 10;

/// Does some work while no other thread holds contents. It must not be nested.
pub fn in_turn<T>(work: impl FnOnce() -> T) -> T {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    work()
}

pub fn look_at<T, const N: usize>(
    files: [&Path; N],
    look: impl FnOnce([&[u8]; N]) -> T,
) -> Result<T> {
    in_turn(|| {
        let contents = files.into_iter().map(load).collect::<Result<Vec<_>>>()?;
        Ok(look(std::array::from_fn(|position| &contents[position][..])))
    })
}

fn load(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(size(path).max(RETURNED_BLOCK) as usize);
    File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)).map_err(about(path))?;
    Ok(bytes)
}

pub fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |metadata| metadata.len())
}

/// The end of a file, where a program's last words are.
pub fn tail(path: &Path) -> String {
    let mut bytes = Vec::new();
    if let Ok(mut file) = File::open(path) {
        let _ = file.seek(SeekFrom::Start(size(path).saturating_sub(TAIL_BYTES)));
        let _ = file.take(TAIL_BYTES).read_to_end(&mut bytes);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
