//! A position in a stream, with a view of the bytes ahead and one mark that can be described later.

use super::scan::run_length;
use super::spot::{Spot, TextBefore, CONTEXT};
use std::io::{self, Read};

/// How many bytes ahead are always in view, unless the stream ends sooner.
pub const LOOKAHEAD: usize = 2048;
/// Most texts are tiny, so the buffer starts small, and grows with each refill.
const FIRST_CAPACITY: usize = 2 * LOOKAHEAD;
const FULL_CAPACITY: usize = 1 << 18;

enum Mark {
    /// An index into the buffer.
    At(usize),
    /// The marked place has left the buffer, so it was described before it went.
    Described(Spot),
}

pub struct Cursor<'a> {
    source: &'a mut dyn Read,
    source_ended: bool,
    /// `buffer[position..filled]` is ahead. What is before it is kept to describe the mark.
    buffer: Vec<u8>,
    position: usize,
    filled: usize,
    /// Of `buffer[0]`.
    text_before: TextBefore,
    mark: Mark,
}

impl<'a> Cursor<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Cursor {
            source,
            source_ended: false,
            buffer: vec![0; FIRST_CAPACITY],
            position: 0,
            filled: 0,
            text_before: TextBefore::default(),
            mark: Mark::At(0),
        }
    }

    /// The bytes in view, from the position on.
    #[inline(always)]
    pub fn ahead(&mut self) -> io::Result<&[u8]> {
        if self.needs_more() {
            self.refill()?;
        }
        Ok(&self.buffer.as_slice()[self.position..self.filled])
    }

    pub fn advance(&mut self, count: usize) {
        self.position += count;
    }

    /// Moves over a run of `wanted` bytes, and shows it to `visit` in one piece or several.
    #[inline(always)] // Most runs are a few bytes, so a call would cost more than the work.
    pub fn pass_while(
        &mut self,
        wanted: impl Fn(u8) -> bool,
        mut visit: impl FnMut(&[u8]),
    ) -> io::Result<()> {
        loop {
            let ahead = self.ahead()?;
            let count = run_length(ahead, &wanted);

            visit(&ahead[..count]);
            self.advance(count);

            // Only a run that fills the view can go on beyond it.
            if count < LOOKAHEAD {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    pub fn mark(&mut self) {
        self.mark = Mark::At(self.position);
    }

    pub fn marked(&self) -> Spot {
        match &self.mark {
            Mark::At(index) => Spot::within(&self.buffer[..self.filled], self.text_before, *index),
            Mark::Described(spot) => spot.clone(),
        }
    }

    #[inline(always)]
    fn needs_more(&self) -> bool {
        // The margin lets a mark within the lookahead be described.
        self.filled - self.position < LOOKAHEAD + CONTEXT && !self.source_ended
    }

    fn refill(&mut self) -> io::Result<()> {
        self.drop_passed_text();

        let first_fill = self.filled == 0;
        if !first_fill {
            self.buffer.resize(FULL_CAPACITY.min(4 * self.buffer.len()), 0);
        }

        while self.needs_more() {
            let count = self.source.read(&mut self.buffer[self.filled..])?;
            self.filled += count;
            self.source_ended = count == 0;
        }
        Ok(())
    }

    /// Makes room, but keeps enough behind the position to describe a mark there.
    fn drop_passed_text(&mut self) {
        let count = self.position.saturating_sub(CONTEXT);

        self.mark = match self.mark {
            Mark::At(index) if index == self.position => Mark::At(index - count),
            _ => Mark::Described(self.marked()),
        };
        self.text_before = self.text_before.after(&self.buffer[..count]);

        self.buffer.copy_within(count..self.filled, 0);
        self.filled -= count;
        self.position -= count;
    }
}
