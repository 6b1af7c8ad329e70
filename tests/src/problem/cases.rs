//! Finds the cases in a folder and its subfolders, however the archive that they came from
//! names them.

use crate::base::files::{about, read, size};
use crate::base::{is_number, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// What editors and merges leave beside a file.
const BACKUPS: [&str; 5] = ["~", "#", ".bak", ".orig", ".swp"];
/// The extensions of an archive's notes and programs, and the names of such files.
const NOTE_EXTENSIONS: &str =
    "c cc cfg cpp desc h hint hpp html ini interaction java jpeg jpg json \
    md pas pdf png py rs rst sh svg tex toml xml yaml yml";
const NOTE_NAMES: &str = "checker licence license makefile notes readme thumbs verifier";
/// What a Kattis package holds beside its cases: the samples as the statement prints them, and the
/// folders that test its validators.
const KATTIS_ENDINGS: [&str; 2] = [".statement", ".download"];
const KATTIS_FOLDERS: [&str; 4] =
    ["invalid_input", "invalid_output", "invalid_answer", "valid_output"];

/// The most bytes in the files of a small case, which is quick to run again.
const SMALL: u64 = 64 << 10;
/// How many cases stand in for the samples if a folder has none.
const STAND_INS: usize = 3;

#[derive(Clone)]
pub struct Case {
    /// As the user sees it.
    pub name: String,
    pub kind: Kind,
    pub input: PathBuf,
    /// A copy that the solution reads instead. A checker still gets `input`.
    pub crlf_input: Option<PathBuf>,
    /// An interactive case needs none, and LeetCode's may hold its own.
    pub expected: Option<PathBuf>,
}

/// It follows from the case's own folder, so it is the same for every command.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Kind {
    Sample,
    /// One of the first small cases of a folder that has no samples.
    StandIn,
    /// One that `make stress` has saved.
    Hack,
    /// Any other stored case.
    Other,
    /// From stdin, or from a generator.
    Unstored,
}

