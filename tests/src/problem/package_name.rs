//! A copied folder keeps the package name of the original, and cargo then refuses the workspace.

use super::manifest::Manifest;
use crate::base::workspace::Workspace;

/// Says which lines to change, if this is such a copy.
pub fn clash(workspace: &Workspace, copy: &Manifest) -> Option<String> {
    let (old, new) = (copy.name(), workspace.show(&copy.folder));
    if old.is_empty() || old == new {
        return None;
    }
    let has_the_name = |other: &String| {
        let manifest = Manifest::read(&workspace.root.join(other));
        *other != new && manifest.is_ok_and(|manifest| manifest.name() == old)
    };
    let other = workspace.problems().ok()?.into_iter().find(has_the_name)?;
    let mut advice =
        format!("{new} has the same package name as {other}, and cargo does not allow that");
    for (number, line) in (1..).zip(copy.text.lines()) {
        let renamed = line.strip_prefix("name").map(|rest| rest.replacen(old, &new, 1));
        if let Some(rest) = renamed.filter(|rest| !line.ends_with(rest)) {
            advice += &format!("\nChange line {number} of {new}/Cargo.toml to: name{rest}");
        }
    }
    Some(advice)
}
