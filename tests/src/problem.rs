//! A problem's folder: its settings, its site, its dependencies and its cases.

pub mod cases;
pub mod dependencies;
pub mod settings;
pub mod sites;
pub mod supplied;

use crate::base::files::{read_text, write_file};
use crate::base::workspace::Workspace;
use crate::base::{toml, Result, MIB};
use dependencies::Dependency;
use settings::Settings;
use sites::{Comparison, Site};
use std::path::PathBuf;
use std::time::Duration;

pub const TEMPLATE: &str = "template";

/// Stops a runaway where a problem states no limit.
const USUAL_MEMORY: u64 = 2048 * MIB;

/// Every solution may use this crate, even if its manifest does not list it.
const SHARED_IO: &str = "shared-io";

/// This `main.rs` only calls the solution, so it is no program of its own.
const BARE_MAIN: &str = "mod solution;\n\nfn main() {\n    solution::main();\n}\n";

#[derive(Clone)]
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub site: &'static Site,
    pub dependencies: Vec<Dependency>,
    /// Whether it has a `main.rs` of its own.
    pub has_local_program: bool,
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
    /// The files that the solution uses in place of stdin and stdout.
    pub input: Option<String>,
    pub output: Option<String>,
    pub warnings: Vec<String>,
}

impl Problem {
    pub fn load(workspace: &Workspace, name: &str) -> Result<Problem> {
        let (mut problem, mut settings) = Problem::load_site(workspace, name)?;
        // Folders of format 1 (see `docs/problems.md`) have a `main.rs`, and allow `seconds = "2"`.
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
        if problem.comparison.is_of_literals() && !problem.site.comparison.is_of_literals() {
            let site = problem.site.name;
            return Err(format!(
                "`compare` can ignore the order only on leetcode. On {site}, use a `checker`."
            ));
        }
        if problem.interactor.is_some() && problem.has_named_files() {
            return Err("a problem with an `interactor` cannot have `input` or `output`".into());
        }
        problem.warnings = settings.unknown();
        Ok(problem)
    }

    /// As much as it takes to build the paste, whatever is wrong with the other settings.
    pub fn with_site_alone(workspace: &Workspace, name: &str) -> Result<Problem> {
        Ok(Problem::load_site(workspace, name)?.0)
    }

    fn load_site(workspace: &Workspace, name: &str) -> Result<(Problem, Settings)> {
        let folder = workspace.root.join(name);
        let manifest = toml::read(&folder.join("Cargo.toml"))?;
        let mut settings = Settings::new(&manifest, name);
        let site = settings.choice("site", &sites::by_name())?;
        let site = site.ok_or(settings.missing(&format!("a `site`, one of {}", sites::names())))?;
        let mut dependencies = dependencies::listed_in(&manifest, &folder);
        if dependencies.iter().all(|dependency| dependency.key != SHARED_IO) {
            let folder = Some(workspace.root.join(SHARED_IO));
            dependencies.push(Dependency { key: SHARED_IO.into(), folder, ..Default::default() });
        }
        let main = read_text(&folder.join("src/main.rs"));
        let problem = Problem {
            name: name.into(),
            folder,
            site,
            dependencies,
            has_local_program: main.is_ok_and(|main| main != BARE_MAIN),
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

    pub fn stack_size(&self) -> u64 {
        self.stack.unwrap_or(self.site.stack.bytes())
    }

    pub fn has_named_files(&self) -> bool {
        self.input.is_some() || self.output.is_some()
    }

    /// Stops `cargo test` from building the solution as a test. Tells whether it changed the manifest.
    pub fn keep_out_of_cargo_test(&self) -> Result<bool> {
        const TARGET: &str = "path = \"src/solution.rs\"\n";
        let file = self.folder.join("Cargo.toml");
        let manifest = read_text(&file)?;
        let has_setting = manifest.lines().any(|line| line.replace(' ', "").starts_with("test="));
        if has_setting || !manifest.contains(TARGET) {
            return Ok(false);
        }
        write_file(&file, manifest.replacen(TARGET, &format!("{TARGET}test = false\n"), 1))?;
        Ok(true)
    }
}

/// Whether new problems start from this one. It need not pass, so it is judged only by name.
pub fn is_template(name: &str) -> bool {
    name == TEMPLATE || sites::SITES.iter().any(|site| name == format!("{TEMPLATE}_{}", site.name))
}
