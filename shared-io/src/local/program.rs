//! The command line that every local program has: options, files, messages and exit codes.

use super::unicode::printable;
use super::{Alphabet, Text};
use crate::{Error, Writer};
use std::env;
use std::io::{self, IsTerminal, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub type Output = Writer<StdoutLock<'static>>;

pub struct Program {
    pub name: &'static str,
    pub version: &'static str,
    pub help: &'static str,
    /// Options beside `--help` and `--version`, of which one may be given.
    pub modes: &'static [&'static str],
}

pub struct Arguments {
    pub mode: Option<&'static str>,
    pub files: Vec<PathBuf>,
}

/// Why a program ends without an answer.
#[derive(Debug)]
pub enum Failure {
    /// An exit code, and one line for stderr.
    Exit(u8, String),
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    /// Bad input or usage: exit code 2.
    pub fn refusal(message: impl ToString) -> Self {
        Failure::Exit(2, message.to_string())
    }

    pub fn unreadable(file: &Path, cause: io::Error) -> Self {
        Failure::refusal(format!("cannot read '{}': {cause}", file.display()))
    }
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        Failure::Output(cause)
    }
}

impl Arguments {
    /// The one input file; `-` stands for standard input.
    pub fn only_file(&self) -> Result<&Path, Failure> {
        match self.files.as_slice() {
            [] => Ok(Path::new("-")),
            [file] => Ok(file),
            [_, extra, ..] => Err(Failure::refusal(format!(
                "unexpected second file '{}'; see --help",
                extra.display()
            ))),
        }
    }
}

impl Program {
    /// Handles `--help` and `--version`, or else runs `answer` and reports how it ended.
    pub fn run(&self, answer: fn(Arguments, &mut Output) -> Result<(), Failure>) -> ExitCode {
        let mut output = Writer::new(io::stdout().lock());
        let answered = self.respond(answer, &mut output);
        let flushed = output.flush().map_err(Failure::Output);
        let (code, message) = match answered.and(flushed) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(Failure::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Err(Failure::Output(cause)) => (2, format!("cannot write the answer: {cause}")),
            Err(Failure::Exit(code, message)) => (code, message),
        };
        self.say(&message);
        ExitCode::from(code)
    }

    fn respond(
        &self,
        answer: fn(Arguments, &mut Output) -> Result<(), Failure>,
        output: &mut Output,
    ) -> Result<(), Failure> {
        let arguments = self.arguments()?;
        match arguments.mode {
            Some("--help") => output.bytes(self.help.as_bytes())?,
            Some("--version") => writeln!(output, "{} {}", self.name, self.version)?,
            _ => answer(arguments, output)?,
        }
        Ok(())
    }

    /// Reads a file's data with `parse`, skipping what stands above it and refusing what follows.
    pub fn read<A: Alphabet, T>(
        &self,
        file: &Path,
        parse: impl FnOnce(&mut Text) -> Result<T, Error>,
    ) -> Result<T, Failure> {
        let typed = file == Path::new("-") && io::stdin().is_terminal();
        let read = Text::open(file).and_then(|mut text| text.framed::<A, T>(typed, parse));
        let (data, titles) = read.map_err(|error| match error {
            Error::Io(cause) => Failure::unreadable(file, cause),
            bad_input => Failure::refusal(bad_input),
        })?;
        // Said only now, so that a refusal stays one line.
        for (line, title) in titles {
            self.say(&format!("line {line}: skipped the title '{title}'"));
        }
        Ok(data)
    }

    /// Prints one line on stderr.
    pub fn say(&self, message: &str) {
        // If stderr itself is broken, there is nowhere left to complain.
        let _ = writeln!(io::stderr(), "{}: {}", self.name, printable(message));
    }

    fn arguments(&self) -> Result<Arguments, Failure> {
        let mut arguments = Arguments { mode: None, files: Vec::new() };
        let mut words = env::args_os().skip(1);
        while let Some(word) = words.next() {
            match &*word.to_string_lossy() {
                "-h" | "--help" => return Ok(Arguments { mode: Some("--help"), ..arguments }),
                "-V" | "--version" => {
                    return Ok(Arguments { mode: Some("--version"), ..arguments })
                }
                "--" => arguments.files.extend(words.by_ref().map(PathBuf::from)),
                option if option.starts_with('-') && option != "-" => {
                    arguments.mode = Some(self.mode(option, arguments.mode)?);
                }
                _ => arguments.files.push(PathBuf::from(&word)),
            }
        }
        Ok(arguments)
    }

    /// The mode that an option names, unless it clashes with an earlier one.
    fn mode(&self, option: &str, earlier: Option<&str>) -> Result<&'static str, Failure> {
        let Some(&mode) = self.modes.iter().find(|&&mode| mode == option) else {
            return Err(Failure::refusal(format!("unknown option '{option}'; see --help")));
        };
        match earlier {
            Some(other) if other != mode => {
                Err(Failure::refusal(format!("{other} and {mode} exclude each other")))
            }
            _ => Ok(mode),
        }
    }
}
