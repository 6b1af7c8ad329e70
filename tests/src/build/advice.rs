//! What the user should know about crates and editions, beside what rustc says.

use super::diagnostic::Diagnostic;
use super::Builder;
use crate::paste::bundle::Bundle;
use crate::paste::paths::crate_like_names;
use crate::paste::scanner::scan;
use crate::problem::sites::{Site, OTHER, SITES};
use crate::problem::supplied::Supplied;

/// How rustc, old and new, says that a crate is missing.
const MISSING_CRATE: [&str; 6] = [
    "rustc_private",
    "unlinked crate",
    "undeclared crate",
    "missing crate",
    "missing a crate",
    "find crate",
];

/// Where the manifests ask for something else than the site has, for a crate that the paste uses.
pub fn on_manifests(builder: &Builder, bundle: &Bundle, paste: &str) -> Vec<String> {
    let Builder { workspace, site, .. } = builder;
    let mut warnings = Vec::new();
    for listed in &bundle.published {
        let is_used = |it: &Supplied| crate_like_names(&scan(paste)).contains(it.name().as_str());
        let Some(Supplied { package, version, features }) = listed.on_site(site).filter(is_used)
        else {
            continue;
        };
        let (file, site) = (workspace.show(&listed.listed_in), site.name);
        let mut warn =
            |asked, has| warnings.push(format!("{file} asks for {asked}, but {site} {has}"));
        if let Some(asked) = listed.version.as_ref().filter(|it| !is_compatible(it, version)) {
            warn(format!("{package} {asked}"), format!("has {version}"));
        }
        let is_extra = |it: &&String| *it != "default" && !features.contains(&it.as_str());
        for feature in listed.features.iter().filter(is_extra) {
            warn(format!("the feature `{feature}` of {package}"), "may not turn it on".into());
        }
    }
    // Several manifests may inherit one entry from the workspace's.
    warnings.sort();
    warnings.dedup();
    warnings
}

/// Whether they agree up to the version's first number that is not 0, which is cargo's rule.
fn is_compatible(requirement: &str, version: &str) -> bool {
    let first = requirement.split(',').next().unwrap_or(requirement);
    let wanted = first.trim_start_matches(['^', '=', '~', ' ']).split('.').map(str::trim);
    for (wanted, number) in wanted.zip(version.split('.')) {
        // A range or a `*` leaves the version open.
        if wanted.parse::<u32>().is_err() {
            return true;
        }
        if wanted != number || number != "0" {
            return wanted == number;
        }
    }
    true
}

pub fn on_error(error: &Diagnostic, builder: &Builder, bundle: &Bundle) -> Option<String> {
    let of_driver = bundle.driver.advice.and_then(|advice| advice(&error.rendered));
    of_driver.map(String::from).or(on_missing_crate(error, builder.site, bundle)).or_else(|| {
        let (place, used) = (error.place.as_ref()?, builder.compiler.edition);
        let holders = bundle.editions.iter().filter(|it| place.starts_with(&format!("{}/", it.0)));
        let (library, own) = holders.max().filter(|(_, own)| *own != used)?;
        let fact =
            format!("{library} is written for edition {own}, but the paste has edition {used}");
        Some(fact + ". That may be the cause.")
    })
}

fn on_missing_crate(error: &Diagnostic, site: &Site, bundle: &Bundle) -> Option<String> {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| error.rendered.contains(phrase));
    let words = scan(&error.snippet);
    let name = words.iter().find(|it| it.is_word() && !matches!(it.text, "extern" | "crate"))?.text;
    let is_listed = bundle.published.iter().any(|it| it.name() == name);
    let (problem, lack) = (&bundle.problem, lack_of_a_crate(site));
    if is_listed && (says(&MISSING_CRATE) || error.message.ends_with(&format!("import `{name}`"))) {
        return Some(format!("You cannot use `{name}`, because {lack}"));
    }
    // If rustc can suggest an import or a similar name, that is the more likely cure.
    (says(&MISSING_CRATE) && !says(&["consider importing", "similar"])).then(|| {
        format!(
            "If `{name}` is a published crate, you cannot use it: {lack}\n\
            If it is a library of your own, run: cargo add -p {problem} --path FOLDER"
        )
    })
}

fn lack_of_a_crate(site: &Site) -> String {
    if site.name != OTHER.name {
        return format!("{} does not supply it.", site.name);
    }
    let suppliers = SITES.iter().filter(|site| !site.crates.is_empty()).map(|site| site.name);
    format!(
        "`site = \"other\"` supplies no crates.\n\
        If your judge has the crates of one of these, set `site` to it in Cargo.toml: {}.",
        Vec::from_iter(suppliers).join(", ")
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_compatible_as_cargo_has_it() {
        for pair in [
            ("0.5", "0.5.0"),
            ("=0.5.1", "0.5.0"),
            ("1.2", "1.11.2"),
            ("0.14.0", "0.14"),
            ("*", "2"),
        ] {
            assert!(is_compatible(pair.0, pair.1), "{pair:?}");
        }
        for pair in [("0.10", "0.14.0"), ("^0.8.5", "0.9.2"), ("1", "2.0.16"), ("0.1", "0.14")] {
            assert!(!is_compatible(pair.0, pair.1), "{pair:?}");
        }
    }
}
