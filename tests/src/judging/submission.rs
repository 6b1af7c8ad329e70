//! Every program that judging a problem takes. They are built side by side.

use super::builder::Builder;
use super::compare::Rules;
use super::program::{Program, Role};
use super::report;
use super::sandbox::Sandbox;
use crate::base::failure::Failure;
use crate::base::scratch::Scratch;
use crate::base::workspace::Workspace;
use crate::harness::Harness;
use crate::paste::compiler::Profile;
use crate::paste::msrv;
use crate::problem::cases::Case;
use crate::problem::Problem;
use std::sync::Arc;
use std::thread::{self, ScopedJoinHandle};

pub struct Submission {
    pub problem: Problem,
    pub harness: &'static dyn Harness,
    /// What the user hands in. This very text was compiled.
    pub paste: String,
    /// Such as `rustc 1.73.0, edition 2021`.
    pub built_with: String,
    pub warnings: Vec<String>,
    pub judged: Program,
    /// `None` if it would add nothing, or does not compile.
    pub checked: Option<Program>,
    pub local: Option<Program>,
    pub checker: Option<Program>,
    pub interactor: Option<Program>,
    pub sandbox: Sandbox,
    /// Holds the programs, where another run cannot swap them.
    pub home: Arc<Scratch>,
}

impl Submission {
    /// `cases` tell the harness what the solution will be asked.
    pub fn build(
        workspace: &Workspace,
        problem: &Problem,
        cases: &[Case],
    ) -> Result<Self, Failure> {
        report::progress(&format!("building {}", problem.name));
        let site = problem.site;
        let builder = Builder::new(workspace, problem)?;
        let compiler = &builder.compiler;
        // A compile error ends it here, before another build would meet the same error.
        let (paste, judged) = builder.start_paste(cases, Profile::Judged)?;
        let flags = builder.flags(&paste, Profile::Judged);
        let (checker_option, checker_file) = match problem.checker.as_deref() {
            Some(option) if option.starts_with('-') => (Some(option.to_owned()), None),
            file => (None, file),
        };
        let interactor_file = problem.interactor.as_deref();

        thread::scope(|scope| {
            // A build without optimisation has the checks already.
            let checked = scope.spawn(|| (site.opt_level > 0).then(|| builder.checked(&paste)));
            let too_new =
                scope.spawn(|| msrv::warnings(workspace, compiler, site, &paste.source, &flags));
            let local = scope.spawn(|| problem.has_local_program.then(|| builder.local()));
            let checker = scope.spawn(|| builder.named(Role::Checker, checker_file));
            let interactor = scope.spawn(|| builder.named(Role::Interactor, interactor_file));
            let sandbox = scope.spawn(|| Sandbox::new(workspace, compiler));

            let judged = builder.finish(Role::Paste, &paste, judged)?;
            let local = join(local).transpose()?;
            let checker_by_option = checker_option.map(|option| {
                let own_program = local.as_ref().unwrap_or(&judged).clone();
                Program { role: Role::Checker, option: Some(option), ..own_program }
            });

            let mut warnings = [&join(too_new)[..], &paste.warnings, &problem.warnings].concat();
            let checked = join(checked).transpose().unwrap_or_else(|failure| {
                warnings.push(failure.reason);
                None
            });
            let edition = compiler.nearest_edition(site.edition);
            if edition != site.edition {
                warnings.push(format!(
                    "{} is too old for {}'s edition, so edition {edition} was used",
                    compiler.version(),
                    site.name
                ));
            }
            Ok(Submission {
                problem: problem.clone(),
                harness: builder.harness,
                paste: paste.text.clone(),
                built_with: format!("{}, edition {edition}", compiler.version()),
                warnings,
                judged,
                checked,
                local,
                checker: join(checker)?.or(checker_by_option),
                interactor: join(interactor)?,
                sandbox: join(sandbox)?,
                home: builder.home.clone(),
            })
        })
    }

    pub fn rules(&self) -> Rules {
        Rules { comparison: self.problem.comparison, tolerance: self.problem.tolerance }
    }
}

fn join<T>(handle: ScopedJoinHandle<T>) -> T {
    handle.join().expect("building does not panic")
}
