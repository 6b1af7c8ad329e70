//! Other systems, full disks, interruptions and a season's problems.

use super::workspace::{Workspace, BUILD_CACHE, ECHO};
use crate::project_root;
use predicates::str::contains;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

/// Runs its input as a shell script, and waits only until that prints something.
const STARTS_A_SCRIPT: &str = r#"fn main() {
    let script = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut shell = std::process::Command::new("/bin/sh");
    let mut shell = shell.args(["-c", &script]).stdout(std::process::Stdio::piped()).spawn().unwrap();
    std::io::Read::read(&mut shell.stdout.take().unwrap(), &mut [0]).unwrap();
    println!("3");
}"#;

/// A named pipe that a script holds open. Its reader sees the end only once the script is gone.
struct Lifeline(BufReader<File>);

impl Lifeline {
    /// The script prints a line once it holds the pipe. If it is not stopped, it says so there,
    /// before a checker's time limit could stop it.
    fn script(workspace: &Workspace) -> String {
        let pipe = workspace.root.join("lifeline");
        workspace.remove("lifeline");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        format!("exec 3> '{}'; echo held >&3; echo; /bin/sleep 15; echo alive >&3", pipe.display())
    }

    /// Waits until the script holds the pipe.
    fn grab(workspace: &Workspace) -> Lifeline {
        let mut pipe = BufReader::new(File::open(workspace.root.join("lifeline")).unwrap());
        pipe.read_line(&mut String::new()).unwrap();
        Lifeline(pipe)
    }

    fn assert_cut(mut self) {
        let mut rest = String::new();
        self.0.read_to_string(&mut rest).unwrap();
        assert_eq!(rest, "");
    }
}

#[test]
fn children_end_with_the_solution() {
    let workspace = Workspace::new();
    workspace.add("p", "codegolf", "", STARTS_A_SCRIPT);
    // A sample would run many times, and the pipe is opened only once.
    workspace.add_case("p", "sample-1", "echo", "3");
    workspace.add_case("p", "own", &Lifeline::script(&workspace), "3");
    let mut runner =
        workspace.runner().args(["check", "P=p"]).stdout(Stdio::null()).spawn().unwrap();
    Lifeline::grab(&workspace).assert_cut();
    assert!(runner.wait().unwrap().success());
}

#[test]
fn killing_make_stops_the_program_and_the_next_run_clears_up() {
    let workspace = Workspace::new();
    workspace.add("p", "codegolf", "checker = \"slow\"", ECHO);
    workspace.write_script("runner", &format!("exec '{}' \"$@\"", env!("CARGO_BIN_EXE_judge")));
    for signal in ["TERM", "KILL"] {
        workspace.write_script("p/slow", &Lifeline::script(&workspace));
        let mut make = workspace.program("make");
        make.arg("-f").arg(project_root().join("Makefile")).env_remove("MAKEFLAGS");
        make.args(["JUDGE=./runner", "--assume-old=runner", "check", "P=p"]);
        let mut make = make.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lifeline = Lifeline::grab(&workspace);
        workspace.shell(&format!("kill -s {signal} {}", make.id())).assert().success();
        lifeline.assert_cut();
        // The runner holds this pipe too.
        make.stdout.take().unwrap().read_to_end(&mut Vec::new()).unwrap();
        make.wait().unwrap();
    }
    if cfg!(target_os = "linux") {
        let scratch_folders = || workspace.shell("ls 'build output/judge'").assert();
        scratch_folders().stdout(contains("sandbox-"));
        workspace.configure("p", "codegolf", "");
        workspace.expect("check P=p", 0, &[]);
        scratch_folders().stdout("builds\n");
    }
}

/// Like macOS, it lets the stack limit be lowered only from the main thread's stack.
#[cfg(target_os = "linux")]
const MAIN_THREAD_ONLY: &str = r#"
static mut IS_ELSEWHERE: bool = false;
extern "C" {
    fn prlimit(process: i32, which: i32, new: *const u8, old: *mut u8) -> i32;
    fn pthread_atfork(before: unsafe extern "C" fn(), parent: usize, child: usize) -> i32;
    fn syscall(number: i64, ...) -> i64;
}
unsafe extern "C" fn note_the_thread() {
    let gettid = if cfg!(target_arch = "x86_64") { 186 } else { 178 };
    IS_ELSEWHERE = syscall(gettid) != std::process::id() as i64;
}
unsafe extern "C" fn start() { pthread_atfork(note_the_thread, 0, 0); }
#[used]
#[link_section = ".init_array"]
static START: unsafe extern "C" fn() = start;
#[no_mangle]
unsafe extern "C" fn setrlimit(which: i32, new: *const u8) -> i32 {
    if IS_ELSEWHERE { -1 } else { prlimit(0, which, new, std::ptr::null_mut()) }
}"#;

