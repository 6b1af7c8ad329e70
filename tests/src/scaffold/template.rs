//! The user's own template: a problem whose source files and dependencies a new problem starts from.

use crate::base::files::{about, read, write_file};
use crate::base::value::Value;
use crate::base::workspace::Workspace;
use crate::base::{toml, Result};
use crate::judging::harness_of;
use crate::problem::sites::Site;
use crate::problem::{Problem, TEMPLATE};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Template {
    pub name: String,
    folder: PathBuf,
}

impl Template {
    /// `template_<site>`, or else `template`.
    pub fn find(workspace: &Workspace, site: &Site) -> Option<Template> {
        let is_general = |site| harness_of(site).starter().shares_a_template;
        let own = Problem::with_site_alone(workspace, &format!("{TEMPLATE}_{}", site.name));
        let general = Problem::with_site_alone(workspace, TEMPLATE).ok();
        let general = general.filter(|general| is_general(general.site) && is_general(site));
        let Problem { name, folder, .. } = own.ok().or(general)?;
        Some(Template { name, folder })
    }

    /// Copies its `src/` into a problem's folder, without a local program.
    pub fn copy_sources(&self, problem: &Path) -> Result<()> {
        copy_folder(&self.folder.join("src"), &problem.join("src"), "main.rs")
    }

    /// The lines of its `[dependencies]`, for a folder beside it.
    pub fn dependencies(&self) -> Result<String> {
        let manifest = toml::read(&self.folder.join("Cargo.toml"))?;
        let mut lines = String::new();
        for (key, mut entry) in manifest.get("dependencies").fields().iter().cloned() {
            if let Value::Table(fields) = &mut entry {
                fields.iter_mut().for_each(|field| self.rebase(field));
            }
            lines += &format!("{key} = {}\n", toml::inline(&entry));
        }
        Ok(lines)
    }

    /// A path that leads into the template's own folder has to name that folder.
    fn rebase(&self, (key, value): &mut (String, Value)) {
        let Value::Text(path) = value else { return };
        if key == "path" && !path.starts_with("..") && Path::new(path).is_relative() {
            *path = format!("../{}/{path}", self.name);
        }
    }
}

fn copy_folder(from: &Path, to: &Path, except: &str) -> Result<()> {
    for entry in fs::read_dir(from).map_err(about(from))?.flatten() {
        let (name, path) = (entry.file_name(), entry.path());
        // An editor's swap file would make the new file look as if it were open.
        if name == except || name.to_string_lossy().starts_with('.') {
            continue;
        }
        if path.is_dir() {
            copy_folder(&path, &to.join(name), "")?;
        } else {
            // A copy would keep the old time on macOS, and not count as the last edit.
            write_file(&to.join(name), read(&path)?)?;
        }
    }
    Ok(())
}
