//! Writes a new problem's folder: a manifest, a solution and the samples.

use super::template::Template;
use crate::base::files::{about, create_folder, write_file};
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::judging::paste_folder;
use crate::problem::sites::Site;
use crate::problem::{is_template, starters, SOLUTION};
use std::fs;
use std::path::Path;

/// The lines that lead cargo to a LeetCode solution, which is no program.
const LEETCODE_TARGET: &str = r#"build = "../tests/leetcode/build.rs"

[lib]
path = "../tests/leetcode/editor.rs"
doctest = false"#;

/// Settings that problems often need, as comments.
const LIKELY_SETTINGS: &str = r#"# compare = "tokens"
# tolerance = 1e-6
# checker = "checker.rs"
"#;
const LIKELY_LEETCODE_SETTINGS: &str = r#"# If every order is right:
# compare = "any-order"
# If only some orders are right, or the answer may differ in another way:
# checker = "checker.rs"
"#;

pub struct Sample {
    pub input: String,
    pub expected: Option<String>,
}

pub struct Draft {
    pub site: &'static Site,
    /// Comments for the top of the manifest, one line each.
    pub remarks: Vec<String>,
    pub seconds: f64,
    pub megabytes: f64,
    /// More lines for the settings.
    pub settings: Vec<String>,
    pub samples: Vec<Sample>,
}

impl Draft {
    pub fn new(site: &'static Site) -> Draft {
        Draft {
            site,
            remarks: Vec::new(),
            seconds: 2.0,
            megabytes: 256.0,
            settings: Vec::new(),
            samples: Vec::new(),
        }
    }

    /// Writes all of it or none, and never into a folder that is there.
    pub fn write(
        &self,
        workspace: &Workspace,
        name: &str,
        template: Option<&Template>,
    ) -> Result<()> {
        let folder = workspace.root.join(name);
        fs::create_dir(&folder).map_err(about(&folder))?;
        let written = self.fill(&folder, name, template);
        if written.is_err() {
            let _ = fs::remove_dir_all(&folder);
        }
        // A deleted problem of this name may have left its paste.
        written.and_then(|()| paste_folder::keep_only(workspace, name, None))
    }

    fn fill(&self, folder: &Path, name: &str, template: Option<&Template>) -> Result<()> {
        match template {
            Some(template) => template.copy_sources(folder)?,
            None => write_file(&folder.join(SOLUTION), starters::solution(self.site))?,
        }
        // Cargo warns of a dependency that is not used, and a LeetCode solution reads no input.
        let usual = if self.site.has_driver { "" } else { "shared-io.workspace = true\n" };
        let dependencies = template.map_or(usual.into(), Template::dependencies);
        write_file(&folder.join("Cargo.toml"), self.manifest(name, &dependencies))?;
        create_folder(&folder.join("cases"))?;
        for (number, sample) in (1..).zip(&self.samples) {
            let stem = folder.join(format!("cases/sample-{number}"));
            write_file(&stem.with_extension("in"), &sample.input)?;
            if let Some(expected) = &sample.expected {
                write_file(&stem.with_extension("out"), expected)?;
            }
        }
        Ok(())
    }

    fn manifest(&self, name: &str, dependencies: &str) -> String {
        let Draft { seconds, megabytes, .. } = self;
        let (site, edition) = (self.site.name, self.site.editions[0]);
        let remarks: String = self.remarks.iter().flat_map(|remark| ["# ", remark, "\n"]).collect();
        let (mut target, likely_settings) = match self.site.has_driver {
            true => (LEETCODE_TARGET.into(), LIKELY_LEETCODE_SETTINGS),
            false => (
                format!("\n[[bin]]\nname = \"{name}\"\npath = \"src/solution.rs\""),
                LIKELY_SETTINGS,
            ),
        };
        if is_template(name) {
            target += "\ntest = false";
        }
        // Without such a table, cargo warns that the workspace's lints do not apply.
        let lints = match self.site.cfg {
            Some(cfg) => format!(
                "[lints.rust]\nunexpected_cfgs = {{ level = \"warn\", check-cfg = [\"cfg({cfg})\"] }}\n\n"
            ),
            None => "[lints]\n\n".into(),
        };
        let mut more_settings: String = self.settings.iter().flat_map(|it| [it, "\n"]).collect();
        more_settings += likely_settings;
        format!(
            r#"{remarks}[package]
name = "{name}"
version.workspace = true
edition = "{edition}"
{target}

[dependencies]
{dependencies}
[dev-dependencies]
judge.workspace = true

{lints}[package.metadata.judge]
# tests/docs/problems.md explains every setting.
site = "{site}"
seconds = {seconds}
megabytes = {megabytes}
{more_settings}"#
        )
    }
}
