//! The passes that remove rolls.

use super::{fingerprint, Roll, Shrinker, Step};

/// The largest block that is deleted on a guess.
const MAX_GUESS: usize = 4;
const FRESH_TRIES: usize = 100;

/// A list whose length was rolled at `counter`, and whose last element takes `width` rolls.
#[derive(Clone, Copy)]
struct List {
    counter: usize,
    width: usize,
}

impl Shrinker<'_> {
    fn list_at(&mut self, counter: usize) -> Step<Option<List>> {
        if self.choice(counter) == 0 {
            return Ok(None);
        }
        let mut lower = self.choices();
        lower[counter] -= 1;
        let key = fingerprint(&lower);
        if !self.lengths.contains_key(&key) {
            let length = self.generate(lower)?.map_or(usize::MAX, |rolls| rolls.len());
            self.lengths.insert(key, length);
        }
        let width = self.best.len().saturating_sub(self.lengths[&key]);
        Ok((width > 0).then_some(List { counter, width }))
    }

    fn for_each_list(&mut self, mut pass: impl FnMut(&mut Self, List) -> Step) -> Step {
        for counter in 0..self.best.len() {
            if let Some(list) = self.list_at(counter)? {
                pass(self, list)?;
            }
        }
        Ok(())
    }

    /// Cuts each list's end, then takes ever smaller runs of elements from its front and middle.
    pub(super) fn shorten_lists(&mut self) -> Step {
        self.for_each_list(|this, List { counter, .. }| {
            this.lower(&[counter], None)?;
            let Some(list) = this.list_at(counter)? else { return Ok(()) };
            let mut elements = this.choice(counter).min(this.best.len() as u64) / 2;
            while elements > 1 {
                let size = elements as usize * list.width;
                this.delete_blocks(Some((counter, elements)), size, size)?;
                elements /= 2;
            }
            this.delete_blocks(Some((counter, 1)), list.width, 1)?;
            this.delete_columns(list)
        })
    }

    /// For a long list that a roll ends. Twelve rolls are whole elements of any width up to four.
    pub(super) fn delete_runs(&mut self) -> Step {
        for parts in [2, 4, 8, 16] {
            let size = self.best.len() / parts / 12 * 12;
            if size > 0 {
                self.delete_blocks(None, size, size)?;
            }
        }
        Ok(())
    }

    /// For elements of unequal widths, and for lists that a roll ends instead of a length.
    pub(super) fn delete_anywhere(&mut self) -> Step {
        for size in 1..=MAX_GUESS {
            self.for_each_list(|this, list| this.delete_blocks(Some((list.counter, 1)), size, 1))?;
            self.delete_blocks(None, size, 1)?;
        }
        Ok(())
    }

    /// Tries deleting `size` rolls at every `step`th place, and lowering a counter to match.
    fn delete_blocks(&mut self, lowered: Option<(usize, u64)>, size: usize, step: usize) -> Step {
        let (counter, elements) = lowered.unwrap_or((0, 0));
        let mut start = lowered.map_or(0, |_| counter + 1);
        while start + size <= self.best.len() && self.choice(counter) >= elements {
            let mut plain = self.choices();
            plain[counter] -= elements;
            plain.drain(start..start + size);
            let mut renumbered = plain.clone();
            let gone = self.best[start..start + size].iter().cycle();
            for ((choice, roll), gone) in
                renumbered[start..].iter_mut().zip(&self.best[start + size..]).zip(gone)
            {
                *choice = renumber(*roll, *gone);
            }
            if !(elements == 1 && self.attempt(renumbered)? || self.attempt(plain)?) {
                start += step;
            }
        }
        Ok(())
    }

    /// For an element whose rolls lie apart, as in two arrays of one length or a grid's column.
    fn delete_columns(&mut self, List { counter, width }: List) -> Step {
        let mut start = counter + 1;
        while width > 1 && self.choice(counter) > 0 {
            let stride = (self.best.len() - counter - 1) / width;
            if stride == 0 || start + (width - 1) * stride >= self.best.len() {
                break;
            }
            let mut choices = self.choices();
            choices[counter] -= 1;
            for row in (0..width).rev() {
                choices.remove(start + row * stride);
            }
            start += usize::from(!self.attempt(choices)?);
        }
        Ok(())
    }

    /// The way out of a dead end: a shorter list may fail though no part of this one does.
    pub(super) fn roll_shorter_lists(&mut self) -> Step {
        let mut lists = Vec::new();
        for counter in 0..self.best.len() {
            lists.extend(self.list_at(counter)?);
        }
        for (round, list) in lists.iter().cycle().take(FRESH_TRIES).enumerate() {
            let mut choices = self.choices();
            choices[list.counter] -= 1;
            choices.truncate((choices.len() - list.width).max(list.counter + 1));
            let cap = [4, u64::MAX][round / lists.len() % 2];
            for (choice, roll) in choices.iter_mut().zip(&self.best).skip(list.counter + 1) {
                *choice = self.random.below(roll.sides.min(cap));
            }
            if self.attempt(choices)? {
                break;
            }
        }
        Ok(())
    }
}

/// Where sides grow along a list, a roll picks an earlier element, as a vertex picks its parent.
/// With `gone` deleted, its followers take its own pick, and later elements move down by one.
fn renumber(roll: Roll, gone: Roll) -> u64 {
    match roll.choice.cmp(&gone.sides) {
        std::cmp::Ordering::Less => roll.choice,
        std::cmp::Ordering::Equal => gone.choice,
        std::cmp::Ordering::Greater => roll.choice - 1,
    }
}
