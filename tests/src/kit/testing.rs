//! Feeds input to a reader in awkward ways, for the tests of `shared-io` and the local programs.

use super::random::Random;
use std::fmt::Debug;
use std::io::{self, Cursor, Read};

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
