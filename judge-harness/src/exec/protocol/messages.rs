//! What the harness and a runner say to each other, as numbers and length-prefixed bytes.
//!
//! The harness sends an `Invocation`, and then its `Partner` or that it has none. The runner
//! answers with `RunnerMessage`s, the last of which is `Ended`, `Parted` or `Failed`.

use super::invocation::{Invocation, Limits, Program, Variable};
use super::{Parting, Partner, Side, Usage};
use crate::os::{Exit, Signal};
use crate::units::Bytes;
use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::time::Duration;

pub enum RunnerMessage {
    /// This many bytes of a program's stdout follow.
    Stdout(Side, usize),
    /// The same for its stderr.
    Stderr(Side, usize),
    /// Sent while nothing else is, so that each side notices when the other should stop.
    Heartbeat,
    Ended(Measured),
    /// A program and its partner have both ended.
    Parted([Measured; 2], Parting),
    /// The program could not be run, for this reason.
    Failed(String),
}

pub struct Measured {
    pub exit: Exit,
    /// The limit that it was killed for, or else the first that it ended over.
    pub exceeded: Option<Exceeded>,
    pub wall: Duration,
    pub usage: Usage,
}

#[derive(Clone, Copy)]
pub enum Exceeded {
    Cpu = 1,
    Sleep = 2,
    Memory = 3,
    Output = 4,
}

/// Messages that are not sent yet.
#[derive(Default)]
pub struct Outbox(pub Vec<u8>);

impl Outbox {
    fn number(&mut self, number: u64) {
        self.0.extend(number.to_ne_bytes());
    }

    fn time(&mut self, time: Duration) {
        self.number(time.as_micros() as u64);
    }

    fn text(&mut self, text: impl AsRef<OsStr>) {
        let bytes = text.as_ref().as_bytes();
        self.number(bytes.len() as u64);
        self.0.extend_from_slice(bytes);
    }

    fn optional_text(&mut self, text: Option<impl AsRef<OsStr>>) {
        self.number(text.is_some().into());
        if let Some(text) = text {
            self.text(text);
        }
    }

    pub fn invocation(&mut self, invocation: &Invocation) {
        self.text(&invocation.program.executable);
        self.number(invocation.program.arguments.len() as u64);
        for argument in &invocation.program.arguments {
            self.text(argument);
        }
        self.number(invocation.program.script_at.map_or(0, |place| place as u64 + 1));

        self.number(invocation.variables.len() as u64);
        for variable in &invocation.variables {
            self.text(&variable.name);
            self.optional_text(variable.value.as_ref());
        }

        self.text(&invocation.stdin);
        self.optional_text(invocation.folder.as_ref());
        self.time(invocation.limits.time);
        self.number(invocation.limits.memory.0);
        self.number(invocation.limits.counts_allocations.into());
        self.number(invocation.limits.stack.0);
        self.number(invocation.limits.output.0);
        self.number(invocation.waits_for_a_person.into());
    }

    pub fn partner(&mut self, partner: Option<&Partner>) {
        self.number(partner.is_some().into());
        if let Some(partner) = partner {
            self.invocation(&partner.invocation);
            self.number(partner.success as u64);
            self.number(partner.is_recorded.into());
        }
    }

    pub fn reply(&mut self, reply: RunnerMessage) {
        match reply {
            RunnerMessage::Stdout(side, length) => {
                self.number(1);
                self.number(side as u64);
                self.number(length as u64);
            }
            RunnerMessage::Stderr(side, length) => {
                self.number(2);
                self.number(side as u64);
                self.number(length as u64);
            }
            RunnerMessage::Heartbeat => self.number(3),
            RunnerMessage::Ended(measured) => {
                self.number(4);
                self.measured(measured);
            }
            RunnerMessage::Parted([program, partner], parting) => {
                self.number(5);
                self.measured(program);
                self.measured(partner);
                self.number(parting as u64);
            }
            RunnerMessage::Failed(cause) => {
                self.number(6);
                self.text(cause);
            }
        }
    }

