//! One direction between two programs: the pipe from a speaker's stdout to a listener's stdin.
//!
//! The runner keeps both ends open too. So the listener sees the end of its input only when the
//! runner says so, and the speaker never writes to a closed pipe.

use super::relay::Relay;
use crate::exec::protocol::messages::RunnerMessage;
use crate::exec::protocol::Side;
use crate::os;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::time::Duration;

/// A pipe that has room takes this much without blocking, on any system.
const SAFE_WRITE_BYTES: usize = 512;
const READ_BYTES: usize = 1 << 14;

pub struct Channel {
    speaker: Side,
    reader: File,
    /// `None` once the channel is closed.
    writer: Option<File>,
    /// For a recording, the speaker writes to a second pipe, and the runner passes that on.
    tap: Option<Tap>,
    has_listener: bool,
}

struct Tap {
    reader: File,
    writer: File,
}

impl Channel {
    pub fn new(speaker: Side, is_recorded: bool) -> io::Result<Channel> {
        let (reader, writer) = os::new_pipe()?;
        let tap = is_recorded.then(os::new_pipe).transpose()?;
        let tap = tap.map(|(reader, writer)| Tap { reader, writer });
        Ok(Channel { speaker, reader, writer: Some(writer), tap, has_listener: true })
    }

    pub fn speakers_end(&self) -> &File {
        let tap = self.tap.as_ref().map(|tap| &tap.writer);
        tap.or(self.writer.as_ref()).expect("it is not closed yet")
    }

    pub fn listeners_end(&self) -> &File {
        &self.reader
    }

    /// From now on the runner takes what is said, so that the speaker never blocks.
    pub fn lose_listener(&mut self) {
        self.has_listener = false;
    }

    /// The pipe that the runner itself must read now, if any.
    pub fn source(&self) -> io::Result<Option<RawFd>> {
        let Some(writer) = &self.writer else { return Ok(None) };
        Ok(match &self.tap {
            Some(_) if self.has_listener && !os::has_room(writer, Duration::ZERO)? => None,
            Some(tap) => Some(tap.reader.as_raw_fd()),
            None if self.has_listener => None,
            None => Some(self.reader.as_raw_fd()),
        })
    }

    /// Takes a piece from the `source`, which must be readable.
    pub fn serve(&mut self, relay: &mut Relay) -> io::Result<()> {
        let mut buffer = [0; READ_BYTES];
        let Some(tap) = &mut self.tap else { return self.reader.read(&mut buffer).map(drop) };

        let most = if self.has_listener { SAFE_WRITE_BYTES } else { READ_BYTES };
        let length = tap.reader.read(&mut buffer[..most])?;
        relay.queue(RunnerMessage::Stdout(self.speaker, length), &buffer[..length])?;
        match &mut self.writer {
            Some(writer) if self.has_listener => writer.write_all(&buffer[..length]),
            _ => Ok(()),
        }
    }

    /// Whether the runner has yet to pass something on.
    pub fn is_behind(&self) -> io::Result<bool> {
        let waiting = self.tap.as_ref().map_or(Ok(0), |tap| os::bytes_waiting(&tap.reader))?;
        Ok(waiting > 0)
    }

    /// Whether something that was said is still on its way to whoever takes it.
    pub fn is_busy(&self) -> io::Result<bool> {
        let is_taken_here = self.has_listener || self.tap.is_none();
        Ok(self.is_behind()? || is_taken_here && os::bytes_waiting(&self.reader)? > 0)
    }

    /// For when the speaker has ended. It has no effect until the runner has passed everything on.
    pub fn close(&mut self) -> io::Result<()> {
        if !self.is_behind()? {
            self.writer = None;
        }
        Ok(())
    }

    pub fn is_closed(&self) -> bool {
        self.writer.is_none()
    }
}
