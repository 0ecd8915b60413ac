//! Puts text on the clipboard with the platform's program, and reads it back to be sure.

use crate::error::{fault, Result};
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

/// How long one call of a clipboard program may take.
const DEADLINE: Duration = Duration::from_secs(3);
const READ_BACK_TRIES: usize = 20;
const READ_BACK_PAUSE: Duration = Duration::from_millis(25);

struct ClipboardTool {
    /// The variable that names the display it needs.
    display: Option<&'static str>,
    copy: &'static str,
    paste: Option<&'static str>,
    wants_utf16: bool,
    most_bytes: usize,
}

const PLAIN: ClipboardTool = ClipboardTool {
    display: None,
    copy: "",
    paste: None,
    wants_utf16: false,
    most_bytes: usize::MAX,
};

const TOOLS: [ClipboardTool; 5] = [
    ClipboardTool { copy: "pbcopy", paste: Some("pbpaste"), ..PLAIN },
    // It would read anything else in the console's code page.
    ClipboardTool { copy: "clip.exe", wants_utf16: true, ..PLAIN },
    ClipboardTool {
        display: Some("WAYLAND_DISPLAY"),
        copy: "wl-copy --type text/plain",
        paste: Some("wl-paste --no-newline"),
        ..PLAIN
    },
    ClipboardTool {
        display: Some("DISPLAY"),
        copy: "xclip -selection clipboard",
        paste: Some("xclip -selection clipboard -out"),
        ..PLAIN
    },
    // Above this size it may report success, and then a browser pastes nothing.
    ClipboardTool {
        display: Some("DISPLAY"),
        copy: "xsel --clipboard --input",
        paste: Some("xsel --clipboard --output"),
        most_bytes: 4000,
        ..PLAIN
    },
];

pub fn copy(text: &[u8]) -> Result<()> {
    let mut failures = Vec::new();
    for tool in TOOLS.iter().filter(|tool| tool.is_usable()) {
        match tool.copy(text) {
            Ok(()) => return Ok(()),
            Err(cause) => failures.push(format!("`{}` {cause}", tool.copy)),
        }
    }

    if failures.is_empty() {
        let tools = "pbcopy, clip.exe, wl-copy on Wayland, or xclip or xsel on X11";
        return Err(fault!("not copied: there is no clipboard program to use ({tools})"));
    }
    Err(fault!("not copied: {}", failures.join("; ")))
}

impl ClipboardTool {
    fn is_usable(&self) -> bool {
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        let program = self.copy.split(' ').next().unwrap_or_default();
        self.display.map_or(true, is_set) && super::find_program(program.as_ref()).is_some()
    }

    /// The error says what went wrong, in words that follow the tool's name.
    fn copy(&self, text: &[u8]) -> std::result::Result<(), String> {
        if text.len() > self.most_bytes {
            return Err(format!("is not reliable above {} bytes; xclip is", self.most_bytes));
        }

        let bytes = if self.wants_utf16 { utf16(text) } else { text.to_vec() };
        let copied = call(self.copy, bytes, Stdio::null());
        let status = copied.map_err(|cause| format!("failed: {cause}"))?.status;
        if !status.success() {
            return Err(format!("failed ({status})"));
        }

        let Some(paste) = self.paste else { return Ok(()) };
        // The program may take over the clipboard only after it has returned.
        for _ in 0..READ_BACK_TRIES {
            match call(paste, Vec::new(), Stdio::piped()) {
                Ok(pasted) if pasted.stdout == text => return Ok(()),
                Ok(_) => thread::sleep(READ_BACK_PAUSE),
                Err(cause) => return Err(format!("ran, but `{paste}` failed: {cause}")),
            }
        }
        Err(format!("ran, but `{paste}` does not give the text back"))
    }
}

fn utf16(text: &[u8]) -> Vec<u8> {
    String::from_utf8_lossy(text).encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Runs a command line on `input`, and kills it if it has not ended by the deadline.
fn call(line: &str, input: Vec<u8>, stdout: Stdio) -> io::Result<Output> {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    // The X11 and Wayland programs stay on to serve the text, so they must hold none of our pipes
    // and miss our Ctrl-C. The locale is for `pbcopy`, which reads its input by it.
    command.args(words).process_group(0).env("LC_ALL", "en_US.UTF-8");
    command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::null());
    let mut child = super::spawn(&mut command)?;
    let group = child.id();

    let feeder = thread::spawn(move || {
        let written = child.stdin.take().expect("it is piped").write_all(&input);
        let output = child.wait_with_output();
        let succeeded = output.as_ref().is_ok_and(|output| output.status.success());
        if succeeded {
            written.and(output)
        } else {
            output
        }
    });

    let start = Instant::now();
    while !feeder.is_finished() {
        if start.elapsed() > DEADLINE {
            super::child::kill_with_group(group);
            return Err(io::ErrorKind::TimedOut.into());
        }
        thread::sleep(Duration::from_millis(1));
    }
    feeder.join().expect("it does not panic")
}
