//! The user's own template: a problem whose source files and dependencies a new problem starts from.

use crate::base::files::{about, read, read_text, write_file};
use crate::base::value::Value;
use crate::base::workspace::Workspace;
use crate::base::{toml, Result};
use crate::problem::manifest::Manifest;
use crate::problem::sites::Site;
use crate::problem::{starters, Problem, SOLUTION, TEMPLATE};
use std::fs;
use std::path::Path;

pub struct Template {
    pub name: String,
    manifest: Manifest,
}

impl Template {
    /// `template_<site>`, or else `template`. It may be broken.
    pub fn name_for(workspace: &Workspace, site: &Site) -> Option<String> {
        let general = Problem::open(workspace, TEMPLATE);
        let is_for_leetcode = general.is_ok_and(|general| general.site.has_driver);
        let mut names = vec![format!("{TEMPLATE}_{}", site.name)];
        if !is_for_leetcode && !site.has_driver {
            names.push(TEMPLATE.into());
        }
        names.into_iter().find(|name| workspace.is_a_problem(name))
    }

    /// `None` if there is no solution to copy, or no manifest to read. The settings do not matter.
    pub fn open(workspace: &Workspace, name: String) -> Option<Template> {
        let manifest = Manifest::read(&workspace.root.join(&name)).ok()?;
        manifest.folder.join(SOLUTION).is_file().then_some(Template { name, manifest })
    }

    /// Copies its `src/` into a problem's folder, without a local program.
    pub fn copy_sources(&self, problem: &Path) -> Result<()> {
        copy_folder(&self.manifest.folder.join("src"), &problem.join("src"), "main.rs")
    }

    /// The lines of its `[dependencies]`, for a folder beside it.
    pub fn dependencies(&self) -> String {
        let mut lines = String::new();
        for (key, mut entry) in self.manifest.table.get("dependencies").fields().iter().cloned() {
            if let Value::Table(fields) = &mut entry {
                fields.iter_mut().for_each(|field| self.rebase(field));
            }
            lines += &format!("{key} = {}\n", toml::inline(&entry));
        }
        lines
    }

    /// A path that leads into the template's own folder has to name that folder.
    fn rebase(&self, (key, value): &mut (String, Value)) {
        let Value::Text(path) = value else { return };
        if key == "path" && !path.starts_with("..") && Path::new(path).is_relative() {
            *path = format!("../{}/{path}", self.name);
        }
    }
}

/// Whether a problem's solution is still the one that it started with.
pub fn is_as_created(problem: &Problem) -> bool {
    let template = Template::name_for(&problem.workspace, problem.site);
    let folder = template.map(|name| problem.workspace.root.join(name));
    let of_template = folder.and_then(|folder| read_text(&folder.join(SOLUTION)).ok());
    let solution = read_text(&problem.solution()).ok();
    solution == of_template || solution == Some(starters::solution(problem.site))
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
