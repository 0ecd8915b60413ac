//! Goes with an input that a schedule asked for, so that the schedule hears what became of it.

use super::schedule::{Order, Schedule};
use crate::random::Random;
use std::sync::Arc;

/// If it is dropped with no word, as when a search is interrupted, its order will come again.
pub struct Ticket {
    pub order: Order,
    schedule: Arc<Schedule>,
}

impl Ticket {
    pub fn draw(schedule: &Arc<Schedule>, random: &mut Random) -> Ticket {
        Ticket { order: schedule.large(random), schedule: schedule.clone() }
    }

    pub fn was_tried(&self) {
        self.schedule.hear(self.order);
    }

    pub fn was_refused(&self) {
        self.schedule.hear_refusal(self.order);
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.schedule.put_back(self.order);
    }
}
