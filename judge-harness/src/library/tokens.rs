//! Splits Rust into tokens, so that a comment or a literal is never taken for code.

const KEYWORDS: &str =
    "_ abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self Self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";

/// A word, a literal, a lifetime, a mark, or a whole group in brackets. Comments are left out,
/// except for `//!` and `/*!`, which may stand only at the start of a module.
pub struct Token<'a> {
    /// Of a group, the opening bracket.
    pub text: &'a str,
    /// Byte offsets in the source. A group ends after its closing bracket.
    pub start: usize,
    pub end: usize,
    /// What a group holds.
    pub inner: Vec<Token<'a>>,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        let word = self.text.strip_prefix("r#").unwrap_or(self.text);
        !word.starts_with(|first: char| first.is_ascii_digit()) && word.chars().all(is_in_word)
    }

    pub fn is_inner_comment(&self) -> bool {
        self.text.starts_with("//!") || self.text.starts_with("/*!")
    }
}

/// Code that people write is less than thirty brackets deep.
pub const MOST_DEPTH: usize = 256;

#[derive(Debug, PartialEq)]
pub enum BadBracket {
    /// It has no partner.
    Lone {
        line: usize,
    },
    TooDeep {
        line: usize,
    },
}

pub fn is_identifier(text: &str) -> bool {
    let starts_well = text.starts_with(|first: char| !first.is_ascii_digit());
    starts_well
        && text.chars().all(is_in_word)
        && !KEYWORDS.split(' ').any(|keyword| keyword == text)
}

/// The texts of the tokens, for matching against a pattern.
pub fn texts<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().map(|token| token.text).collect()
}

pub fn tokenize(source: &str) -> Result<Vec<Token<'_>>, BadBracket> {
    let line_at = |offset: usize| 1 + source[..offset].matches('\n').count();
    let lone = |offset| BadBracket::Lone { line: line_at(offset) };
    let mut tokens = Vec::new();
    // For each open group, where its bracket is in `tokens`.
    let mut open: Vec<usize> = Vec::new();

    let mut end = 0;
    while let Some(gap) = source[end..].find(|character| !is_blank(character)) {
        let start = end + gap;
        end = start + token_length(&source[start..]);
        let token = Token { text: &source[start..end], start, end, inner: Vec::new() };
        let is_comment = token.text.starts_with("//") || token.text.starts_with("/*");

        match token.text {
            "(" | "[" | "{" if open.len() == MOST_DEPTH => {
                return Err(BadBracket::TooDeep { line: line_at(start) })
            }
            "(" | "[" | "{" => {
                open.push(tokens.len());
                tokens.push(token);
            }
            ")" | "]" | "}" => {
                let place = open.pop().ok_or_else(|| lone(start))?;
                tokens[place].inner = tokens.split_off(place + 1);
                tokens[place].end = end;
            }
            _ if is_comment && !token.is_inner_comment() => {}
            _ => tokens.push(token),
        }
    }

    match open.pop() {
        Some(place) => Err(lone(tokens[place].start)),
        None => Ok(tokens),
    }
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// What is not closed takes the rest of the text.
fn token_length(text: &str) -> usize {
    if let Some(length) = raw_string_length(text) {
        return length;
    }
    let start: Vec<char> = text.chars().take(3).collect();
    match start[..] {
        ['/', '/', ..] => text.find('\n').unwrap_or(text.len()),
        ['/', '*', ..] => block_comment_length(text),
        ['"', ..] => quoted_length(text, '"'),
        ['\'', '\\', _] | ['\'', _, '\''] => quoted_length(text, '\''),
        // Any other apostrophe starts a lifetime or a label.
        ['\'', ..] => 1 + word_length(&text[1..]),
        ['r', '#', ..] => 2 + word_length(&text[2..]),
        [':', ':', ..] | ['.', '.', ..] => 2,
        [first, ..] if !is_in_word(first) => first.len_utf8(),
        _ => word_length(text),
    }
}

fn word_length(text: &str) -> usize {
    text.find(|character| !is_in_word(character)).unwrap_or(text.len())
}

fn raw_string_length(text: &str) -> Option<usize> {
    let after_letters = text.strip_prefix(['b', 'c']).unwrap_or(text).strip_prefix('r')?;
    let hashes = after_letters.bytes().take_while(|&byte| byte == b'#').count();
    let content = after_letters[hashes..].strip_prefix('"')?;

    let closing = format!("\"{}", "#".repeat(hashes));
    let rest = content.split_once(&closing).map_or("", |(_, rest)| rest);
    Some(text.len() - rest.len())
}

fn block_comment_length(text: &str) -> usize {
    let mut depth = 0;
    let mut place = 0;
    while place < text.len() {
        match &text.as_bytes()[place..] {
            [b'/', b'*', ..] => {
                depth += 1;
                place += 2;
            }
            [b'*', b'/', ..] if depth == 1 => return place + 2,
            [b'*', b'/', ..] => {
                depth -= 1;
                place += 2;
            }
            _ => place += 1,
        }
    }
    text.len()
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (place, character) in text.char_indices().skip(1) {
        if character == quote && !is_escaped {
            return place + 1;
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_literal_or_a_lifetime_is_one_token_and_a_comment_is_none() {
        let whole = [
            r#""} \" // \\""#,
            r#"r"\""#,
            r###"br##"{ "# "##"###,
            "'}'",
            r"'\''",
            r"'\u{7d}'",
            "'\"'",
            "'한'",
            "'a",
            "r#type",
            "::",
        ];
        for token in whole {
            let source = format!("\u{feff}x /* {{ /* ' */ \" */ {token} // }}\r\ny");
            assert_eq!(texts(&tokenize(&source).unwrap()), ["x", token, "y"]);
        }
    }

    #[test]
    fn a_bracket_with_no_partner_or_too_deep_is_found() {
        assert_eq!(tokenize("{}\n}").err(), Some(BadBracket::Lone { line: 2 }));
        assert_eq!(tokenize("\n\n{ () \" }").err(), Some(BadBracket::Lone { line: 3 }));
        assert_eq!(tokenize(&"(".repeat(100_000)).err(), Some(BadBracket::TooDeep { line: 1 }));
    }
}
