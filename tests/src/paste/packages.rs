//! A problem's path dependencies, direct or not, and the features that cargo turns on in each.
//! Cargo gives a package every feature that any other asks for, whichever crates the code names.

use crate::base::files::about;
use crate::base::Result;
use crate::problem::manifest::{Dependency, Manifest};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

pub struct Package {
    pub manifest: Manifest,
    listed: Vec<Dependency>,
    /// What each feature turns on.
    implied: BTreeMap<String, Vec<String>>,
    /// The features that are on, and entries such as `dep:a` and `a/b` that they list.
    pub enabled: BTreeSet<String>,
    /// By key, the position of each path dependency that is on. A broken one matters only if the
    /// code names it.
    pub links: BTreeMap<String, Result<usize>>,
}

/// The problem's own package comes first. `extra` are dependencies that its manifest may lack.
pub fn resolve(problem: &Manifest, extra: Vec<Dependency>) -> Vec<Package> {
    let mut root = Package::new(problem.clone());
    root.enabled.insert("default".into());
    for dependency in extra {
        if root.listed.iter().all(|listed| listed.key != dependency.key) {
            root.listed.push(dependency);
        }
    }
    let mut packages = vec![root];
    let mut unsettled = vec![0];
    while let Some(user) = unsettled.pop() {
        packages[user].enable_implied();
        for dependency in packages[user].dependencies() {
            let Some(folder) = &dependency.folder else { continue };
            let link = packages[user].links.get(&dependency.key).cloned();
            let is_new = link.is_none();
            let link = link.unwrap_or_else(|| load(folder, &mut packages));
            packages[user].links.insert(dependency.key, link.clone());
            let Ok(used) = link else { continue };
            let before = packages[used].enabled.len();
            packages[used].enabled.extend(dependency.features);
            if is_new || packages[used].enabled.len() > before {
                unsettled.push(used);
            }
        }
    }
    packages
}

fn load(folder: &Path, packages: &mut Vec<Package>) -> Result<usize> {
    let folder = folder.canonicalize().map_err(about(folder))?;
    if let Some(known) = packages.iter().position(|known| known.manifest.folder == folder) {
        return Ok(known);
    }
    let manifest = Manifest::read(&folder)?;
    if manifest.table.get("lib").get("proc-macro").is_true() {
        return Err(format!("{} is a procedural macro, which no paste can hold", manifest.name()));
    }
    packages.push(Package::new(manifest));
    Ok(packages.len() - 1)
}

impl Package {
    fn new(manifest: Manifest) -> Package {
        let listed = manifest.dependencies("dependencies");
        let mut implied: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for (feature, entries) in manifest.table.get("features").fields() {
            implied.insert(feature.clone(), entries.texts().map(String::from).collect());
        }
        // An optional dependency is a feature too, unless some feature lists it with `dep:`.
        for optional in listed.iter().filter(|dependency| dependency.is_optional) {
            let entry = format!("dep:{}", optional.key);
            if implied.values().all(|entries| !entries.contains(&entry)) {
                implied.insert(optional.key.clone(), vec![entry]);
            }
        }
        Package { manifest, listed, implied, enabled: BTreeSet::new(), links: BTreeMap::new() }
    }

    fn enable_implied(&mut self) {
        let mut unread = Vec::from_iter(self.enabled.clone());
        while let Some(feature) = unread.pop() {
            let mut entries = self.implied.get(&feature).cloned().unwrap_or_default();
            // Unlike `a?/b`, `a/b` also turns on an optional `a`, and the feature of that name.
            let key = feature.split_once('/').map(|(key, _)| key);
            if let Some(it) = self.listed.iter().find(|it| it.is_optional && Some(&*it.key) == key)
            {
                entries.push(format!("dep:{}", it.key));
                entries.extend(self.implied.contains_key(&it.key).then(|| it.key.clone()));
            }
            unread.extend(entries.into_iter().filter(|entry| self.enabled.insert(entry.clone())));
        }
    }

    /// The dependencies that are on, with all the features that this package asks of them.
    pub fn dependencies(&self) -> Vec<Dependency> {
        let mut dependencies = self.listed.clone();
        dependencies
            .retain(|it| !it.is_optional || self.enabled.contains(&format!("dep:{}", it.key)));
        for (key, feature) in self.enabled.iter().filter_map(|entry| entry.split_once('/')) {
            let key = key.trim_end_matches('?');
            if let Some(asked) = dependencies.iter_mut().find(|it| it.key == key) {
                asked.features.push(feature.into());
            }
        }
        dependencies
    }
}
