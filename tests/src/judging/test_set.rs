//! The cases that a command judges, as programs get them: in plain UTF-8, under absolute paths,
//! and with nothing around them.

use crate::base::files::{about, holds_only_white_space, read};
use crate::base::scratch::Scratch;
use crate::base::{name_some, Result};
use crate::leetcode;
use crate::problem::cases::{self, Case};
use crate::problem::settings::Settings;
use crate::problem::Problem;
use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// What a command runs a solution on.
#[derive(Clone, Copy)]
pub enum Inputs<'a> {
    /// There must be some, and each must have its expected output.
    Cases(Selection<'a>),
    /// All of the problem's own cases, of which there may be none.
    AnyStored,
    /// The input of the case with this name.
    Named(&'a str),
    Stdin,
    /// Nothing if the program can read stdin by itself, and otherwise the same as `Stdin`.
    Terminal,
}

impl Inputs<'_> {
    /// Whether the user chose them, so that a fault in them may be a slip of the keys.
    pub fn are_typed(self) -> bool {
        !matches!(
            self,
            Inputs::AnyStored | Inputs::Cases(Selection { outside: None, chosen: None, .. })
        )
    }
}

/// Which of the stored cases the user asks for. The default is all of the problem's own.
#[derive(Clone, Copy, Default)]
pub struct Selection<'a> {
    /// The folder that `CASES` names.
    pub outside: Option<&'a str>,
    /// Whether the problem's own cases count beside those.
    pub keeps_own: bool,
    /// The one that `CASE` names.
    pub chosen: Option<&'a str>,
}

impl<'a> Selection<'a> {
    /// The selection that repeats one case of this one.
    pub fn only(self, case: &'a str) -> Selection<'a> {
        let folder = self.outside.unwrap_or_default().trim_end_matches('/');
        match case.strip_prefix(&format!("{folder}/")) {
            _ if !self.keeps_own => Selection { chosen: Some(case), ..self },
            Some(name) => Selection { chosen: Some(name), ..self },
            None => Selection { chosen: Some(case), ..Selection::default() },
        }
    }
}

#[derive(Default)]
pub struct TestSet {
    pub cases: Vec<Case>,
    pub warnings: Vec<String>,
    /// Holds the files that had to be rewritten.
    folders: Vec<Scratch>,
}

impl TestSet {
    pub fn load(problem: &Problem, settings: &Settings, inputs: Inputs) -> Result<TestSet> {
        let reads_stdin = !settings.has_named_files() && !leetcode::has_our_driver(problem);
        match inputs {
            Inputs::Cases(selection) => {
                TestSet::selected(problem, selection)?.whole(problem, settings)
            }
            Inputs::AnyStored => TestSet::stored(problem)?.whole(problem, settings),
            Inputs::Named(name) => TestSet::selected(problem, Selection::default().only(name)),
            Inputs::Terminal if reads_stdin => Ok(TestSet::default()),
            Inputs::Stdin | Inputs::Terminal => TestSet::of_stdin(problem),
        }
    }

    fn selected(problem: &Problem, selection: Selection) -> Result<TestSet> {
        let mut set = TestSet::default();
        let folder = selection.outside.map_or(problem.folder.join("cases"), expand_home);
        let mut prefix = String::new();
        if let Some(outside) = selection.outside.filter(|_| selection.keeps_own) {
            set = TestSet::stored(problem)?;
            prefix = format!("{}/", outside.trim_end_matches('/'));
        }
        let before = set.cases.len();
        // Git leaves out an empty folder, so the problem's own may be missing.
        if selection.outside.is_some() || folder.exists() {
            set.add_folder(problem, &folder, &prefix, selection.chosen)?;
        }
        if set.cases.len() == before {
            let wanted = selection.chosen.map_or("cases".into(), |name| format!("case {name:?}"));
            let folder = problem.workspace.show(&folder);
            return Err(format!("found no {wanted} in {folder}\n{}", set.warnings.join("\n")));
        }
        Ok(set)
    }

    pub fn stored(problem: &Problem) -> Result<TestSet> {
        let mut set = TestSet::default();
        let own = problem.folder.join("cases");
        if own.exists() {
            set.add_folder(problem, &own, "", None)?;
        }
        Ok(set)
    }

    /// A case that is not stored, and that needs no expected output.
    pub fn of(problem: &Problem, case: Case) -> Result<TestSet> {
        let mut set = TestSet::default();
        set.add(problem, case)?;
        Ok(set)
    }

