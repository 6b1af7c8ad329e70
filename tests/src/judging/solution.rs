//! The one way in which a command loads a problem.

use super::paste_folder;
use super::program::{Program, Role};
use super::test_set::{Inputs, TestSet};
use crate::base::failure::Failure;
use crate::base::scratch::Scratch;
use crate::base::workspace::Workspace;
use crate::build::compiler::Profile;
use crate::build::{Builder, Paste};
use crate::leetcode;
use crate::paste::bundle::Bundle;
use crate::problem::cases::Case;
use crate::problem::{targets, Problem};
use std::path::Path;

pub struct Solution {
    pub problem: Problem,
    pub tests: TestSet,
    pub bundle: Bundle,
    pub builder: Builder,
    /// Holds the programs, where another run cannot swap them.
    pub home: Scratch,
}

impl Solution {
    /// If the problem is broken, its paste is withdrawn.
    pub fn load(workspace: &Workspace, name: &str, inputs: Inputs) -> Result<Self, Failure> {
        let loaded = match Problem::load(workspace, name) {
            Err(why) => Err(why.into()),
            Ok(problem) => match TestSet::load(&problem, inputs) {
                Ok(tests) => Solution::new(problem, tests),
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
    pub fn load_to_build(workspace: &Workspace, name: &str) -> Result<Self, Failure> {
        let problem = Problem::with_site_alone(workspace, name)?;
        let tests = TestSet::load(&problem, Inputs::AnyStored).unwrap_or_default();
        Solution::new(problem, tests)
    }

    fn new(mut problem: Problem, tests: TestSet) -> Result<Self, Failure> {
        targets::keep_own_entry_out_of_tests(&mut problem)?;
        let bundle = bundle_of(&problem, &problem.solution(), &tests.cases)?;
        let builder = Builder::new(&problem.workspace, problem.site, problem.edition)?;
        let home = problem.workspace.scratch(&problem.name)?;
        Ok(Solution { problem, tests, bundle, builder, home })
    }

    /// The paste, and one build of it.
    pub fn build(&self, profile: Profile) -> Result<(Paste, Program), Failure> {
        let built = self.builder.build(&self.bundle, profile, &self.home);
        let (paste, path) = built.map_err(|failure| failure.of(Role::Paste.subject()))?;
        let program = Program::of(&paste, Role::Paste, path);
        Ok((paste, program))
    }
}

/// A solution with its libraries, and the driver that the site puts round it.
pub fn bundle_of(problem: &Problem, file: &Path, cases: &[Case]) -> Result<Bundle, Failure> {
    let mut bundle = Bundle::new(problem, file, Vec::new()).map_err(Failure::compile_error)?;
    if problem.site.has_driver {
        bundle.driver = leetcode::driver::find(problem, &mut bundle, cases)?;
    }
    Ok(bundle)
}
