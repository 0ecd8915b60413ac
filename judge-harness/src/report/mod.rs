//! All that the harness prints: wording, colour, progress and JSON.
//!
//! The modules below this one hand up data, with text from users and programs as it came. That text
//! is escaped in one place, `Console`, on its way to the screen.

pub mod add;
mod console;
pub mod copy;
mod dialogue;
mod errors;
mod excerpt;
mod explain;
mod json;
mod judging;
pub mod library;
pub mod new;
mod notes;
pub mod running;
pub mod stressing;
mod text;
mod totals;

pub use console::Console;
pub use errors::{complain, warn};
pub use text::{escape, width};
pub use totals::Totals;

use crate::error::Result;
use crate::judge::{Event, Request};
use json::JsonReport;
use judging::TextReport;

/// How a command went, as its exit status.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Fault = 2,
}

enum Format {
    Text(Box<TextReport>),
    Json(JsonReport),
}

/// Hears the events of judging, and prints them as text or as JSON.
pub struct Reporter {
    format: Format,
    totals: Totals,
}

impl Reporter {
    pub fn text(console: Console, request: &Request) -> Reporter {
        let format = Format::Text(Box::new(TextReport::new(console, request)));
        Reporter { format, totals: Totals::default() }
    }

    pub fn json() -> Reporter {
        Reporter { format: Format::Json(JsonReport::new()), totals: Totals::default() }
    }

    pub fn tell(&mut self, event: Event) -> Result<()> {
        self.totals.count(&event);
        match &mut self.format {
            Format::Text(report) => report.tell(event),
            Format::Json(report) => report.tell(event),
        }
    }

    pub fn finish(self) -> Result<Totals> {
        if let Format::Text(report) = self.format {
            report.finish(&self.totals)?;
        }
        Ok(self.totals)
    }
}
