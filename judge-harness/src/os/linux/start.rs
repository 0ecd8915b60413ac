//! Starts a program as `posix_spawn` does, and can also have it traced.
//!
//! std can only do that after a `fork`, which makes a tiny case a third slower. Here the child borrows
//! the parent's memory until it has become the program, and the parent waits meanwhile.

use super::allocations::{ask_to_be_traced, EMPTY_PROGRAM};
use crate::os::limits::limit_address_space;
use crate::os::{checked, Launch};
use crate::units::Bytes;
use std::ffi::{c_char, c_int, c_void, CString, OsStr};
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::{io, ptr};

const CLONE_VM: c_int = 0x100;
const CLONE_VFORK: c_int = 0x4000;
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
struct Prepared<'a> {
    arguments: &'a [*const c_char],
    variables: &'a [*const c_char],
    folder: Option<CString>,
    streams: [RawFd; 3],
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

    let mut prepared = Prepared {
        arguments: &pointers(&arguments),
        variables: &pointers(&variables),
        folder: launch.folder.map(|folder| c_string(folder.as_os_str())).transpose()?,
        streams: launch.streams.map(AsRawFd::as_raw_fd),
        allocation_limit: launch.allocation_limit,
        failure: None,
    };
    let mut stack = Stack(MaybeUninit::uninit());

    // SAFETY: this thread is suspended until the child has ended or has become the program. So the
    // child alone uses `stack`, which grows down from its end, and `prepared`.
    let pid = checked(unsafe {
        let stack_end = ptr::addr_of_mut!(stack).add(1).cast();
        let flags = CLONE_VM | CLONE_VFORK | super::SIGCHLD;
        clone(run_child, stack_end, flags, ptr::addr_of_mut!(prepared).cast())
    })?;

    let Some(failure) = prepared.failure else { return Ok(pid as u32) };
    // SAFETY: the status is not wanted, which a null pointer says.
    unsafe { waitpid(pid, ptr::null_mut(), 0) };
    Err(failure)
}

/// With a null pointer at the end.
fn pointers(texts: &[CString]) -> Vec<*const c_char> {
    texts.iter().map(|text| text.as_ptr()).chain([ptr::null()]).collect()
}

extern "C" fn run_child(prepared: *mut c_void) -> c_int {
    // SAFETY: `start` passes its `Prepared`, and does not touch it until this child is gone.
    let prepared = unsafe { &mut *prepared.cast::<Prepared>() };
    prepared.failure = become_program(prepared).err();
    1
}

/// It returns only if it fails.
fn become_program(prepared: &Prepared) -> io::Result<c_int> {
    // Rust programs ignore it, and a child would inherit that.
    crate::os::signals::handle(SIGPIPE, None);
    if let Some(limit) = prepared.allocation_limit {
        if ask_to_be_traced().is_err() {
            limit_address_space(Bytes(limit.0 + EMPTY_PROGRAM.0));
        }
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
