//! `new`: a working A + B to write a solution over.

use super::arguments::Arguments;
use crate::base::Result;
use crate::judging::{harness_of, report};
use crate::problem::sites::{self, Site, SITES};
use crate::problem::{is_template, TEMPLATE};
use crate::scaffold::draft::{Draft, Sample};
use crate::scaffold::names;

const USUAL_SITE: &str = "boj";

pub fn new(arguments: Arguments) -> Result<bool> {
    let name = arguments.get("P").ok_or("give the new problem a name, such as P=boj1000")?;
    let name = &name.to_ascii_lowercase();
    let site = match arguments.get("SITE") {
        Some(site) => site_named(site)?,
        None => implied_site(name).map_or_else(|| site_named(USUAL_SITE), Ok)?,
    };
    names::check(&arguments.workspace, name, site)?;

    let starter = harness_of(site).starter();
    let expected = starter.sample_expected.map(String::from);
    let sample = Sample { input: starter.sample_input.into(), expected };
    let template =
        Draft { samples: vec![sample], ..Draft::new(site) }.write(&arguments.workspace, name)?;
    if is_template(name) {
        report::say(format!(
            "created {name}/. New problems will start from its src/ and its dependencies."
        ));
        return Ok(true);
    }
    let start = template.map_or("It solves A + B".into(), |name| format!("It starts from {name}/"));
    let samples = starter.sample_advice;
    report::say(format!(
        "created {name}/ for the site {}. {start}. Now put in:
  {name}/src/solution.rs   your solution
  {name}/cases/            {samples}
  {name}/Cargo.toml        the limits
then: make copy P={name}",
        site.name
    ));
    Ok(true)
}

fn site_named(name: &str) -> Result<&'static Site> {
    let site = SITES.iter().find(|site| site.name == name);
    site.ok_or_else(|| format!("there is no site {name:?}. SITE must be one of {}", sites::names()))
}

/// The site of a name like `leetcode221`, `cf118a` or `template_atcoder`.
fn implied_site(name: &str) -> Option<&'static Site> {
    let name = name.strip_prefix(&format!("{TEMPLATE}_")).unwrap_or(name);
    let before_number =
        name.split(|c: char| c.is_ascii_digit()).next()?.trim_end_matches(['-', '_']);
    let has_number = name.contains(|c: char| c.is_ascii_digit());
    SITES.iter().find(|site| {
        name.starts_with(site.name) || (has_number && site.short_names.contains(&before_number))
    })
}
