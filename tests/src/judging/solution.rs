//! The one way in which a command loads a problem, and builds its Rust files.

use super::paste_folder;
use super::program::{Program, Role};
use super::test_set::{Inputs, TestSet};
use crate::base::failure::Failure;
use crate::base::scratch::Scratch;
use crate::base::workspace::Workspace;
use crate::build::compilation::Compilation;
use crate::build::compiler::{Compiler, Profile};
use crate::build::{Builder, Driver, Paste};
use crate::leetcode;
use crate::paste::bundle::Bundle;
use crate::problem::cases::Case;
use crate::problem::{targets, Problem};
use std::path::Path;

pub struct Solution<'a> {
    pub problem: Problem,
    pub tests: TestSet,
    pub bundle: Bundle,
    pub driver: Driver,
    pub builder: Builder<'a>,
    /// Holds the programs, where another run cannot swap them.
    pub home: Scratch,
}

impl<'a> Solution<'a> {
    /// If the problem is broken, its paste is withdrawn.
    pub fn load(workspace: &'a Workspace, name: &str, inputs: Inputs) -> Result<Self, Failure> {
        let loaded = match Problem::load(workspace, name) {
            Err(why) => Err(why.into()),
            Ok(problem) => match TestSet::load(workspace, &problem, inputs) {
                Ok(tests) => Solution::new(workspace, problem, tests),
                // A mistyped `CASE` or `CASES` says nothing against the paste.
                Err(why) if inputs.are_typed() => return Err(why.into()),
                Err(why) => Err(why.into()),
            },
        };
        if loaded.is_err() {
            paste_folder::keep_only(workspace, name, None)?;
        }
        loaded
    }

    /// Enough to build it, whatever is wrong with the cases and the limits.
    pub fn load_to_build(workspace: &'a Workspace, name: &str) -> Result<Self, Failure> {
        let problem = Problem::with_site_alone(workspace, name)?;
        let tests = TestSet::load(workspace, &problem, Inputs::AnyStored).unwrap_or_default();
        Solution::new(workspace, problem, tests)
    }

    fn new(
        workspace: &'a Workspace,
        mut problem: Problem,
        tests: TestSet,
    ) -> Result<Self, Failure> {
        targets::keep_own_entry_out_of_tests(&mut problem)?;
        let (bundle, driver) = read(workspace, &problem, &problem.solution(), &tests.cases)?;
        let compiler = Compiler::find(workspace, problem.site, problem.edition)?;
        let builder = Builder { workspace, site: problem.site, compiler };
        Ok(Solution {
            home: workspace.scratch(&problem.name)?,
            problem,
            tests,
            bundle,
            driver,
            builder,
        })
    }

    /// Returns once rustc has found no error in the paste.
    pub fn start(&self, profile: Profile) -> Result<(Paste, Compilation), Failure> {
        let started = self.builder.start(&self.bundle, &self.driver, profile);
        started.map_err(|failure| failure.of(Role::Paste.subject()))
    }

    pub fn finish(
        &self,
        role: Role,
        paste: &Paste,
        compilation: Compilation,
    ) -> Result<Program, Failure> {
        let path = compilation.finish(&self.home).map_err(|failure| failure.of(role.subject()))?;
        Ok(Program { source: paste.whole.clone(), ..Program::new(role, path) })
    }

    /// The paste, and one build of it.
    pub fn build(&self, profile: Profile) -> Result<(Paste, Program), Failure> {
        let (paste, compilation) = self.start(profile)?;
        let program = self.finish(Role::Paste, &paste, compilation)?;
        Ok((paste, program))
    }

    /// The checked build of a second solution.
    pub fn build_brute_force(&self, file: &Path) -> Result<Program, Failure> {
        let (bundle, driver) =
            read(self.builder.workspace, &self.problem, file, &self.tests.cases)?;
        self.build_other(Role::BruteForce, &self.builder, &bundle, &driver)
    }

    pub fn build_other(
        &self,
        role: Role,
        builder: &Builder,
        bundle: &Bundle,
        driver: &Driver,
    ) -> Result<Program, Failure> {
        let started = builder.start(bundle, driver, Profile::Checked);
        let (paste, compilation) = started.map_err(|failure| failure.of(role.subject()))?;
        self.finish(role, &paste, compilation)
    }
}

/// A solution with its libraries, and the driver that the site puts round it.
fn read(
    workspace: &Workspace,
    problem: &Problem,
    file: &Path,
    cases: &[Case],
) -> Result<(Bundle, Driver), Failure> {
    let mut bundle =
        Bundle::new(workspace, problem, file, Vec::new()).map_err(Failure::compile_error)?;
    let driver = match problem.site.has_driver {
        true => leetcode::driver::find(problem, &mut bundle, cases)?,
        false => Driver::default(),
    };
    Ok((bundle, driver))
}
