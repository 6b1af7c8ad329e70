//! What the three local programs have in common: forms of input, limits and command-line habits.

use crate::{local_program, samples_of};
use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::str::contains;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

const NAMES: [&str; 3] = ["boj5212", "leetcode1277", "meander"];

struct Program {
    name: &'static str,
    path: PathBuf,
    sample_file: PathBuf,
    sample: String,
    answer: String,
}

/// Built once for all the tests.
fn programs() -> &'static [Program] {
    static PROGRAMS: OnceLock<Vec<Program>> = OnceLock::new();
    PROGRAMS.get_or_init(|| NAMES.into_iter().filter_map(Program::build).collect())
}

/// Each of the three in its place, or `None` if it was deleted.
fn each_program() -> [Option<&'static Program>; 3] {
    NAMES.map(|name| programs().iter().find(|program| program.name == name))
}

impl Program {
    fn build(name: &'static str) -> Option<Program> {
        let path = local_program(name)?;
        let sample_file = samples_of(name).join("sample-2.in");
        // The literal gets several lines, so that it too has line ends and blanks to disguise.
        let sample = fs::read_to_string(&sample_file).unwrap().replace("],", "],\n ");
        let answer = fs::read_to_string(sample_file.with_extension("out")).unwrap();
        Some(Program { name, path, sample_file, sample, answer })
    }

    fn spawn(&self, arguments: &[&str], stdout: impl Into<Stdio>) -> Child {
        let mut command = Command::new(&self.path);
        command.args(arguments).stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped());
        command.spawn().unwrap()
    }

    fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Assert {
        finish(self.spawn(arguments, Stdio::piped()), input)
    }

    fn assert_clean_answer(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Assert {
        self.run(arguments, input).success().stdout(self.answer.clone())
    }

    /// Exit code 2, no answer, and one line of plain text that starts with the place.
    fn assert_refuses(&self, input: &str) -> Assert {
        let refusal = self.run(&[], input).code(2).stdout("");
        let said = String::from_utf8_lossy(&refusal.get_output().stderr);
        let line = said.strip_suffix('\n').unwrap();
        assert!(line.starts_with(&format!("{}: line ", self.name)), "{said:?}");
        assert!(line.chars().all(|c| matches!(c, ' '..='~')), "{said:?}");
        refusal
    }
}

fn finish(child: Child, input: impl AsRef<[u8]>) -> Assert {
    child.stdin.as_ref().unwrap().write_all(input.as_ref()).unwrap();
    child.wait_with_output().unwrap().assert()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}

fn disguises(clean: &str) -> Vec<String> {
    let mut forms = vec![
        clean.replacen('\n', "\r", 1).replacen('\n', "\r\n", 2),
        clean.trim_end().into(),
        format!(",,,\n{clean},,,\n;;\n"),
        format!("\u{feff}{clean}\x1a"),
        format!("```text\n{clean}```\n"),
        format!("~~~\n{clean}~~~"),
        format!("```{}```", clean.trim_end()),
    ];
    for end in ["\r\n", "\r", "\n\n \n", " \t\n\t", "\u{a0}\u{2028}", "\u{200b}\u{202a}\n"] {
        forms.push(clean.replace('\n', end));
    }
    for blank in ["\t", "\u{a0}", "\u{3000}", " \u{2009}\u{200d}"] {
        forms.push(clean.replace(' ', blank));
    }
    forms
}

#[test]
fn files_as_people_save_them_give_the_clean_answer() {
    for program in programs() {
        for form in disguises(&program.sample) {
            program.assert_clean_answer(&[], &form).stderr("");
            program.assert_clean_answer(&[], utf16(&form, u16::to_le_bytes)).stderr("");
        }
        program.assert_clean_answer(&[], utf16(&program.sample, u16::to_be_bytes)).stderr("");
    }
}

#[test]
fn a_title_is_skipped_and_mentioned() {
    let titles = [
        "Sample Input 1",
        "예제 입력 1",
        "入力例 1",
        "例1",
        "Пример 2",
        "### Test #10:",
        "[Input]",
        "नमूना इनपुट 1",
        "Test case: 1",
        "Example 1, 2 x 2",
        "5x5 board",
        "rows = 3, cols = 3",
        "1. Example",
        "1번 예제 😀",
    ];
    for program in programs() {
        for title in titles {
            let input = format!("\n{title}\n---\n```\n{}```\n", program.sample);
            let note = format!("{}: line 2: skipped the title '{title}'\n", program.name);
            program.assert_clean_answer(&[], input).stderr(note);
        }
        let in_code_page_949 = [b"\xc0\xd4\xb7\xc2\n", program.sample.as_bytes()].concat();
        program.assert_clean_answer(&[], in_code_page_949);
    }
}

