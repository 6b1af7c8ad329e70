//! How a problem's solution is run and judged.

use super::settings_table::SettingsTable;
use super::sites::Comparison;
use super::{package_name, Problem};
use crate::base::{Result, MIB};
use std::time::Duration;

/// Stops a runaway where a problem states no limit.
const USUAL_MEMORY: u64 = 2048 * MIB;

pub struct Settings {
    pub time: Duration,
    /// In bytes, like the stack.
    pub memory: u64,
    /// `None` for the site's.
    pub stack: Option<u64>,
    pub comparison: Comparison,
    pub tolerance: Option<f64>,
    /// The site's rule, which holds only for a problem that has no way of its own to compare.
    pub counts_spaces: bool,
    pub checker: Option<Checker>,
    pub interactor: Option<String>,
    /// The files that the solution uses in place of stdin and stdout.
    pub input: Option<String>,
    pub output: Option<String>,
    pub warnings: Vec<String>,
}

pub enum Checker {
    File(String),
    /// Such as `--verify`. It makes a checker of the problem's own program.
    Option(String),
}

impl Settings {
    pub fn of(problem: &Problem) -> Result<Settings> {
        let mut table = SettingsTable::new(&problem.manifest.table, &problem.name);
        let site = table.site()?;
        // Format 1 (see `docs/changelog.md`) has a `main.rs`, and allows `seconds = "2"`.
        if problem.folder.join("src/main.rs").exists() {
            table.unquote("seconds");
        }
        let seconds = table.number("seconds")?;
        let seconds = seconds.ok_or(table.missing("a time limit, such as `seconds = 2`"))?;
        let in_bytes = |mebibytes: f64| (mebibytes * MIB as f64) as u64;
        let to_checker = |text: String| match text.starts_with('-') {
            true => Checker::Option(text),
            false => Checker::File(text),
        };
        let comparison = table.choice("compare", &Comparison::NAMED)?;
        let tolerance = table.fraction("tolerance")?;
        let checker = table.text("checker")?.map(to_checker);
        let compares_as_the_site = comparison.is_none() && tolerance.is_none() && checker.is_none();
        let mut settings = Settings {
            time: Duration::from_secs_f64(seconds),
            memory: table.number("megabytes")?.map_or(USUAL_MEMORY, in_bytes),
            stack: table.number("stack")?.map(in_bytes),
            comparison: comparison.unwrap_or(site.comparison),
            tolerance,
            counts_spaces: site.counts_spaces && compares_as_the_site,
            checker,
            interactor: table.text("interactor")?,
            input: table.file_name("input")?,
            output: table.file_name("output")?,
            warnings: table.unknown(),
        };
        if settings.comparison.is_of_literals() && !site.has_driver {
            let site = site.name;
            return Err(format!(
                "`compare` can ignore the order only on leetcode. On {site}, use a `checker`."
            ));
        }
        let is_interactive = settings.interactor.is_some();
        if site.has_driver && (is_interactive || settings.has_named_files()) {
            return Err("a LeetCode problem cannot have `interactor`, `input` or `output`".into());
        }
        if is_interactive && settings.has_named_files() {
            return Err("a problem with an `interactor` cannot have `input` or `output`".into());
        }
        settings.warnings.extend(package_name::clash(&problem.workspace, &problem.manifest));
        Ok(settings)
    }

    pub fn has_named_files(&self) -> bool {
        self.input.is_some() || self.output.is_some()
    }
}
