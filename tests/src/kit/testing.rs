//! What the problems' own tests share.

use super::random::Random;
use crate::base::files::output_of;
use crate::base::workspace::Workspace;
use crate::judging::builder::{Builder, Paste};
use crate::paste::compiler::Profile;
use crate::paste::source::FILE_NAME;
use crate::problem::Problem;
use std::env::consts::EXE_SUFFIX;
use std::fmt::Debug;
use std::fs;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;

const DAMAGED_INPUTS: usize = 10_000;

/// Hands out its bytes a few at a time, so that anything may straddle a refill.
pub struct Trickle {
    bytes: Cursor<Vec<u8>>,
    most: usize,
}

impl Trickle {
    pub fn new(bytes: impl AsRef<[u8]>, most: usize) -> Trickle {
        Trickle { bytes: Cursor::new(bytes.as_ref().to_vec()), most }
    }
}

impl Read for Trickle {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = out.len().min(self.most);
        self.bytes.read(&mut out[..count])
    }
}

/// Typed text. Reading past it would leave the user waiting, so that fails the test.
pub fn typed(text: &'static str) -> impl Read {
    struct Idle;
    impl Read for Idle {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("waited for more input");
        }
    }
    Trickle::new(text, 1).chain(Idle)
}

/// Each input must be refused with a message that starts as given.
pub fn assert_refusals<T: Debug>(answer: fn(&str) -> Result<T, String>, refusals: &[(&str, &str)]) {
    for (input, message) in refusals {
        let refusal = answer(input).unwrap_err();
        assert!(refusal.starts_with(message), "{input:?}: {refusal}");
    }
}

/// Corrupts, cuts and re-chunks good inputs. `answer` must never panic, never depend on how the
/// bytes arrive, and refuse in one line that starts with the place.
pub fn assert_survives_damage<T: PartialEq + Debug>(
    good: &[&str],
    answer: impl Fn(Trickle) -> Result<T, String>,
) {
    let mut random = Random::new(1);
    let mut answered = 0;
    for _ in 0..DAMAGED_INPUTS {
        let text = random.pick(good);
        let mut bytes: Vec<u8> = match random.chance(15) {
            true => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            false => text.into(),
        };
        for _ in 0..random.within(1..=3) {
            damage(&mut bytes, &mut random);
        }
        let whole = answer(Trickle::new(&bytes, usize::MAX));
        let shown = bytes.escape_ascii();
        assert_eq!(answer(Trickle::new(&bytes, random.within(1..=5))), whole, "{shown}");
        match whole {
            Ok(_) => answered += 1,
            Err(message) => {
                assert!(message.starts_with("line "), "{shown}: {message:?}");
                assert!(!message.contains(char::is_control), "{shown}: {message:?}");
            }
        }
    }
    let refused = DAMAGED_INPUTS - answered;
    assert!(answered > 100 && refused > 100, "{answered} answered, {refused} refused");
}

fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    const SPLINTERS: &str = "01259Xx.,;:=[]\"`~- \t\r\n\0\x1a\x1b…é\u{a0}\u{200b}\u{feff}입";
    let splinters: Vec<char> = SPLINTERS.chars().collect();
    let at = random.within(0..=bytes.len());
    let other = random.within(0..=bytes.len());
    let (removed, added) = match random.below(6) {
        0 => (bytes.len(), Vec::new()),
        1 => (0, vec![random.bits() as u8]),
        2 => (0, bytes[at.min(other)..at.max(other)].to_vec()),
        3 => (1, Vec::new()),
        _ => (random.below(2), random.pick(&splinters).to_string().into()),
    };
    let end = bytes.len().min(at + removed);
    bytes.splice(at..end, added);
}

/// The paste is plain ASCII, and builds without a warning under every edition.
pub fn assert_portable(name: &str) {
    assert_portable_paste(name, usize::MAX);
}

/// The same for a paste that must also be short.
pub fn assert_portable_paste(name: &str, most_lines: usize) {
    let (workspace, problem) = open(name);
    let builder = Builder::new(&workspace, &problem).unwrap();
    let compiler = &builder.compiler;
    let (Paste { text, source, crate_flags, .. }, _) =
        builder.start_paste(&[], Profile::Judged).unwrap();
    assert!(text.is_ascii());
    assert!(!text.contains("unsafe") && !text.contains("#[test]"));
    assert!(text.lines().count() <= most_lines, "{} lines", text.lines().count());

    let scratch = workspace.scratch("portable").unwrap();
    scratch.write(FILE_NAME, source.text()).unwrap();
    for edition in ["2015", "2018", "2021", "2024"] {
        let mut command = compiler.command(scratch.folder());
        command.args(["--edition", compiler.nearest_edition(edition)]);
        command.args(["--deny=warnings", "--emit=metadata"]).args(&crate_flags);
        if let Err(errors) = output_of(&mut command) {
            panic!("edition {edition}:\n{}", source.relocate_errors(&errors));
        }
    }
}

/// The paste, built as its site builds it, for tests of what no case can state.
pub fn paste_program(name: &str) -> PathBuf {
    let (workspace, problem) = open(name);
    let builder = Builder::new(&workspace, &problem).unwrap();
    let (_, built) = builder.paste_alone(&[], Profile::Judged).unwrap();
    let program = workspace.target.join(format!("judge/{name}-paste{EXE_SUFFIX}"));
    fs::rename(built.path, &program).unwrap();
    program
}

fn open(name: &str) -> (Workspace, Problem) {
    let workspace = Workspace::own();
    let problem = Problem::load(&workspace, name).unwrap();
    (workspace, problem)
}
