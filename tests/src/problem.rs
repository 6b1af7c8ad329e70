//! A problem's folder: its settings, its site and its cases.

pub mod cases;
pub mod example;
pub mod settings;
pub mod sites;

use crate::base::files::read_text;
use crate::base::{toml, Result, MIB};
use crate::Workspace;
use settings::Settings;
use sites::{Comparison, Site};
use std::path::PathBuf;
use std::time::Duration;

/// Stops a runaway where a problem states no limit.
const USUAL_MEMORY: u64 = 2048 * MIB;

/// This `main.rs` only calls the solution, so it is no program of its own.
const BARE_MAIN: &str = "mod solution;\n\nfn main() {\n    solution::main();\n}\n";

pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub site: &'static Site,
    pub time: Duration,
    /// In bytes, like the stack.
    pub memory: u64,
    /// `None` for the site's.
    pub stack: Option<u64>,
    pub comparison: Comparison,
    pub tolerance: Option<f64>,
    /// A file, or an option that makes the problem's own program a checker.
    pub checker: Option<String>,
    pub interactor: Option<String>,
    pub warnings: Vec<String>,
}

impl Problem {
    pub fn load(workspace: &Workspace, name: &str) -> Result<Problem> {
        let mut table = read_settings(workspace, name)?;
        let mut problem = Problem::with_site(workspace, name, &mut table)?;
        // Stored format 1 has a `main.rs`, and allows `seconds = "2"`.
        if problem.folder.join("src/main.rs").exists() {
            table.unquote("seconds");
        }
        let seconds = table.number("seconds")?;
        let seconds =
            seconds.ok_or_else(|| table.missing("a time limit, such as `seconds = 2`"))?;
        let in_bytes = |mebibytes: f64| (mebibytes * MIB as f64) as u64;
        problem.time = Duration::from_secs_f64(seconds);
        problem.memory = table.number("megabytes")?.map_or(USUAL_MEMORY, in_bytes);
        problem.stack = table.number("stack")?.map(in_bytes);
        problem.tolerance = table.fraction("tolerance")?;
        problem.checker = table.text("checker")?;
        problem.interactor = table.text("interactor")?;
        if let Some(comparison) = table.choice("compare", &Comparison::NAMED)? {
            problem.comparison = comparison;
        }
        problem.warnings = table.unknown();
        Ok(problem)
    }

    /// As much as it takes to build the paste, whatever is wrong with the other settings.
    pub fn with_site_alone(workspace: &Workspace, name: &str) -> Result<Problem> {
        Problem::with_site(workspace, name, &mut read_settings(workspace, name)?)
    }

    fn with_site(workspace: &Workspace, name: &str, table: &mut Settings) -> Result<Problem> {
        let site = table.choice("site", &sites::by_name())?;
        let site = site.ok_or_else(|| table.missing(&format!("a `site`: {}", sites::names())))?;
        Ok(Problem {
            name: name.into(),
            folder: workspace.root.join(name),
            site,
            time: Duration::ZERO,
            memory: USUAL_MEMORY,
            stack: None,
            comparison: site.comparison,
            tolerance: None,
            checker: None,
            interactor: None,
            warnings: Vec::new(),
        })
    }

    pub fn stack_size(&self) -> u64 {
        self.stack.unwrap_or(self.site.stack.bytes())
    }

    pub fn has_local_program(&self) -> bool {
        read_text(&self.folder.join("src/main.rs")).is_ok_and(|main| main != BARE_MAIN)
    }

    pub fn own_driver(&self) -> PathBuf {
        self.folder.join("examples/driver.rs")
    }

    /// Whether the runner supplies the lines that the site hides round a paste.
    pub fn uses_stand_in(&self) -> bool {
        self.site.hides_main && !self.own_driver().exists()
    }
}

fn read_settings(workspace: &Workspace, name: &str) -> Result<Settings> {
    Ok(Settings::new(&toml::read(&workspace.root.join(name).join("Cargo.toml"))?, name))
}
