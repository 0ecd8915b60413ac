use super::*;
use crate::random::Random;
use crate::workspace::Tolerance;
use std::collections::BTreeSet;

/// Gives its text in pieces of random length.
struct Pieces<'a> {
    text: &'a [u8],
    random: Random,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let longest = 1 << self.random.below(18);
        let length = buffer.len().min(1 + self.random.below(longest) as usize);
        self.text.read(&mut buffer[..length])
    }
}

fn streamed(mode: Mode, output: &str, answer: &str, seed: u64) -> Option<Difference> {
    let mut output = Pieces { text: output.as_bytes(), random: Random(seed) };
    let answer = || Pieces { text: answer.as_bytes(), random: Random(!seed) };
    let found = compare(
        Comparison { mode, ignores_case: false },
        LineBreaks::Free,
        &mut output,
        &mut answer(),
    )
    .unwrap()?;
    Some(found.placed(&mut answer()).unwrap())
}

fn verdict(difference: &Option<Difference>) -> &'static str {
    match difference {
        None => "AC",
        Some(difference) if difference.kind != Mismatch::Token => "PE",
        Some(_) => "WA",
    }
}

/// The rules as the manual states them, on whole texts.
mod plainly {
    use super::Mode;
    use std::collections::HashMap;

    pub struct Judgement {
        pub verdict: &'static str,
        pub wrong_tokens: usize,
    }

    pub fn judge(mode: Mode, output: &str, answer: &str) -> Judgement {
        let wrong_tokens = count_wrong_tokens(mode, output, answer);
        let verdict = match mode {
            _ if wrong_tokens > 0 => "WA",
            Mode::Boj if on_one_line(output) != on_one_line(answer) => "PE",
            Mode::Boj if !line_ends_pass(output, answer) => "PE",
            Mode::Exact if output != answer => "PE",
            _ => "AC",
        };
        Judgement { verdict, wrong_tokens }
    }

    fn count_wrong_tokens(mode: Mode, output: &str, answer: &str) -> usize {
        let output: Vec<&str> = output.split_ascii_whitespace().collect();
        let answer: Vec<&str> = answer.split_ascii_whitespace().collect();

        let pairs = output.iter().zip(&answer);
        let right = pairs.filter(|(ours, theirs)| tokens_match(mode, ours, theirs)).count();
        output.len().max(answer.len()) - right
    }

    fn tokens_match(mode: Mode, output: &str, answer: &str) -> bool {
        if output == answer {
            return true;
        }

        let Mode::Float(tolerance) = mode else { return false };
        let Some(output) = number(output) else { return false };
        let Some(answer) = number(answer) else { return false };

        let error = (output - answer).abs();
        error <= tolerance.absolute || error <= tolerance.relative * answer.abs()
    }

    fn number(token: &str) -> Option<f64> {
        let number: f64 = token.parse().ok()?;
        (number.is_finite() && token.len() < 2048).then_some(number)
    }

    fn line_ends_pass(output: &str, answer: &str) -> bool {
        let output = paddings(output);
        let answer = paddings(answer);
        output.keys().chain(answer.keys()).all(|place| {
            let [ours, theirs] =
                [&output, &answer].map(|all| all.get(place).copied().unwrap_or(""));
            let surplus =
                |blank| ours.matches(blank).count().abs_diff(theirs.matches(blank).count());
            surplus(' ') <= 1 && surplus('\t') == 0
        })
    }

    /// The blanks that end each line, by the number of tokens before them and of lines since the last.
    fn paddings(text: &str) -> HashMap<[usize; 2], &str> {
        let mut paddings = HashMap::new();
        let mut place = [0, 0];
        for line in text.trim_end().split('\n') {
            place = match line.split_ascii_whitespace().count() {
                0 => [place[0], place[1] + 1],
                tokens => [place[0] + tokens, 0],
            };
            paddings.insert(place, &line[line.trim_end().len()..]);
        }
        paddings
    }

    fn on_one_line(text: &str) -> String {
        let lines: Vec<&str> = text.trim_end().split('\n').map(str::trim_end).collect();
        lines.join(" ")
    }
}

