//! Looks up keys in a manifest. This is no general YAML parser: it knows maps, and values that are a
//! word, some words or a list of words. A value is read only when it is asked for, and any other form of
//! it is refused.

use super::listing::read_manifest;
use crate::error::{fault, relative, Error, Result};
use crate::sorting;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// They start an anchor, an alias, a tag, a map or a list.
const SPECIAL_STARTS: [char; 5] = ['&', '*', '!', '{', '['];

#[derive(Default)]
pub struct Map {
    file: PathBuf,
    /// By keys in lower case, as they are written but for comments.
    values: HashMap<String, String>,
}

impl Map {
    pub fn read(file: &Path) -> Result<Map> {
        let values = entries(&without_comments(&read_manifest(file)?));
        Ok(Map {
            file: file.to_owned(),
            values: values.ok_or_else(|| not_understood(file, "its layout"))?,
        })
    }

    pub fn keys(&self) -> Vec<&str> {
        sorting::distinct(
            self.values.keys().map(String::as_str).filter(|key| self.has(key)).collect(),
        )
    }

    /// Whether the key is there, even with an empty value.
    pub fn states(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    /// Whether the key is there with a value.
    pub fn has(&self, key: &str) -> bool {
        !["", "~", "null", "[]", "{}", "''", "\"\""].contains(&self.value(key).trim())
    }

    pub fn is_map(&self, key: &str) -> bool {
        self.has(key) && entries(self.value(key)).is_some()
    }

    pub fn map(&self, key: &str) -> Result<Map> {
        let values = if self.has(key) { entries(self.value(key)) } else { Some(HashMap::new()) };
        Ok(Map { file: self.file.clone(), values: values.ok_or_else(|| self.refusal(key))? })
    }

    pub fn words(&self, key: &str) -> Result<Vec<String>> {
        if !self.has(key) {
            return Ok(Vec::new());
        }
        words(self.value(key).trim()).filter(|_| !self.is_map(key)).ok_or_else(|| self.refusal(key))
    }

    /// Its words, in lower case and with a space between them.
    pub fn text(&self, key: &str) -> Result<String> {
        Ok(self.words(key)?.join(" ").to_lowercase())
    }

    fn value(&self, key: &str) -> &str {
        self.values.get(&key.to_lowercase()).map_or("", String::as_str)
    }

    fn refusal(&self, key: &str) -> Error {
        not_understood(&self.file, &format!("the value of `{key}`"))
    }
}

fn not_understood(file: &Path, part: &str) -> Error {
    fault!("{}: {part} is not understood", relative(file)).advising(
        "write it as plain `key: value` lines, with each key once and no anchors, and try again",
    )
}

fn without_comments(text: &str) -> String {
    let mut kept = String::new();
    for line in text.lines() {
        let is_comment = |&(place, mark): &(usize, char)| {
            mark == '#' && line[..place].chars().last().map_or(true, char::is_whitespace)
        };
        let line = line
            [..unquoted_marks(line).find(is_comment).map_or(line.len(), |(place, _)| place)]
            .trim_end();

        let is_start_mark = kept.is_empty() && (line == "---" || line.starts_with('%'));
        if !line.is_empty() && !is_start_mark && line != "..." {
            kept.extend([line, "\n"]);
        }
    }
    kept
}

/// The characters outside quotes, each with its place. A quote inside a word, as in `Bob's`, is none.
fn unquoted_marks(text: &str) -> impl Iterator<Item = (usize, char)> + '_ {
    let mut open_quote = None;
    let mut may_open = true;
    text.char_indices().filter(move |&(_, mark)| {
        let was_quoted = open_quote.is_some();
        match open_quote {
            Some(quote) if quote == mark => open_quote = None,
            None if may_open && matches!(mark, '"' | '\'') => open_quote = Some(mark),
            _ => {}
        }
        if !mark.is_whitespace() {
            may_open = ":,[{-".contains(mark);
        }
        !was_quoted && open_quote.is_none()
    })
}

fn entries(text: &str) -> Option<HashMap<String, String>> {
    let parts = match text.trim().strip_prefix('{') {
        Some(inside) => split_at_commas(inside.strip_suffix('}')?),
        None => split_at_keys(text)?,
    };

    let mut entries = HashMap::new();
    for part in parts {
        let is_end_of_key = |&(place, mark): &(usize, char)| {
            let is_spaced =
                part[place + mark.len_utf8()..].chars().next().map_or(true, char::is_whitespace);
            mark == ':' && (is_spaced || part[..place].ends_with(['"', '\'']))
        };
        let (colon, _) = unquoted_marks(part).find(is_end_of_key)?;
        let key = part[..colon].trim();
        if key.starts_with(SPECIAL_STARTS)
            || key.starts_with(['-', '?', '<', '>', '|'])
            || key.contains('\n')
        {
            return None;
        }

        let earlier = entries.insert(unquoted(key).to_lowercase(), part[colon + 1..].to_owned());
        if earlier.is_some() {
            return None;
        }
    }
    Some(entries)
}

