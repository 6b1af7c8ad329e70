//! A case as programs get it: in plain UTF-8, under absolute paths, and with nothing round it.

use super::contents::{look_at, RETURNED_BLOCK};
use crate::base::files::{about, read_text, Scratch};
use crate::base::Result;
use crate::problem::cases::Case;
use crate::problem::{example, Problem};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub struct CaseFiles {
    pub input: PathBuf,
    /// An empty file, if the case has none.
    pub expected: PathBuf,
    pub has_expected: bool,
    pub folder: Scratch,
}

impl CaseFiles {
    pub fn new(case: &Case, problem: &Problem, place: &Scratch) -> Result<CaseFiles> {
        let folder = Scratch::new(place.folder(), "case")?;
        let input = without_mark(&case.input, &folder, "input")?;
        let expected = match &case.expected {
            Some(file) => without_mark(file, &folder, "expected")?,
            None => folder.write("expected", "")?,
        };
        let mut files =
            CaseFiles { input, expected, has_expected: case.expected.is_some(), folder };
        if problem.uses_stand_in() {
            files.keep_only_literals()?;
        }
        if !files.has_expected && problem.interactor.is_none() {
            let file = case.input.file_name().unwrap_or_default().to_string_lossy();
            return Err(format!("{file} has no answer file, such as {}.out", case.name));
        }
        Ok(files)
    }

    /// Cuts the arguments and the answer out of one of LeetCode's examples.
    fn keep_only_literals(&mut self) -> Result<()> {
        // Its pages strew zero-width spaces, which come along when an example is copied.
        let read = |file| read_text(file).map(|text| text.replace('\u{200b}', ""));
        let whole = read(&self.input)?;
        let mut answer = read(&self.expected)?;
        if example::has_several(&whole) || example::has_several(&answer) {
            return Err("it holds several examples: give each a file of its own".into());
        }
        if example::has_output(&whole) {
            let gist = |text| example::output(text).replace(char::is_whitespace, "");
            if self.has_expected && gist(&whole) != gist(&answer) {
                return Err("its `Output:` and its answer file differ".into());
            }
            if !self.has_expected {
                answer = whole.clone();
                self.has_expected = true;
            }
        }
        let write = |name, part: &str| self.folder.write(name, format!("{}\n", part.trim()));
        self.input = write("input", example::input(&whole))?;
        self.expected = write("expected", example::output(&answer))?;
        Ok(())
    }
}

/// The file itself, or if it has a byte-order mark, a copy in plain UTF-8 called `name`.
fn without_mark(path: &Path, folder: &Scratch, name: &str) -> Result<PathBuf> {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(3).read_to_end(&mut start)).map_err(about(path))?;
    let write_utf16 = |order: fn([u8; 2]) -> u16| {
        look_at([path], |[bytes]| folder.write(name, decode_utf16(&bytes[2..], order)))?
    };
    match start[..] {
        [0xef, 0xbb, 0xbf] => look_at([path], |[bytes]| folder.write(name, &bytes[3..]))?,
        [0xff, 0xfe, ..] => write_utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => write_utf16(u16::from_be_bytes),
        // Programs run in another folder.
        _ => path.canonicalize().map_err(about(path)),
    }
}

fn decode_utf16(bytes: &[u8], order: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks_exact(2).map(|pair| order([pair[0], pair[1]]));
    let mut text = String::with_capacity(RETURNED_BLOCK as usize);
    text.extend(char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)));
    text
}