impl Case {
    pub fn unstored(name: String, input: PathBuf) -> Case {
        Case { name, kind: Kind::Unstored, input, crlf_input: None, expected: None }
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
enum Half {
    Input,
    Expected,
}

#[derive(Default)]
pub struct Found {
    /// Samples come first, and `2` before `10`.
    pub cases: Vec<Case>,
    /// The files that belong to no case, though the user may think that they do.
    pub strays: Vec<String>,
}

/// Every case, or only the `chosen` one. `NAME/2` chooses `NAME`, which may hold several examples.
pub fn find(folder: &Path, chosen: Option<&str>) -> Result<Found> {
    let mut files = Vec::new();
    list_files(folder, "", &mut Vec::new(), &mut files)?;
    files.sort();
    let mut found = Found::default();
    let mut halves: BTreeMap<String, [Vec<&str>; 2]> = BTreeMap::new();
    for file in &files {
        let is_polygon_input = || folder.join(format!("{file}.a")).exists();
        match classify(file).or_else(|| is_polygon_input().then(|| input(file))) {
            Some((name, half)) => halves.entry(name).or_default()[half as usize].push(file),
            None if chosen.is_some() || is_note(file) || is_for_generating(folder, file) => {}
            None => found.strays.push(file.clone()),
        }
    }
    halves.retain(|_, [inputs, expected]| {
        !expected.is_empty() || !is_for_generating(folder, inputs[0])
    });
    let mut halves = Vec::from_iter(halves);
    halves.sort_by_cached_key(|(name, _)| (!is_a_sample(name), natural_key(name)));
    let has_samples = halves.iter().any(|(name, _)| is_a_sample(name));
    let mut vacancies = if has_samples { 0 } else { STAND_INS };
    for (name, [inputs, expected]) in halves {
        let sizes = inputs.iter().chain(&expected).map(|file| size(&folder.join(file)));
        let mut kind = kind_of(&name);
        if kind == Kind::Other && vacancies > 0 && sizes.sum::<u64>() <= SMALL {
            kind = Kind::StandIn;
            vacancies -= 1;
        }
        let is_chosen = chosen.map_or(true, |chosen| {
            let holds_it = chosen.rsplit_once('/').is_some_and(|(file, _)| file == name);
            chosen == name || inputs.contains(&chosen) || holds_it
        });
        if !is_chosen {
            continue;
        }
        let Some(input) = only_one(folder, &inputs)? else {
            return Err(format!("{} is an expected output, but it has no input", expected[0]));
        };
        let expected = only_one(folder, &expected)?;
        found.cases.push(Case { name, kind, input, crlf_input: None, expected });
    }
    Ok(found)
}

fn is_a_sample(name: &str) -> bool {
    name.starts_with("sample")
}

fn kind_of(name: &str) -> Kind {
    if is_a_sample(name) {
        Kind::Sample
    } else if name.starts_with("hack-") {
        Kind::Hack
    } else {
        Kind::Other
    }
}

fn is_note(file: &str) -> bool {
    let name = file.rsplit('/').next().unwrap_or(file).to_ascii_lowercase();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    NOTE_EXTENSIONS.split(' ').any(|it| it == extension)
        || NOTE_NAMES.split(' ').any(|it| it == stem)
}

/// Library Checker makes its `in/` and `out/` from the `gen/` and `sol/` beside them.
fn is_for_generating(folder: &Path, file: &str) -> bool {
    let is_source = |it: &&Path| it.ends_with("gen") || it.ends_with("sol");
    let mut sources = Path::new(file).ancestors().skip(1).filter(is_source);
    sources.any(|source| folder.join(source).with_file_name("in").is_dir())
}

/// Lists files by their path from the top folder, with `/` between its parts.
fn list_files(
    folder: &Path,
    prefix: &str,
    ancestors: &mut Vec<PathBuf>,
    files: &mut Vec<String>,
) -> Result<()> {
    let real = folder.canonicalize().map_err(about(folder))?;
    // A link back up would list the same files without end.
    if ancestors.contains(&real) {
        return Ok(());
    }
    ancestors.push(real);
    for entry in fs::read_dir(folder).map_err(about(folder))? {
        let entry = entry.map_err(about(folder))?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // Archives made on macOS hold a hidden `._1.in` beside each `1.in`.
        if name.starts_with('.')
            || BACKUPS.iter().chain(&KATTIS_ENDINGS).any(|end| name.ends_with(end))
        {
            continue;
        }
        if !entry.path().is_dir() {
            files.push(format!("{prefix}{name}"));
        } else if !KATTIS_FOLDERS.contains(&name.trim_end_matches('s')) {
            list_files(&entry.path(), &format!("{prefix}{name}/"), ancestors, files)?;
        }
    }
    ancestors.pop();
    Ok(())
}

/// The case that a file belongs to, and which half of it the file is.
fn classify(file: &str) -> Option<(String, Half)> {
    let mut parts: Vec<&str> = file.split('/').collect();
    let file_name = parts.pop()?;
    let by_folder = take_marker(&mut parts);
    let (name, half) = match (by_file_name(file_name), by_folder) {
        (Some(known), _) => known,
        (None, Some(half)) => (file_name.trim_end_matches(".txt").to_owned(), half),
        // Polygon's inputs are bare numbers.
        (None, None) if is_number(file_name) => input(file_name),
        (None, None) => return None,
    };
    parts.push(&name);
    Some((parts.join("/"), half))
}

/// Knows `1.in`, `1.ans`, `1.a`, COCI's `name.out.1`, and looser names.
fn by_file_name(file_name: &str) -> Option<(String, Half)> {
    if let Some(name) = file_name.strip_suffix(".a") {
        return Some((name.into(), Half::Expected));
    }
    let mut extensions: Vec<&str> = file_name.split('.').collect();
    let stem = extensions.remove(0);
    if let Some(half) = take_marker(&mut extensions) {
        extensions.insert(0, stem);
        return Some((extensions.join("."), half));
    }
    let is_plain_text = extensions.iter().all(|&it| it == "txt" || is_number(it));
    by_stem(file_name.trim_end_matches(".txt")).filter(|_| is_plain_text)
}

/// Knows a marker as the first or the last word, as in `input1`, `ts1_output` and `I.2`.
fn by_stem(stem: &str) -> Option<(String, Half)> {
    let words: Vec<&str> =
        stem.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    let (word, half) = match words[..] {
        ["I"] => ("I", Half::Input),
        ["O"] => ("O", Half::Expected),
        _ => [words.first()?, words.last()?].iter().find_map(|&&it| Some((it, marker(it)?)))?,
    };
    let (before, after) =
        if stem.starts_with(word) { stem.split_once(word)? } else { stem.rsplit_once(word)? };
    Some((format!("{before}case{after}"), half))
}

/// Removes the last part that names a half.
fn take_marker(parts: &mut Vec<&str>) -> Option<Half> {
    let position = parts.iter().rposition(|part| marker(part).is_some())?;
    marker(parts.remove(position))
}

fn marker(word: &str) -> Option<Half> {
    match word.to_ascii_lowercase().as_str() {
        "in" | "inp" | "input" | "inputs" => Some(Half::Input),
        "out" | "output" | "outputs" | "ans" | "answer" | "answers" => Some(Half::Expected),
        _ => None,
    }
}

fn input(name: &str) -> (String, Half) {
    (name.into(), Half::Input)
}

/// The file for one half of a case. Two such files must agree, or one would be ignored.
fn only_one(folder: &Path, files: &[&str]) -> Result<Option<PathBuf>> {
    for pair in files.windows(2) {
        if read(&folder.join(pair[0]))? != read(&folder.join(pair[1]))? {
            return Err(format!("{} and {} belong to one case, but they differ", pair[0], pair[1]));
        }
    }
    Ok(files.first().map(|file| folder.join(file)))
}

/// The name with every number padded to one width.
fn natural_key(name: &str) -> String {
    let mut key = String::new();
    for piece in name.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let (number, rest) = piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
        let width = if number.is_empty() { 0 } else { 24 };
        key += &format!("{number:0>width$}{rest}");
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scratch::Scratch;

    /// Each case as its name, its input and its expected output. Every file holds its own name.
    fn found(files: &str, chosen: Option<&str>) -> Result<Vec<String>> {
        let folder = Scratch::new(&std::env::temp_dir(), "cases").unwrap();
        for file in files.split(' ') {
            folder.write(file, file).unwrap();
        }
        let content = |file: PathBuf| fs::read_to_string(file).unwrap();
        let describe = |Case { name, input, expected, .. }| {
            format!("{name} {} {}", content(input), expected.map_or("-".into(), content))
        };
        Ok(find(folder.folder(), chosen)?.cases.into_iter().map(describe).collect())
    }

    #[test]
    fn every_layout_is_paired() {
        for (name, files) in [
            ("a.b", "a.b.in a.b.ans"),
            ("A", "A.IN A.OUT"),
            ("secret/g/1", "secret/g/1.in secret/g/1.ans"),
            ("x.dummy.5a", "x.dummy.in.5a x.dummy.out.5a"),
            ("01", "01 01.a"),
            ("big", "big big.a"),
            ("t/a", "t/in/a.txt t/out/a.txt"),
            ("b", "in/b.in out/b.out"),
            ("case1", "input1.txt output1.txt"),
            ("main_case_2", "main_in_2 main_out_2.txt"),
            ("case.2", "I.2 O.2"),
            ("2", "inputs/2.txt answers/2.txt"),
        ] {
            let with_others =
                format!("{files} README.md notes-in-brief.txt input.py 1.desc g.yaml gen.py ._1.in 1.in.bak 1.in~");
            assert_eq!(found(&with_others, None), Ok(vec![format!("{name} {files}")]));
        }
    }

    #[test]
    fn half_a_case_is_never_passed_over() {
        for expected in ["2.out", "g/2.ans", "2.a", "x.out.2", "out/2.txt"] {
            let fault = format!("{expected} is an expected output, but it has no input");
            assert_eq!(found(&format!("1.in 1.out {expected}"), None), Err(fault));
        }
        for input in ["2.in", "2", "x.in.2", "in/2.txt", "2.in.gz", "2.in.txt"] {
            assert!(found(input, None).unwrap()[0].ends_with(&format!(" {input} -")));
        }
        assert!(found("1.in 1.out 1.ans", None).unwrap_err().starts_with("1.ans and 1.out"));
    }

    #[test]
    fn a_file_of_no_case_is_a_stray_unless_it_is_plainly_something_else() {
        let folder = Scratch::new(&std::env::temp_dir(), "strays").unwrap();
        let plain =
            "README Notes.txt g/1.desc .DS_Store 1.in~ #1.in# in/1.in gen/random sol/correct";
        let strays = ["1.expect", "g/sampleInput2.txt", "more.zip", "other/gen/data"];
        for file in plain.split(' ').chain(strays) {
            folder.write(file, "").unwrap();
        }
        assert_eq!(find(folder.folder(), None).unwrap().strays, strays);
    }

    #[test]
    fn the_inputs_of_library_checkers_generators_are_no_cases() {
        let cases = found("p/gen/a.in p/in/a.in p/out/a.out p/gen/b.in p/gen/b.out gen/c.in", None);
        let expected =
            ["gen/c gen/c.in -", "p/a p/in/a.in p/out/a.out", "p/gen/b p/gen/b.in p/gen/b.out"];
        assert_eq!(cases.unwrap(), expected);
    }

    #[test]
    fn samples_come_first_and_numbers_sort_by_value() {
        let cases = found("b1.in a10.in a2-10.in 10.in a2-9.in 9.in sample-1.in a02-11.in", None);
        let cases = cases.unwrap();
        let names: Vec<_> = cases.iter().filter_map(|case| case.split(' ').next()).collect();
        assert_eq!(names, ["sample-1", "9", "10", "a2-9", "a2-10", "a02-11", "a10", "b1"]);
    }

    #[test]
    fn the_first_small_cases_stand_in_for_samples_whichever_is_chosen() {
        use Kind::{Hack, Other, Sample, StandIn};
        let folder = Scratch::new(&std::env::temp_dir(), "kinds").unwrap();
        for file in ["1.in", "2.in", "3.in", "4.in", "5.in", "hack-1.in"] {
            folder.write(file, "").unwrap();
        }
        folder.write("1.out", vec![0; SMALL as usize + 1]).unwrap();
        let kinds = |chosen| -> Vec<Kind> {
            find(folder.folder(), chosen).unwrap().cases.iter().map(|case| case.kind).collect()
        };
        assert_eq!(kinds(None), [Other, StandIn, StandIn, StandIn, Other, Hack]);
        assert_eq!([kinds(Some("4")), kinds(Some("5"))], [[StandIn], [Other]]);
        folder.write("sample-1.in", "").unwrap();
        assert_eq!([kinds(Some("4")), kinds(Some("sample-1"))], [[Other], [Sample]]);
    }

    #[test]
    fn a_case_is_chosen_by_its_name_or_its_file() {
        for chosen in ["g/1", "g/1.in"] {
            assert_eq!(found("1.in 2.out g/1.in", Some(chosen)), Ok(vec!["g/1 g/1.in -".into()]));
        }
    }
}
