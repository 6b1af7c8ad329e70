//! A problem's folder: its manifest, its site and its cases.

pub mod cases;
pub mod manifest;
pub mod package_name;
pub mod settings;
pub mod settings_table;
pub mod sites;
pub mod starters;
pub mod supplied;
pub mod targets;

use crate::base::workspace::Workspace;
use crate::base::Result;
use manifest::Manifest;
use settings_table::SettingsTable;
use sites::{Site, SITES};
use std::path::PathBuf;

pub const TEMPLATE: &str = "template";
pub const SOLUTION: &str = "src/solution.rs";
pub const ORACLE: &str = "examples/oracle.rs";

/// As much as it takes to build a paste. To run one also takes the problem's `Settings`.
pub struct Problem {
    pub workspace: Workspace,
    pub name: String,
    pub folder: PathBuf,
    pub site: &'static Site,
    pub manifest: Manifest,
    /// The manifest's if the site offers it, or else the site's usual one.
    pub edition: &'static str,
}

impl Problem {
    pub fn open(workspace: &Workspace, name: &str) -> Result<Problem> {
        let folder = workspace.root.join(name);
        let manifest = Manifest::read(&folder)?;
        let site = SettingsTable::new(&manifest.table, name).site()?;
        if !folder.join(SOLUTION).is_file() {
            return Err(format!("its solution must be in {name}/{SOLUTION}, which is not there"));
        }
        let offered = site.editions.iter().find(|&&offered| Some(offered) == manifest.edition());
        let edition = offered.unwrap_or(&site.editions[0]);
        let workspace = workspace.clone();
        Ok(Problem { workspace, name: name.into(), folder, site, manifest, edition })
    }

    pub fn solution(&self) -> PathBuf {
        self.folder.join(SOLUTION)
    }

    pub fn oracle(&self) -> PathBuf {
        self.folder.join(ORACLE)
    }
}

/// Whether new problems start from this one. It need not pass, so it is judged only by name.
pub fn is_template(name: &str) -> bool {
    name == TEMPLATE || SITES.iter().any(|site| name == format!("{TEMPLATE}_{}", site.name))
}
