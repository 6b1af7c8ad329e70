//! The `[dependencies]` of a manifest.

use crate::base::toml;
use crate::base::value::Value;
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct Dependency {
    /// Its key in the manifest.
    pub key: String,
    /// The package's own name, if the key renames it.
    pub package: Option<String>,
    /// `None` for a published crate.
    pub folder: Option<PathBuf>,
    pub version: Option<String>,
    /// With `default`, unless that is turned off.
    pub features: Vec<String>,
}

impl Dependency {
    pub fn package_name(&self) -> &str {
        self.package.as_ref().unwrap_or(&self.key)
    }
}

/// `folder` holds the manifest.
pub fn listed_in(manifest: &Value, folder: &Path) -> Vec<Dependency> {
    let entries = manifest.get("dependencies").fields();
    entries.iter().map(|(key, entry)| read(key, entry, folder)).collect()
}

fn read(key: &str, entry: &Value, folder: &Path) -> Dependency {
    let text = |field| entry.get(field).text().map(String::from);
    let is_off = |field| *entry.get(field) == Value::Bool(false);
    let mut dependency = inherited(key, entry, folder).unwrap_or_else(|| Dependency {
        key: key.into(),
        package: text("package"),
        folder: text("path").map(|path| folder.join(path)),
        version: entry.text().map(String::from).or(text("version")),
        features: match is_off("default-features") || is_off("default_features") {
            true => Vec::new(),
            false => vec!["default".into()],
        },
    });
    dependency.features.extend(entry.get("features").texts().map(String::from));
    dependency
}

/// For an entry with `workspace = true`, what the nearest workspace above says.
fn inherited(key: &str, entry: &Value, folder: &Path) -> Option<Dependency> {
    if *entry.get("workspace") != Value::Bool(true) {
        return None;
    }
    folder.ancestors().find_map(|root| {
        let manifest = toml::read(&root.join("Cargo.toml")).ok()?;
        let entry = manifest.get("workspace").get("dependencies").get(key);
        let is_there = *entry != Value::Null && *entry.get("workspace") == Value::Null;
        is_there.then(|| read(key, entry, root))
    })
}
