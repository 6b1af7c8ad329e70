//! From a problem's link to its site, and to the name that a person would choose.

use crate::base::is_number;
use crate::problem::sites::{Site, OTHER, SITES};
use crate::scaffold::names::tidy;

pub struct Link<'a> {
    pub site: &'static Site,
    host: String,
    path: Vec<&'a str>,
    query: &'a str,
}

impl<'a> Link<'a> {
    pub fn parse(url: &'a str) -> Self {
        let url = url.split_once("://").map_or(url, |(_, rest)| rest);
        let (place, query) = url.split_once(['?', '#']).unwrap_or((url, ""));
        let mut parts = place.split('/').filter(|part| !part.is_empty());
        let host = parts.next().unwrap_or_default().to_lowercase();
        let is_at = |domain: &&str| format!(".{host}").ends_with(&format!(".{domain}"));
        let site = SITES.iter().find(|site| site.hosts.iter().any(is_at)).unwrap_or(&OTHER);
        Link { site, host, path: parts.collect(), query }
    }

    /// The name, and whether it is this problem's alone. A contest's problems may share a link,
    /// and then the letters of their titles tell them apart.
    pub fn problem_name(&self, title: &str, is_of_contest: bool) -> (String, bool) {
        let site = self.site.name;
        let official = match site {
            "boj" => self.after("problem").map(|_| format!("boj{}", self.numbers().join("_"))),
            "atcoder" => self.atcoder_name(title),
            "codeforces" => self.codeforces_name(title),
            _ => None,
        };
        if let Some(name) = official {
            return (tidy(&name, site), true);
        }
        let letter = letter_of(title).filter(|_| is_of_contest).unwrap_or_default();
        let slug = self.after("problem").or(self.after("problems"));
        let name = match slug.filter(|_| !self.site.hosts.is_empty()) {
            Some(slug) => format!("{site}-{slug}"),
            None => format!("{}{letter}", self.general_name()),
        };
        (tidy(&name, "problem"), false)
    }

    fn atcoder_name(&self, title: &str) -> Option<String> {
        match self.after("tasks") {
            Some(task) => Some(task.into()),
            None => Some(format!("{}_{}", self.after("contests")?, letter_of(title)?)),
        }
    }

    fn codeforces_name(&self, title: &str) -> Option<String> {
        let contest = self.after("contest").or(self.after("gym")).or(self.after("problem"))?;
        let index = match self.after("problem") {
            Some(_) => self.path.last()?,
            None => letter_of(title)?,
        };
        let gap = if is_number(index) { "_" } else { "" };
        Some(format!("cf{contest}{gap}{index}"))
    }

    /// Such as `cses1094`, `usaco1044` or `spoj-prime1`.
    fn general_name(&self) -> String {
        let is_generic =
            |label: &&str| matches!(*label, "com" | "org" | "edu" | "ac" | "co" | "net");
        let mut labels = self.host.rsplit('.').skip(1);
        let judge = labels.find(|label| !is_generic(label)).unwrap_or_default();
        let in_query = self.query.rsplit(['=', '&']).find(|value| is_number(value));
        let is_id = |part: &&&str| !matches!(**part, "problem" | "description" | "statement");
        let last = self.path.iter().rfind(is_id).copied().unwrap_or_default();
        // A path that ends in a script, like `index.php`, leaves the problem to the query.
        let id = in_query.filter(|_| last.contains('.') || last.is_empty()).unwrap_or(last);
        let gap = if is_number(id) { "" } else { "-" };
        format!("{judge}{gap}{id}")
    }

    /// The part of the path that follows this one.
    fn after(&self, part: &str) -> Option<&'a str> {
        self.path.windows(2).find(|pair| pair[0] == part).map(|pair| pair[1])
    }

    fn numbers(&self) -> Vec<&'a str> {
        self.path.iter().copied().filter(|part| is_number(part)).collect()
    }
}

/// The `B1` of `B1. Spreadsheets`.
fn letter_of(title: &str) -> Option<&str> {
    let first = title.split([' ', '.']).next()?;
    matches!(first.as_bytes(), [b'A'..=b'Z'] | [b'A'..=b'Z', b'0'..=b'9']).then_some(first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_the_site_and_a_short_name() {
        for (url, title, site, name) in [
            ("https://www.acmicpc.net/problem/1008", "A/B", "boj", "boj1008"),
            ("https://www.acmicpc.net/contest/problem/12/3", "C", "boj", "boj12_3"),
            (
                "https://atcoder.jp/contests/abc096/tasks/abc096_a?lang=en",
                "B",
                "atcoder",
                "abc096_a",
            ),
            ("https://atcoder.jp/contests/abc096/tasks_print", "B - Sum", "atcoder", "abc096_b"),
            ("https://codeforces.com/problemset/problem/118/A", "Task", "codeforces", "cf118a"),
            ("https://m1.codeforces.com/gym/104/problem/B1", "Task", "codeforces", "cf104b1"),
            (
                "https://codeforces.com/contest/1/problems?locale=en",
                "C. Circus",
                "codeforces",
                "cf1c",
            ),
            (
                "https://codeforces.com/problemsets/acmsguru/problem/99999/100",
                "",
                "codeforces",
                "cf99999_100",
            ),
            ("https://codeforces.net/contest/4/problem/A", "", "codeforces", "cf4a"),
            ("https://m2.codeforces.ml/contest/4/problem/B", "", "codeforces", "cf4b"),
            ("https://codeforc.es/contest/4/problem/C", "", "codeforces", "cf4c"),
            ("https://open.kattis.com/problems/ads", "Ads", "kattis", "kattis-ads"),
            ("https://dmoj.ca/problem/../x", "A", "dmoj", "dmoj"),
            ("https://cses.fi/problemset/task/1094/", "A Task", "other", "cses1094"),
            ("http://usaco.org/index.php?page=view2&cpid=1044", "", "other", "usaco1044"),
            ("https://www.luogu.com.cn/problem/P7645", "", "other", "luogu-p7645"),
            ("https://notcodeforces.com/1", "", "other", "notcodeforces1"),
            ("", "", "other", "problem"),
        ] {
            let link = Link::parse(url);
            assert_eq!((link.site.name, link.problem_name(title, false).0.as_str()), (site, name));
        }
    }
}
