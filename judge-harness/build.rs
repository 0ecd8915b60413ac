//! Stops the build where the process module cannot work, before it fails with a wall of errors.

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    let target = |key| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if !["linux", "macos"].contains(&&*target("OS")) || target("POINTER_WIDTH") != "64" {
        eprintln!(
            "judge-harness needs 64-bit Linux or macOS. On Windows, run it in WSL: \
             https://learn.microsoft.com/windows/wsl/install"
        );
        std::process::exit(1);
    }
}
