//! How each online judge builds, runs and compares. Where that is unknown, the value is the one
//! least likely to give a false AC. To add a site, add it to `SITES` and to `docs/sites.md`.

use super::supplied;
use crate::base::{Result, MIB};

pub struct Site {
    pub name: &'static str,
    /// How `make receive` knows the site's links.
    pub host: Option<&'static str>,
    /// What a problem's name may start with, before its number, besides the site's own name.
    pub short_names: &'static [&'static str],
    pub rustc: Rustc,
    pub edition: &'static str,
    pub opt_level: u8,
    pub cfg: Option<&'static str>,
    pub stack: Stack,
    pub source_limit: SourceLimit,
    pub comparison: Comparison,
    pub most_stderr: Option<u64>,
    /// The published crates that a paste may use.
    pub crates: &'static str,
}

impl Site {
    /// Refuses a paste that is too long, but only warns where the limit is a guess.
    pub fn check_length(&self, paste: &str) -> Result<Option<String>> {
        let (length, most, unit) = match self.source_limit {
            SourceLimit::Bytes(most) => (paste.len(), most, "bytes"),
            SourceLimit::Characters(most) => (paste.chars().count(), most, "characters"),
            SourceLimit::Unknown => (paste.len(), SMALLEST_SOURCE_LIMIT, "bytes"),
        };
        let size = format!("the paste has {length} {unit}");
        match self.source_limit {
            _ if length <= most => Ok(None),
            SourceLimit::Unknown => Ok(Some(format!("{size}, and some sites take only {most}"))),
            _ => Err(format!("{size}, and {} takes only {most}", self.name)),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Rustc {
    /// The 73 of 1.73.
    Minor(u32),
    Recent,
    Unknown,
}

/// The oldest compiler that any site is known to have.
pub const OLDEST_RUSTC: u32 = 73;

#[derive(Clone, Copy)]
pub enum Stack {
    Mebibytes(u64),
    Unlimited,
    Unknown,
}

impl Stack {
    pub fn bytes(self) -> u64 {
        match self {
            Stack::Mebibytes(size) => size * MIB,
            // An endless recursion has to stop somewhere.
            Stack::Unlimited => 1024 * MIB,
            // What Linux gives unless told otherwise.
            Stack::Unknown => 8 * MIB,
        }
    }
}

#[derive(Clone, Copy)]
pub enum SourceLimit {
    Bytes(usize),
    Characters(usize),
    Unknown,
}

/// The smallest source limit that any site is known to have.
const SMALLEST_SOURCE_LIMIT: usize = 64 << 10;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Comparison {
    /// All counts but blanks at line ends and blank lines at the end.
    Lines,
    /// Line breaks count; blank lines and the width of a gap do not.
    TokensByLine,
    Tokens,
    AnyCase,
    /// As LeetCode's return values.
    Literals(Order),
}

/// In which lists of a literal the order of the items counts.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Order {
    Same,
    /// The outer list may have any order.
    Any,
    /// So may the lists inside it.
    AnyNested,
}

impl Comparison {
    /// Those that a problem may ask for, strictest first.
    pub const NAMED: [(&'static str, Comparison); 5] = [
        ("lines", Comparison::Lines),
        ("tokens", Comparison::Tokens),
        ("any-case", Comparison::AnyCase),
        ("any-order", Comparison::Literals(Order::Any)),
        ("any-order-nested", Comparison::Literals(Order::AnyNested)),
    ];

    pub fn is_of_literals(self) -> bool {
        matches!(self, Comparison::Literals(_))
    }
}

pub const OTHER: Site = Site {
    name: "other",
    host: None,
    short_names: &[],
    rustc: Rustc::Unknown,
    edition: "2021",
    opt_level: 3,
    cfg: None,
    stack: Stack::Unknown,
    source_limit: SourceLimit::Unknown,
    comparison: Comparison::Lines,
    most_stderr: None,
    crates: "",
};

pub static SITES: [Site; 8] = [
    // Its compiler is a guess: this is the oldest that it is known to have had.
    Site { name: "boj", host: Some("acmicpc.net"), rustc: Rustc::Minor(73), ..OTHER },
    Site {
        name: "atcoder",
        host: Some("atcoder.jp"),
        short_names: &["abc", "arc", "agc"],
        rustc: Rustc::Minor(89),
        edition: "2024",
        cfg: Some("atcoder"),
        stack: Stack::Mebibytes(1024),
        source_limit: SourceLimit::Bytes(512 << 10),
        crates: supplied::ATCODER,
        ..OTHER
    },
    Site {
        name: "codeforces",
        host: Some("codeforces.com"),
        short_names: &["cf"],
        rustc: Rustc::Minor(89),
        cfg: Some("ONLINE_JUDGE"),
        stack: Stack::Mebibytes(256),
        source_limit: SourceLimit::Bytes(64 << 10),
        ..OTHER
    },
    Site {
        name: "dmoj",
        host: Some("dmoj.ca"),
        stack: Stack::Unlimited,
        source_limit: SourceLimit::Characters(65_536),
        comparison: Comparison::TokensByLine,
        most_stderr: Some(MIB),
        crates: supplied::DMOJ,
        ..OTHER
    },
    Site {
        name: "kattis",
        host: Some("kattis.com"),
        stack: Stack::Unlimited,
        source_limit: SourceLimit::Bytes(128 << 10),
        comparison: Comparison::AnyCase,
        ..OTHER
    },
    Site {
        name: "leetcode",
        host: Some("leetcode.com"),
        short_names: &["lc"],
        rustc: Rustc::Minor(88),
        edition: "2024",
        opt_level: 2,
        comparison: Comparison::Literals(Order::Same),
        crates: supplied::LEETCODE,
        ..OTHER
    },
    Site {
        name: "codegolf",
        rustc: Rustc::Recent,
        edition: "2015",
        opt_level: 0,
        source_limit: SourceLimit::Bytes(64 << 10),
        ..OTHER
    },
    OTHER,
];

pub fn by_name() -> Vec<(&'static str, &'static Site)> {
    SITES.iter().map(|site| (site.name, site)).collect()
}

pub fn names() -> String {
    SITES.iter().map(|site| site.name).collect::<Vec<_>>().join(", ")
}
