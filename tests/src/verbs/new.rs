//! `new`: a working A + B to write a solution over.

pub mod folder;
pub mod names;

use super::Settings;
use crate::judging::report;
use crate::problem::sites::{self, Site, SITES};
use crate::Result;
use folder::{Draft, Sample};

const USUAL_SITE: &str = "boj";

pub fn new(settings: Settings) -> Result<bool> {
    let name = settings.get("P").ok_or("say what to call it, such as P=boj1000")?;
    let site = match settings.get("SITE") {
        Some(site) => site_named(site)?,
        None => implied_site(&name.to_lowercase()).map_or_else(|| site_named(USUAL_SITE), Ok)?,
    };
    names::check(&settings.workspace, name, site)?;

    let (sample, sample_files) = if site.hides_main {
        let example = "Input: a = 1, b = 2\nOutput: 3\n";
        (
            Sample { input: example.into(), output: None },
            "sample-1.in  the statement's example, whole",
        )
    } else {
        let sample = Sample { input: "1 2\n".into(), output: Some("3\n".into()) };
        (sample, "sample-1.*   the statement's samples")
    };
    Draft { samples: vec![sample], ..Draft::new(site) }.write(&settings.workspace, name)?;
    report::say(format!(
        "created {name}/ for {}. It solves A + B; put in
  {name}/src/solution.rs    your solution
  {name}/cases/{sample_files}
  {name}/Cargo.toml         the limits
then: make copy P={name}",
        site.name
    ));
    Ok(true)
}

fn site_named(name: &str) -> Result<&'static Site> {
    let site = SITES.iter().find(|site| site.name == name);
    site.ok_or_else(|| format!("SITE={name:?} is none of {}", sites::names()))
}

/// The site of a name like `leetcode221` or `cf118a`.
fn implied_site(name: &str) -> Option<&'static Site> {
    let before_number =
        name.split(|c: char| c.is_ascii_digit()).next()?.trim_end_matches(['-', '_']);
    let has_number = name.contains(|c: char| c.is_ascii_digit());
    SITES.iter().find(|site| {
        name.starts_with(site.name) || (has_number && site.short_names.contains(&before_number))
    })
}
