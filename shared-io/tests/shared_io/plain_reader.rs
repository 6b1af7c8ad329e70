//! What `Reader` should do, with the whole text at hand and no thought for speed.

const BLANKS: [char; 7] = [' ', '\t', '\n', '\x0b', '\x0c', '\r', '\x1a'];

/// An `Err` is the text of the error.
pub struct PlainReader<'a> {
    text: &'a str,
    position: usize,
    item_position: usize,
}

impl<'a> PlainReader<'a> {
    pub fn new(text: &'a str) -> Self {
        PlainReader { text, position: 0, item_position: 0 }
    }

    pub fn int(&mut self) -> Result<i32, String> {
        self.word()?.parse().map_err(|_| self.error("expected an integer (i32)"))
    }

    pub fn word(&mut self) -> Result<&'a str, String> {
        self.expect_more()?;
        Ok(self.take_through(&BLANKS))
    }

    pub fn line(&mut self) -> Result<&'a str, String> {
        self.expect_more()?;
        Ok(self.take_through(&['\n']).trim_end_matches(BLANKS))
    }

    pub fn raw_line(&mut self) -> Option<&'a str> {
        let is_begun = self.position > 0 && !self.text[..self.position].ends_with('\n');
        if self.rest().is_empty() || (self.rest() == "\x1a" && !is_begun) {
            self.item_position = self.position;
            return None;
        }
        let line = self.take_through(&['\n']);
        if is_begun && line.trim_matches(BLANKS).is_empty() {
            return self.raw_line();
        }
        Some(line.strip_suffix(['\r', '\x1a']).unwrap_or(line))
    }

    pub fn at_end(&mut self) -> bool {
        self.position = self.text.len() - self.rest().trim_start_matches(BLANKS).len();
        self.item_position = self.position;
        self.rest().is_empty()
    }

    pub fn error(&self, why: &str) -> String {
        let before = &self.text[..self.item_position];
        let line = before.split('\n').count();
        let column = before.rsplit('\n').next().unwrap().len() + 1;
        format!("line {line}, column {column}: {why}")
    }

    fn expect_more(&mut self) -> Result<(), String> {
        if self.at_end() {
            return Err(self.error("unexpected end of input"));
        }
        Ok(())
    }

    fn take_through(&mut self, ends: &[char]) -> &'a str {
        let (item, after) = self.rest().split_once(ends).unwrap_or((self.rest(), ""));
        self.item_position = self.position;
        self.position = self.text.len() - after.len();
        item
    }

    fn rest(&self) -> &'a str {
        &self.text[self.position..]
    }
}
