//! Grows a text, and keeps what a format reads from the inputs that the schedule asks for.

use super::*;

pub struct Swept {
    /// What the format gives for each row of the table.
    pub inputs: Vec<Vec<i128>>,
    /// The same for some small inputs.
    pub small: Vec<Vec<i128>>,
    /// The validator's calls before the first of those.
    pub calls_to_learn: usize,
}

pub(super) fn swept(format: Format, valid: &str) -> Swept {
    swept_from(0, format, valid)
}

pub(super) fn swept_from(seed: u64, format: Format, valid: &str) -> Swept {
    let mut calls_to_learn = 0;
    let mut counting = |bytes: &[u8]| {
        calls_to_learn += 1;
        Ok(read(format, bytes).is_some())
    };
    let grown = grow(valid.as_bytes(), 1 << 20, seed, &mut counting).unwrap();

    let mut random = Random(1);
    let make = |variant| {
        let text = grown.vary(&variant, &mut |bytes| Ok(read(format, bytes).is_some())).unwrap();
        text.map(|text| read(format, &text).unwrap())
    };

    let inputs =
        table(&grown.dimensions()).iter().filter_map(|row| make(row.seeded(&mut random))).collect();
    let variants = (0..150).map(|turn| schedule::small(&grown.dimensions(), turn, &mut random));
    let small = variants.filter(|variant| variant.sizes.cap <= 16).filter_map(make).collect();
    Swept { inputs, small, calls_to_learn }
}

impl Swept {
    pub fn longest(&self) -> usize {
        self.inputs.iter().map(Vec::len).max().unwrap()
    }

    #[track_caller]
    pub fn assert_has(&self, what: &str, fits: impl Fn(&[i128]) -> bool) {
        let starts: Vec<_> = self.inputs.iter().map(|all| &all[..all.len().min(9)]).collect();
        assert!(self.inputs.iter().any(|all| fits(all)), "no {what} in {starts:?}");
    }
}

pub fn different(numbers: &[i128]) -> usize {
    numbers.iter().collect::<HashSet<_>>().len()
}
