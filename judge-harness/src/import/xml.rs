//! Looks up elements in a manifest. This is no XML parser: none of the elements that we use lies
//! inside another of its own name, so each one ends at the next end tag of that name.

const ENTITIES: [[&str; 2]; 5] =
    [["&lt;", "<"], ["&gt;", ">"], ["&quot;", "\""], ["&apos;", "'"], ["&amp;", "&"]];

#[derive(Clone, Copy, Default)]
pub struct Element<'a> {
    attributes: &'a str,
    body: &'a str,
}

pub fn without_comments(text: &str) -> String {
    let mut parts = text.split("<!--");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |kept, part| kept + part.split_once("-->").map_or("", |(_, after)| after))
}

impl<'a> Element<'a> {
    pub fn document(text: &'a str) -> Element<'a> {
        Element { attributes: "", body: text }
    }

    /// Those of this name, at any depth. One that is never closed is not among them.
    pub fn all(self, name: &str) -> Vec<Element<'a>> {
        let end_tag = format!("</{name}>");
        let mut elements = Vec::new();
        for (place, start_tag) in self.body.match_indices(&format!("<{name}")) {
            let rest = &self.body[place + start_tag.len()..];
            let is_whole_name =
                rest.starts_with(|next: char| next.is_whitespace() || "/>".contains(next));
            let Some((attributes, rest)) = split_at_tag_end(rest).filter(|_| is_whole_name) else {
                continue;
            };
            if attributes.ends_with('/') {
                elements.push(Element { attributes, body: "" });
            } else if let Some((body, _)) = rest.split_once(&end_tag) {
                elements.push(Element { attributes, body });
            }
        }
        elements
    }

    pub fn first(self, name: &str) -> Option<Element<'a>> {
        self.all(name).first().copied()
    }

    pub fn text(self) -> String {
        unescaped(self.body.trim())
    }

    /// One that is absent is empty.
    pub fn attribute(self, name: &str) -> String {
        let mut rest = self.attributes;
        while let Some((own_name, quoted)) = rest.split_once('=') {
            let mut characters = quoted.trim_start().chars();
            let quote = characters.next().unwrap_or_default();
            let (value, after) = characters.as_str().split_once(quote).unwrap_or_default();
            if own_name.trim() == name {
                return unescaped(value);
            }
            rest = after;
        }
        String::new()
    }
}

/// At the first `>` that is not in quotes.
fn split_at_tag_end(text: &str) -> Option<(&str, &str)> {
    let mut open_quote = None;
    for (place, character) in text.char_indices() {
        match (open_quote, character) {
            (None, '>') => return Some((&text[..place], &text[place + 1..])),
            (None, '"' | '\'') => open_quote = Some(character),
            (Some(quote), _) if quote == character => open_quote = None,
            _ => {}
        }
    }
    None
}

fn unescaped(text: &str) -> String {
    ENTITIES.iter().fold(text.to_owned(), |text, [entity, meant]| text.replace(entity, meant))
}

#[test]
fn elements_are_found_by_their_whole_name_and_outside_comments() {
    let text = without_comments(
        "<tests><test-count>2</test-count><!-- <test cmd='no'/> -->\
         <test description='cmd=\"x\" > y'\n cmd = \"gen n=&lt;5\"/><test>가</test></tests><open>",
    );
    let document = Element::document(&text);
    let tests = document.all("test");
    let commands: Vec<_> = tests.iter().map(|test| test.attribute("cmd")).collect();
    assert_eq!(commands, ["gen n=<5", ""]);
    assert_eq!(tests[1].text(), "가");
    assert!(document.first("open").is_none());
}
