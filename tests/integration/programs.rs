//! What the three local programs have in common: forms of input, limits and command-line habits.

use assert_cmd::{assert::OutputAssertExt, Command};
use judge::Workspace;
use predicates::prelude::*;
use predicates::str::{contains, is_match};
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{self, Stdio};

struct Program {
    name: &'static str,
    path: PathBuf,
    sample_file: PathBuf,
    sample: String,
    answer: String,
}

impl Program {
    fn build(name: &'static str) -> Program {
        let workspace = Workspace::own();
        let sample_file = workspace.root.join(name).join("cases/sample-2.in");
        let [sample, answer] =
            ["in", "out"].map(|end| fs::read_to_string(sample_file.with_extension(end)).unwrap());
        // The literal gets several lines, so that it too has line ends and blanks to disguise.
        let sample = sample.replace("],", "],\n ");
        Program { name, path: workspace.build_binary(name).unwrap(), sample_file, sample, answer }
    }

    fn all() -> [Program; 3] {
        ["boj5212", "leetcode1277", "meander"].map(Program::build)
    }

    fn run(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> assert_cmd::assert::Assert {
        Command::new(&self.path).args(arguments).write_stdin(input).assert()
    }

    fn spawn(&self, stdout: impl Into<Stdio>) -> process::Child {
        let mut command = process::Command::new(&self.path);
        command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap()
    }
}

#[test]
fn files_as_people_save_them_give_the_clean_answer() {
    for program in Program::all() {
        let clean = &program.sample;
        let mut forms =
            ["\r\n", "\r", "\n\n \n", " \t\n\t", "\u{a0}\u{2028}", "\u{200b}\u{202a}\n"]
                .map(|end| clean.replace('\n', end))
                .to_vec();
        forms.extend(
            ["\t", "\u{a0}", "\u{3000}", " \u{2009}\u{200d}"]
                .map(|blank| clean.replace(' ', blank)),
        );
        forms.extend([
            clean.replacen('\n', "\r", 1).replacen('\n', "\r\n", 2),
            clean.trim_end().into(),
            format!(",,,\n{clean},,,\n;;\n"),
            format!("\u{feff}{clean}\x1a"),
            format!("```text\n{clean}```\n"),
            format!("~~~\n{clean}~~~"),
            format!("```{}```", clean.trim_end()),
        ]);
        for form in forms {
            let units: Vec<u16> = format!("\u{feff}{form}").encode_utf16().collect();
            let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
                .map(|order| units.iter().copied().flat_map(order).collect());
            for bytes in utf16.into_iter().chain([form.into_bytes()]) {
                program.run(&[], bytes).success().stdout(program.answer.clone()).stderr("");
            }
        }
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
    for program in Program::all() {
        for title in titles {
            let note = format!("{}: line 2: skipped the title '{title}'\n", program.name);
            let input = format!("\n{title}\n---\n```\n{}```\n", program.sample);
            program.run(&[], input).success().stdout(program.answer.clone()).stderr(note);
        }
        let in_code_page_949 = [b"\xc0\xd4\xb7\xc2\n", program.sample.as_bytes()].concat();
        program.run(&[], in_code_page_949).success().stdout(program.answer.clone());
    }
}

#[test]
fn bad_input_gets_exit_2_and_one_clean_line() {
    for program in Program::all() {
        let (name, clean) = (program.name, &program.sample);
        let one_line = is_match(format!(r"\A{name}: line \d+, column \d+: [ -~]+\n\z")).unwrap();
        let hidden = ["\x1b", "\0", "\u{202e}"].map(|c| clean.replacen('\n', &format!("\n{c}"), 1));
        for input in hidden {
            program
                .run(&[], input)
                .code(2)
                .stdout("")
                .stderr(one_line.clone().and(contains("line 2, column 1: found U+")));
        }
        for input in [
            String::new(),
            " \n".into(),
            format!("Title\n{clean}{clean}"),
            clean[..clean.len() - 3].into(),
        ] {
            program.run(&[], input).code(2).stdout("").stderr(one_line.clone());
        }
    }
}

#[test]
fn endless_input_is_refused_before_it_ends() {
    let [boj, leetcode, meander] = Program::all();
    for (program, start, repeated, message) in [
        (&boj, "", "9", "limit of 30000"),
        (&boj, "1 5\n", "X", "to end after 5 cells"),
        (&boj, "", "words\n", "line 21"),
        (&boj, "", "word", "line 1, column 1"),
        (&boj, "", " ", "blanks in a row"),
        (&leetcode, "[[", "1,", "limit of 30000 columns"),
        (&leetcode, "", "1", "limit of 30000 columns"),
        (&leetcode, "[", "[1],", "limit of 30000 rows"),
        (&leetcode, "", "[", "line 1, column 3"),
        (&meander, "", "0 ", "limit of 1000"),
        (&meander, "[[", "0,", "limit of 1000"),
        (&meander, "", &("0 ".repeat(1001) + "\n"), "limit of 1000"),
    ] {
        let mut child = program.spawn(Stdio::piped());
        let (mut stdin, block) =
            (child.stdin.take().unwrap(), repeated.repeat((1 << 16) / repeated.len()));
        stdin.write_all(start.as_bytes()).unwrap();
        assert!(
            (0..4096).any(|_| stdin.write_all(block.as_bytes()).is_err()),
            "{repeated:?} was not refused"
        );
        child.wait_with_output().unwrap().assert().code(2).stdout("").stderr(contains(message));
    }
}

#[test]
fn options_and_files_behave_as_usual() {
    for program in Program::all() {
        let help = contains("Example:").and(contains("Exit codes:")).and(contains("limit"));
        program.run(&["--help"], "").success().stdout(help);
        program.run(&["--version"], "").success().stdout(format!(
            "{} {}\n",
            program.name,
            env!("CARGO_PKG_VERSION")
        ));
        program
            .run(&[program.sample_file.to_str().unwrap()], "")
            .success()
            .stdout(program.answer.clone());
        program.run(&["-"], program.sample.clone()).success().stdout(program.answer.clone());
        for arguments in [&["--fast"][..], &["absent.in"], &["--", "--help"], &["-", "second.in"]] {
            let culprit = format!("'{}'", arguments[arguments.len() - 1]);
            program.run(arguments, "").code(2).stdout("").stderr(contains(culprit));
        }
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    for program in Program::all() {
        let answer_into = |stdout: Stdio| {
            let mut child = program.spawn(stdout);
            drop(child.stdout.take());
            child.stdin.take().unwrap().write_all(program.sample.as_bytes()).unwrap();
            child.wait_with_output().unwrap().assert()
        };
        answer_into(Stdio::piped()).success().stderr("");
        if cfg!(target_os = "linux") {
            answer_into(fs::File::create("/dev/full").unwrap().into())
                .code(2)
                .stderr(contains("cannot write"));
        }
    }
}

#[test]
fn a_map_that_sinks_whole_prints_nothing_and_says_so() {
    Program::build("boj5212")
        .run(&[], "1 2\nXX\n")
        .success()
        .stdout("")
        .stderr(contains("all land sinks"));
}
