//! A runner's way to the harness.
//!
//! The harness may stop reading, as after Ctrl-Z, while the program goes on. So nothing here waits for
//! it for long. What it does not take stays in the outbox, and the relay is then *backed up*.

use crate::exec::protocol::messages::{Outbox, RunnerMessage};
use crate::exec::protocol::Side;
use crate::os;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::time::Duration;

const OUTBOX_BYTES: usize = 1 << 14;
/// A harness that is only busy makes room within this time.
const PATIENCE: Duration = Duration::from_millis(5);

pub struct Relay {
    harness: File,
    outbox: Outbox,
    is_backed_up: bool,
}

impl Relay {
    pub fn on_stdout() -> io::Result<Relay> {
        let harness = io::stdout().as_fd().try_clone_to_owned()?.into();
        os::never_block(&harness)?;
        Ok(Relay { harness, outbox: Outbox::default(), is_backed_up: false })
    }

    /// Then the programs' pipes must be left unread, until a `heartbeat` has cleared the way.
    pub fn is_backed_up(&self) -> bool {
        self.is_backed_up
    }

    /// Sends all that waits, as far as the harness takes it. It fails if the harness is gone.
    pub fn heartbeat(&mut self) -> io::Result<()> {
        if !self.is_backed_up {
            self.outbox.reply(RunnerMessage::Heartbeat);
        }
        self.send()
    }

    /// For when no program runs any more, so that it can wait for the harness.
    pub fn conclude(&mut self, reply: RunnerMessage) -> io::Result<()> {
        self.outbox.reply(reply);
        self.send()?;
        while self.is_backed_up {
            os::has_room(&self.harness, Duration::from_secs(60))?;
            self.send()?;
        }
        Ok(())
    }

    /// Sends `reply` and the bytes that it announces, now or with the next.
    pub fn queue(&mut self, reply: RunnerMessage, bytes: &[u8]) -> io::Result<()> {
        self.outbox.reply(reply);
        self.outbox.0.extend_from_slice(bytes);
        if self.outbox.0.len() >= OUTBOX_BYTES {
            self.send()?;
        }
        Ok(())
    }

    fn send(&mut self) -> io::Result<()> {
        let waiting = &self.outbox.0;
        let sent =
            pass_on(&self.harness, waiting.len(), |sent| (&self.harness).write(&waiting[sent..]))?;
        self.outbox.0.drain(..sent);
        self.is_backed_up = !self.outbox.0.is_empty();
        Ok(())
    }

    /// Passes on what a readable pipe holds, and tells how much that was.
    pub fn forward(
        &mut self,
        pipe: &File,
        side: Side,
        kind: fn(Side, usize) -> RunnerMessage,
    ) -> io::Result<usize> {
        let length = os::bytes_waiting(pipe)?;
        self.outbox.reply(kind(side, length));

        // Small pieces wait for company, which spares the harness from waking for each line. A
        // large one goes from pipe to pipe, which on Linux copies nothing.
        let is_large = self.outbox.0.len() + length >= OUTBOX_BYTES;
        if is_large {
            self.send()?;
        }
        let mut moved = 0;
        if is_large && !self.is_backed_up {
            let harness = &self.harness;
            moved =
                pass_on(harness, length, |moved| os::move_bytes(pipe, harness, length - moved))?;
        }

        pipe.take((length - moved) as u64).read_to_end(&mut self.outbox.0)?;
        if is_large {
            self.send()?;
        }
        Ok(length)
    }
}

/// Calls `write` with the number of bytes that have gone, until all have, or it takes none, or the
/// harness makes no room. Returns that number.
fn pass_on(
    harness: &File,
    length: usize,
    mut write: impl FnMut(usize) -> io::Result<usize>,
) -> io::Result<usize> {
    let mut gone = 0;
    while gone < length {
        match write(gone) {
            Ok(0) => break,
            Ok(count) => gone += count,
            Err(cause) if cause.kind() != io::ErrorKind::WouldBlock => return Err(cause),
            Err(_) if os::has_room(harness, PATIENCE)? => {}
            Err(_) => break,
        }
    }
    Ok(gone)
}
