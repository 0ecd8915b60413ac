//! The user's own template for new problems.

use super::files::{read_code, read_text};
use super::Problem;
use crate::error::Result;
use crate::exec::Warning;

pub const TEMPLATE: &str = "template";
/// How rustc's warnings of unused items read.
const UNUSED_ITEM_SIGNS: [&str; 5] =
    ["never used", "never read", "never constructed", "unused import", "unused macro"];

pub fn own_template(problem: &Problem) -> Result<Option<String>> {
    let path = problem.library.join(TEMPLATE).with_extension("rs");
    match path.symlink_metadata() {
        Ok(_) => read_code(&path).map(Some),
        Err(_) => Ok(None),
    }
}

/// Drops the warnings of unused items that came with the user's template.
pub fn excuse_template(problem: &Problem, warnings: &mut Vec<Warning>) {
    if warnings.is_empty() {
        return;
    }
    let Ok(Some(template)) = own_template(problem) else { return };
    let Ok(source) = read_text(&problem.source) else { return };

    warnings.retain(|warning| {
        let is_unused_item = UNUSED_ITEM_SIGNS.iter().any(|sign| warning.message.contains(sign));
        let line = source.lines().nth(warning.line.saturating_sub(1)).unwrap_or_default();
        !(is_unused_item && template.lines().any(|own| own.trim() == line.trim()))
    });
}
