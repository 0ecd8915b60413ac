/// Turns the choices that the stress tester supplies, and later shrinks, into numbers.
struct Dice {
    choices: std::io::Lines<std::io::StdinLock<'static>>,
    log: Option<std::io::BufWriter<std::fs::File>>,
}

impl Dice {
    fn new() -> Dice {
        let log = std::env::var_os("DICE_LOG").map(|path| std::fs::File::create(path).unwrap());
        Dice { choices: std::io::stdin().lines(), log: log.map(std::io::BufWriter::new) }
    }

    /// A number in `range`. It shrinks toward the one nearest to zero.
    fn roll(&mut self, range: std::ops::RangeInclusive<i64>) -> i64 {
        use std::io::Write;
        let (low, high) = range.into_inner();
        let sides = high - low + 1;
        assert!(sides > 0, "cannot roll {}..={}", low, high);
        // Status 75 asks to be run again with more choices.
        let line = self.choices.next().unwrap_or_else(|| std::process::exit(75));
        let choice = line.unwrap().parse::<i64>().unwrap() % sides;
        if let Some(log) = &mut self.log {
            writeln!(log, "{sides}").unwrap();
        }
        if low < 0 && choice <= 2 * high.min(-low) {
            [-choice, choice + 1][choice as usize % 2] / 2 // 0, 1, -1, 2, -2 and so on
        } else if high > -low {
            low + choice
        } else {
            high - choice
        }
    }
}
