//! Runs its arguments as a command that may not call `ptrace`, as some containers do.

use std::{env, os::unix::process::CommandExt, process::Command};

const PTRACE_CALL: u32 = if cfg!(target_arch = "x86_64") { 101 } else { 117 };
const PR_SET_SECCOMP: i32 = 22;
const PR_SET_NO_NEW_PRIVS: i32 = 38;
const SECCOMP_MODE_FILTER: usize = 2;

/// An operation of BPF, how far it jumps if true and if false, and its operand.
#[repr(C)]
struct Step(u16, u8, u8, u32);

#[repr(C)]
struct Filter(u16, *const Step);

extern "C" {
    fn prctl(option: i32, ...) -> i32;
}

fn main() {
    let load_the_call = Step(0x20, 0, 0, 0);
    let skip_unless_ptrace = Step(0x15, 0, 1, PTRACE_CALL);
    let refuse = Step(0x06, 0, 0, 0x0005_0001);
    let allow = Step(0x06, 0, 0, 0x7fff_0000);
    let steps = [load_the_call, skip_unless_ptrace, refuse, allow];
    // SAFETY: `Filter` and `Step` have the layouts of `sock_fprog` and `sock_filter`.
    unsafe {
        assert_eq!(prctl(PR_SET_NO_NEW_PRIVS, 1_usize, 0_usize, 0_usize, 0_usize), 0);
        assert_eq!(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &Filter(4, steps.as_ptr())), 0);
    }

    let words: Vec<_> = env::args_os().skip(1).collect();
    if let Some((program, arguments)) = words.split_first() {
        panic!("{}", Command::new(program).args(arguments).exec());
    }
}
