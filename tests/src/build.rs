//! From a text to a program. [`Builder`] is the way in.

mod advice;
mod cache;
pub mod cargo;
pub mod compilation;
pub mod compiler;
pub mod diagnostic;
mod msrv;
mod new_syntax;
pub mod objections;
mod site_crates;
mod windows;

use crate::base::failure::Failure;
use crate::base::scratch::Scratch;
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::paste::bundle::Bundle;
use crate::paste::source::Source;
use crate::problem::sites::Site;
use compilation::Compilation;
use compiler::{Compiler, Profile};
use diagnostic::Diagnostic;
use site_crates::SiteCrates;
use std::collections::BTreeSet;
use std::path::PathBuf;

/// One text that was made of a bundle.
pub struct Paste<'a> {
    pub bundle: &'a Bundle,
    /// What the user hands in.
    pub own: Source,
    /// What is compiled: the same, inside its driver.
    pub whole: Source,
    /// The flags that lead rustc to the site's crates.
    pub crate_flags: Vec<String>,
    pub warnings: Vec<String>,
}

#[derive(Clone)]
pub struct Builder {
    pub workspace: Workspace,
    pub site: &'static Site,
    pub compiler: Compiler,
}

impl Builder {
    pub fn new(
        workspace: &Workspace,
        site: &'static Site,
        edition: &'static str,
    ) -> Result<Builder> {
        let compiler = Compiler::find(workspace, site, edition)?;
        Ok(Builder { workspace: workspace.clone(), site, compiler })
    }

    /// Puts the program in `home`. The reason of a failure completes the sentence "the paste ...".
    pub fn build<'a>(
        &self,
        bundle: &'a Bundle,
        profile: Profile,
        home: &Scratch,
    ) -> Result<(Paste<'a>, PathBuf), Failure> {
        let (paste, compilation) = self.start(bundle, profile)?;
        Ok((paste, compilation.finish(home)?))
    }

    /// Returns as soon as rustc has checked the text. If rustc misses one of the site's crates, or
    /// a name that was trimmed from a library, the next try has that too.
    pub fn start<'a>(
        &self,
        bundle: &'a Bundle,
        profile: Profile,
    ) -> Result<(Paste<'a>, Compilation), Failure> {
        let driver = &bundle.driver;
        let mut crates = SiteCrates::open(self);
        let mut wanted = BTreeSet::new();
        let mut own = bundle.paste(&wanted);
        loop {
            let mut whole = driver.above.clone();
            whole.append(own.clone());
            whole.append(driver.below.clone());
            let text = own.text();
            let mut warnings = advice::on_manifests(self, bundle, &text);
            warnings.extend(self.compiler.warning.clone());
            let crate_flags = crates.flags(&text);
            let mut paste = Paste { bundle, own, whole, crate_flags, warnings };
            let compilation = self.compile(&paste, &paste.whole, profile)?;
            if !compilation.has_failed() {
                paste.warnings.extend(driver.warnings.clone());
                return Ok((paste, compilation));
            }
            own = paste.own;
            if crates.build_missing(&compilation.errors)? {
                continue;
            }
            wanted.extend(compilation.errors.iter().flat_map(Diagnostic::quoted_names));
            own = bundle.paste(&wanted);
            if own.text() == text {
                let errors = compilation.errors.iter();
                paste.warnings.extend(errors.filter_map(|it| advice::on_error(it, self, bundle)));
                return Err(compilation.failure(&paste.warnings));
            }
        }
    }

    /// `source` is the paste inside its driver, or a copy of that with changes.
    pub fn compile(&self, paste: &Paste, source: &Source, profile: Profile) -> Result<Compilation> {
        let flags = [self.compiler.flags(profile), paste.crate_flags.clone()].concat();
        let Bundle { problem, root, .. } = paste.bundle;
        Compilation::start(self, source, &flags, problem, (root, profile))
    }
}
