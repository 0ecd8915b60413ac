//! Runs a Python helper as a fork of a waiting interpreter, which is ten times quicker than a start.
//!
//! `build/python/fork_server.py` is the other side, and has the protocol. The fork is the server's
//! child and not ours, so the server reaps it and tells what it used.

use crate::exec::protocol::Invocation;
use crate::os::{self, Exit, Reaped};
use crate::units::Bytes;
use std::collections::hash_map::{Entry, HashMap};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::{ffi::OsStrExt, net::UnixStream, process::ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::{rc::Rc, time::Duration};

const NUMBER_WIDTH: usize = 20;

/// One for each script, by the arguments that start it.
#[derive(Default)]
pub struct ForkServers(HashMap<Vec<OsString>, Rc<Server>>);

struct Server {
    control: UnixStream,
    process: Child,
}

/// A fork that leads a process group. If it is dropped before it is reaped, it is killed.
pub struct Fork {
    server: Rc<Server>,
    pid: u32,
    is_reaped: bool,
}

impl ForkServers {
    /// `None` if the program must start afresh.
    pub fn fork(
        &mut self,
        invocation: &Invocation,
        streams: [&File; 3],
    ) -> io::Result<Option<Fork>> {
        let paths: Option<Vec<_>> = streams.into_iter().map(os::path_for_others).collect();
        let Some((script_at, paths)) = invocation.program.script_at.zip(paths) else {
            return Ok(None);
        };
        let (start, arguments) = invocation.program.arguments.split_at(script_at + 1);
        let server = match self.0.entry(start.to_vec()) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(place) => {
                place.insert(Rc::new(Server::start(invocation, script_at)?)).clone()
            }
        };

        let mut fields: Vec<OsString> = paths.into_iter().map(Into::into).collect();
        fields.push(arguments.len().to_string().into());
        fields.extend_from_slice(arguments);
        for variable in &invocation.variables {
            let mut change = variable.name.clone();
            change
                .extend(variable.value.iter().flat_map(|value| ["=".as_ref(), value.as_os_str()]));
            fields.push(change);
        }

        server.request(&fields)?;
        let pid = server.read_number()? as u32;
        Ok(Some(Fork { server, pid, is_reaped: false }))
    }
}

impl Server {
    fn start(invocation: &Invocation, script_at: usize) -> io::Result<Server> {
        let arguments = &invocation.program.arguments;
        let mut command = Command::new(&invocation.program.executable);
        command.args(&arguments[..script_at]).arg("--serve").arg(&arguments[script_at]);

        // Python reads its own variables only when it starts.
        for variable in &invocation.variables {
            match &variable.value {
                _ if !variable.name.as_bytes().starts_with(b"PYTHON") => {}
                Some(value) => _ = command.env(&variable.name, value),
                None => _ = command.env_remove(&variable.name),
            }
        }

        let (control, other_end) = UnixStream::pair()?;
        command.stdin(Stdio::null()).stdout(OwnedFd::from(other_end)).stderr(Stdio::null());
        Ok(Server { control, process: os::spawn(&mut command)? })
    }

    fn request(&self, fields: &[OsString]) -> io::Result<()> {
        let body: Vec<u8> =
            fields.iter().flat_map(|field| [field.as_bytes(), b"\0"].concat()).collect();
        let length = format!("{:NUMBER_WIDTH$}", body.len());
        (&self.control).write_all(&[length.as_bytes(), &body].concat()).map_err(|_| lost())
    }

    fn read_number(&self) -> io::Result<u64> {
        let mut text = [0; NUMBER_WIDTH];
        (&self.control).read_exact(&mut text).map_err(|_| lost())?;
        String::from_utf8_lossy(&text).trim().parse().map_err(|_| lost())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Fork {
    pub fn id(&self) -> u32 {
        self.pid
    }

    pub fn has_ended(&self) -> io::Result<bool> {
        let [has_reply] = os::readable([Some(self.server.control.as_raw_fd())], Duration::ZERO)?;
        Ok(has_reply)
    }

    pub fn kill_and_reap(&mut self) -> io::Result<Reaped> {
        self.is_reaped = true;
        if !self.has_ended()? {
            os::kill_with_group(self.pid);
        }

        // A server that is gone has not killed the group.
        let status = self.server.read_number().map_err(|cause| {
            os::kill_with_group(self.pid);
            cause
        })?;
        Ok(Reaped {
            exit: Exit::of(ExitStatus::from_raw(status as i32)),
            cpu: Duration::from_micros(self.server.read_number()?),
            peak_resident: Bytes(1024 * self.server.read_number()?),
            peak_allocation: None,
            write_calls: 0,
        })
    }
}

impl Drop for Fork {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.kill_and_reap();
        }
    }
}

fn lost() -> io::Error {
    io::Error::new(
        io::ErrorKind::Other,
        "the waiting interpreter has ended; Python 3.8 or later is needed",
    )
}
