//! Finds the cases in a folder and its subfolders, however the archive that they came from
//! names them.

use crate::base::files::about;
use crate::base::Result;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// What editors and merges leave beside a file.
const BACKUPS: [&str; 4] = ["~", ".bak", ".orig", ".swp"];

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    /// An interactive case needs none, and LeetCode's may hold its own.
    pub expected: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
enum Half {
    Input,
    Answer,
}

/// Every case, or only the `chosen` one. Samples come first, and `2` before `10`.
pub fn find(folder: &Path, chosen: Option<&str>) -> Result<Vec<Case>> {
    let mut files = Vec::new();
    list_files(folder, "", &mut Vec::new(), &mut files)?;
    files.sort();
    let mut halves: BTreeMap<String, [Vec<&str>; 2]> = BTreeMap::new();
    for file in &files {
        let has_polygon_answer = || folder.join(format!("{file}.a")).exists();
        let known = classify(file).or_else(|| has_polygon_answer().then(|| input(file)));
        if let Some((name, half)) = known {
            halves.entry(name).or_default()[half as usize].push(file);
        }
    }
    let mut cases = Vec::new();
    for (name, [inputs, answers]) in halves {
        if chosen.is_some_and(|chosen| chosen != name && !inputs.contains(&chosen)) {
            continue;
        }
        let Some(input) = only_one(folder, &inputs)? else {
            return Err(format!("{} is an answer without an input", answers[0]));
        };
        cases.push(Case { name, input, expected: only_one(folder, &answers)? });
    }
    cases.sort_by_cached_key(|case| (!case.is_sample(), natural_key(&case.name)));
    Ok(cases)
}

impl Case {
    pub fn is_sample(&self) -> bool {
        self.name.starts_with("sample")
    }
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
        if name.starts_with('.') || BACKUPS.iter().any(|end| name.ends_with(end)) {
            continue;
        }
        if entry.path().is_dir() {
            list_files(&entry.path(), &format!("{prefix}{name}/"), ancestors, files)?;
        } else {
            files.push(format!("{prefix}{name}"));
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
        return Some((name.into(), Half::Answer));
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
        ["O"] => ("O", Half::Answer),
        _ => [words.first()?, words.last()?].iter().find_map(|&&it| Some((it, marker(it)?)))?,
    };
    let (before, after) =
        if stem.starts_with(word) { stem.split_once(word)? } else { stem.rsplit_once(word)? };
    Some((format!("{before}case{after}"), half))
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Removes the last part that names a half.
fn take_marker(parts: &mut Vec<&str>) -> Option<Half> {
    let position = parts.iter().rposition(|part| marker(part).is_some())?;
    marker(parts.remove(position))
}

fn marker(word: &str) -> Option<Half> {
    match word.to_ascii_lowercase().as_str() {
        "in" | "inp" | "input" | "inputs" => Some(Half::Input),
        "out" | "output" | "outputs" | "ans" | "answer" | "answers" => Some(Half::Answer),
        _ => None,
    }
}

fn input(name: &str) -> (String, Half) {
    (name.into(), Half::Input)
}

/// The file for one half of a case. Rivals must agree, or one would be passed over.
fn only_one(folder: &Path, files: &[&str]) -> Result<Option<PathBuf>> {
    let read = |file: &str| fs::read(folder.join(file)).map_err(about(file.as_ref()));
    for pair in files.windows(2) {
        if read(pair[0])? != read(pair[1])? {
            return Err(format!("{} and {} belong to one case, but differ", pair[0], pair[1]));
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
    use crate::base::files::Scratch;

    /// Each case as its name, its input and its answer. Every file holds its own name.
    fn found(files: &str, chosen: Option<&str>) -> Result<Vec<String>> {
        let folder = Scratch::new(&std::env::temp_dir(), "cases").unwrap();
        for file in files.split(' ') {
            folder.write(file, file).unwrap();
        }
        let content = |file: PathBuf| fs::read_to_string(file).unwrap();
        let describe = |Case { name, input, expected }| {
            format!("{name} {} {}", content(input), expected.map_or("-".into(), content))
        };
        Ok(find(folder.folder(), chosen)?.into_iter().map(describe).collect())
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
        for answer in ["2.out", "g/2.ans", "2.a", "x.out.2", "out/2.txt"] {
            let fault = format!("{answer} is an answer without an input");
            assert_eq!(found(&format!("1.in 1.out {answer}"), None), Err(fault));
        }
        for input in ["2.in", "2", "x.in.2", "in/2.txt", "2.in.gz", "2.in.txt"] {
            assert!(found(input, None).unwrap()[0].ends_with(&format!(" {input} -")));
        }
        assert!(found("1.in 1.out 1.ans", None).unwrap_err().starts_with("1.ans and 1.out"));
    }

    #[test]
    fn samples_come_first_and_numbers_sort_by_value() {
        let cases = found("b1.in a10.in a2-10.in 10.in a2-9.in 9.in sample-1.in a02-11.in", None);
        let cases = cases.unwrap();
        let names: Vec<_> = cases.iter().filter_map(|case| case.split(' ').next()).collect();
        assert_eq!(names, ["sample-1", "9", "10", "a2-9", "a2-10", "a02-11", "a10", "b1"]);
    }

    #[test]
    fn a_case_is_chosen_by_its_name_or_its_file() {
        for chosen in ["g/1", "g/1.in"] {
            assert_eq!(found("1.in 2.out g/1.in", Some(chosen)), Ok(vec!["g/1 g/1.in -".into()]));
        }
    }
}
