//! Stops the build where the process module cannot work, before it fails with a wall of errors. Being
//! a nearly empty Rust program, it also measures how much address space such a program has here.

use std::{env, fs, path::Path};

/// For a system that does not tell.
const USUAL_KILOBYTES: u64 = 3200;

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    let target = |key| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if !["linux", "macos"].contains(&&*target("OS")) || target("POINTER_WIDTH") != "64" {
        eprintln!(
            "judge-harness needs 64-bit Linux or macOS. On Windows, run it in WSL 2: \
             https://learn.microsoft.com/windows/wsl/install"
        );
        std::process::exit(1);
    }

    let place =
        Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("empty-program-bytes");
    let bytes = own_peak_kilobytes().filter(|&peak| peak > 0).unwrap_or(USUAL_KILOBYTES) * 1024;
    fs::write(place, bytes.to_string()).expect("Cargo's folder can be written");
}

/// Only Linux tells it, and only there is it used.
fn own_peak_kilobytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("VmPeak:")?.1.split_whitespace().next()?.parse().ok()
}
