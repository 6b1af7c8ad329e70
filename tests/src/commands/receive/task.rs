//! One problem as Competitive Companion describes it. Its words only ever become comments.

use super::naming::Link;
use crate::base::value::Value;
use crate::base::{counted, json, toml, Result};
use crate::problem::settings_table::is_plain_file_name;
use crate::scaffold::draft::{Draft, Sample};
use std::ops::RangeInclusive;

const LONGEST_LINE: usize = 300;
const LIMITS: RangeInclusive<f64> = 0.001..=1e6;

pub struct Task {
    pub name: String,
    /// Whether no other problem would get that name.
    pub name_is_unique: bool,
    title: String,
    /// The title and the link, by which its manifest is known again.
    pub heading: String,
    pub draft: Draft,
    /// What the user has to know or do.
    pub warnings: Vec<String>,
    pub click: Option<String>,
    /// How many problems that click sends.
    pub click_size: usize,
}

impl Task {
    pub fn parse(body: &str) -> Result<Task> {
        let task = json::parse(body).map_err(|why| format!("its JSON is broken: {why}"))?;
        let text = |key| task.get(key).text().map(one_line).ok_or(format!("it has no `{key}`"));
        let title = text("name")?;
        let url = text("url")?;
        let link = Link::parse(&url);
        let mut draft = Draft { samples: samples(&task)?, ..Draft::new(link.site) };
        let mut warnings = Vec::new();

        let mut limit = |key, unit: f64, usual: f64| {
            let stated = task.get(key).number().map(|number| number / unit);
            stated.filter(|limit| LIMITS.contains(limit)).unwrap_or_else(|| {
                warnings.push(format!(
                    "It came without a usable `{key}`. Check the limits in Cargo.toml."
                ));
                usual
            })
        };
        draft.seconds = limit("timeLimit", 1000.0, draft.seconds);
        draft.megabytes = limit("memoryLimit", 1.0, draft.megabytes);
        if *task.get("interactive") == Value::Bool(true) {
            draft.settings.push("interactor = \"interactor.rs\"".into());
            warnings.push("It is interactive. Write its interactor.rs, or use FORCE=1.".into());
            if !draft.samples.is_empty() {
                let advice = "Replace them with the interactor's input.";
                warnings.push(format!("Its samples hold the statement's dialogue. {advice}"));
            }
        }
        if draft.samples.is_empty() {
            warnings.push("It has no samples. Put a case in cases/.".into());
        }
        for (setting, stream) in [("input", "stdin"), ("output", "stdout")] {
            if task.get(setting).get("type").text().map_or(true, |kind| kind == stream) {
                continue;
            }
            let file = task.get(setting).get("fileName");
            match file.text().filter(|name| is_plain_file_name(name)) {
                Some(name) => {
                    draft.settings.push(format!("{setting} = {}", toml::inline(file)));
                    warnings
                        .push(format!("It uses the file {} in place of {stream}.", one_line(name)));
                }
                None => warnings.push(format!(
                    "It does not use {stream}. Please set `{setting}` in Cargo.toml."
                )),
            }
        }

        let heading = format!("{title}: {url}");
        draft.remarks = [&heading].into_iter().chain(&warnings).cloned().collect();
        let batch = task.get("batch");
        let click_size = batch.get("size").number().map_or(1, |size| size as usize);
        let (name, name_is_unique) = link.problem_name(&title, click_size > 1);
        let click = batch.get("id").text().map(String::from);
        Ok(Task { name, name_is_unique, title, heading, draft, warnings, click, click_size })
    }

    pub fn summary(&self) -> String {
        let Draft { site, seconds, megabytes, samples, .. } = &self.draft;
        let samples = counted(samples.len(), "sample");
        format!("{} ({}, {seconds} s, {megabytes} MB, {samples})", self.title, site.name)
    }
}

fn samples(task: &Value) -> Result<Vec<Sample>> {
    let sample = |test: &Value| {
        let input = test.get("input").text()?.into();
        Some(Sample { input, expected: Some(test.get("output").text()?.into()) })
    };
    let samples = task.get("tests").list().and_then(|tests| tests.iter().map(sample).collect());
    samples.ok_or_else(|| "its `tests` are not a list of inputs and outputs".into())
}

/// The text with a space for whatever could end a comment, or that a terminal would obey.
pub fn one_line(text: &str) -> String {
    let is_plain = |c: char| c.is_ascii_graphic() || c.escape_debug().len() == 1;
    text.chars().take(LONGEST_LINE).map(|c| if is_plain(c) { c } else { ' ' }).collect()
}
