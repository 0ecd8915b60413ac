//! Reads the elements of a manifest, in one pass. What it does not understand is refused.

const ENTITIES: [[&str; 2]; 5] =
    [["&lt;", "<"], ["&gt;", ">"], ["&quot;", "\""], ["&apos;", "'"], ["&amp;", "&"]];
/// Polygon's elements are less than ten deep.
const MOST_DEPTH: usize = 64;

#[derive(Default)]
pub struct Element {
    name: String,
    attributes: String,
    text: String,
    children: Vec<Element>,
}

/// An element with no name, which holds all the others. The error is the cause, in words.
pub fn parse(mut rest: &str) -> Result<Element, String> {
    let mut current = Element::default();
    let mut around: Vec<Element> = Vec::new();

    while let Some((text, markup)) = rest.split_once('<') {
        current.text += text;
        let unfinished = || "it ends inside a tag".to_owned();
        if let Some(comment) = markup.strip_prefix("!--") {
            rest = comment.split_once("-->").ok_or_else(unfinished)?.1;
            continue;
        }
        if markup.starts_with('!') {
            return Err("it has a `<!` that starts no comment".to_owned());
        }

        let (tag, after) = split_at_tag_end(markup).ok_or_else(unfinished)?;
        rest = after;
        if tag.starts_with('?') {
            continue;
        }
        match tag.strip_prefix('/') {
            Some(name) if name.trim() != current.name => {
                return Err(format!("`<{}>` is not closed before `</{name}>`", current.name))
            }
            Some(_) => {}
            None => around.push(std::mem::replace(&mut current, Element::opened_by(tag))),
        }

        if around.len() > MOST_DEPTH {
            return Err(format!("its elements are over {MOST_DEPTH} deep, or are not closed"));
        }
        if tag.starts_with('/') || tag.ends_with('/') {
            let parent = around.pop().ok_or("it closes an element that is not open")?;
            let closed = std::mem::replace(&mut current, parent);
            current.children.push(closed);
        }
    }

    match around.is_empty() {
        true => Ok(current),
        false => Err(format!("`<{}>` is not closed", current.name)),
    }
}

impl Element {
    fn opened_by(tag: &str) -> Element {
        let tag = tag.trim_end_matches('/');
        let (name, attributes) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
        Element { name: name.to_owned(), attributes: attributes.to_owned(), ..Element::default() }
    }

    /// The outermost of this name, at any depth.
    pub fn all(&self, name: &str) -> Vec<&Element> {
        let mut found = Vec::new();
        for child in &self.children {
            match child.name == name {
                true => found.push(child),
                false => found.extend(child.all(name)),
            }
        }
        found
    }

    pub fn first(&self, name: &str) -> Option<&Element> {
        self.all(name).first().copied()
    }

    pub fn text(&self) -> String {
        unescaped(self.text.trim())
    }

    /// One that is absent is empty.
    pub fn attribute(&self, name: &str) -> String {
        let mut rest = self.attributes.as_str();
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
    let text = "<?xml?><tests><test-count>2</test-count><!-- <test cmd='no'/> -->\
                <test description='cmd=\"x\" > y'\n cmd = \"gen n=&lt;5\"/><test>가</test></tests>";
    let document = parse(text).unwrap();
    let tests = document.all("test");
    let commands: Vec<_> = tests.iter().map(|test| test.attribute("cmd")).collect();
    assert_eq!(commands, ["gen n=<5", ""]);
    assert_eq!(tests[1].text(), "가");
}

#[test]
fn what_is_not_whole_or_is_too_deep_is_refused() {
    let deep = "<a>".repeat(65) + &"</a>".repeat(65);
    for text in ["<a>", "<a><b></a>", "</a>", "</>", "<a", "<!-- a", "<![CDATA[a]]>", &deep] {
        assert!(parse(text).is_err(), "{text}");
    }
}
