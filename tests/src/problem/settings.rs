//! The `[package.metadata.judge]` table of a manifest. It reads as much TOML as that needs.

use crate::base::files::read_text;
use crate::base::literal::Cursor;
use crate::base::Result;
use crate::Workspace;

const HEADER: &str = "[package.metadata.judge]";
/// No limit is this large, and larger ones would overflow on their way to the system.
const LARGEST_NUMBER: f64 = 1e6;

/// The settings that nobody has asked for yet, each a key and the rest of its line.
pub struct Table {
    file: String,
    settings: Vec<(String, String)>,
}

impl Table {
    pub fn read(workspace: &Workspace, problem: &str) -> Result<Table> {
        let file = format!("{problem}/Cargo.toml");
        Table::parse(&read_text(&workspace.root.join(&file))?, file)
    }

    fn parse(manifest: &str, file: String) -> Result<Table> {
        let is_header = |line: &str| before_comment(line).replace([' ', '\t'], "") == HEADER;
        let mut lines = manifest.lines().map(str::trim).skip_while(|line| !is_header(line)).skip(1);
        let mut settings: Vec<(String, String)> = Vec::new();
        while let Some(line) = lines.next().filter(|line| !line.starts_with('[')) {
            if before_comment(line).is_empty() {
                continue;
            }
            let Some((key, value)) = line.split_once('=') else {
                return Err(format!("`{line}` in {file} lacks its `=`"));
            };
            let key = key.trim().replace(['"', '\''], "");
            if settings.iter().any(|(known, _)| *known == key) {
                return Err(format!("`{key}` is set twice in {file}"));
            }
            let mut value = value.trim().to_owned();
            while is_unfinished(&value) {
                let more = lines.next().ok_or_else(|| format!("`{key}` in {file} never ends"))?;
                value += &format!("\n{more}");
            }
            settings.push((key, value));
        }
        Ok(Table { file, settings })
    }

    pub fn text(&mut self, key: &str) -> Result<Option<String>> {
        self.take(key, "text in quotes", string)
    }

    pub fn number(&mut self, key: &str) -> Result<Option<f64>> {
        self.take(key, "a number above 0, up to a million", |value| {
            let number = before_comment(value).replace('_', "").parse().ok()?;
            (number > 0.0 && number <= LARGEST_NUMBER).then_some(number)
        })
    }

    pub fn choice<T: Copy>(&mut self, key: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let names: Vec<String> = choices.iter().map(|(name, _)| format!("{name:?}")).collect();
        self.take(key, &format!("one of {}", names.join(", ")), |value| {
            let wanted = string(value)?;
            choices.iter().find(|(name, _)| *name == wanted).map(|&(_, choice)| choice)
        })
    }

    pub fn unquote(&mut self, key: &str) {
        if let Some((_, value)) = self.settings.iter_mut().find(|(known, _)| known == key) {
            *value = value.replace(['"', '\''], "");
        }
    }

    pub fn lacks(&self, what: &str) -> String {
        format!("{HEADER} in {} needs {what}", self.file)
    }

    /// A warning for each setting that is left.
    pub fn unknown_settings(&self) -> Vec<String> {
        let warn = |(key, _): &(String, _)| format!("unknown setting `{key}` in {}", self.file);
        self.settings.iter().map(warn).collect()
    }

    fn take<T>(
        &mut self,
        key: &str,
        kind: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(position) = self.settings.iter().position(|(known, _)| known == key) else {
            return Ok(None);
        };
        let (_, value) = self.settings.remove(position);
        let wrong = || format!("`{key}` in {} must be {kind}, not {value}", self.file);
        parse(&value).map(Some).ok_or_else(wrong)
    }
}

fn before_comment(text: &str) -> &str {
    text.split('#').next().unwrap_or(text).trim()
}

/// Whether this is only the start of an array or a string that spans lines.
fn is_unfinished(value: &str) -> bool {
    let count =
        |mark| value.lines().map(|line| before_comment(line).matches(mark).count()).sum::<usize>();
    let is_open = |quotes| value.starts_with(quotes) && value.matches(quotes).count() < 2;
    (value.starts_with('[') && count('[') > count(']')) || is_open("\"\"\"") || is_open("'''")
}

fn string(value: &str) -> Option<String> {
    let mut cursor = Cursor::new(value);
    let (text, rest) = match value.strip_prefix('\'') {
        Some(raw) => raw.split_once('\'').map(|(text, rest)| (text.to_owned(), rest))?,
        None => (cursor.string().ok()?, cursor.rest()),
    };
    before_comment(rest).is_empty().then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(lines: &str) -> Result<Table> {
        let manifest = format!("[package]\nseconds = 9\n[ package.metadata.judge ] # ours\n{lines}\n[lints]\nstack = 9");
        Table::parse(&manifest, "Cargo.toml".into())
    }

    #[test]
    fn it_reads_its_own_table_however_that_is_spelt() {
        let lines = "# a = b\n\n\"seconds\"=1_0.5 # s\nnotes = [\n[1]\n] # [\nmore = '''\n[a]\n''' # b\nchecker = \"a#\\\"b\" # c\nsite = 'c:\\d'";
        let mut table = table(lines).unwrap();
        assert_eq!(table.number("seconds"), Ok(Some(10.5)));
        assert_eq!(table.text("checker"), Ok(Some("a#\"b".into())));
        assert_eq!(table.text("site"), Ok(Some("c:\\d".into())));
        assert_eq!(table.number("stack"), Ok(None));
        let warnings =
            ["notes", "more"].map(|key| format!("unknown setting `{key}` in Cargo.toml"));
        assert_eq!(table.unknown_settings(), warnings);
    }

    #[test]
    fn a_setting_of_the_wrong_type_is_named() {
        for value in ["\"2\"", "true", "0", "-1", "nan", "inf", "1e7", "[2]", "2 MB", ""] {
            let fault = table(&format!("stack = {value}")).unwrap().number("stack").unwrap_err();
            assert!(fault.starts_with("`stack` in Cargo.toml must be a number"), "{fault}");
        }
        for value in ["2", "a", "\"a", "\"a\" b", "\"b\""] {
            let fault = table(&format!("site = {value}")).unwrap().choice("site", &[("a", ())]);
            assert!(fault.unwrap_err().starts_with("`site` in Cargo.toml must be one of \"a\""));
        }
        assert!(table("notes = [").is_err_and(|fault| fault.contains("never ends")));
        assert!(table("stack 2").is_err_and(|fault| fault.contains("`stack 2`")));
        assert!(table("stack = 2\nstack = 3").is_err_and(|fault| fault.contains("twice")));
    }
}