    fn of_stdin(problem: &Problem) -> Result<TestSet> {
        let folder = problem.workspace.scratch("stdin")?;
        let input = folder.file("stdin");
        let copied =
            File::create(&input).and_then(|mut file| io::copy(&mut io::stdin(), &mut file));
        copied.map_err(about(&input))?;
        let mut set = TestSet::of(problem, Case::unstored("stdin".into(), input))?;
        set.folders.push(folder);
        Ok(set)
    }

    fn add_folder(
        &mut self,
        problem: &Problem,
        folder: &Path,
        prefix: &str,
        chosen: Option<&str>,
    ) -> Result<()> {
        let found = cases::find(folder, chosen)?;
        if !found.strays.is_empty() {
            self.warnings.push(format!(
                "some files in {} were not judged: {}\n\
                The runner knows cases by their names, such as 1.in and 1.out.",
                problem.workspace.show(folder),
                name_some(&found.strays)
            ));
        }
        for case in found.cases {
            let (name, before) = (format!("{prefix}{}", case.name), self.cases.len());
            let is_one_example =
                chosen.is_some_and(|chosen| chosen.starts_with(&format!("{name}/")));
            self.add(problem, Case { name, ..case })?;
            if is_one_example {
                let examples = self.cases.split_off(before);
                self.cases
                    .extend(examples.into_iter().filter(|it| Some(it.name.as_str()) == chosen));
            }
        }
        Ok(())
    }

    /// Fails for a case that would pass, or fail, whatever the solution does.
    pub fn whole(self, problem: &Problem, settings: &Settings) -> Result<TestSet> {
        // An interactor knows what is right by itself.
        if settings.interactor.is_some() {
            return Ok(self);
        }
        let needs_a_value = leetcode::has_our_driver(problem) && settings.checker.is_none();
        for Case { name, input, expected, .. } in &self.cases {
            let is_empty = expected.as_deref().map(holds_only_white_space).transpose()?;
            if is_empty == Some(true) && holds_only_white_space(input)? {
                return Err(format!("both files of the case {name} are empty. Are they saved?"));
            }
            if is_empty.map_or(true, |is_empty| is_empty && needs_a_value) {
                // `box/2` may be the second case in `box.in`.
                let file = match problem.site.has_driver && name.contains('/') {
                    true => "a .out file beside its .in file".into(),
                    false => format!("{name}.out"),
                };
                return Err(format!("the case {name} has no expected output, such as {file}"));
            }
        }
        Ok(self)
    }

    fn add(&mut self, problem: &Problem, case: Case) -> Result<()> {
        let folder = problem.workspace.scratch("case")?;
        let input = without_mark(&case.input, &folder, "input")?;
        let expected = case.expected.as_ref().map(|file| without_mark(file, &folder, "expected"));
        let plain = Case { input, expected: expected.transpose()?, ..case.clone() };
        let unpacked = match problem.site.has_driver {
            true => leetcode::unpack(problem, plain, &folder),
            false => Ok(vec![plain]),
        };
        self.cases.extend(unpacked.map_err(|why| format!("in the case {}, {why}", case.name))?);
        self.folders.push(folder);
        Ok(())
    }
}

/// Not every shell expands the `~` of `CASES=~/tests`.
fn expand_home(folder: &str) -> PathBuf {
    match (folder.strip_prefix("~/"), env::var_os("HOME")) {
        (Some(rest), Some(home)) => PathBuf::from(home).join(rest),
        _ => folder.into(),
    }
}

/// The file itself, or if it has a byte-order mark, a copy in plain UTF-8 called `name`.
fn without_mark(path: &Path, folder: &Scratch, name: &str) -> Result<PathBuf> {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(3).read_to_end(&mut start)).map_err(about(path))?;
    let from_utf16 = |order: fn([u8; 2]) -> u16| {
        let bytes = read(path)?;
        let units = bytes[2..].chunks_exact(2).map(|pair| order([pair[0], pair[1]]));
        folder.write(name, String::from_utf16_lossy(&units.collect::<Vec<_>>()))
    };
    match start[..] {
        [0xef, 0xbb, 0xbf] => folder.write(name, &read(path)?[3..]),
        [0xff, 0xfe, ..] => from_utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => from_utf16(u16::from_be_bytes),
        // Programs run in another folder.
        _ => path.canonicalize().map_err(about(path)),
    }
}