#[test]
fn bad_input_gets_exit_2_and_one_clean_line() {
    for program in programs() {
        let clean = &program.sample;
        for hidden in ["\x1b", "\0", "\u{202e}"] {
            let input = clean.replacen('\n', &format!("\n{hidden}"), 1);
            program.assert_refuses(&input).stderr(contains("line 2, column 1: found U+"));
        }
        program.assert_refuses("");
        program.assert_refuses(" \n");
        program.assert_refuses(&format!("Title\n{clean}{clean}"));
        program.assert_refuses(&clean[..clean.len() - 3]);
    }
}

#[test]
fn no_empty_cell_or_stray_word_is_passed_over() {
    let [boj, leetcode, meander] = each_program();
    for (program, input, place) in [
        (boj, "2 2\nX\t\tX\nX\t\tX\n", "line 2,"),
        (boj, "2 2\nX\tX\t\n\tX\tX\n", "line 3,"),
        (boj, "2 2 # 2x2 map\nXX\nXX\n", "line 1,"),
        (leetcode, "1\t1\t\n\t1\t1\n", "line 2,"),
        (leetcode, "NaN 1\n1 1\n", "line 1,"),
        (meander, "5\t\t6\n0\t\t0\n", "line 1,"),
        (meander, "5\t6\t\n\t4\t3\n", "line 2,"),
        (meander, "NaN 6\n0 0\n", "line 1,"),
        // These are first rows over empty ones, not flat lists of 2 x 2.
        (meander, "5,6,0,0\n,,,\n,,,\n,,,\n", "line 2,"),
        (meander, "5\t6\t0\t0\n\t\t\t\n\t\t\t\n\t\t\t\n", "line 2,"),
    ] {
        let Some(program) = program else { continue };
        program.assert_refuses(input).stderr(contains(place));
    }
    // A board that is square without it shows that the line is no row.
    let Some(meander) = meander else { return };
    meander.run(&[], "Level 6\n5 6\n0 0\n").success().stdout("5 6\n4 3\n");
}

#[test]
fn endless_input_is_refused_before_it_ends() {
    const BLOCK_BYTES: usize = 1 << 16;
    const MOST_BLOCKS: usize = 4096;
    let [boj, leetcode, meander] = each_program();
    let too_long_a_row = "0 ".repeat(1001) + "\n";
    for (program, start, repeated, message) in [
        (boj, "", "9", "limit of 30000"),
        (boj, "1 5\n", "X", "to end after 5 cells"),
        (boj, "", "words\n", "line 21"),
        (boj, "", "word", "line 1, column 1"),
        (boj, "", " ", "spaces and line ends in a row"),
        (leetcode, "[[", "1,", "limit of 30000 columns"),
        (leetcode, "", "1", "limit of 30000 columns"),
        (leetcode, "[", "[1],", "limit of 30000 rows"),
        (leetcode, "", "[", "line 1, column 3"),
        (meander, "", "0 ", "limit of 1000"),
        (meander, "[[", "0,", "limit of 1000"),
        (meander, "", &too_long_a_row, "limit of 1000"),
    ] {
        let Some(program) = program else { continue };
        let child = program.spawn(&[], Stdio::piped());
        let mut stdin = child.stdin.as_ref().unwrap();
        stdin.write_all(start.as_bytes()).unwrap();
        let block = repeated.repeat(BLOCK_BYTES / repeated.len());
        let hung_up = (0..MOST_BLOCKS).any(|_| stdin.write_all(block.as_bytes()).is_err());
        finish(child, "").code(2).stdout("").stderr(contains(message));
        assert!(hung_up, "{repeated:?} was refused only at its end");
    }
}

#[test]
fn options_and_files_behave_as_usual() {
    for program in programs() {
        let help = program.run(&["--help"], "").success();
        help.stdout(contains("Example:")).stdout(contains("Exit codes:")).stdout(contains("limit"));
        let version = format!("{} {}\n", program.name, env!("CARGO_PKG_VERSION"));
        program.run(&["--version"], "").success().stdout(version);
        program.assert_clean_answer(&[program.sample_file.to_str().unwrap()], "");
        program.assert_clean_answer(&["-"], &program.sample);
        for arguments in [&["--fast"][..], &["absent.in"], &["--", "--help"], &["-", "second.in"]] {
            let culprit = format!("'{}'", arguments.last().unwrap());
            program.run(arguments, "").code(2).stdout("").stderr(contains(culprit));
        }
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    for program in programs() {
        let mut unheard = program.spawn(&[], Stdio::piped());
        drop(unheard.stdout.take());
        finish(unheard, &program.sample).success().stderr("");

        if cfg!(target_os = "linux") {
            let on_a_full_disk = program.spawn(&[], File::create("/dev/full").unwrap());
            finish(on_a_full_disk, &program.sample).code(2).stderr(contains("cannot write"));
        }
    }
}

#[test]
fn a_map_that_sinks_whole_prints_nothing_and_says_so() {
    let [Some(boj), ..] = each_program() else { return };
    boj.run(&[], "1 2\nXX\n").success().stdout("").stderr(contains("all land sinks"));
}
