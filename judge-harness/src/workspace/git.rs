//! Makes git keep the cases whole, whatever the rules of the repository around them are.

use super::files::{replace, without_byte_order_mark};
use crate::error::{cannot, Result};
use std::path::Path;
use std::{fs, io};

/// A file in `testdata`, and what we put into it.
struct Rules {
    file: &'static str,
    /// A file that has this line needs nothing more.
    main_line: &'static str,
    text: &'static str,
}

const ALL_RULES: [Rules; 2] = [
    Rules {
        file: ".gitignore",
        main_line: "!*",
        text: "# A case may have any name, so rules such as *.in and *.out do not hold here.\n\
               !*\n.*\n!.git*\n*~\n__pycache__/\n/*/helpers/*.out\n",
    },
    Rules {
        file: ".gitattributes",
        main_line: "* -text",
        text: "# A solution gets its input byte for byte, so git must not convert line ends.\n\
               * -text\n",
    },
];

/// Our rules go before any that are there, so that those still win.
pub fn protect_cases(data_folder: &Path) -> Result<()> {
    for Rules { file, main_line, text } in ALL_RULES {
        let path = data_folder.join(file);
        let old = match fs::read(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.map_err(cannot("read", &path))?,
        };
        if !String::from_utf8_lossy(&old).lines().any(|line| line.trim() == main_line) {
            replace(&path, &[text.as_bytes(), without_byte_order_mark(&old)].concat())?;
        }
    }
    Ok(())
}
