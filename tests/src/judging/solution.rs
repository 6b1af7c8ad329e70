//! A problem with all that judging it needs: its settings, its cases and its paste.

use super::paste_folder;
use super::test_set::{Inputs, TestSet};
use crate::base::failure::Failure;
use crate::base::scratch::Scratch;
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::build::Builder;
use crate::leetcode;
use crate::paste::bundle::Bundle;
use crate::problem::cases::Case;
use crate::problem::settings::Settings;
use crate::problem::{targets, Problem};
use std::path::Path;

pub struct Solution {
    pub problem: Problem,
    pub settings: Settings,
    pub tests: TestSet,
    pub bundle: Bundle,
    pub builder: Builder,
    /// Holds the programs, where another run cannot swap them.
    pub home: Scratch,
}

impl Solution {
    /// If the problem is broken, its paste is withdrawn.
    pub fn load(workspace: &Workspace, name: &str, inputs: Inputs) -> Result<Self, Failure> {
        let mut is_a_slip = false;
        let mut load = || {
            let mut problem = Problem::open(workspace, name)?;
            targets::keep_own_entry_out_of_tests(&mut problem)?;
            let settings = Settings::of(&problem)?;
            let tests = TestSet::load(&problem, &settings, inputs);
            // A mistyped `CASE` or `CASES` says nothing against the paste.
            is_a_slip = tests.is_err() && inputs.are_typed();
            let tests = tests?;
            let bundle = bundle_of(&problem, &problem.solution(), &tests.cases)?;
            let builder = Builder::new(workspace, problem.site, problem.edition)?;
            let home = workspace.scratch(name)?;
            Ok(Solution { problem, settings, tests, bundle, builder, home })
        };
        let loaded = load();
        if loaded.is_err() && !is_a_slip {
            paste_folder::keep_only(workspace, name, None)?;
        }
        loaded
    }

    pub fn stack_size(&self) -> u64 {
        self.settings.stack.unwrap_or(self.problem.site.stack.bytes())
    }

    pub fn withdraw_paste(&self) -> Result<()> {
        paste_folder::withdraw(&self.problem, &self.bundle.snapshot)
    }
}

/// A solution with its libraries, and the driver that the site puts around it.
pub fn bundle_of(problem: &Problem, file: &Path, cases: &[Case]) -> Result<Bundle, Failure> {
    let mut bundle = Bundle::new(problem, file, Vec::new()).map_err(Failure::compile_error)?;
    if problem.site.has_driver {
        bundle.driver = leetcode::driver::find(problem, &mut bundle, cases)?;
    }
    Ok(bundle)
}
