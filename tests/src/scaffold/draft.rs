//! Writes a new problem's folder: a manifest, a solution and the samples.

use super::template::Template;
use crate::base::files::{about, create_folder, write_file};
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::judging::{harness_of, paste_folder};
use crate::problem::is_template;
use crate::problem::sites::Site;
use std::fs;
use std::path::Path;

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

    /// Writes all of it or none, and never into a folder that is there. Returns the name of the
    /// user's template, if it started from one.
    pub fn write(&self, workspace: &Workspace, name: &str) -> Result<Option<String>> {
        let template = Template::find(workspace, self.site);
        let folder = workspace.root.join(name);
        fs::create_dir(&folder).map_err(about(&folder))?;
        let written = self.fill(&folder, name, template.as_ref());
        if written.is_err() {
            let _ = fs::remove_dir_all(&folder);
        }
        // A deleted problem of this name may have left its paste.
        written.and_then(|()| paste_folder::withdraw(workspace, name))?;
        Ok(template.map(|template| template.name))
    }

    fn fill(&self, folder: &Path, name: &str, template: Option<&Template>) -> Result<()> {
        let dependencies = match template {
            Some(template) => {
                template.copy_sources(folder).and_then(|()| template.dependencies())?
            }
            None => {
                let solution = harness_of(self.site).starter().solution;
                write_file(
                    &folder.join("src/solution.rs"),
                    for_edition(solution, self.site, "shared_io"),
                )?;
                "shared-io.workspace = true\n".into()
            }
        };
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
        let Site { name: site, edition, .. } = self.site;
        let remarks: String = self.remarks.iter().flat_map(|remark| ["# ", remark, "\n"]).collect();
        let starter = harness_of(self.site).starter();
        let mut target = starter.cargo_target.replace("NAME", name);
        if is_template(name) {
            target += "\ntest = false";
        }
        let lints = match self.site.cfg {
            Some(cfg) => format!(
                "[lints.rust]\nunexpected_cfgs = {{ level = \"warn\", check-cfg = [\"cfg({cfg})\"] }}\n\n"
            ),
            None => String::new(),
        };
        let mut more_settings: String = self.settings.iter().flat_map(|it| [it, "\n"]).collect();
        more_settings += starter.likely_settings;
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

/// A starter, with the declaration that edition 2015 needs for the crate that it uses.
pub fn for_edition(starter: &str, site: &Site, used: &str) -> String {
    let import = format!("use {used}::");
    match site.edition {
        "2015" => starter.replacen(&import, &format!("extern crate {used};\n\n{import}"), 1),
        _ => starter.into(),
    }
}
