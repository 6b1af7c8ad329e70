//! The `Cargo.toml` of a problem or a library, as cargo reads it.

use super::sites::Site;
use super::supplied::{self, Supplied};
use crate::base::files::{read_text, write_file};
use crate::base::value::Value;
use crate::base::{toml, Result};
use std::path::{Path, PathBuf};

const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

#[derive(Clone)]
pub struct Manifest {
    pub folder: PathBuf,
    pub text: String,
    pub table: Value,
}

#[derive(Clone, Default)]
pub struct Dependency {
    /// Its key in the manifest.
    pub key: String,
    /// The package's own name, if the key renames it.
    pub package: Option<String>,
    /// `None` for a published crate.
    pub folder: Option<PathBuf>,
    pub version: Option<String>,
    /// The manifest that holds its entry, which may be the workspace's.
    pub listed_in: PathBuf,
    /// With `default`, unless that is turned off.
    pub features: Vec<String>,
    pub is_optional: bool,
}

impl Dependency {
    pub fn on_folder(key: &str, folder: PathBuf) -> Dependency {
        let features = vec!["default".into()];
        Dependency { key: key.into(), folder: Some(folder), features, ..Dependency::default() }
    }

    /// Its key, as code writes it.
    pub fn name(&self) -> String {
        self.key.replace('-', "_")
    }

    pub fn package_name(&self) -> &str {
        self.package.as_ref().unwrap_or(&self.key)
    }

    /// The site's version of it, if the site has one.
    pub fn on_site(&self, site: &Site) -> Option<Supplied> {
        supplied::parse(site.crates).find(|supplied| supplied.package == self.package_name())
    }
}

impl Manifest {
    pub fn read(folder: &Path) -> Result<Manifest> {
        let file = folder.join("Cargo.toml");
        let text = read_text(&file)?;
        let table = toml::parse(&text).map_err(|why| format!("{}, {why}", file.display()))?;
        Ok(Manifest { folder: folder.into(), text, table })
    }

    pub fn file(&self) -> PathBuf {
        self.folder.join("Cargo.toml")
    }

    /// Changes the first `old` in the file to `new`.
    pub fn replace(&mut self, old: &str, new: &str) -> Result<()> {
        write_file(&self.file(), self.text.replacen(old, new, 1))?;
        *self = Manifest::read(&self.folder)?;
        Ok(())
    }

    pub fn name(&self) -> &str {
        self.table.get("package").get("name").text().unwrap_or_default()
    }

    pub fn edition(&self) -> Option<&'static str> {
        let own = self.table.get("package").get("edition");
        let inherited = self.inherited(own, "package", "edition");
        let edition = inherited.as_ref().map_or(own, |(edition, _)| edition).text();
        EDITIONS.into_iter().find(|&known| Some(known) == edition)
    }

    /// The root file of its library, which need not be there.
    pub fn library_root(&self) -> PathBuf {
        self.folder.join(self.table.get("lib").get("path").text().unwrap_or("src/lib.rs"))
    }

    /// `kind` is `dependencies` or `dev-dependencies`.
    pub fn dependencies(&self, kind: &str) -> Vec<Dependency> {
        let entries = self.table.get(kind).fields();
        entries.iter().map(|(key, entry)| self.dependency(key, entry)).collect()
    }

    fn dependency(&self, key: &str, own: &Value) -> Dependency {
        let inherited = self.inherited(own, "dependencies", key);
        let (entry, folder) = inherited.as_ref().map_or((own, &self.folder), |(a, b)| (a, b));
        let text = |field| entry.get(field).text().map(String::from);
        let says_defaults = |entry: &Value, are_on| {
            let spellings = ["default-features", "default_features"];
            spellings.iter().any(|field| *entry.get(field) == Value::Bool(are_on))
        };
        let has_defaults = !says_defaults(entry, false) || says_defaults(own, true);
        let features = entry.get("features").texts().chain(own.get("features").texts());
        Dependency {
            key: key.into(),
            package: text("package"),
            folder: text("path").map(|path| folder.join(path)),
            version: entry.text().map(String::from).or(text("version")),
            listed_in: folder.join("Cargo.toml"),
            features: features.chain(has_defaults.then_some("default")).map(String::from).collect(),
            is_optional: own.get("optional").is_true(),
        }
    }

    /// For an entry with `workspace = true`: what the nearest workspace above says, and its folder.
    fn inherited(&self, entry: &Value, table: &str, key: &str) -> Option<(Value, PathBuf)> {
        let roots = self.folder.ancestors().take_while(|_| entry.get("workspace").is_true());
        roots.filter_map(|root| Manifest::read(root).ok()).find_map(|root| {
            let value = root.table.get("workspace").get(table).get(key).clone();
            (value != Value::Null).then_some((value, root.folder))
        })
    }
}
