//! Reads pasted or typed text of any length from a terminal in raw mode.

use crate::error::{fault, Error, Result};
use crate::os::RawMode;
use crate::report::{escape, width};
use std::io::{self, BufRead, Write};

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const ESCAPE: u8 = 0x1b;
const DELETE: u8 = 0x7f;

/// It stays in raw mode between questions, so that nothing typed ahead is mangled.
pub struct Terminal {
    _raw: RawMode,
}

impl Terminal {
    pub fn open() -> Result<Terminal> {
        Ok(Terminal { _raw: RawMode::enter().map_err(unusable)? })
    }

    pub fn ask(&self, what: &str) -> Result<Vec<u8>> {
        let mut screen = io::stderr();
        write!(screen, "Paste or type {what}, then press Ctrl-D. Ctrl-C cancels.\r\n")
            .map_err(unusable)?;
        let text = read(&mut io::stdin().lock(), &mut screen).map_err(unusable)?;
        text.ok_or_else(|| fault!("cancelled"))
    }
}

fn unusable(cause: io::Error) -> Error {
    fault!("cannot use the terminal: {cause}")
}

/// The text up to Ctrl-D, with a newline at its end. `None` at Ctrl-C or a closed terminal.
fn read(keys: &mut impl BufRead, screen: &mut impl Write) -> io::Result<Option<Vec<u8>>> {
    let mut editor = Editor::default();
    let mut last_key = None;
    while last_key.is_none() {
        let pressed = keys.fill_buf()?;
        if pressed.is_empty() {
            break;
        }

        let count = pressed.iter().take_while(|&&key| key != CTRL_C && key != CTRL_D).count();
        for &key in &pressed[..count] {
            editor.press(key);
        }
        last_key = pressed.get(count).copied();
        keys.consume(count + usize::from(last_key.is_some()));
        editor.show(screen)?;
    }

    if editor.is_mid_line() {
        editor.add(b'\n');
        editor.show(screen)?;
    }
    Ok((last_key == Some(CTRL_D)).then_some(editor.text))
}

#[derive(Default)]
struct Editor {
    text: Vec<u8>,
    /// What the screen has yet to show.
    echo: String,
    previous_key: u8,
    /// An arrow key, or a marker around a paste, is a sequence that is no part of the text.
    in_sequence: bool,
}

impl Editor {
    fn press(&mut self, key: u8) {
        match key {
            _ if self.in_sequence => self.in_sequence = (0x20..0x40).contains(&key),
            b'[' | b'O' if self.previous_key == ESCAPE => self.in_sequence = true,
            ESCAPE => {}
            b'\n' if self.previous_key == b'\r' => {}
            b'\r' => self.add(b'\n'),
            BACKSPACE | DELETE => self.erase(),
            _ => self.add(key),
        }
        self.previous_key = key;
    }

    fn show(&mut self, screen: &mut impl Write) -> io::Result<()> {
        screen.write_all(self.echo.as_bytes())?;
        self.echo.clear();
        Ok(())
    }

    fn is_mid_line(&self) -> bool {
        self.text.last().is_some_and(|&byte| byte != b'\n')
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
        if self.is_mid_line() {
            let character = self.text.split_off(self.last_start());
            self.echo += &"\x08 \x08".repeat(width(&String::from_utf8_lossy(&character)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &str) -> Option<String> {
        let mut keys = io::BufReader::with_capacity(2, keys.as_bytes());
        read(&mut keys, &mut io::sink()).unwrap().map(|text| String::from_utf8(text).unwrap())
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