#[test]
#[cfg(target_os = "linux")]
fn limits_are_set_from_a_main_thread() {
    let workspace = Workspace::new();
    workspace.write("model.rs", MAIN_THREAD_ONLY);
    workspace.shell("rustc --crate-type=cdylib -Awarnings model.rs").assert().success();
    // The model reaches a checker's launcher, which keeps the environment.
    workspace.add("p", "codegolf", "checker = \"check\"", ECHO);
    workspace.write_script("p/check", r#"cmp -s "$2" "$3""#);
    let judge = "LD_LIBRARY_PATH=$PWD LD_PRELOAD=libmodel.so \"$JUDGE\" check P=p";
    workspace.shell(judge).assert().stdout(contains("AC   p ")).stderr("");
}

#[test]
fn a_full_disk_is_not_the_solutions_fault() {
    let workspace = Workspace::new();
    workspace.add("p", "codegolf", "", ECHO);
    for last_words in ["echo 'error: No space left on device' >&2; exit 1", "kill -s BUS $$"] {
        let version = "[ $1 = --version ] && echo 'rustc 1.99.0' && exit";
        workspace.write_script("bin/rustc", &format!("{version}\n{last_words}"));
        workspace.expect("check P=p", 1, &["FAIL p: the paste was not built"]);
    }
}

/// Judges every problem, and tells how many programs rustc was asked for.
fn builds_in_a_run(workspace: &Workspace) -> usize {
    workspace.write("calls", "");
    workspace.expect("paste", 0, &[]);
    workspace.read("calls").matches("Main.rs").count()
}

fn counting_builds(workspace: &Workspace, more: &str) {
    workspace.wrap_rustc(&format!("echo \"$1\" >> '{}/calls'\n{more}", workspace.root.display()));
}

#[test]
fn the_cache_keeps_the_latest_builds_of_every_problem_and_no_others() {
    let workspace = Workspace::new();
    counting_builds(&workspace, "");
    let cached = || std::fs::read_dir(workspace.root.join(BUILD_CACHE)).unwrap().count();
    for name in ["a", "b", "c"] {
        workspace.add(name, "other", "", &format!("{ECHO} // {name}"));
    }
    workspace.write(&format!("{BUILD_CACHE}/0123456789abcdef"), "of no problem");
    // Two for each problem, and the launcher.
    assert_eq!((builds_in_a_run(&workspace), cached()), (7, 7));
    workspace.write("b/src/solution.rs", ECHO);
    workspace.remove("c");
    assert_eq!((builds_in_a_run(&workspace), cached()), (2, 5));
    workspace.add("same-as-b", "other", "", ECHO);
    assert_eq!((builds_in_a_run(&workspace), cached()), (0, 7));
}

#[test]
fn another_version_of_the_compiler_builds_again() {
    let workspace = Workspace::with("codegolf", "", ECHO);
    counting_builds(&workspace, "");
    assert_eq!([builds_in_a_run(&workspace), builds_in_a_run(&workspace)], [2, 0]);
    counting_builds(&workspace, "banner='rustc 1.99.0'");
    assert_eq!(builds_in_a_run(&workspace), 2);
}

#[test]
fn a_path_that_stops_cargo_is_named() {
    let workspace = Workspace::named("[brackets]");
    workspace.add("p", "codegolf", "", ECHO);
    workspace.expect("check P=p", 0, &["AC "]);
    workspace.judge("check").code(2).stderr(contains("has a `[` in it"));
}

#[test]
fn judging_and_stress_tests_need_no_cargo() {
    let workspace = Workspace::new();
    workspace.write_script("bin/cargo", "touch \"$(dirname \"$0\")/called\"; exit 1");
    for words in [
        "new P=p SITE=codegolf",
        "paste P=p",
        "run P=p CASE=sample-1",
        "time P=p CASE=sample-1",
        "stress P=p N=1",
    ] {
        workspace.command(words).env_remove("CARGO").assert().success();
    }
    assert!(!workspace.has("bin/called"));
}
