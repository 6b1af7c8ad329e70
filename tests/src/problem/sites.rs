//! How each online judge builds, runs and compares. Where that is unknown, the value is the one
//! least likely to give a false AC. To add a site, add it to `SITES` and to `docs/sites.md`.

use super::supplied;
use crate::base::MIB;

pub struct Site {
    pub name: &'static str,
    /// How `make receive` knows the site's links.
    pub hosts: &'static [&'static str],
    /// What a problem's name may start with, before its number, besides the site's own name.
    pub short_names: &'static [&'static str],
    pub rustc: Version,
    /// Those that it offers, with the usual one first.
    pub editions: &'static [&'static str],
    pub opt_level: u8,
    pub cfg: Option<&'static str>,
    /// The name and the value of an environment variable that a program gets.
    pub variable: Option<(&'static str, &'static str)>,
    pub runs_on_windows: bool,
    pub allows_threads: bool,
    /// Whether hidden code calls the solution, which then has no `main`.
    pub has_driver: bool,
    pub stack: Stack,
    pub address_space: AddressSpace,
    pub source_limit: SourceLimit,
    pub comparison: Comparison,
    /// Whether the spaces at the end of a line may differ from the expected ones only by one.
    pub counts_spaces: bool,
    pub most_stderr: Option<u64>,
    /// The published crates that a paste may use.
    pub crates: &'static str,
    /// The 85 of the cargo 1.85 that they need.
    pub oldest_cargo: Option<u32>,
}

impl Site {
    pub fn named(name: &str) -> Option<&'static Site> {
        SITES.iter().find(|site| site.name == name)
    }
}

/// A site's compiler. The number is the 73 of 1.73.
#[derive(Clone, Copy)]
pub enum Version {
    Known(u32),
    /// The site once had this one, and may have a newer one now.
    AtLeast(u32),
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

/// How much memory a program may reserve, even if it never touches it.
#[derive(Clone, Copy, PartialEq)]
pub enum AddressSpace {
    Unlimited,
    /// The problem's limit on memory. A program that asks for more is MLE.
    AsMemory,
    /// This many bytes, or the limit on memory if that is more. A program that asks for more is RE.
    Guess(u64),
}

impl AddressSpace {
    pub fn bytes(self, memory: u64) -> u64 {
        match self {
            AddressSpace::Unlimited => u64::MAX,
            AddressSpace::AsMemory => memory,
            AddressSpace::Guess(least) => least.max(memory),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum SourceLimit {
    Bytes(usize),
    Characters(usize),
    Unknown,
}

impl SourceLimit {
    /// Says by how much the paste is too long, if it is.
    pub fn excess(self, paste: &str) -> Option<String> {
        /// The smallest limit that any site is known to have.
        const SMALLEST: usize = 64 << 10;
        let (length, most, unit) = match self {
            SourceLimit::Bytes(most) => (paste.len(), most, "bytes"),
            SourceLimit::Characters(most) => (paste.chars().count(), most, "characters"),
            SourceLimit::Unknown => (paste.len(), SMALLEST, "bytes"),
        };
        // A site's form sends each line end as CRLF.
        let length = length + paste.matches('\n').count();
        let who = if self == SourceLimit::Unknown { "some sites take" } else { "the site takes" };
        let size = format!("{length} {unit}, with two for each line end");
        (length > most).then(|| format!("the paste has {size}, and {who} only {most}"))
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Comparison {
    /// All counts but spaces at line ends and empty lines at the end.
    Lines,
    /// Line breaks count; empty lines and the width of a gap do not.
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
    hosts: &[],
    short_names: &[],
    rustc: Version::Unknown,
    editions: &["2021"],
    opt_level: 3,
    cfg: None,
    variable: None,
    runs_on_windows: false,
    allows_threads: true,
    has_driver: false,
    stack: Stack::Unknown,
    address_space: AddressSpace::Unlimited,
    source_limit: SourceLimit::Unknown,
    comparison: Comparison::Lines,
    counts_spaces: false,
    most_stderr: None,
    crates: "",
    oldest_cargo: None,
};

pub static SITES: [Site; 8] = [
    Site {
        name: "boj",
        hosts: &["acmicpc.net"],
        rustc: Version::AtLeast(73),
        editions: &["2021", "2018", "2024"],
        counts_spaces: true,
        ..OTHER
    },
    Site {
        name: "atcoder",
        hosts: &["atcoder.jp"],
        short_names: &["abc", "arc", "agc"],
        rustc: Version::Known(89),
        editions: &["2024"],
        cfg: Some("atcoder"),
        variable: Some(("ATCODER", "1")),
        stack: Stack::Mebibytes(1024),
        source_limit: SourceLimit::Bytes(512 << 10),
        crates: supplied::ATCODER,
        oldest_cargo: Some(85),
        ..OTHER
    },
    Site {
        name: "codeforces",
        hosts: &["codeforces.com", "codeforces.net", "codeforces.ml", "codeforc.es"],
        short_names: &["cf"],
        rustc: Version::Known(89),
        editions: &["2021", "2024"],
        cfg: Some("ONLINE_JUDGE"),
        runs_on_windows: true,
        stack: Stack::Mebibytes(256),
        source_limit: SourceLimit::Bytes(64 << 10),
        ..OTHER
    },
    Site {
        name: "dmoj",
        hosts: &["dmoj.ca"],
        allows_threads: false,
        stack: Stack::Unlimited,
        address_space: AddressSpace::AsMemory,
        source_limit: SourceLimit::Characters(65_536),
        comparison: Comparison::TokensByLine,
        most_stderr: Some(MIB),
        crates: supplied::DMOJ,
        ..OTHER
    },
    Site {
        name: "kattis",
        hosts: &["kattis.com"],
        stack: Stack::Unlimited,
        address_space: AddressSpace::AsMemory,
        source_limit: SourceLimit::Bytes(128 << 10),
        comparison: Comparison::AnyCase,
        ..OTHER
    },
    Site {
        name: "leetcode",
        hosts: &["leetcode.com"],
        short_names: &["lc"],
        rustc: Version::Known(88),
        editions: &["2024"],
        opt_level: 2,
        has_driver: true,
        // It is known to refuse 4,000,000,004 bytes.
        address_space: AddressSpace::Guess(3072 * MIB),
        comparison: Comparison::Literals(Order::Same),
        crates: supplied::LEETCODE,
        ..OTHER
    },
    Site {
        name: "codegolf",
        rustc: Version::Recent,
        editions: &["2015"],
        opt_level: 0,
        source_limit: SourceLimit::Bytes(64 << 10),
        ..OTHER
    },
    OTHER,
];

pub fn names() -> String {
    SITES.iter().map(|site| site.name).collect::<Vec<_>>().join(", ")
}
