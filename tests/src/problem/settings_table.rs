//! Reads the `[package.metadata.judge]` table of a problem's manifest.

use super::sites::{self, Site, SITES};
use crate::base::toml;
use crate::base::value::Value;
use crate::base::Result;

/// No limit is this large, and larger ones would overflow on their way to the system.
const LARGEST_NUMBER: f64 = 1e6;

/// The settings that nobody has asked for yet.
pub struct SettingsTable {
    file: String,
    unread: Vec<(String, Value)>,
}

impl SettingsTable {
    pub fn new(manifest: &Value, problem: &str) -> SettingsTable {
        let table = manifest.get("package").get("metadata").get("judge");
        SettingsTable { file: format!("{problem}/Cargo.toml"), unread: table.fields().to_vec() }
    }

    pub fn site(&mut self) -> Result<&'static Site> {
        let sites: Vec<_> = SITES.iter().map(|site| (site.name, site)).collect();
        let site = self.choice("site", &sites)?;
        site.ok_or(self.missing(&format!("a `site`, one of {}", sites::names())))
    }

    pub fn text(&mut self, key: &str) -> Result<Option<String>> {
        self.take(key, "text in quotes", |value| value.text().map(String::from))
    }

    pub fn file_name(&mut self, key: &str) -> Result<Option<String>> {
        self.take(key, "a file name in quotes, with no folder", |value| {
            value.text().filter(|name| is_plain_file_name(name)).map(String::from)
        })
    }

    pub fn number(&mut self, key: &str) -> Result<Option<f64>> {
        self.take(key, "a number above 0 and up to a million", |value| {
            value.number().filter(|&number| number > 0.0 && number <= LARGEST_NUMBER)
        })
    }

    pub fn fraction(&mut self, key: &str) -> Result<Option<f64>> {
        self.take(key, "a number above 0 and below 1, such as 1e-6", |value| {
            value.number().filter(|&number| number > 0.0 && number < 1.0)
        })
    }

    pub fn choice<T: Copy>(&mut self, key: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let names: Vec<String> = choices.iter().map(|(name, _)| format!("{name:?}")).collect();
        self.take(key, &format!("one of {}", names.join(", ")), |value| {
            let chosen = choices.iter().find(|(name, _)| Some(*name) == value.text());
            chosen.map(|&(_, choice)| choice)
        })
    }

    /// Lets this setting's number stand in quotes.
    pub fn unquote(&mut self, key: &str) {
        for (_, value) in self.unread.iter_mut().filter(|(known, _)| known == key) {
            if let Some(Ok(number)) = value.text().map(str::parse) {
                *value = Value::Number(number);
            }
        }
    }

    pub fn missing(&self, what: &str) -> String {
        format!("[package.metadata.judge] in {} needs {what}", self.file)
    }

    /// A warning for each setting that is left.
    pub fn unknown(&self) -> Vec<String> {
        let warn = |(key, _): &(String, _)| format!("unknown setting `{key}` in {}", self.file);
        self.unread.iter().map(warn).collect()
    }

    fn take<T>(
        &mut self,
        key: &str,
        kind: &str,
        convert: impl Fn(&Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(position) = self.unread.iter().position(|(known, _)| known == key) else {
            return Ok(None);
        };
        let (_, value) = self.unread.remove(position);
        let found = toml::inline(&value);
        let error = format!("`{key}` in {} must be {kind}, but it is {found}", self.file);
        convert(&value).map(Some).ok_or(error)
    }
}

pub fn is_plain_file_name(name: &str) -> bool {
    let is_plain = |c: char| !c.is_control() && !r"/\:".contains(c);
    !matches!(name, "" | "." | "..") && name.chars().all(is_plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn setting(value: &str) -> SettingsTable {
        let manifest = toml::parse(&format!("[package.metadata.judge]\nit = {value}")).unwrap();
        SettingsTable::new(&manifest, "p")
    }

    #[test]
    fn a_setting_of_the_wrong_kind_is_named() {
        for value in ["\"2\"", "true", "0", "-1", "nan", "inf", "1e7", "[2]", "2 MB", ""] {
            let error = setting(value).number("it").unwrap_err();
            assert!(error.starts_with("`it` in p/Cargo.toml must be a number"), "{error}");
        }
        for value in ["2", "a", "\"b\""] {
            let error = setting(value).choice("it", &[("a", ())]).unwrap_err();
            assert!(error.starts_with("`it` in p/Cargo.toml must be one of \"a\""), "{error}");
        }
        for value in ["1", "1e6", "0"] {
            assert!(setting(value).fraction("it").is_err(), "{value}");
        }
        assert_eq!(setting("0.99").fraction("it"), Ok(Some(0.99)));
        for value in ["''", "'..'", "'a/b'", r"'a\b'", "'/a'", "'c:a'"] {
            assert!(setting(value).file_name("it").is_err(), "{value}");
        }
        assert_eq!(setting("'a b.in'").file_name("it"), Ok(Some("a b.in".into())));
    }
}
