//! A runner's way to the harness.

use super::messages::{Outbox, Reply};
use super::Side;
use crate::os;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;

const OUTBOX_BYTES: usize = 1 << 14;

pub struct Relay {
    harness: File,
    outbox: Outbox,
}

impl Relay {
    pub fn on_stdout() -> io::Result<Relay> {
        let harness = io::stdout().as_fd().try_clone_to_owned()?.into();
        Ok(Relay { harness, outbox: Outbox::default() })
    }

    /// Sends `reply` at once, after all that waits.
    pub fn tell(&mut self, reply: Reply) -> io::Result<()> {
        self.outbox.reply(reply);
        self.send()
    }

    /// Sends `reply` and the bytes that it announces, now or with the next.
    pub fn queue(&mut self, reply: Reply, bytes: &[u8]) -> io::Result<()> {
        self.outbox.reply(reply);
        self.outbox.0.extend_from_slice(bytes);
        if self.outbox.0.len() >= OUTBOX_BYTES {
            self.send()?;
        }
        Ok(())
    }

    fn send(&mut self) -> io::Result<()> {
        self.harness.write_all(&self.outbox.0)?;
        self.outbox.0.clear();
        Ok(())
    }

    /// Passes on what a readable pipe holds, and tells how much that was. A pipe at its end is closed.
    pub fn forward(
        &mut self,
        pipe: &mut Option<File>,
        side: Side,
        kind: fn(Side, usize) -> Reply,
    ) -> io::Result<usize> {
        let Some(open) = pipe else { return Ok(0) };
        let length = os::bytes_waiting(open)?;
        if length == 0 {
            *pipe = None;
            return Ok(0);
        }
        self.outbox.reply(kind(side, length));

        // Small pieces wait for company, which spares the harness from waking for each line. A
        // large one goes from pipe to pipe, which on Linux copies nothing.
        let waiting = self.outbox.0.len();
        if waiting + length < OUTBOX_BYTES {
            self.outbox.0.resize(waiting + length, 0);
            open.read_exact(&mut self.outbox.0[waiting..])?;
        } else {
            self.send()?;
            io::copy(&mut open.take(length as u64), &mut self.harness)?;
        }
        Ok(length)
    }
}