fn pick(random: &mut Random, choices: &[&'static str]) -> &'static str {
    choices[random.below(choices.len() as u64) as usize]
}

/// Mostly short, and now and then longer than the buffer in tokens, in one token or in one gap.
fn random_text(random: &mut Random) -> String {
    let pieces =
        [" ", " ", "\n", "\n", "\r\n", "\t", "1", "2", "0", ".", "0.0000001", "가", "각", "inf"];
    let mut text = String::new();

    for _ in 0..random.below(12) {
        let first = pick(random, &pieces);
        let second = pick(random, &pieces);
        let is_long = random.below(300) == 0;
        let repeats = if is_long { random.below(100_000) } else { 1 };
        text += &[first, second].concat().repeat(repeats as usize);
    }

    text
}

/// Inserts, removes or replaces up to two characters.
fn with_random_edits(random: &mut Random, text: &str) -> String {
    let mut text = text.to_owned();

    for _ in 0..random.below(3) {
        let characters_before = random.below(text.chars().count() as u64 + 1) as usize;
        let characters_removed = random.below(2) as usize;
        let inserted = pick(random, &["", " ", "  ", "\n", "\r", "1", "갂"]);

        let start = length_of_first(characters_before, &text);
        let end = start + length_of_first(characters_removed, &text[start..]);
        text.replace_range(start..end, inserted);
    }

    text
}

/// In bytes.
fn length_of_first(characters: usize, text: &str) -> usize {
    text.chars().take(characters).map(char::len_utf8).sum()
}

/// The spot's surroundings must be what the text has at the spot's line and column.
fn assert_spot_is_in(text: &str, spot: &Spot, seed: u64) {
    let line = text.split_inclusive('\n').nth(spot.place.line - 1).unwrap_or_default();
    let index = length_of_first(spot.place.column - 1, line);
    let before = &line.as_bytes()[..index];
    let after = &line.as_bytes()[index..];

    assert!(before.ends_with(&spot.before), "seed {seed}");
    assert_eq!(spot.after, after[..after.len().min(200)], "seed {seed}");
}

#[test]
fn streaming_agrees_with_the_plain_rules() {
    // No error here is exactly this tolerance, where rounding would decide.
    let modes = [Mode::Boj, Mode::Tokens, Mode::Exact, Mode::float(1.357e-6)];
    let mut seen = BTreeSet::new();

    for seed in 0..20_000 {
        let mut random = Random(seed);
        let answer = random_text(&mut random);
        let output = with_random_edits(&mut random, &answer);
        let mode = modes[seed as usize % modes.len()];

        let expected = plainly::judge(mode, &output, &answer);
        let difference = streamed(mode, &output, &answer, seed);
        assert_eq!(verdict(&difference), expected.verdict, "seed {seed}");
        seen.insert(format!("{} in {mode:?}", expected.verdict));

        let Some(difference) = difference else { continue };
        if difference.kind == Mismatch::Token {
            assert_eq!(difference.more, expected.wrong_tokens > 1, "seed {seed}");
        }
        assert_spot_is_in(&output, &difference.output, seed);
        assert_spot_is_in(&answer, &difference.answer, seed);
    }

    assert_eq!(seen.len(), 10, "every verdict of every mode occurs: {seen:?}");
}

#[track_caller]
fn assert_verdict(mode: Mode, output: &str, answer: &str, expected: &str) {
    assert_eq!(verdict(&streamed(mode, output, answer, 0)), expected);
}

#[test]
fn each_rule_on_an_example() {
    assert_verdict(Mode::Boj, "1 2 \n3", "1 2\r\n3\r\n\r\n", "AC");
    assert_verdict(Mode::Boj, "1\n2\n", "1 2\n", "AC");
    assert_verdict(Mode::Boj, "1  2", "1 2", "PE");
    assert_verdict(Mode::Boj, "*  \n*   ", "*   \r\n*", "AC");
    assert_verdict(Mode::Boj, "*  \n*", "*\n*", "PE");
    assert_verdict(Mode::Boj, "*\n \n*", "*\n   \n*", "PE");
    assert_verdict(Mode::Boj, "1  \n2", "1 2", "PE");
    assert_verdict(Mode::Boj, "1\t\n2", "1\n2", "PE");
    assert_verdict(Mode::Boj, "1\n\n2", "1\n2", "PE");
    assert_verdict(Mode::Boj, " 1", "1", "PE");
    assert_verdict(Mode::Boj, "\u{feff}1", "1", "WA");
    assert_verdict(Mode::Boj, "", "0", "WA");

    assert_verdict(Mode::Tokens, " 1\n\n\t2", "1 2", "AC");
    assert_verdict(Mode::Exact, "1", "1\n", "PE");

    let float = Mode::float(1e-6);
    assert_verdict(float, "0.500001 1000001 -0 x", "0.5 1e6 0 x", "AC");
    assert_verdict(float, "0.5000011", "0.5", "WA");
    assert_verdict(float, "NaN", "1", "WA");
    assert_verdict(float, "inf", "1e308", "WA");
    assert_verdict(float, "1", "inf", "WA");
    assert_verdict(float, "1e999", "2e999", "WA");
}

#[test]
fn numbers_are_compared_exactly_however_large_or_small() {
    let exact = Mode::float(0.0);
    assert_verdict(exact, "9007199254740992", "9007199254740993", "WA");
    assert_verdict(exact, "0.10000000000000000001", "0.1", "WA");
    assert_verdict(exact, "1e-400", "0", "WA");
    assert_verdict(exact, "-0.0 +1.50 9007199254740993.0 1E3", "0 1.5 9007199254740993 1000", "AC");

    let absolute = Mode::Float(Tolerance { absolute: 1e-6, relative: 0.0 });
    assert_verdict(absolute, "-1000000000000000.000001", "-1000000000000000", "AC");
    assert_verdict(absolute, "1000000000000000.0000011", "1000000000000000", "WA");
    assert_verdict(absolute, "999999999999999.9999989", "1000000000000000", "WA");

    let relative = Mode::Float(Tolerance { absolute: 0.0, relative: 1e-18 });
    assert_verdict(relative, "-1000000000000000001", "-1e18", "AC");
    assert_verdict(relative, "1000000000000000002", "1e18", "WA");
    assert_verdict(relative, "1e-30", "0", "WA");
}

#[test]
fn letter_case_can_be_ignored_in_a_token_of_any_length() {
    let comparison = Comparison { mode: Mode::Exact, ignores_case: true };
    let differs = |output: &str, answer: &str| {
        compare(comparison, LineBreaks::Free, &mut output.as_bytes(), &mut answer.as_bytes())
            .unwrap()
            .is_some()
    };
    assert!(!differs("yes 1\nNo", "YES 1\nno"));
    assert!(!differs(&"aB".repeat(9000), &"Ab".repeat(9000)));
    assert!(differs("yes", "YESS") && differs("yes", "YET") && differs("[", "{"));
}

#[test]
fn where_line_breaks_are_needed_only_a_missing_one_is_wrong() {
    let kind = |output: &str, answer: &str| {
        let comparison = Comparison { mode: Mode::Boj, ignores_case: false };
        let found =
            compare(comparison, LineBreaks::Needed, &mut output.as_bytes(), &mut answer.as_bytes());
        found.unwrap().map(|found| found.difference.kind)
    };
    assert_eq!(kind("1 2 3 4\n", "1 2\n3 4\n"), Some(Mismatch::JoinedLines));
    assert_eq!(kind("1 2 3 4", "1 2 \r\n3 4 \r\n"), Some(Mismatch::JoinedLines));
    assert_eq!(kind("1 2  3", "1\n2 3"), Some(Mismatch::Spacing));
    assert_eq!(kind("1 2 4", "1\n2 3"), Some(Mismatch::Token));
    assert_eq!(kind("1\n2\n3 ", "1 2\n3\n\n"), None);
}
