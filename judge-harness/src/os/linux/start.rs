//! Starts a program as `posix_spawn` does, and can also trace it from its first step.
//!
//! std can only do that after a `fork`, which makes a tiny case a third slower. Here the child borrows
//! the parent's memory until it has become the program. The two talk over a socket: the parent says
//! when the child may go on, and the socket closes when the child has become the program or has failed.

use super::allocations::{resume, start_tracing, EMPTY_PROGRAM};
use crate::os::limits::limit_address_space;
use crate::os::{checked, Launch};
use crate::units::Bytes;
use std::ffi::{c_char, c_int, c_void, CString, OsStr};
use std::io::{self, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::os::unix::{ffi::OsStrExt, net::UnixStream, process::ExitStatusExt};
use std::{process::ExitStatus, ptr};

const CLONE_VM: c_int = 0x100;
const SIGPIPE: c_int = 13;
const STACK_BYTES: usize = 1 << 16;

extern "C" {
    fn chdir(path: *const c_char) -> c_int;
    fn clone(
        run: extern "C" fn(*mut c_void) -> c_int,
        stack: *mut c_void,
        flags: c_int,
        argument: *mut c_void,
        ...
    ) -> c_int;
    fn dup2(from: RawFd, to: RawFd) -> c_int;
    fn execve(
        path: *const c_char,
        arguments: *const *const c_char,
        variables: *const *const c_char,
    ) -> c_int;
    fn setpgid(pid: c_int, group: c_int) -> c_int;
    fn waitpid(pid: c_int, status: *mut c_int, options: c_int) -> c_int;
}

#[repr(align(16))]
struct Stack(#[allow(dead_code)] MaybeUninit<[u8; STACK_BYTES]>);

/// The child may not allocate, so all is made ready for it.
struct ChildSetup<'a> {
    arguments: &'a [*const c_char],
    variables: &'a [*const c_char],
    folder: Option<CString>,
    streams: [RawFd; 3],
    /// The parent's end and the child's.
    socket: [RawFd; 2],
    allocation_limit: Option<Bytes>,
    failure: Option<io::Error>,
}

/// Returns its process id.
pub fn start(launch: &Launch) -> io::Result<u32> {
    let c_string = |text: &OsStr| CString::new(text.as_bytes());
    let mut arguments = vec![c_string(launch.executable.as_os_str())?];
    for argument in launch.arguments {
        arguments.push(c_string(argument)?);
    }
    let mut variables = Vec::new();
    for (name, value) in &launch.variables {
        variables.push(CString::new([name.as_bytes(), b"=", value.as_bytes()].concat())?);
    }

    let (mut own_end, childs_end) = UnixStream::pair()?;
    let mut prepared = ChildSetup {
        arguments: &pointers(&arguments),
        variables: &pointers(&variables),
        folder: launch.folder.map(|folder| c_string(folder.as_os_str())).transpose()?,
        streams: launch.streams.map(AsRawFd::as_raw_fd),
        socket: [own_end.as_raw_fd(), childs_end.as_raw_fd()],
        allocation_limit: launch.allocation_limit,
        failure: None,
    };
    let mut stack = Stack(MaybeUninit::uninit());

    // SAFETY: only the child uses `stack`, which grows down from its end, and `prepared`. This function
    // does not return or look at them before the child has become the program or has ended.
    let pid = checked(unsafe {
        let stack_end = ptr::addr_of_mut!(stack).add(1).cast();
        clone(run_child, stack_end, CLONE_VM | super::SIGCHLD, ptr::addr_of_mut!(prepared).cast())
    })?;

    drop(childs_end);
    let needs_limit = launch.allocation_limit.is_some() && !start_tracing(pid as u32);
    let mut failed = Vec::new();
    let _ =
        own_end.write_all(&[needs_limit.into()]).and_then(|()| own_end.read_to_end(&mut failed));
    if failed.is_empty() {
        return Ok(pid as u32);
    }

    let mut status = 0;
    // SAFETY: `status` is an `int`.
    while unsafe { waitpid(pid, &mut status, 0) } == pid
        && ExitStatus::from_raw(status).stopped_signal().is_some()
    {
        resume(pid as u32, status >> 8);
    }
    Err(prepared.failure.unwrap_or(io::ErrorKind::Other.into()))
}

/// With a null pointer at the end.
fn pointers(texts: &[CString]) -> Vec<*const c_char> {
    texts.iter().map(|text| text.as_ptr()).chain([ptr::null()]).collect()
}

extern "C" fn run_child(prepared: *mut c_void) -> c_int {
    // SAFETY: `start` passes its `ChildSetup`, and does not touch it until this child is gone.
    let prepared = unsafe { &mut *prepared.cast::<ChildSetup>() };
    // SAFETY: the child has copies of the parent's descriptors, and nothing else here owns them.
    let [parents_end, mut socket] =
        prepared.socket.map(|end| unsafe { UnixStream::from_raw_fd(end) });
    drop(parents_end);

    prepared.failure = become_program(prepared, &mut socket).err();
    let _ = socket.write_all(b"!");
    1
}

/// It returns only if it fails.
fn become_program(prepared: &ChildSetup, socket: &mut UnixStream) -> io::Result<c_int> {
    // Rust programs ignore it, and a child would inherit that.
    crate::os::signals::handle(SIGPIPE, None);

    let mut needs_limit = [0];
    socket.read_exact(&mut needs_limit)?;
    if let (Some(limit), [1]) = (prepared.allocation_limit, needs_limit) {
        limit_address_space(Bytes(limit.0 + EMPTY_PROGRAM.0));
    }

    // SAFETY: the descriptors are open, each text ends with a zero, and each list with a null pointer.
    unsafe {
        checked(setpgid(0, 0))?;
        for (number, stream) in (0..).zip(prepared.streams) {
            checked(dup2(stream, number))?;
        }
        if let Some(folder) = &prepared.folder {
            checked(chdir(folder.as_ptr()))?;
        }
        checked(execve(
            prepared.arguments[0],
            prepared.arguments.as_ptr(),
            prepared.variables.as_ptr(),
        ))
    }
}
