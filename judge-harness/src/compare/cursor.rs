//! A position in a stream, which can tell the line, column and surroundings of a marked place.

use std::io::{self, Read};

/// How many bytes ahead are always in view, unless the stream ends sooner.
pub const LOOKAHEAD: usize = 2048;
/// How many bytes a `Spot` keeps on each side.
const CONTEXT: usize = 200;
const CAPACITY: usize = 1 << 16;

#[derive(Clone, Debug, Default)]
pub struct Spot {
    pub place: Place,
    /// The rest of the line on each side, cut to `CONTEXT`. `after` is empty at the stream's end.
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

/// Counted from 1, and the column in characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Default for Place {
    fn default() -> Place {
        Place { line: 1, column: 1 }
    }
}

impl Place {
    fn after(self, text: &[u8]) -> Place {
        let characters = |text| count(text, |byte| byte & 0xc0 != 0x80);
        match count(text, |byte| byte == b'\n') {
            0 => Place { column: self.column + characters(text), ..self },
            lines => Place { line: self.line + lines, column: 1 + characters(last_line(text)) },
        }
    }
}

/// Sums in bytes, a block at a time, which the compiler turns into vector code.
fn count(text: &[u8], counts: impl Fn(u8) -> bool) -> usize {
    let in_block = |block: &[u8]| block.iter().map(|&byte| u8::from(counts(byte))).sum::<u8>();
    text.chunks(224).map(|block| usize::from(in_block(block))).sum()
}

fn last_line(text: &[u8]) -> &[u8] {
    text.rsplit(|&byte| byte == b'\n').next().unwrap_or_default()
}

enum Mark {
    At(usize),
    /// The marked place has left the buffer, so it was described before it went.
    Described(Spot),
}

pub struct Cursor<'a> {
    source: &'a mut dyn Read,
    buffer: Vec<u8>,
    position: usize,
    filled: usize,
    ended: bool,
    /// The place of `buffer[0]`.
    origin: Place,
    mark: Mark,
}

impl<'a> Cursor<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        // Most texts are tiny, so the buffer starts small.
        let (buffer, origin) = (vec![0; 2 * LOOKAHEAD], Place::default());
        Cursor { source, buffer, position: 0, filled: 0, ended: false, origin, mark: Mark::At(0) }
    }

    /// The bytes in view, from the position on.
    #[inline]
    pub fn ahead(&mut self) -> io::Result<&[u8]> {
        // The margin lets a mark within the lookahead be described.
        if self.filled - self.position < LOOKAHEAD + CONTEXT && !self.ended {
            self.refill()?;
        }
        Ok(&self.buffer[self.position..self.filled])
    }

    fn refill(&mut self) -> io::Result<()> {
        let dropped = self.position.saturating_sub(CONTEXT);
        self.mark = match self.mark {
            Mark::At(index) if index == self.position => Mark::At(index - dropped),
            _ => Mark::Described(self.marked()),
        };
        self.origin = self.origin.after(&self.buffer[..dropped]);
        self.forget(dropped);
        if self.filled > 0 {
            self.buffer.resize(CAPACITY, 0);
        }
        while self.filled - self.position < LOOKAHEAD + CONTEXT && !self.ended {
            let count = self.source.read(&mut self.buffer[self.filled..])?;
            (self.filled, self.ended) = (self.filled + count, count == 0);
        }
        Ok(())
    }

    /// Removes the buffer's first bytes, without counting them toward any place.
    pub fn forget(&mut self, count: usize) {
        self.buffer.copy_within(count..self.filled, 0);
        self.filled -= count;
        self.position = self.position.saturating_sub(count);
    }

    pub fn advance(&mut self, count: usize) {
        self.position += count;
    }

    /// Moves over the bytes that `take` accepts, and counts them.
    pub fn pass_while(&mut self, mut take: impl FnMut(u8) -> bool) -> io::Result<usize> {
        let mut total = 0;
        loop {
            let count = self.ahead()?.iter().take_while(|&&byte| take(byte)).count();
            self.advance(count);
            total += count;
            if count < LOOKAHEAD {
                return Ok(total);
            }
        }
    }

    pub fn mark(&mut self) {
        self.mark = Mark::At(self.position);
    }

    pub fn marked(&self) -> Spot {
        let mut index = match &self.mark {
            Mark::At(index) => *index,
            Mark::Described(spot) => return spot.clone(),
        };
        let text = &self.buffer[..self.filled];
        // Two characters may differ only in a later byte. The spot is where they start.
        let earliest = index.saturating_sub(3);
        while index > earliest
            && text[index - 1] >= 0x80
            && text.get(index).is_some_and(|byte| byte & 0xc0 == 0x80)
        {
            index -= 1;
        }
        let (before, after) = text.split_at(index);
        let after = after[..after.len().min(CONTEXT)].split_inclusive(|&byte| byte == b'\n').next();
        Spot {
            place: self.origin.after(before),
            before: last_line(&before[index.saturating_sub(CONTEXT)..]).to_vec(),
            after: after.unwrap_or_default().to_vec(),
        }
    }
}
