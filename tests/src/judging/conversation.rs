//! Passes words between a solution and its interactor, and remembers the last of them.

use super::process::{Process, Run};
use crate::base::Result;
use std::collections::VecDeque;
use std::io::{Read, Write};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

const REMEMBERED_BLOCKS: usize = 64;
const SHOWN_LINES: usize = 10;
/// How long the last words may take to arrive once both have ended.
const GRACE: Duration = Duration::from_millis(200);

pub struct Conversation {
    pub interactor: Run,
    /// If so, whatever then befell the solution may be the interactor's doing.
    pub interactor_left_first: bool,
    pub last_lines: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Speaker {
    Solution,
    Interactor,
}

#[derive(Default)]
struct Minutes {
    blocks: VecDeque<(Speaker, Vec<u8>)>,
    first_to_leave: Option<Speaker>,
}

/// Both processes must have been started on pipes. Returns the solution's run.
pub fn hold(mut solution: Process, mut interactor: Process) -> Result<(Run, Conversation)> {
    let minutes = Arc::new(Mutex::new(Minutes::default()));
    let (relaying, all_done) = mpsc::channel();
    relay(Speaker::Solution, &mut solution, &mut interactor, minutes.clone(), relaying.clone());
    relay(Speaker::Interactor, &mut interactor, &mut solution, minutes.clone(), relaying);
    let interactor = thread::spawn(|| interactor.finish());
    let run = solution.finish();
    let interactor = interactor.join().expect("waiting does not panic")?;
    // The relays are not joined: a child that left its group may hold a pipe open for ever.
    let _ = all_done.recv_timeout(GRACE);
    let minutes = lock(&minutes);
    let interactor_left_first = minutes.first_to_leave == Some(Speaker::Interactor);
    Ok((run?, Conversation { interactor, interactor_left_first, last_lines: minutes.last_lines() }))
}

fn relay(
    speaker: Speaker,
    from: &mut Process,
    to: &mut Process,
    minutes: Arc<Mutex<Minutes>>,
    relaying: Sender<()>,
) {
    let mut from = from.child.stdout.take().expect("it is piped");
    let mut to = to.child.stdin.take().expect("it is piped");
    thread::spawn(move || {
        let mut block = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut block) {
            lock(&minutes).record(speaker, &block[..count]);
            // The speaker goes on even if the listener has left.
            let _ = to.write_all(&block[..count]);
        }
        // Noted before the pipe closes, and so before the listener can react.
        lock(&minutes).first_to_leave.get_or_insert(speaker);
        drop(relaying);
    });
}

fn lock(minutes: &Mutex<Minutes>) -> MutexGuard<'_, Minutes> {
    minutes.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Minutes {
    fn record(&mut self, speaker: Speaker, block: &[u8]) {
        if self.blocks.len() == REMEMBERED_BLOCKS {
            self.blocks.pop_front();
        }
        self.blocks.push_back((speaker, block.to_vec()));
    }

    fn last_lines(&self) -> String {
        let mut turns: Vec<(Speaker, Vec<u8>)> = Vec::new();
        for (speaker, block) in &self.blocks {
            match turns.last_mut() {
                Some((latest, words)) if latest == speaker => words.extend(block),
                _ => turns.push((*speaker, block.clone())),
            }
        }
        let mut lines = Vec::new();
        for (speaker, words) in turns {
            let name = if speaker == Speaker::Solution { "solution:  " } else { "interactor:" };
            let words = String::from_utf8_lossy(&words);
            lines.extend(words.lines().map(|line| format!("{name} {line}\n")));
        }
        lines[lines.len().saturating_sub(SHOWN_LINES)..].concat()
    }
}
