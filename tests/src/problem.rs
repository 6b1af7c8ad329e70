//! A problem's folder: its manifest, its site and its cases.

pub mod cases;
pub mod manifest;
pub mod package_name;
pub mod settings;
pub mod sites;
pub mod starters;
pub mod supplied;
pub mod targets;

use crate::base::workspace::Workspace;
use crate::base::{Result, MIB};
use manifest::Manifest;
use settings::Settings;
use sites::{Comparison, Site, SITES};
use std::path::PathBuf;
use std::time::Duration;

pub const TEMPLATE: &str = "template";
pub const ORACLE: &str = "examples/oracle.rs";

/// Stops a runaway where a problem states no limit.
const USUAL_MEMORY: u64 = 2048 * MIB;

pub struct Problem {
    pub workspace: Workspace,
    pub name: String,
    pub folder: PathBuf,
    pub site: &'static Site,
    pub manifest: Manifest,
    /// The manifest's if the site offers it, or else the site's usual one.
    pub edition: &'static str,
    pub time: Duration,
    /// In bytes, like the stack.
    pub memory: u64,
    /// `None` for the site's.
    pub stack: Option<u64>,
    pub comparison: Comparison,
    pub tolerance: Option<f64>,
    /// A file, or an option that makes the problem's own `src/main.rs` a checker.
    pub checker: Option<String>,
    pub interactor: Option<String>,
    /// The files that the solution uses in place of stdin and stdout.
    pub input: Option<String>,
    pub output: Option<String>,
    pub warnings: Vec<String>,
}

impl Problem {
    pub fn load(workspace: &Workspace, name: &str) -> Result<Problem> {
        let (mut problem, mut settings) = Problem::load_site(workspace, name)?;
        // Format 1 (see `docs/changelog.md`) has a `main.rs`, and allows `seconds = "2"`.
        if problem.folder.join("src/main.rs").exists() {
            settings.unquote("seconds");
        }
        let seconds = settings.number("seconds")?;
        let seconds = seconds.ok_or(settings.missing("a time limit, such as `seconds = 2`"))?;
        let in_bytes = |mebibytes: f64| (mebibytes * MIB as f64) as u64;
        problem.time = Duration::from_secs_f64(seconds);
        problem.memory = settings.number("megabytes")?.map_or(USUAL_MEMORY, in_bytes);
        problem.stack = settings.number("stack")?.map(in_bytes);
        problem.tolerance = settings.fraction("tolerance")?;
        problem.checker = settings.text("checker")?;
        problem.interactor = settings.text("interactor")?;
        problem.input = settings.file_name("input")?;
        problem.output = settings.file_name("output")?;
        if let Some(comparison) = settings.choice("compare", &Comparison::NAMED)? {
            problem.comparison = comparison;
        }
        if problem.comparison.is_of_literals() && !problem.site.has_driver {
            let site = problem.site.name;
            return Err(format!(
                "`compare` can ignore the order only on leetcode. On {site}, use a `checker`."
            ));
        }
        if problem.interactor.is_some() && problem.has_named_files() {
            return Err("a problem with an `interactor` cannot have `input` or `output`".into());
        }
        problem.warnings = settings.unknown();
        problem.warnings.extend(package_name::clash(workspace, &problem.manifest));
        Ok(problem)
    }

    /// As much as it takes to build the paste, whatever is wrong with the other settings.
    pub fn with_site_alone(workspace: &Workspace, name: &str) -> Result<Problem> {
        Ok(Problem::load_site(workspace, name)?.0)
    }

    fn load_site(workspace: &Workspace, name: &str) -> Result<(Problem, Settings)> {
        let folder = workspace.root.join(name);
        let manifest = Manifest::read(&folder)?;
        let mut settings = Settings::new(&manifest.table, name);
        let sites: Vec<_> = SITES.iter().map(|site| (site.name, site)).collect();
        let site = settings.choice("site", &sites)?;
        let site = site.ok_or(settings.missing(&format!("a `site`, one of {}", sites::names())))?;
        let offered = site.editions.iter().find(|&&offered| Some(offered) == manifest.edition());
        let problem = Problem {
            workspace: workspace.clone(),
            name: name.into(),
            folder,
            site,
            manifest,
            edition: offered.unwrap_or(&site.editions[0]),
            time: Duration::ZERO,
            memory: USUAL_MEMORY,
            stack: None,
            comparison: site.comparison,
            tolerance: None,
            checker: None,
            interactor: None,
            input: None,
            output: None,
            warnings: Vec::new(),
        };
        Ok((problem, settings))
    }

    pub fn solution(&self) -> PathBuf {
        self.folder.join("src/solution.rs")
    }

    pub fn oracle(&self) -> PathBuf {
        self.folder.join(ORACLE)
    }

    pub fn stack_size(&self) -> u64 {
        self.stack.unwrap_or(self.site.stack.bytes())
    }

    pub fn has_named_files(&self) -> bool {
        self.input.is_some() || self.output.is_some()
    }
}

/// Whether new problems start from this one. It need not pass, so it is judged only by name.
pub fn is_template(name: &str) -> bool {
    name == TEMPLATE || SITES.iter().any(|site| name == format!("{TEMPLATE}_{}", site.name))
}
