use super::*;
use crate::random::Random;

const FLOAT: Mode = Mode::Float { tolerance: 1e-6 };

/// Gives its text in pieces of random length.
struct Pieces<'a>(&'a [u8], Random);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let longest = 1 << self.1.below(18);
        let length = buffer.len().min(1 + self.1.below(longest) as usize);
        self.0.read(&mut buffer[..length])
    }
}

fn streamed(mode: Mode, output: &str, answer: &str, seed: u64) -> Option<Difference> {
    let mut output = Pieces(output.as_bytes(), Random(seed));
    compare(mode, &mut output, &mut Pieces(answer.as_bytes(), Random(!seed))).unwrap()
}

fn verdict(difference: &Option<Difference>) -> &'static str {
    difference.as_ref().map_or("AC", |found| if found.spacing_only { "PE" } else { "WA" })
}

/// The rules as the manual states them, on whole texts. Also counts the wrong tokens.
fn plainly(mode: Mode, output: &str, answer: &str) -> (&'static str, usize) {
    let [ours, theirs] = [output, answer].map(|text| text.split_whitespace().collect::<Vec<_>>());
    let matches = |(a, b): &(&&str, &&str)| match (mode, a.parse::<f64>(), b.parse::<f64>()) {
        (Mode::Float { tolerance }, Ok(x), Ok(y))
            if x.is_finite() && y.is_finite() && a.len().max(b.len()) < 2048 =>
        {
            (x - y).abs() <= tolerance || (x - y).abs() <= tolerance * y.abs()
        }
        _ => a == b,
    };
    let wrong = ours.len().max(theirs.len()) - ours.iter().zip(&theirs).filter(matches).count();
    let flat =
        |text: &str| text.trim_end().split('\n').map(str::trim_end).collect::<Vec<_>>().join(" ");
    let verdict = match mode {
        _ if wrong > 0 => "WA",
        Mode::Boj if flat(output) != flat(answer) => "PE",
        Mode::Exact if output != answer => "PE",
        _ => "AC",
    };
    (verdict, wrong)
}

/// Mostly short, and now and then longer than the buffer in tokens, in one token or in one gap.
fn random_text(random: &mut Random) -> String {
    let pieces =
        [" ", " ", "\n", "\n", "\r\n", "\t", "1", "2", "0", ".", "0.0000001", "가", "각", "inf"];
    let mut text = String::new();
    for _ in 0..random.below(12) {
        let mut piece = || pieces[random.below(pieces.len() as u64) as usize];
        let piece = [piece(), piece()].concat();
        text +=
            &piece.repeat(if random.below(150) == 0 { random.below(50_000) as usize } else { 1 });
    }
    text
}

#[test]
fn streaming_agrees_with_the_plain_rules() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..20_000 {
        let mut random = Random(seed);
        let answer = random_text(&mut random);
        let mut output: Vec<char> = answer.chars().collect();
        for _ in 0..random.below(3) {
            let start = random.below(output.len() as u64 + 1) as usize;
            let end = output.len().min(start + random.below(2) as usize);
            let new = ["", " ", "\n", "\r", "1", "갂"][random.below(6) as usize];
            output.splice(start..end, new.chars());
        }
        let output = String::from_iter(output);
        // No error here is exactly this tolerance, where rounding would decide.
        let float = Mode::Float { tolerance: 1.357e-6 };
        let mode = [Mode::Boj, Mode::Tokens, Mode::Exact, float][seed as usize % 4];
        let (expected, wrong_tokens) = plainly(mode, &output, &answer);
        let difference = streamed(mode, &output, &answer, seed);
        assert_eq!(verdict(&difference), expected, "seed {seed}");
        seen.insert((seed % 4, expected));
        let Some(difference) = difference else { continue };
        assert!(difference.spacing_only || difference.more == (wrong_tokens > 1), "seed {seed}");
        for (text, spot) in [(&output, difference.output), (&answer, difference.answer)] {
            let line = text.split_inclusive('\n').nth(spot.place.line - 1).unwrap_or_default();
            let before: String = line.chars().take(spot.place.column - 1).collect();
            let after = &line.as_bytes()[before.len()..];
            assert!(before.as_bytes().ends_with(&spot.before), "seed {seed}");
            assert_eq!(spot.after, after[..after.len().min(200)], "seed {seed}");
        }
    }
    assert_eq!(seen.len(), 10, "every verdict of every mode occurs");
}

#[test]
fn each_rule_on_an_example() {
    for (mode, output, answer, expected) in [
        (Mode::Boj, "1 2 \n3", "\u{feff}1 2\r\n3\r\n\r\n", "AC"),
        (Mode::Boj, "1\n2\n", "1 2\n", "AC"),
        (Mode::Boj, "1  2", "1 2", "PE"),
        (Mode::Boj, "1\n\n2", "1\n2", "PE"),
        (Mode::Boj, " 1", "1", "PE"),
        (Mode::Boj, "\u{feff}1", "1", "WA"),
        (Mode::Boj, "", "0", "WA"),
        (Mode::Tokens, " 1\n\n\t2", "1 2", "AC"),
        (Mode::Exact, "1", "1\n", "PE"),
        (FLOAT, "0.500001 1000001 -0 x", "0.5 1e6 0 x", "AC"),
        (FLOAT, "0.5000011", "0.5", "WA"),
        (FLOAT, "NaN", "1", "WA"),
        (FLOAT, "inf", "1e308", "WA"),
        (FLOAT, "1", "inf", "WA"),
        (FLOAT, "1e999", "2e999", "WA"),
    ] {
        assert_eq!(verdict(&streamed(mode, output, answer, 0)), expected, "{output:?} {answer:?}");
    }
}

#[test]
fn the_place_is_that_of_the_first_differing_character() {
    let far = "12 34\n".repeat(100_000);
    let difference =
        streamed(Mode::Boj, &format!("{far}1  가각"), &format!("{far}1 가간"), 0).unwrap();
    assert_eq!(difference.output.place, cursor::Place { line: 100_001, column: 5 });
    assert_eq!(difference.answer.after, "간".as_bytes());
}
