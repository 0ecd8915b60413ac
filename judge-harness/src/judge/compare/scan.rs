//! The loops that every byte of both texts comes through.
//!
//! The harness is optimised for a quick build, so the compiler neither vectorises loops nor inlines
//! iterators. These are plain loops for that reason, and most take eight bytes at once, as a `u64`.

const WORD_BYTES: usize = 8;
/// The lowest bit of each byte.
const ONES: u64 = 0x0101_0101_0101_0101;
const LOW_BITS: u64 = 0x7f * ONES;

/// The first eight bytes, with the very first as the lowest, and the rest.
#[inline(always)]
fn split_word(text: &[u8]) -> Option<(u64, &[u8])> {
    match *text {
        [a, b, c, d, e, f, g, h, ref rest @ ..] => {
            Some((u64::from_le_bytes([a, b, c, d, e, f, g, h]), rest))
        }
        _ => None,
    }
}

/// How many bytes at the start are `wanted`.
#[inline(always)]
pub fn run_length(text: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
    let mut length = 0;
    while length < text.len() && wanted(text[length]) {
        length += 1;
    }
    length
}

#[inline(always)]
pub fn common_prefix(mut one: &[u8], mut other: &[u8]) -> usize {
    let mut length = 0;
    while let (Some(left), Some(right)) = (split_word(one), split_word(other)) {
        if left.0 != right.0 {
            let equal_bits = (left.0 ^ right.0).trailing_zeros();
            return length + equal_bits as usize / 8;
        }
        length += WORD_BYTES;
        one = left.1;
        other = right.1;
    }

    let mut last = 0;
    while last < one.len() && last < other.len() && one[last] == other[last] {
        last += 1;
    }
    length + last
}

pub fn count_newlines(text: &[u8]) -> usize {
    // Newlines become zeros. Any other byte has its high bit set, or gets it by the carry.
    let mark_others = |word| {
        let word = word ^ (u64::from(b'\n') * ONES);
        ((word & LOW_BITS) + LOW_BITS) | word
    };
    count_unmarked(text, mark_others)
}

/// In UTF-8, every byte of a character but the first starts with the bits 10.
pub fn count_characters(text: &[u8]) -> usize {
    count_unmarked(text, |word| word & !(word << 1))
}

/// `mark` sets the high bit of each byte that does not count.
#[inline(always)]
fn count_unmarked(text: &[u8], mark: impl Fn(u64) -> u64) -> usize {
    let mut marked = 0;
    let mut rest = text;
    // Four words at a time, since adding up a word's bytes costs as much as marking them.
    while let Some((words, later)) = split_four_words(rest) {
        let [a, b, c, d] = words;
        marked += sum_of_bytes(ones(mark(a)) + ones(mark(b)) + ones(mark(c)) + ones(mark(d)));
        rest = later;
    }
    for &byte in rest {
        marked += (ones(mark(byte.into())) & 1) as usize;
    }
    text.len() - marked
}

#[inline(always)]
fn split_four_words(text: &[u8]) -> Option<([u64; 4], &[u8])> {
    if text.len() < 4 * WORD_BYTES {
        return None;
    }
    let (a, text) = split_word(text)?;
    let (b, text) = split_word(text)?;
    let (c, text) = split_word(text)?;
    let (d, text) = split_word(text)?;
    Some(([a, b, c, d], text))
}

/// A 1 in each byte whose high bit is set.
#[inline(always)]
fn ones(word: u64) -> u64 {
    (word >> 7) & ONES
}

/// It is the product's top byte.
#[inline(always)]
fn sum_of_bytes(word: u64) -> usize {
    (word.wrapping_mul(ONES) >> 56) as usize
}

#[test]
fn each_loop_agrees_with_one_that_takes_a_byte_at_a_time() {
    for byte in 0..=u8::MAX {
        for place in 0..38 {
            let plain = "1\n\n가\u{b}2 \n\t나다\n\0".repeat(2);
            let plain = plain.as_bytes();
            let mut text = plain.to_vec();
            text[place] = byte;

            let newlines = text.iter().filter(|&&byte| byte == b'\n').count();
            let characters = text.iter().filter(|byte| !(0x80..0xc0).contains(*byte)).count();
            let shared = if text == plain { text.len() } else { place };
            assert_eq!(count_newlines(&text), newlines);
            assert_eq!(count_characters(&text), characters);
            assert_eq!(common_prefix(&text, plain), shared);
        }
    }
}
