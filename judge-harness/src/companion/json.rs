//! Reads JSON.

const MOST_DEPTH: usize = 16;

#[derive(Debug, PartialEq)]
pub enum Value {
    /// `true`, `false` or `null`, none of which matters here.
    Word,
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    pub fn member(&self, key: &str) -> Option<&Value> {
        let Value::Object(members) = self else { return None };
        members.iter().find(|(own, _)| own == key).map(|(_, value)| value)
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }
}

pub fn parse(text: &str) -> Result<Value, String> {
    let mut parser = Parser { rest: text };
    match parser.value(MOST_DEPTH) {
        Some(value) if parser.rest.trim().is_empty() => Ok(value),
        _ => Err(format!("its body is not JSON, or nests over {MOST_DEPTH} deep")),
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn next(&mut self) -> Option<char> {
        let character = self.rest.chars().next()?;
        self.rest = &self.rest[character.len_utf8()..];
        Some(character)
    }

    fn peek_past_blanks(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    fn expect(&mut self, mark: char) -> Option<()> {
        self.rest = self.rest.trim_start().strip_prefix(mark)?;
        Some(())
    }

    fn value(&mut self, depth_left: usize) -> Option<Value> {
        match self.peek_past_blanks()? {
            '"' => self.text().map(Value::Text),
            '[' | '{' if depth_left == 0 => None,
            '[' => self.items(']', |parser| parser.value(depth_left - 1)).map(Value::List),
            '{' => self.items('}', |parser| parser.member(depth_left - 1)).map(Value::Object),
            _ => self.word(),
        }
    }

    /// From an opening bracket through its `closing` one.
    fn items<T>(&mut self, closing: char, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        self.next();
        let mut items = Vec::new();
        while self.peek_past_blanks()? != closing {
            if !items.is_empty() {
                self.expect(',')?;
            }
            items.push(item(self)?);
        }
        self.next();
        Some(items)
    }

    fn member(&mut self, depth_left: usize) -> Option<(String, Value)> {
        let key = self.text()?;
        self.expect(':')?;
        Some((key, self.value(depth_left)?))
    }

    fn word(&mut self) -> Option<Value> {
        let ends_it = |character: char| character.is_whitespace() || ",]}".contains(character);
        let (word, rest) = self.rest.split_at(self.rest.find(ends_it).unwrap_or(self.rest.len()));
        self.rest = rest;
        match word {
            "true" | "false" | "null" => Some(Value::Word),
            _ => word.parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Number),
        }
    }

    /// An escape gives half of some characters, so the text is gathered as UTF-16.
    fn text(&mut self) -> Option<String> {
        self.expect('"')?;
        let mut units = Vec::new();
        loop {
            match self.next()? {
                '"' => return String::from_utf16(&units).ok(),
                '\\' => units.push(self.escape()?),
                character => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
            }
        }
    }

    fn escape(&mut self) -> Option<u16> {
        let meant = match self.next()? {
            'u' => {
                let digits = self.rest.get(..4)?;
                self.rest = &self.rest[4..];
                return u16::from_str_radix(digits, 16).ok();
            }
            'b' => '\x08',
            'f' => '\x0c',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            itself @ ('"' | '\\' | '/') => itself,
            _ => return None,
        };
        Some(meant as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_nest_and_escapes_are_undone() {
        let value =
            parse(r#" {"a": [-1.5e2, null, {}], "b": "가\n\"\u0041\ud83d\ude00"} "#).unwrap();
        let list = vec![Value::Number(-150.0), Value::Word, Value::Object(Vec::new())];
        assert_eq!(value.member("a"), Some(&Value::List(list)));
        assert_eq!(value.member("b").and_then(Value::text), Some("가\n\"A😀"));
    }

    #[test]
    fn anything_else_is_refused() {
        let deep = "[".repeat(17) + &"]".repeat(17);
        for text in
            ["", "{", "[1,]", "[1 2]", "{1:2}", "{} x", "NaN", r#""\ud83d""#, r#""\u12가""#, &deep]
        {
            assert!(parse(text).is_err(), "{text}");
        }
        assert!(parse(&deep[1..33]).is_ok());
    }
}
