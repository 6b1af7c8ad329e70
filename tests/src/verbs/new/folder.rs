//! Writes a new problem's folder: a manifest, a solution and the samples.

use crate::base::files::{about, create_folder, write_file};
use crate::problem::sites::Site;
use crate::verbs::paste::withdraw;
use crate::{Result, Workspace};
use std::fs;
use std::path::Path;

const SOLUTION: &str = include_str!("../../../template/solution.rs");
const LEETCODE_SOLUTION: &str = include_str!("../../../template/leetcode_solution.rs");

pub struct Sample {
    pub input: String,
    pub output: Option<String>,
}

pub struct Draft {
    pub site: &'static Site,
    /// Comments for the top of the manifest, one line each.
    pub remarks: Vec<String>,
    pub seconds: f64,
    pub megabytes: f64,
    pub is_interactive: bool,
    pub samples: Vec<Sample>,
}

impl Draft {
    pub fn new(site: &'static Site) -> Draft {
        Draft {
            site,
            remarks: Vec::new(),
            seconds: 2.0,
            megabytes: 256.0,
            is_interactive: false,
            samples: Vec::new(),
        }
    }

    /// Writes all of it or none, and never into a folder that is there.
    pub fn write(&self, workspace: &Workspace, name: &str) -> Result<()> {
        let folder = workspace.root.join(name);
        fs::create_dir(&folder).map_err(about(&folder))?;
        // A deleted problem of this name may have left its paste.
        let written = self.fill(&folder, name).and_then(|()| withdraw(workspace, name));
        if written.is_err() {
            let _ = fs::remove_dir_all(&folder);
        }
        written
    }

    fn fill(&self, folder: &Path, name: &str) -> Result<()> {
        write_file(&folder.join("Cargo.toml"), self.manifest(name))?;
        let solution = if self.site.hides_main { LEETCODE_SOLUTION } else { SOLUTION };
        write_file(&folder.join("src/solution.rs"), for_edition(solution, self.site, "shared_io"))?;
        create_folder(&folder.join("cases"))?;
        for (number, sample) in (1..).zip(&self.samples) {
            let stem = folder.join(format!("cases/sample-{number}"));
            write_file(&stem.with_extension("in"), &sample.input)?;
            if let Some(output) = &sample.output {
                write_file(&stem.with_extension("out"), output)?;
            }
        }
        Ok(())
    }

    fn manifest(&self, name: &str) -> String {
        let Draft { seconds, megabytes, .. } = self;
        let Site { name: site, edition, .. } = self.site;
        let remarks: String = self.remarks.iter().flat_map(|remark| ["# ", remark, "\n"]).collect();
        let target = match self.site.hides_main {
            true => "[lib]\npath = \"../tests/leetcode/editor.rs\"\ndoctest = false".into(),
            false => format!("[[bin]]\nname = \"{name}\"\npath = \"src/solution.rs\""),
        };
        let lints = match self.site.cfg {
            Some(cfg) => format!(
                "[lints.rust]\nunexpected_cfgs = {{ level = \"warn\", check-cfg = [\"cfg({cfg})\"] }}\n\n"
            ),
            None => String::new(),
        };
        let more_settings = match (self.site.hides_main, self.is_interactive) {
            (true, _) => "# checker = \"checker.rs\"\n",
            (false, true) => "interactor = \"interactor.rs\"\n",
            (false, false) => {
                "# compare = \"tokens\"\n# tolerance = 1e-6\n# checker = \"checker.rs\"\n"
            }
        };
        format!(
            r#"{remarks}[package]
name = "{name}"
version.workspace = true
edition = "{edition}"

{target}

[dependencies]
shared-io.workspace = true

[dev-dependencies]
judge.workspace = true

{lints}[package.metadata.judge]
# tests/README.md has every setting.
site = "{site}"
seconds = {seconds}
megabytes = {megabytes}
{more_settings}"#
        )
    }
}

/// A template, with the declaration that edition 2015 needs for the crate that it uses.
pub fn for_edition(template: &str, site: &Site, used: &str) -> String {
    let import = format!("use {used}::");
    match site.edition {
        "2015" => template.replacen(&import, &format!("extern crate {used};\n\n{import}"), 1),
        _ => template.into(),
    }
}
