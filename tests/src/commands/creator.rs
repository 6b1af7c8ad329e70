//! Creates the problems of one `new` or `receive`, each from the user's template if there is one.

use super::entries;
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::judging::report;
use crate::problem::settings::Settings;
use crate::problem::Problem;
use crate::scaffold::draft::Draft;
use crate::scaffold::template::Template;

pub struct Creator<'a> {
    pub workspace: &'a Workspace,
    /// The templates that it has used, and the problems that it has created.
    names: Vec<String>,
}

impl<'a> Creator<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        Creator { workspace, names: Vec::new() }
    }

    /// Returns the name of the template, if the problem starts from one.
    pub fn create(&mut self, name: &str, draft: &Draft) -> Result<Option<String>> {
        let template = Template::name_for(self.workspace, draft.site);
        if let Some(template) = template.clone().filter(|it| !self.names.contains(it)) {
            self.warn_of_faults(&template);
            entries::add_downloaded(self.workspace, &template);
            self.names.push(template);
        }
        let template = template.and_then(|name| Template::open(self.workspace, name));
        draft.write(self.workspace, name, template.as_ref())?;
        self.names.push(name.into());
        Ok(template.map(|template| template.name))
    }

    /// Lists the crates that need the network, now that no problem has to wait for that.
    pub fn finish(self) {
        entries::add_missing(self.workspace, &self.names);
    }

    /// A fault stops nothing, since a contest may just have begun.
    fn warn_of_faults(&self, template: &str) {
        match Problem::open(self.workspace, template).and_then(|problem| Settings::of(&problem)) {
            Ok(settings) => report::warn(settings.warnings),
            Err(why) => report::warn([format!("your template {template}/ has a fault: {why}")]),
        }
    }
}
