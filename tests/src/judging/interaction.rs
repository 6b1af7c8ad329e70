//! Runs a solution beside its interactor, as testlib does: `interactor INPUT OUTPUT [EXPECTED]`.
//! The runner passes on what each side says, so that it can show the end of the transcript.

use super::checker::{self, Ruling, JUNK};
use super::limits::Limits;
use super::program::Program;
use super::run::Run;
use super::sandbox::{Job, Process, Streams};
use super::submission::Submission;
use crate::base::files::write_file;
use crate::base::Result;
use crate::problem::cases::Case;
use std::collections::VecDeque;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

const REMEMBERED_BLOCKS: usize = 64;
const SHOWN_LINES: usize = 10;
/// How long the last words may take to arrive once both have ended.
const GRACE: Duration = Duration::from_millis(200);
/// An interactor may loop for ever on junk, and that is no acceptance.
const JUNK_LIMITS: Limits = Limits { time: Duration::from_secs(1), ..Limits::GENEROUS };

pub struct Interaction {
    pub ruling: Result<Ruling>,
    /// If so, a crash of the solution may be the interactor's doing.
    pub interactor_ended_first: bool,
    /// Its last lines.
    pub transcript: String,
}

/// Makes sure that the interactor, with the checker if there is one, rejects junk on this case.
pub fn test_interactor(submission: &Submission, interactor: &Program, case: &Case) -> Result<()> {
    let folder = submission.solution.home.child("junk")?;
    let output = folder.file("output");
    let mut job = interactor_job(submission, interactor, case, &output, JUNK_LIMITS)?;
    job.stdin = Some(folder.write("junk", JUNK)?);
    let accepts = |checker| checker::check(submission, checker, case, &output) == Ok(None);
    if checker::ruling(interactor, &job.run()?) == Ok(Ruling::Accepted)
        && submission.checker.iter().all(accepts)
    {
        return Err("the interactor accepts junk, so it cannot tell right from wrong".into());
    }
    Ok(())
}

/// Returns the solution's run. Its output is what the interactor wrote to OUTPUT.
pub fn interact(
    submission: &Submission,
    interactor: &Program,
    solution: Job,
    case: &Case,
) -> Result<(Run, Interaction)> {
    let (solution, partner) = pair(submission, interactor, solution, case)?;
    let mut partner = partner.start()?;
    let mut solution = solution.start()?;

    let transcript = Arc::new(Mutex::new(Transcript::default()));
    let (relaying, all_done) = mpsc::channel();
    relay(Speaker::Solution, &mut solution, &mut partner, transcript.clone(), relaying.clone());
    relay(Speaker::Interactor, &mut partner, &mut solution, transcript.clone(), relaying);
    let run = solution.finish();
    let ruling = checker::ruling(interactor, &partner.finish()?);
    // The relays are not joined: a child that left its group may hold a pipe open for ever.
    let _ = all_done.recv_timeout(GRACE);
    let transcript = lock(&transcript);
    let interactor_ended_first = transcript.first_to_end == Some(Speaker::Interactor);
    Ok((run?, Interaction { ruling, interactor_ended_first, transcript: transcript.last_lines() }))
}

/// The same over direct pipes, which takes half the time but tells nothing of the interactor.
pub fn interact_directly(
    submission: &Submission,
    interactor: &Program,
    solution: Job,
    case: &Case,
) -> Result<Run> {
    let (solution, partner) = pair(submission, interactor, solution, case)?;
    let mut partner = partner.start()?;
    let run = solution.start_talking_to(&mut partner)?.finish();
    partner.finish()?;
    run
}

/// The solution's job and the interactor's, both on pipes.
fn pair(
    submission: &Submission,
    interactor: &Program,
    mut solution: Job,
    case: &Case,
) -> Result<(Job, Job)> {
    solution.output = solution.work.with_file_name("output");
    // It has to outlast the solution, for which it waits.
    let limits = Limits { time: solution.limits.time + Limits::GENEROUS.time, ..Limits::GENEROUS };
    let mut partner = interactor_job(submission, interactor, case, &solution.output, limits)?;
    solution.streams = Streams::Pipes;
    partner.streams = Streams::Pipes;
    Ok((solution, partner))
}

fn interactor_job(
    submission: &Submission,
    interactor: &Program,
    case: &Case,
    output: &Path,
    limits: Limits,
) -> Result<Job> {
    write_file(output, "")?;
    let mut job = checker::job(submission, interactor, limits)?;
    job.command.args([&case.input, output]).args(&case.expected);
    Ok(job)
}

#[derive(Clone, Copy, PartialEq)]
enum Speaker {
    Solution,
    Interactor,
}

#[derive(Default)]
struct Transcript {
    blocks: VecDeque<(Speaker, Vec<u8>)>,
    first_to_end: Option<Speaker>,
}

fn relay(
    speaker: Speaker,
    from: &mut Process,
    to: &mut Process,
    transcript: Arc<Mutex<Transcript>>,
    relaying: Sender<()>,
) {
    let mut from = from.child.stdout.take().expect("it is piped");
    let mut to = to.child.stdin.take().expect("it is piped");
    thread::spawn(move || {
        let mut block = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut block) {
            lock(&transcript).record(speaker, &block[..count]);
            // The speaker goes on even if the listener has left.
            let _ = to.write_all(&block[..count]);
        }
        // Noted before the pipe closes, and so before the listener can react.
        lock(&transcript).first_to_end.get_or_insert(speaker);
        drop(relaying);
    });
}

fn lock(transcript: &Mutex<Transcript>) -> MutexGuard<'_, Transcript> {
    transcript.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Transcript {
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
