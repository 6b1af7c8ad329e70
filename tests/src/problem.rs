//! A problem's folder, and the `[package.metadata.judge]` table in its manifest.

use crate::{read_text, Result, Workspace};
use std::path::PathBuf;
use std::time::Duration;

/// How an online judge builds a paste.
#[derive(Clone, Copy)]
pub struct Site {
    pub edition: &'static str,
    pub opt_level: u8,
    /// Whether hidden lines surround the paste; `examples/driver.rs` then stands in for them.
    pub has_driver: bool,
}

impl Site {
    fn named(name: &str) -> Option<Site> {
        let site = |edition, opt_level, has_driver| Some(Site { edition, opt_level, has_driver });
        match name {
            "boj" | "atcoder" | "codeforces" | "dmoj" | "kattis" => site("2021", 3, false),
            "leetcode" => site("2024", 2, true),
            "codegolf" => site("2015", 0, false),
            _ => None,
        }
    }
}

pub struct Problem {
    pub folder: PathBuf,
    pub site: Site,
    pub time_limit: Duration,
    /// The option that makes the problem's program a checker, where answers may differ.
    pub checker: Option<String>,
}

impl Problem {
    pub fn load(workspace: &Workspace, name: &str) -> Result<Problem> {
        let folder = workspace.root.join(name);
        let manifest = read_text(&folder.join("Cargo.toml"))?;
        let needs = |what| format!("[package.metadata.judge] in {name}/Cargo.toml needs {what}");
        let site = setting(&manifest, "site").and_then(Site::named).ok_or_else(|| {
            needs("a `site`: boj, leetcode, codegolf, atcoder, codeforces, dmoj or kattis")
        })?;
        let time_limit = setting(&manifest, "seconds")
            .and_then(|seconds| Duration::try_from_secs_f64(seconds.parse().ok()?).ok())
            .ok_or_else(|| needs("a time limit, such as `seconds = 2`"))?;
        let checker = setting(&manifest, "checker").map(str::to_owned);
        Ok(Problem { folder, site, time_limit, checker })
    }
}

fn setting<'a>(manifest: &'a str, key: &str) -> Option<&'a str> {
    let lines = manifest.lines().map(|line| line.split('#').next().unwrap_or(line).trim());
    let table = lines.skip_while(|&line| line != "[package.metadata.judge]").skip(1);
    let mut pairs =
        table.take_while(|line| !line.starts_with('[')).filter_map(|line| line.split_once('='));
    let (_, value) = pairs.find(|(name, _)| name.trim() == key)?;
    Some(value.trim().trim_matches(&['"', '\''][..]))
}
