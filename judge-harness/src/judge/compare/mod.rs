//! Compares an output with its answer as both stream by, in constant memory.
//!
//! A text is tokens with gaps of whitespace around them. Every mode wants the tokens to match; the
//! modes differ in which gaps and which numbers count as the same.

mod bulk;
mod cursor;
mod decimal;
mod rules;
mod scan;
mod spot;
#[cfg(test)]
mod tests;

use crate::workspace::{Comparison, Mode};
use cursor::{Cursor, LOOKAHEAD};
pub use rules::Numbers;
use rules::{is_blank, is_in_token, Gap, Padding};
use scan::{common_prefix, run_length};
pub use spot::Spot;
use std::io::{self, BufRead, BufReader, Read};

/// The first wrong token, or if there is none, the first wrong gap.
#[derive(Debug)]
pub struct Difference {
    pub kind: Mismatch,
    pub output: Spot,
    pub answer: Spot,
    /// Whether another difference of the same kind follows.
    pub more: bool,
    /// With a tolerance, if both tokens are numbers.
    pub numbers: Option<Numbers>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mismatch {
    Token,
    Spacing,
    /// Nothing differs but the blanks at the ends of lines.
    LineEnds,
    /// Nothing differs but that the output has spaces where the answer starts new lines.
    JoinedLines,
}

/// Whether the output must start a new line wherever the answer does. Only `Mode::Boj` asks.
#[derive(Clone, Copy, PartialEq)]
pub enum LineBreaks {
    /// BOJ gave PE for a space in place of one on problem 1244, and AC on 2751, 11656 and 15688. A sample
    /// does not tell which it will be, but its own line breaks are right on all of them.
    Needed,
    /// A brute force's line breaks say nothing of the problem's.
    Free,
}

/// A difference whose lines are not counted yet. Most outputs have no difference, and counting all along
/// would be a fifth of the work.
pub struct Unplaced {
    difference: Difference,
    /// How many more lines the output has before it than the answer.
    surplus_lines: isize,
}

impl Unplaced {
    /// `answer` is the same text again, from its start.
    pub fn placed(self, answer: &mut dyn Read) -> io::Result<Difference> {
        let Unplaced { mut difference, surplus_lines } = self;
        let mut before = BufReader::new(answer.take(difference.answer.offset));
        let mut line = 1;
        while let piece @ [_, ..] = before.fill_buf()? {
            line += piece.iter().filter(|&&byte| byte == b'\n').count();
            let length = piece.len();
            before.consume(length);
        }

        difference.answer.place.line = line;
        difference.output.place.line = line.saturating_add_signed(surplus_lines);
        Ok(difference)
    }
}

pub fn compare(
    Comparison { mode, ignores_case }: Comparison,
    line_breaks: LineBreaks,
    output: &mut dyn Read,
    answer: &mut dyn Read,
) -> io::Result<Option<Unplaced>> {
    let mut texts = Texts {
        mode,
        ignores_case,
        line_breaks,
        output: Cursor::new(output),
        answer: Cursor::new(answer),
        surplus_lines: 0,
    };

    let mut wrong_gap = None;
    let mut wrong_token = None;

    // Each round passes one gap and one token of each text.
    loop {
        texts.skip_same_lines()?;

        let Gaps { mismatch, surplus_lines } = texts.pass_gaps()?;
        let output_ended = texts.output.ahead()?.is_empty();
        let answer_ended = texts.answer.ahead()?.is_empty();
        let gap_matters = match mode {
            Mode::Exact => true,
            Mode::Boj => !output_ended && !answer_ended,
            Mode::Tokens | Mode::Float(_) => false,
        };
        if let Some(kind) = mismatch.filter(|_| gap_matters) {
            texts.record(&mut wrong_gap, kind, None);
        }
        texts.surplus_lines += surplus_lines;
        if output_ended && answer_ended {
            break;
        }

        let numbers = texts.numbers_ahead()?;
        let tokens_are_equal = texts.pass_tokens()?;
        if !tokens_are_equal && !numbers.is_some_and(|numbers| numbers.are_close) {
            texts.record(&mut wrong_token, Mismatch::Token, numbers);
        }

        // Nothing after a second wrong token can change the result.
        if wrong_token.as_ref().is_some_and(|first| first.difference.more) {
            break;
        }
    }

    Ok(wrong_token.or(wrong_gap))
}

/// Whether two lines in the middle of their texts would make a difference.
pub fn lines_differ(comparison: Comparison, output: &[u8], answer: &[u8]) -> bool {
    let next_line: &[u8] = b"\n.";
    !matches!(
        compare(
            comparison,
            LineBreaks::Free,
            &mut output.chain(next_line),
            &mut answer.chain(next_line)
        ),
        Ok(None)
    )
}

/// How a gap of the output compares with the answer's.
struct Gaps {
    mismatch: Option<Mismatch>,
    surplus_lines: isize,
}

/// The two texts, which are always the same number of tokens in.
struct Texts<'a> {
    mode: Mode,
    ignores_case: bool,
    line_breaks: LineBreaks,
    output: Cursor<'a>,
    answer: Cursor<'a>,
    /// Only gaps that differ can change it.
    surplus_lines: isize,
}