/// Each line that is as far left as the first, with the lines that belong to it.
fn split_at_keys(text: &str) -> Option<Vec<&str>> {
    let text = text.trim_start_matches('\n');
    let indent = |line: &str| line.len() - line.trim_start().len();

    let mut parts = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for line in text.split_inclusive('\n') {
        if indent(line) < indent(text) {
            return None;
        }
        let goes_on = ["- ", "]", "}"].iter().any(|sign| line.trim_start().starts_with(sign));
        if indent(line) == indent(text) && !goes_on && end > 0 {
            parts.push(&text[start..end]);
            start = end;
        }
        end += line.len();
    }
    parts.extend((end > 0).then(|| &text[start..]));
    Some(parts)
}

/// The items between the brackets of a list or a map.
fn split_at_commas(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (place, mark) in unquoted_marks(text) {
        match mark {
            '[' | '{' => depth += 1,
            ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                parts.push(text[start..place].trim());
                start = place + 1;
            }
            _ => {}
        }
    }
    parts.extend(Some(text[start..].trim()).filter(|last| !last.is_empty()));
    parts
}

fn words(value: &str) -> Option<Vec<String>> {
    let items: Vec<&str> = if let Some(inside) = value.strip_prefix('[') {
        split_at_commas(inside.strip_suffix(']')?)
    } else if value.starts_with("- ") {
        value.lines().map(|line| line.trim().strip_prefix("- ")).collect::<Option<_>>()?
    } else if value.starts_with(['>', '|']) {
        value.split_whitespace().skip(1).collect()
    } else if value.starts_with(SPECIAL_STARTS) {
        return None;
    } else {
        return (!value.contains('\\'))
            .then(|| unquoted(value).split_whitespace().map(String::from).collect());
    };

    let word = |item: &str| {
        let word = unquoted(item.trim());
        let is_plain = !item.starts_with(SPECIAL_STARTS)
            && !word.is_empty()
            && !word.contains([' ', '\n', '\\']);
        is_plain.then(|| word.to_owned())
    };
    items.into_iter().map(word).collect()
}

fn unquoted(text: &str) -> &str {
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or(inside('\'')).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn map(text: &str) -> Option<Map> {
        Some(Map { file: PathBuf::new(), values: entries(&without_comments(text))? })
    }

    #[test]
    fn a_list_has_the_same_words_in_every_layout() {
        for value in [
            " float_tolerance 1e-6",
            " 'float_tolerance 1e-6' # why",
            " [float_tolerance, \"1e-6\"]",
            " [\n  float_tolerance,\n  1e-6,\n]",
            "\n  - float_tolerance\n\n# why\n  - 1e-6",
            "\n- float_tolerance\n- '1e-6'",
            " >\n  float_tolerance\n  1e-6",
        ] {
            let text =
                format!("---\nname: Bob's #1\n  args: no\n# args: no\nArgs:{value}\nnext: 1\n");
            assert_eq!(
                map(&text).unwrap().words("args").unwrap(),
                ["float_tolerance", "1e-6"],
                "{value}"
            );
        }
    }

    #[test]
    fn an_inner_key_gives_only_its_own_value() {
        for text in [
            "limits:\n  validation_memory: 9\n  time_limit:\n  more:\n    memory: 1\n  memory: 512",
            "  limits: {validation_memory: 9, time_limit: null, \"memory\":512}\n  name: x",
            "{\"name\": \"a, b: # c\",\n\"limits\": {\"memory\": 512}}",
        ] {
            let limits = map(text).unwrap().map("limits").unwrap();
            assert_eq!(limits.text("memory").unwrap(), "512", "{text}");
            assert!(!limits.has("time_limit"));
        }
    }

    #[test]
    fn any_other_form_is_refused_and_never_read_as_empty() {
        for text in [
            "- a: 1",
            "just words",
            "a: 1\na: 2",
            "a: 1\n---\nb: 2",
            "<<: *x",
            "{a: 1",
            "  a: 1\nb: 2",
        ] {
            assert!(map(text).is_none(), "{text}");
        }
        for value in
            ["*flags", "&flags a", "!!str a", "{b: c}", "\n  b: c", "[a, [b]]", "['a b']", "[a"]
        {
            assert!(map(&format!("a: {value}")).unwrap().words("a").is_err(), "{value}");
        }
        assert!(map("limits: *usual").unwrap().map("limits").is_err());
    }
}
