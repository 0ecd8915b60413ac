//! All that the harness prints: wording, colour, progress and JSON.
//!
//! The modules below this one hand up data, with text from users and programs as it came. That text
//! is escaped in one place, `Console`, on its way to the screen.

pub mod add;
mod case;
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
use crate::judge::{Event, JudgeRequest};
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
    Json(Console),
}

/// Hears the events of judging, and prints them as text or as JSON.
pub struct Reporter {
    format: Format,
    totals: Totals,
    /// Each comes once, at the end.
    cautions: Vec<String>,
}

impl Reporter {
    pub fn text(console: Console, request: &JudgeRequest) -> Reporter {
        Reporter::new(Format::Text(Box::new(TextReport::new(console, request))))
    }

    pub fn json() -> Reporter {
        Reporter::new(Format::Json(Console::stdout()))
    }

    fn new(format: Format) -> Reporter {
        Reporter { format, totals: Totals::default(), cautions: Vec::new() }
    }

    pub fn tell(&mut self, event: Event) -> Result<()> {
        self.totals.count(&event);
        if let Event::Judged { plan, outcome, .. } = event {
            let is_interactive = plan.referee.is_interactive();
            let mut cautions =
                notes::cautions(plan.problem, &plan.config, is_interactive, outcome.run.usage);
            cautions.retain(|caution| !self.cautions.contains(caution));
            self.cautions.extend(cautions);
        }

        match &mut self.format {
            Format::Text(report) => report.tell(event),
            Format::Json(console) => json::tell(console, event),
        }
    }

    pub fn finish(self) -> Result<Totals> {
        if let Format::Text(report) = self.format {
            report.finish(&self.totals)?;
        }
        self.cautions.iter().for_each(|caution| warn(caution));
        Ok(self.totals)
    }
}
