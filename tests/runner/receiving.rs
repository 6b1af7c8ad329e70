//! `receive`, over a real socket.

use super::workspace::{supplied, Workspace};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Stdio};

const JSON: &str = "Content-Type: application/json; charset=utf-8\r\nOrigin: moz-extension://a";

struct Receiver {
    child: Child,
    said: BufReader<ChildStdout>,
    port: u16,
}

impl Receiver {
    fn start(workspace: &Workspace) -> Receiver {
        let mut command = workspace.runner();
        let mut child = command.args(["receive", "PORT=0"]).stdout(Stdio::piped()).spawn().unwrap();
        let said = BufReader::new(child.stdout.take().unwrap());
        let mut receiver = Receiver { child, said, port: 0 };
        receiver.port = receiver.next_line().split(' ').nth(3).unwrap().parse().unwrap();
        receiver
    }

    fn next_line(&mut self) -> String {
        let mut line = String::new();
        self.said.read_line(&mut line).unwrap();
        line
    }

    fn open(&self, start: &str) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        // The runner may hang up on what it will not take.
        let _ = stream.write_all(start.as_bytes());
        stream
    }

    /// Returns the runner's next line.
    fn post(&mut self, headers: &str, body: &str) -> String {
        let head = format!("POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {}", body.len());
        let _stream = self.open(&format!("{head}\r\n\r\n{body}"));
        self.next_line()
    }

    /// Returns the rest of what it says.
    fn finish(mut self) -> String {
        let mut rest = String::new();
        self.said.read_to_string(&mut rest).unwrap();
        assert!(self.child.wait().unwrap().success());
        rest
    }
}

impl Drop for Receiver {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

/// The fields of `more` come first, and so win.
fn task(title: &str, url: &str, more: &str) -> String {
    let tests = r#""tests": [{"input": "1 2 \n", "output": "3\n"}, {"input": "", "output": "é"}]"#;
    format!(
        r#"{{{more} "name": "{title}", "url": "{url}", "timeLimit": 1500, "memoryLimit": 64, {tests}}}"#
    )
}

#[test]
fn a_contest_arrives_whole_and_overwrites_nothing() {
    let workspace = Workspace::new();
    workspace.write("cf7b/Cargo.toml", "mine");
    let of_contest = |title, more: &str| {
        let more = format!(r#"{more} "batch": {{"id": "x", "size": 4}},"#);
        task(title, "https://codeforces.com/contest/7/problems", &more)
    };
    let mut receiver = Receiver::start(&workspace);
    let first = receiver.post(JSON, &of_contest(r#"A. \"\nstack = 1\r\u202e\u001b"#, ""));
    assert_eq!(first, "created cf7a/: A. \" stack = 1    (codeforces, 1.5 s, 64 MB, 2 samples)\n");
    assert!(receiver.post(JSON, &of_contest("B. Mine", "")).contains("cf7b/ is already there"));
    assert!(receiver.post(JSON, &of_contest("A. Again", "")).starts_with("created cf7a-2/"));
    let odd = r#""interactive": true, "tests": [], "memoryLimit": null, "input": {"type": "file", "fileName": "c.in"},
        "output": {"type": "file", "fileName": "../c.out"},"#;
    receiver.post(JSON, &of_contest("C. Odd", odd));
    let rest = receiver.finish();
    for warning in [
        "interactive",
        "no samples",
        "file c.in",
        "set `output`",
        "`memoryLimit`",
        "make copy P=cf7a\n",
    ] {
        assert!(rest.contains(warning), "{rest}");
    }

    let manifest = workspace.read("cf7a/Cargo.toml");
    assert!(manifest
        .starts_with("# A. \" stack = 1   : https://codeforces.com/contest/7/problems\n[package]"));
    assert!(manifest.contains("site = \"codeforces\"\nseconds = 1.5\nmegabytes = 64\n"));
    assert_eq!(workspace.read("cf7a/cases/sample-1.in"), "1 2 \n");
    assert_eq!(workspace.read("cf7a/cases/sample-2.out"), "é");
    assert_eq!(workspace.read("cf7b/Cargo.toml"), "mine");
    assert!(workspace
        .read("cf7c/Cargo.toml")
        .contains("\ninteractor = \"interactor.rs\"\ninput = \"c.in\"\n#"));
}

#[test]
fn the_samples_of_an_interactive_problem_are_said_to_be_its_dialogue() {
    let workspace = Workspace::new();
    let mut receiver = Receiver::start(&workspace);
    receiver.post(JSON, &task("A", "https://cses.fi/task/1", r#""interactive": true,"#));
    assert!(receiver.finish().contains("dialogue. Replace them with the interactor's input."));
    workspace.write("cses1/interactor.rs", "fn main() { panic!() }");
    let pieces = ["FAIL ", "the interactor failed", "dialogue"];
    assert!(!workspace.expect("check P=cses1", 1, &pieces).contains("hash"));
}

#[test]
fn an_unknown_judges_problem_is_known_again_by_its_title_and_link() {
    let workspace = Workspace::new();
    for (title, said) in
        [("One", "created cses1/: One (other"), ("Two", "created cses1-2/"), ("Two", "cses1-2/ is")]
    {
        let mut receiver = Receiver::start(&workspace);
        assert!(receiver.post(JSON, &task(title, "https://cses.fi/task/1", "")).starts_with(said));
        receiver.finish();
    }
}

#[test]
fn unwanted_requests_are_dropped_and_the_wait_goes_on() {
    let workspace = Workspace::new();
    let good = task("Sum", "https://www.acmicpc.net/problem/1000", "");
    let mut receiver = Receiver::start(&workspace);
    let _silent = receiver.open("");
    for (headers, body, fault) in [
        ("ORIGIN: HTTPS://example.com\r\nContent-Type: application/json", &good[..], "a web page"),
        ("Content-Type: text/plain", &good, "not a POST of JSON"),
        (JSON, &good[..20], "closing quote"),
        (JSON, "{}", "no `name`"),
        (JSON, &task("", "", r#""tests": [1],"#), "`tests`"),
        (JSON, &"[".repeat(100_000), "limit of 32 levels"),
        (&format!("{JSON}\r\nContent-Length: 99999999999"), "", "limit of 16 MiB"),
        (&"a".repeat(20_000), "", "within 16 KiB"),
    ] {
        let said = receiver.post(headers, body);
        assert!(said.starts_with("ignored a request") && said.contains(fault), "{said}");
    }
    assert!(!workspace.has("boj1000"));
    assert!(receiver.post(JSON, &good).starts_with("created boj1000/"));
    receiver.finish();
}

#[test]
fn a_busy_port_is_refused() {
    let workspace = Workspace::new();
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    workspace.judge(&format!("receive PORT={}", busy.local_addr().unwrap().port())).code(2);
}

#[test]
fn a_crate_of_the_template_is_listed_for_the_site_that_has_it() {
    let workspace = Workspace::new();
    workspace.serve(supplied::ATCODER);
    workspace.expect("new P=template", 0, &[]);
    workspace.write("template/src/solution.rs", "use proconio as _; fn main() {}");
    let mut receiver = Receiver::start(&workspace);
    receiver.post(JSON, &task("A", "https://atcoder.jp/contests/abc1/tasks/abc1_a", ""));
    receiver.finish();
    assert!(workspace.read("abc1_a/Cargo.toml").contains("proconio = "));
}
