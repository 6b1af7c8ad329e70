//! What may stand around the data: titles, a label, a code fence and a closing Ctrl-Z.

use super::text::Doubt;
use super::title::Titles;
use super::{Alphabet, Text};
use crate::Error;

/// More lines than this above the data are some other document.
const MOST_LINES_ABOVE: usize = 20;
const CTRL_Z: char = '\x1a';

/// The number and text of each line that was skipped as a title.
type Skipped = Vec<(u64, String)>;

impl Text {
    /// Reads the data with `parse`, skipping what stands above it and refusing what follows.
    /// Input that is being `typed` ends with the data's last line, so nobody needs Ctrl-D.
    pub fn framed<A: Alphabet, T>(
        &mut self,
        typed: bool,
        parse: impl FnOnce(&mut Text) -> Result<T, Error>,
    ) -> Result<(T, Skipped), Error> {
        self.typed = typed;
        let titles = Titles { is_cell: |c| A::cell(c).is_some() };
        let frame = Frame::open(self, titles)?;
        let data = parse(self)?;
        frame.close(self)?;
        Ok((data, frame.skipped))
    }
}

#[derive(Default)]
struct Frame {
    skipped: Skipped,
    fenced: bool,
}

impl Frame {
    /// Moves to the first character of the data.
    fn open(text: &mut Text, titles: Titles) -> Result<Frame, Error> {
        let mut frame = Frame::default();
        for _ in 0..MOST_LINES_ABOVE {
            text.skip_blank_lines()?;
            if eat_fence(text)? {
                frame.fenced = true;
                text.doubts.clear();
                skip_language(text, titles)?;
                continue;
            }
            let line = text.preview(1)?;
            if let Some(length) = titles.label_length(&line) {
                text.doubts.clear();
                skip_chars(text, length)?;
                break;
            }
            if !frame.skipped.is_empty() && is_underline(&line) {
                text.doubts.clear();
            } else if line.ends_with('\n') && titles.is_title(&line) {
                frame.note_title(text, titles, line.trim());
            } else if !is_empty_sheet_row(&line) {
                break;
            }
            text.skip(|c| c != '\n')?;
        }
        text.skip_blank_lines()?;
        if frame.skipped.is_empty() && matches!(text.peek()?, None | Some(CTRL_Z)) {
            return Err(text.error("the input is empty"));
        }
        Ok(frame)
    }

    fn note_title(&mut self, text: &mut Text, titles: Titles, title: &str) {
        let place = text.place();
        // `matrix =` on a line of its own is part of the data's form, not worth a mention.
        if !title.ends_with('=') {
            self.skipped.push((place.line, title.to_owned()));
        }
        if let Some(widths) = titles.widths_as_row(title) {
            text.doubts.push(Doubt { place, widths });
        }
    }

    fn close(&self, text: &mut Text) -> Result<(), Error> {
        let typed = text.typed;
        if typed && !self.fenced {
            text.skip_blanks()?;
        } else {
            text.skip_blank_lines()?;
        }
        eat_fence(text)?;
        text.skip(|c| matches!(c, ' ' | ',' | ';' | CTRL_Z) || (c == '\n' && !typed))?;
        match text.peek()? {
            None | Some('\n') => Ok(()),
            Some(_) => Err(text.unexpected("the end of the input after the last row")),
        }
    }
}

/// Whether the data stops here.
pub fn at_end_of_data(text: &mut Text) -> Result<bool, Error> {
    match text.peek()? {
        None | Some(CTRL_Z) => Ok(true),
        Some(',' | ';') if text.place().column == 1 => Ok(is_empty_sheet_row(&text.preview(1)?)),
        Some(_) => Ok(fence_length(text)? > 0),
    }
}

/// Spreadsheets save an empty row as `,,,`. Between rows it might mean zeros, and is refused.
fn is_empty_sheet_row(line: &str) -> bool {
    line.starts_with([',', ';']) && line.trim_start_matches([',', ';', ' ']) == "\n"
}

fn is_underline(line: &str) -> bool {
    let rule = line.trim_end();
    rule.len() >= 3 && rule.trim_start_matches(['-', '=']).is_empty()
}

fn fence_length(text: &mut Text) -> Result<usize, Error> {
    let Some(mark @ ('`' | '~')) = text.peek()? else { return Ok(0) };
    let length = text.preview(1)?.chars().take_while(|&c| c == mark).count();
    Ok(if length >= 3 { length } else { 0 })
}

fn eat_fence(text: &mut Text) -> Result<bool, Error> {
    let length = fence_length(text)?;
    skip_chars(text, length)?;
    Ok(length > 0)
}

/// Moves past the name that may follow an opening fence. The data may follow it too.
fn skip_language(text: &mut Text, titles: Titles) -> Result<(), Error> {
    text.skip_blanks()?;
    let on_same_line = text.peek()? != Some('\n');
    if on_same_line && titles.is_language(text.preview(1)?.trim_end()) {
        text.skip(|c| c != '\n')?;
    }
    Ok(())
}

fn skip_chars(text: &mut Text, count: usize) -> Result<(), Error> {
    for _ in 0..count {
        text.peek()?;
        text.advance();
    }
    Ok(())
}
