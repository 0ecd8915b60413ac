//! The end of what two programs said to each other, however much that was.

use super::Side;
use std::collections::VecDeque;

const KEPT_LINES: usize = 12;
/// More than a screen shows of one line.
const KEPT_LINE_BYTES: usize = 400;

#[derive(Default)]
pub struct Dialogue {
    /// How many lines came before `lines`.
    pub lost_lines: usize,
    pub lines: VecDeque<SpokenLine>,
}

pub struct SpokenLine {
    pub speaker: Side,
    /// Its start, without the newline.
    pub text: Vec<u8>,
    pub has_newline: bool,
}

impl Dialogue {
    pub(in crate::exec) fn push(&mut self, speaker: Side, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let line = self.open_line(speaker);
            let text = piece.strip_suffix(b"\n").unwrap_or(piece);
            line.text.extend(text.iter().take(KEPT_LINE_BYTES - line.text.len()));
            line.has_newline = text.len() < piece.len();
        }
    }

    /// The last line if `speaker` has not finished it, and else a new one.
    fn open_line(&mut self, speaker: Side) -> &mut SpokenLine {
        let goes_on =
            self.lines.back().is_some_and(|last| last.speaker == speaker && !last.has_newline);
        if !goes_on {
            self.lines.push_back(SpokenLine { speaker, text: Vec::new(), has_newline: false });
        }
        if self.lines.len() > KEPT_LINES {
            self.lines.pop_front();
            self.lost_lines += 1;
        }
        self.lines.back_mut().expect("there is a line now")
    }
}

#[test]
fn only_the_last_lines_are_kept_and_only_their_starts() {
    let mut dialogue = Dialogue::default();
    dialogue.push(Side::Partner, "early\n".repeat(1000).as_bytes());
    dialogue.push(Side::Program, b"? ");
    dialogue.push(Side::Program, b"5\nunfinished");
    dialogue.push(Side::Partner, &[b'x'; 300]);
    dialogue.push(Side::Partner, &[b'x'; 300]);

    assert_eq!((dialogue.lost_lines, dialogue.lines.len()), (991, 12));
    let last: Vec<_> =
        dialogue.lines.range(9..).map(|line| (line.speaker, &line.text[..])).collect();
    let expected: [(Side, &[u8]); 3] =
        [(Side::Program, b"? 5"), (Side::Program, b"unfinished"), (Side::Partner, &[b'x'; 400])];
    assert_eq!(last, expected);
}
