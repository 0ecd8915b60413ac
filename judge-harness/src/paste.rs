//! Reads pasted or typed text of any length from a terminal in raw mode.

use crate::text::{escape, width};
use std::io::{self, BufRead, Write};

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const ESCAPE: u8 = 0x1b;

/// The text up to Ctrl-D, with a newline at its end. `None` at Ctrl-C or a closed terminal.
pub fn read(
    prompt: &str,
    keys: &mut impl BufRead,
    screen: &mut impl Write,
) -> io::Result<Option<Vec<u8>>> {
    write!(screen, "{prompt}\r\n")?;
    let mut editor = Editor::default();
    let ending = loop {
        let pressed = keys.fill_buf()?;
        let count = pressed.iter().take_while(|&&key| key != CTRL_C && key != CTRL_D).count();
        pressed[..count].iter().for_each(|&key| editor.press(key));
        let (ending, closed) = (pressed.get(count).copied(), pressed.is_empty());
        keys.consume(count + usize::from(ending.is_some()));
        if closed || ending.is_some() {
            break ending;
        }
        screen.write_all(std::mem::take(&mut editor.echo).as_bytes())?;
    };
    if editor.text.last().is_some_and(|&byte| byte != b'\n') {
        editor.add(b'\n');
    }
    screen.write_all(editor.echo.as_bytes())?;
    Ok((ending == Some(CTRL_D)).then_some(editor.text))
}

#[derive(Default)]
struct Editor {
    text: Vec<u8>,
    /// What the screen has yet to show.
    echo: String,
    previous_key: u8,
    in_sequence: bool,
}

impl Editor {
    fn press(&mut self, key: u8) {
        match (std::mem::replace(&mut self.previous_key, key), key) {
            // An arrow key, or a marker around a paste, is a sequence that is no part of the text.
            _ if self.in_sequence => self.in_sequence = (0x20..0x40).contains(&key),
            (ESCAPE, b'[' | b'O') => self.in_sequence = true,
            (_, ESCAPE) | (b'\r', b'\n') => {}
            (_, b'\r') => self.add(b'\n'),
            (_, 0x08 | 0x7f) => self.erase(),
            _ => self.add(key),
        }
    }

    /// Where the last character starts.
    fn last_start(&self) -> usize {
        let continuing = self.text.iter().rev().take(3).take_while(|&&byte| byte & 0xc0 == 0x80);
        self.text.len().saturating_sub(1 + continuing.count())
    }

    fn add(&mut self, byte: u8) {
        self.text.push(byte);
        // A character is shown once all its bytes are there.
        match std::str::from_utf8(&self.text[self.last_start()..]) {
            Ok("\n") => self.echo += "\r\n",
            Ok(character) => self.echo += &escape(character),
            Err(_) => {}
        }
    }

    fn erase(&mut self) {
        if self.text.last().is_some_and(|&byte| byte != b'\n') {
            let character = self.text.split_off(self.last_start());
            self.echo += &"\x08 \x08".repeat(width(&escape(character)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &str) -> Option<String> {
        let mut keys = io::BufReader::with_capacity(2, keys.as_bytes());
        read("", &mut keys, &mut io::sink()).unwrap().map(|text| String::from_utf8(text).unwrap())
    }

    #[test]
    fn blank_and_long_lines_survive() {
        let long = "가 ".repeat(5000);
        assert_eq!(typed(&format!("\r1\r\r\n{long}\x04later")), Some(format!("\n1\n\n{long}\n")));
    }

    #[test]
    fn editing_keys_are_no_part_of_the_text() {
        assert_eq!(typed("\x1b[200~1\x1b[201~가\x7f\x1b[A\x1bOB2\r\x7f\x04").unwrap(), "12\n");
    }

    #[test]
    fn ctrl_c_and_a_closed_terminal_cancel() {
        assert_eq!([typed("1\x03\x04"), typed("1")], [None, None]);
    }
}
