//! The benchmarks' floor: reads its input and does nothing with it. Given any argument, it then
//! writes as many bytes.

use std::io::{self, Read, Write};

fn main() -> io::Result<()> {
    let mut block = vec![0; 1 << 16];
    let mut bytes = 0;
    while let count @ 1.. = io::stdin().read(&mut block)? {
        bytes += count;
    }
    if std::env::args().len() > 1 {
        // Stdout splits a write at its last line end, so put one at the very end.
        block.fill(b'\n');
        for start in (0..bytes).step_by(block.len()) {
            io::stdout().write_all(&block[..block.len().min(bytes - start)])?;
        }
    }
    Ok(())
}
