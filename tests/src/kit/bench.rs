//! Races for `make bench`. Competitors take turns, so a noisy machine slows them alike.

use super::programs::{compile, Folder};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub enum Target {
    AtMost(f64),
    AtLeast(f64),
}

/// The median time of each competitor, which times itself.
pub fn take_turns<const N: usize>(
    rounds: usize,
    mut compete: impl FnMut(usize) -> Duration,
) -> [Duration; N] {
    let mut times = [(); N].map(|()| Vec::new());
    for _ in 0..rounds {
        for (who, times) in times.iter_mut().enumerate() {
            times.push(compete(who));
        }
    }
    times.map(|mut times| *times.select_nth_unstable(rounds / 2).1)
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed())
}

/// Prints a row of the table: two medians and their ratio.
pub fn ratio(what: &str, numerator: Duration, denominator: Duration, target: Target) {
    let medians = format!("{numerator:.1?} / {denominator:.1?}");
    row(what, &medians, numerator.as_secs_f64() / denominator.as_secs_f64(), "x", target);
}

fn row(what: &str, medians: &str, figure: f64, unit: &str, target: Target) {
    let (met, target) = match target {
        Target::AtMost(most) => (figure <= most, format!("at most {most}")),
        Target::AtLeast(least) => (figure >= least, format!("at least {least}")),
    };
    let missed = if met { "" } else { ": MISSED" };
    println!("{what:54} {medians:>19} {figure:6.2}{unit:4} ({target}{missed})");
}

/// Where whole programs race, from an input file to an output file each.
pub struct Track(Folder);

impl Track {
    pub fn open() -> Track {
        Track(Folder::new())
    }

    /// Builds a single file, given from the package's folder, as a judge would.
    pub fn single_file(&self, source: &str, opt_level: u8) -> Command {
        let flags = ["--edition=2021", &format!("-Copt-level={opt_level}")];
        Command::new(compile(source.as_ref(), &flags, &self.0))
    }

    pub fn floor(&self) -> Command {
        self.single_file("../tests/benches/floor.rs", 3)
    }

    pub fn input(&self, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
        self.0.write(name, text)
    }

    /// Each runner is a command and its input.
    pub fn race<const N: usize>(
        &self,
        rounds: usize,
        mut runners: [(&mut Command, &Path); N],
    ) -> [Duration; N] {
        take_turns(rounds, |who| {
            let (command, input) = &mut runners[who];
            let output = File::create(self.0.file(&format!("output-{who}"))).unwrap();
            // Cargo's library path would slow every start, and so flatter the ratios.
            command.env_clear().stdin(File::open(input).unwrap()).stdout(output);
            let (status, time) = timed(|| command.status().unwrap());
            assert!(status.success(), "{command:?} ended with {status}");
            time
        })
    }

    /// What a runner of the latest race printed.
    pub fn output(&self, who: usize) -> Vec<u8> {
        fs::read(self.0.file(&format!("output-{who}"))).unwrap()
    }

    /// Prints a row for the peak resident memory. That takes GNU time: a child of this process
    /// would start from the peak of a benchmark that holds large inputs.
    pub fn memory(&self, what: &str, program: &Command, input: &Path, most_mib: f64) {
        let mut time = Command::new("time");
        time.args(["-f", "%M"]).arg(program.get_program()).arg(input).stdout(Stdio::null());
        let measured = time.output().ok().filter(|output| output.status.success());
        let said = measured.map(|output| String::from_utf8_lossy(&output.stderr).into_owned());
        match said.and_then(|said| said.trim().parse::<f64>().ok()) {
            Some(kib) => row(what, "", kib / 1024.0, " MiB", Target::AtMost(most_mib)),
            None => println!("{what:54} not measured: it needs GNU time"),
        }
    }
}
