//! From a solution to one file, and from that file to programs.

mod bundle;
pub mod compiler;
mod driver;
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
        check_length(&text, problem.site).map_err(Failure::compile_error)?;
        Ok(Paste { text, source: driver::surround(workspace, problem, bundled)? })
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

    /// A warning, if the paste may be too long for a site whose limit is unknown.
    pub fn doubt_about_length(&self, site: &Site) -> Option<String> {
        let length = self.text.len();
        let is_unknown = matches!(site.source_limit, SourceLimit::Unknown);
        (is_unknown && length > SMALLEST_SOURCE_LIMIT).then(|| {
            format!("the paste has {length} bytes, and some sites take {SMALLEST_SOURCE_LIMIT}")
        })
    }
}

fn check_length(text: &str, site: &Site) -> Result<()> {
    let (length, most, unit) = match site.source_limit {
        SourceLimit::Bytes(most) => (text.len(), most, "bytes"),
        SourceLimit::Characters(most) => (text.chars().count(), most, "characters"),
        SourceLimit::Unknown => return Ok(()),
    };
    if length > most {
        return Err(format!("the paste has {length} {unit}, and {} takes {most}", site.name));
    }
    Ok(())
}
