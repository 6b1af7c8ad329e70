//! From a solution to one file, and from that file to programs.

mod bundle;
pub mod compiler;
mod driver;
mod library_paths;
mod method;
pub mod newer;
mod scanner;
pub mod source;
mod trim;

use crate::base::failure::Failure;
use crate::base::Result;
use crate::problem::sites::{Site, SourceLimit, SMALLEST_SOURCE_LIMIT};
use crate::problem::Problem;
use crate::Workspace;
pub use bundle::{bundle, Library};
use source::Source;

pub struct Paste {
    /// What the user hands in.
    pub text: String,
    /// What the judge compiles: that text, between hidden lines if the site has any.
    pub source: Source,
    pub warnings: Vec<String>,
}

impl Paste {
    pub fn new(
        workspace: &Workspace,
        problem: &Problem,
        library: Library,
    ) -> Result<Paste, Failure> {
        let solution = problem.folder.join("src/solution.rs");
        let bundled = bundle(workspace, &solution, library).map_err(Failure::compile_error)?;
        let text = bundled.text();
        let doubt = check_length(&text, problem.site).map_err(Failure::compile_error)?;
        let (source, mut warnings) = driver::surround(workspace, problem, bundled)?;
        warnings.extend(doubt);
        Ok(Paste { text, source, warnings })
    }

    /// Makes the paste and compiles it with `compile`. Should trimming have cut too much, it
    /// carries the whole library instead.
    pub fn build<T>(
        workspace: &Workspace,
        problem: &Problem,
        compile: impl Fn(&Source) -> Result<T>,
    ) -> Result<(Paste, T), Failure> {
        let trimmed = Paste::new(workspace, problem, Library::Trimmed)?;
        let mut errors = match compile(&trimmed.source) {
            Ok(built) => return Ok((trimmed, built)),
            Err(errors) => errors,
        };
        let whole = Paste::new(workspace, problem, Library::Whole).ok();
        if let Some(whole) = whole.filter(|whole| whole.text != trimmed.text) {
            match compile(&whole.source) {
                Ok(built) => return Ok((whole, built)),
                Err(fuller_errors) => errors = fuller_errors,
            }
        }
        if errors.contains(driver::HIDDEN_LINES) {
            errors = errors.replacen('\n', &format!("\n{}\n", driver::ADVICE), 1);
        }
        Err(Failure::compile_error(format!("the paste {errors}")))
    }
}

/// Refuses a paste that is too long, but only warns where the limit is a guess.
fn check_length(text: &str, site: &Site) -> Result<Option<String>> {
    let (length, most, unit) = match site.source_limit {
        SourceLimit::Bytes(most) => (text.len(), most, "bytes"),
        SourceLimit::Characters(most) => (text.chars().count(), most, "characters"),
        SourceLimit::Unknown => (text.len(), SMALLEST_SOURCE_LIMIT, "bytes"),
    };
    let size = format!("the paste has {length} {unit}");
    match site.source_limit {
        _ if length <= most => Ok(None),
        SourceLimit::Unknown => Ok(Some(format!("{size}, and some sites take {most}"))),
        _ => Err(format!("{size}, and {} takes {most}", site.name)),
    }
}
