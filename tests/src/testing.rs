//! What the problems' own tests share.

use crate::compiler::Compiler;
use crate::problem::Problem;
use crate::workspace::output_of;
use crate::{bundle, write_file, Random, Workspace};
use std::fmt::Debug;
use std::io::{self, Cursor, Read};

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
    const SPLINTERS: &str = "01259Xx.,;:=[]\"`~- \t\r\n\0\x1a\x1b…é\u{a0}\u{200b}\u{feff}입";
    let splinters: Vec<char> = SPLINTERS.chars().collect();
    let mut random = Random::new(1);
    let (mut answered, mut refused) = (0, 0);
    for _ in 0..10_000 {
        let text = random.pick(good);
        let mut bytes: Vec<u8> = match random.chance(15) {
            true => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            false => text.into(),
        };
        for _ in 0..random.within(1..=3) {
            let (at, other) = (random.within(0..=bytes.len()), random.within(0..=bytes.len()));
            let (removed, added) = match random.below(6) {
                0 => (at..bytes.len(), Vec::new()),
                1 => (at..at, vec![random.bits() as u8]),
                2 => (at..at, bytes[at.min(other)..at.max(other)].to_vec()),
                3 => (at..bytes.len().min(at + 1), Vec::new()),
                _ => (
                    at..bytes.len().min(at + random.below(2)),
                    random.pick(&splinters).to_string().into(),
                ),
            };
            bytes.splice(removed, added);
        }
        let whole = answer(Trickle::new(&bytes, usize::MAX));
        let shown = bytes.escape_ascii();
        assert_eq!(answer(Trickle::new(&bytes, random.within(1..=5))), whole, "{shown}");
        match whole {
            Ok(_) => answered += 1,
            Err(message) => {
                assert!(
                    message.starts_with("line ") && !message.contains(char::is_control),
                    "{shown}: {message:?}"
                );
                refused += 1;
            }
        }
    }
    assert!(answered > 100 && refused > 100, "{answered} answered, {refused} refused");
}

/// The paste is short, plain ASCII, and builds without a warning under every edition.
pub fn assert_portable_paste(name: &str, most_lines: usize) {
    let (workspace, compiler) = (Workspace::own(), Compiler::find().unwrap());
    let problem = Problem::load(&workspace, name).unwrap();
    let paste = bundle::paste(&workspace, &problem).unwrap();
    assert!(paste.is_ascii() && !paste.contains("unsafe") && !paste.contains("#[test]"));
    assert!(paste.lines().count() <= most_lines, "{} lines", paste.lines().count());
    let scratch = workspace.scratch("portable").unwrap();
    write_file(&scratch.file("Main.rs"), bundle::as_compiled(&problem, &paste).unwrap()).unwrap();
    for edition in compiler.editions() {
        let mut command = compiler.command(edition);
        command.args(["--deny=warnings", "--emit=metadata", "-o"]).arg(scratch.file("Main.rmeta"));
        if let Err(errors) = output_of(command.arg(scratch.file("Main.rs"))) {
            panic!("edition {edition}:\n{errors}");
        }
    }
}

/// The paste is plain ASCII, and builds without a warning under every edition.
pub fn assert_portable(name: &str) {
    assert_portable_paste(name, usize::MAX);
}

/// The paste, built as its site builds it, for tests of what no case can state.
pub fn paste_program(name: &str) -> std::path::PathBuf {
    let workspace = Workspace::own();
    let problem = Problem::load(&workspace, name).unwrap();
    let paste = bundle::paste(&workspace, &problem).unwrap();
    let source = bundle::as_compiled(&problem, &paste).unwrap();
    let folder = workspace.target.join("judge/pastes").join(name);
    Compiler::find().unwrap().build(&source, problem.site, &folder).unwrap()
}
