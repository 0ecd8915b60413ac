//! An input, an answer or an output, wherever it is kept.

use super::LineBreaks;
use crate::error::{cannot, relative, Error, Result};
use crate::exec::{PrivateCopy, Slot};
use crate::workspace::files::{without_byte_order_mark, BYTE_ORDER_MARK};
use crate::workspace::{head_of, refuse_utf16, Case};
use std::fs::File;
use std::io::Read;
use std::path::Path;

#[derive(Clone, Copy)]
pub enum Text<'a> {
    /// A file as users save it. A byte-order mark is not part of its text.
    Saved(&'a Path),
    /// What a program printed, or what the harness made.
    Made(&'a [u8]),
}

/// What a solution is judged on.
#[derive(Clone, Copy)]
pub struct CaseText<'a> {
    pub input: Text<'a>,
    pub answer: Option<Text<'a>>,
    pub line_breaks: LineBreaks,
}

impl<'a> CaseText<'a> {
    pub fn saved(case: &'a Case) -> CaseText<'a> {
        CaseText {
            input: Text::Saved(&case.input),
            answer: case.answer.as_deref().map(Text::Saved),
            line_breaks: if case.is_found() { LineBreaks::Free } else { LineBreaks::Needed },
        }
    }

    pub fn made(input: &'a [u8], answer: Option<&'a [u8]>) -> CaseText<'a> {
        CaseText {
            input: Text::Made(input),
            answer: answer.map(Text::Made),
            line_breaks: LineBreaks::Free,
        }
    }
}

impl<'a> Text<'a> {
    pub fn open(self) -> Result<Box<dyn Read + 'a>> {
        let path = match self {
            Text::Saved(path) => path,
            Text::Made(bytes) => return Ok(Box::new(bytes)),
        };
        let mut file = File::open(path).map_err(cannot("read", path))?;

        let mut start = Vec::new();
        let mut mark = file.by_ref().take(BYTE_ORDER_MARK.len() as u64);
        mark.read_to_end(&mut start).map_err(cannot("read", path))?;
        refuse_utf16(path, &start)?;
        if start == BYTE_ORDER_MARK {
            start.clear();
        }
        Ok(Box::new(std::io::Cursor::new(start).chain(file)))
    }

    pub fn read(self) -> Result<Vec<u8>> {
        match self {
            Text::Made(bytes) => Ok(bytes.to_vec()),
            Text::Saved(path) => {
                let mut bytes = Vec::new();
                self.open()?.read_to_end(&mut bytes).map_err(cannot("read", path))?;
                Ok(bytes)
            }
        }
    }

    /// In bytes.
    pub fn length(self) -> u64 {
        match self {
            Text::Saved(path) => path.metadata().map_or(0, |file| file.len()),
            Text::Made(bytes) => bytes.len() as u64,
        }
    }

    /// Enough for an excerpt. A made text comes whole, since it is nowhere else to be found.
    pub fn excerpt(self) -> Vec<u8> {
        match self {
            Text::Saved(path) => without_byte_order_mark(&head_of(path)).to_vec(),
            Text::Made(bytes) => bytes.to_vec(),
        }
    }

    /// `name` tells it from the other files of the same run.
    pub fn copy_for_a_program(self, slot: &Slot, name: &str) -> Result<PrivateCopy> {
        slot.private_copy(name, &mut self.open()?, self.length())
    }

    /// Adds to a helper's fault that this text was the input.
    pub fn quote_as_input(self, fault: Error) -> Error {
        match self {
            Text::Saved(path) => {
                fault.quoting("case", relative(path)).quoting("input", self.excerpt())
            }
            Text::Made(bytes) => fault.on_input(bytes),
        }
    }
}
