//! What a JSON or TOML text holds.

#[derive(Clone, PartialEq, Debug)]
pub enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Table(Vec<(String, Value)>),
}

/// Deeper nesting is refused, since reading it recurses.
pub const MOST_DEPTH: usize = 32;

impl Value {
    /// A number, `true` or `false`.
    pub fn of_word(word: &str) -> Option<Value> {
        word.parse().map(Value::Number).or(word.parse().map(Value::Bool)).ok()
    }

    /// A table's field, or else `Null`.
    pub fn get(&self, key: &str) -> &Value {
        let field = self.fields().iter().find(|(name, _)| name == key);
        field.map_or(&Value::Null, |(_, value)| value)
    }

    /// Empty unless this is a table.
    pub fn fields(&self) -> &[(String, Value)] {
        let Value::Table(fields) = self else { return &[] };
        fields
    }

    pub fn text(&self) -> Option<&str> {
        let Value::Text(text) = self else { return None };
        Some(text)
    }

    pub fn is_true(&self) -> bool {
        *self == Value::Bool(true)
    }

    pub fn number(&self) -> Option<f64> {
        let Value::Number(number) = self else { return None };
        Some(*number)
    }

    pub fn list(&self) -> Option<&[Value]> {
        let Value::List(items) = self else { return None };
        Some(items)
    }

    /// The texts in a list.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.list().unwrap_or_default().iter().filter_map(Value::text)
    }
}