impl Texts<'_> {
    /// Describes the first wrong gap or token, at the marks. Of a later one, notes that it exists.
    fn record(&self, first: &mut Option<Unplaced>, kind: Mismatch, numbers: Option<Numbers>) {
        if let Some(Unplaced { difference, .. }) = first {
            difference.more = true;
            if kind != difference.kind {
                difference.kind = Mismatch::Spacing;
            }
            return;
        }

        let output = self.output.marked();
        let answer = self.answer.marked();
        let difference = Difference { kind, output, answer, more: false, numbers };
        *first = Some(Unplaced { difference, surplus_lines: self.surplus_lines });
    }

    fn skip_same_lines(&mut self) -> io::Result<()> {
        let output = self.output.ahead()?;
        let answer = self.answer.ahead()?;
        let skip = bulk::skippable(self.mode, output, answer);

        self.output.advance(skip.output);
        self.answer.advance(skip.answer);
        Ok(())
    }

    /// Moves over a gap in each text, one line of both at a time.
    fn pass_gaps(&mut self) -> io::Result<Gaps> {
        let mode = self.mode;

        let mut shared = Gap::default();
        self.pass_shared(is_blank, |blanks| shared.extend(blanks, mode))?;

        let mut output_gap = shared;
        let mut answer_gap = shared;
        let mut are_line_ends_alike = true;
        loop {
            let of_output = pass_line_end(&mut self.output, &mut output_gap, mode)?;
            let of_answer = pass_line_end(&mut self.answer, &mut answer_gap, mode)?;
            if of_output.is_none() && of_answer.is_none() {
                break;
            }
            // A space that stands for a newline has no padding.
            are_line_ends_alike &=
                of_output.unwrap_or_default().passes_for(of_answer.unwrap_or_default());
        }

        let mismatch = if !output_gap.matches(answer_gap) {
            Some(Mismatch::Spacing)
        } else if self.line_breaks == LineBreaks::Needed
            && output_gap.newlines < answer_gap.newlines
        {
            Some(Mismatch::JoinedLines)
        } else {
            (!are_line_ends_alike).then_some(Mismatch::LineEnds)
        };
        Ok(Gaps { mismatch, surplus_lines: output_gap.newlines - answer_gap.newlines })
    }

    /// Moves over a token in each text, and tells whether they are the same.
    fn pass_tokens(&mut self) -> io::Result<bool> {
        let mut unshared_bytes = 0;
        self.pass_shared(is_in_token, |_| {})?;
        self.output.pass_while(is_in_token, |rest| unshared_bytes += rest.len())?;
        self.answer.pass_while(is_in_token, |rest| unshared_bytes += rest.len())?;

        Ok(unshared_bytes == 0)
    }

    /// The next tokens, if they are numbers and the mode has a tolerance.
    fn numbers_ahead(&mut self) -> io::Result<Option<Numbers>> {
        let Mode::Float(tolerance) = self.mode else { return Ok(None) };

        Ok(Numbers::read(self.output.ahead()?, self.answer.ahead()?, tolerance))
    }

    /// As `Cursor::pass_while`, over the bytes that both texts share. It marks where they end,
    /// since that is the place to show if the texts turn out to differ.
    fn pass_shared(
        &mut self,
        wanted: impl Fn(u8) -> bool,
        mut visit: impl FnMut(&[u8]),
    ) -> io::Result<()> {
        loop {
            let output = self.output.ahead()?;
            let answer = self.answer.ahead()?;
            let run = &output[..run_length(output, &wanted)];
            let mut count = common_prefix(run, answer);
            if self.ignores_case {
                let rest = run[count..].iter().zip(&answer[count..]);
                count +=
                    rest.take_while(|(ours, theirs)| ours.eq_ignore_ascii_case(theirs)).count();
            }

            visit(&output[..count]);
            self.output.advance(count);
            self.answer.advance(count);

            // Only a run that fills the view can go on beyond it.
            if count < LOOKAHEAD {
                break;
            }
        }

        self.output.mark();
        self.answer.mark();
        Ok(())
    }
}

/// Moves over blanks up to the next newline, and gives that line's padding. `None` if the gap ends first.
#[inline(always)]
fn pass_line_end(text: &mut Cursor, gap: &mut Gap, mode: Mode) -> io::Result<Option<Padding>> {
    text.pass_while(|byte| byte != b'\n' && is_blank(byte), |blanks| gap.extend(blanks, mode))?;
    if !matches!(text.ahead()?, [b'\n', ..]) {
        return Ok(None);
    }

    let padding = gap.padding;
    gap.extend(b"\n", mode);
    text.advance(1);
    Ok(Some(padding))
}
