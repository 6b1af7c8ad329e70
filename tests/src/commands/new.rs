//! `new`: a working A + B to write a solution over.

use super::arguments::Arguments;
use super::creator::Creator;
use crate::base::terminal::say;
use crate::base::Result;
use crate::problem::sites::{self, Site, SITES};
use crate::problem::{is_template, TEMPLATE};
use crate::scaffold::draft::{Draft, Sample};
use crate::scaffold::names;

const USUAL_SITE: &str = "boj";

pub fn new(arguments: Arguments) -> Result<bool> {
    let name = arguments.get("P").ok_or("give the new problem a name, such as P=boj1000")?;
    let name = &name.to_ascii_lowercase();
    let site = arguments.get("SITE").or(implied_site(name)).unwrap_or(USUAL_SITE);
    let unknown = || format!("there is no site {site:?}. SITE must be one of {}", sites::names());
    let site = Site::named(site).ok_or_else(unknown)?;
    names::check(&arguments.workspace, name, site)?;

    let (input, expected, samples) = match site.has_driver {
        true => {
            ("Input: a = 1, b = 2\nOutput: 3\n", None, "examples, copied whole into sample-1.in")
        }
        false => ("1 2\n", Some("3\n"), "samples, as sample-1.in, sample-1.out and so on"),
    };
    let sample = Sample { input: input.into(), expected: expected.map(String::from) };
    let draft = Draft { samples: vec![sample], ..Draft::new(site) };
    let mut creator = Creator::new(&arguments.workspace);
    let template = creator.create(name, &draft)?;
    let start = template.map_or("It solves A + B".into(), |name| format!("It starts from {name}/"));
    say(match is_template(name) {
        true => {
            format!("created {name}/. New problems will start from its src/ and its dependencies.")
        }
        false => format!(
            "created {name}/ for the site {}. {start}. Now put in:
  {name}/src/solution.rs   your solution
  {name}/cases/            the statement's {samples}
  {name}/Cargo.toml        the limits
then: make copy P={name}",
            site.name
        ),
    });
    creator.finish();
    Ok(true)
}

/// The site of a name like `leetcode221`, `cf118a` or `template_atcoder`.
fn implied_site(name: &str) -> Option<&'static str> {
    let name = name.strip_prefix(&format!("{TEMPLATE}_")).unwrap_or(name);
    let before_number =
        name.split(|c: char| c.is_ascii_digit()).next()?.trim_end_matches(['-', '_']);
    let has_number = name.contains(|c: char| c.is_ascii_digit());
    let is_it = |site: &&Site| {
        name.starts_with(site.name) || (has_number && site.short_names.contains(&before_number))
    };
    SITES.iter().find(is_it).map(|site| site.name)
}