    fn measured(&mut self, measured: Measured) {
        let signed_status = match measured.exit {
            Exit::Status(status) => status,
            Exit::Signal(Signal(number)) => -number,
        };
        self.number(signed_status as u64);
        self.number(measured.exceeded.map_or(0, |limit| limit as u64));
        self.time(measured.wall);
        self.time(measured.usage.cpu);
        self.number(measured.usage.memory.0);
        self.number(measured.usage.touched.0);
        self.number(measured.usage.is_resident_only.into());
        self.number(measured.usage.write_calls);
    }
}

/// Reads messages in the order in which an `Outbox` wrote them.
pub struct Inbox<Source>(pub Source);

impl<Source: Read> Inbox<Source> {
    fn number(&mut self) -> io::Result<u64> {
        let mut bytes = [0; 8];
        self.0.read_exact(&mut bytes)?;
        Ok(u64::from_ne_bytes(bytes))
    }

    fn time(&mut self) -> io::Result<Duration> {
        self.number().map(Duration::from_micros)
    }

    pub fn bytes(&mut self, length: usize) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        self.0.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    fn text(&mut self) -> io::Result<OsString> {
        let length = self.number()?;
        self.bytes(length as usize).map(OsString::from_vec)
    }

    fn optional_text(&mut self) -> io::Result<Option<OsString>> {
        match self.number()? {
            0 => Ok(None),
            _ => self.text().map(Some),
        }
    }

    pub fn invocation(&mut self) -> io::Result<Invocation> {
        let mut program = Program::binary(self.text()?);
        for _ in 0..self.number()? {
            program.arguments.push(self.text()?);
        }
        program.script_at = (self.number()? as usize).checked_sub(1);

        let mut variables = Vec::new();
        for _ in 0..self.number()? {
            variables.push(Variable { name: self.text()?, value: self.optional_text()? });
        }

        Ok(Invocation {
            program,
            variables,
            stdin: self.text()?.into(),
            folder: self.optional_text()?.map(Into::into),
            limits: Limits {
                time: self.time()?,
                memory: Bytes(self.number()?),
                counts_allocations: self.number()? != 0,
                stack: Bytes(self.number()?),
                output: Bytes(self.number()?),
            },
            waits_for_a_person: self.number()? != 0,
        })
    }

    pub fn partner(&mut self) -> io::Result<Option<Partner>> {
        if self.number()? == 0 {
            return Ok(None);
        }
        Ok(Some(Partner {
            invocation: self.invocation()?,
            success: self.number()? as i32,
            is_recorded: self.number()? != 0,
        }))
    }

    fn side(&mut self) -> io::Result<Side> {
        Ok(Side::BOTH[self.number()? as usize])
    }

    pub fn reply(&mut self) -> io::Result<RunnerMessage> {
        Ok(match self.number()? {
            1 => RunnerMessage::Stdout(self.side()?, self.number()? as usize),
            2 => RunnerMessage::Stderr(self.side()?, self.number()? as usize),
            3 => RunnerMessage::Heartbeat,
            4 => RunnerMessage::Ended(self.measured()?),
            5 => {
                let measured = [self.measured()?, self.measured()?];
                RunnerMessage::Parted(measured, Parting::ALL[self.number()? as usize])
            }
            _ => RunnerMessage::Failed(self.text()?.to_string_lossy().into_owned()),
        })
    }

    fn measured(&mut self) -> io::Result<Measured> {
        let exit = match self.number()? as i32 {
            status @ 0.. => Exit::Status(status),
            negated => Exit::Signal(Signal(-negated)),
        };
        let exceeded = match self.number()? {
            1 => Some(Exceeded::Cpu),
            2 => Some(Exceeded::Sleep),
            3 => Some(Exceeded::Memory),
            4 => Some(Exceeded::Output),
            _ => None,
        };
        let wall = self.time()?;
        let usage = Usage {
            cpu: self.time()?,
            memory: Bytes(self.number()?),
            touched: Bytes(self.number()?),
            is_resident_only: self.number()? != 0,
            write_calls: self.number()?,
        };
        Ok(Measured { exit, exceeded, wall, usage })
    }
}
