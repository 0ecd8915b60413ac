//! Puts text on the clipboard with the platform's program, and reads it back to be sure.

use crate::error::{fault, Result};
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::{env, thread, time::Duration};

struct Tool {
    /// The variable that names the display it needs.
    display: Option<&'static str>,
    copy: &'static str,
    paste: Option<&'static str>,
}

const WINDOWS_TOOL: &str = "clip.exe";
const TOOLS: [Tool; 5] = [
    Tool { display: None, copy: "pbcopy", paste: Some("pbpaste") },
    Tool { display: None, copy: WINDOWS_TOOL, paste: None },
    Tool {
        display: Some("WAYLAND_DISPLAY"),
        copy: "wl-copy --type text/plain",
        paste: Some("wl-paste --no-newline"),
    },
    Tool {
        display: Some("DISPLAY"),
        copy: "xclip -selection clipboard",
        paste: Some("xclip -selection clipboard -out"),
    },
    Tool {
        display: Some("DISPLAY"),
        copy: "xsel --clipboard --input",
        paste: Some("xsel --clipboard --output"),
    },
];

pub fn copy(text: &[u8]) -> Result<()> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let mut failures = Vec::new();
    for tool in TOOLS.iter().filter(|tool| tool.display.map_or(true, is_set)) {
        match tool.try_copy(text) {
            Ok(None) => return Ok(()),
            Ok(Some(failure)) => failures.push(format!("`{}` {failure}", tool.copy)),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
            Err(cause) => failures.push(format!("`{}` failed: {cause}", tool.copy)),
        }
    }
    if failures.is_empty() {
        let tools = "pbcopy, clip.exe, wl-copy on Wayland, or xclip or xsel on X11";
        return Err(fault!("there is no clipboard program to use ({tools})"));
    }
    Err(fault!("{}", failures.join("; ")))
}

fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    // The X11 and Wayland programs stay on to serve the text, so they must hold none of our pipes
    // and miss our Ctrl-C. The locale is for `pbcopy`, which reads its input by it.
    command.args(words).stderr(Stdio::null()).process_group(0).env("LC_ALL", "en_US.UTF-8");
    command
}

impl Tool {
    /// What went wrong, if anything.
    fn try_copy(&self, text: &[u8]) -> io::Result<Option<String>> {
        let mut child = command(self.copy).stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        // It would read anything else in the console's code page.
        let utf16 =
            || String::from_utf8_lossy(text).encode_utf16().flat_map(u16::to_le_bytes).collect();
        let bytes: Vec<u8> = if self.copy == WINDOWS_TOOL { utf16() } else { text.to_vec() };
        let written = child.stdin.take().expect("it is piped").write_all(&bytes);
        let status = child.wait()?;
        if !status.success() {
            return Ok(Some(format!("failed ({status})")));
        }
        written?;
        let Some(paste) = self.paste else { return Ok(None) };
        // The program may take over the clipboard only after it has returned.
        for _ in 0..20 {
            if command(paste).output().is_ok_and(|pasted| pasted.stdout == text) {
                return Ok(None);
            }
            thread::sleep(Duration::from_millis(25));
        }
        Ok(Some(format!("ran, but `{paste}` does not give the text back")))
    }
}
