//! The loops that every byte of both texts comes through.
//!
//! The harness is optimised for a quick build, so the compiler neither vectorises loops nor inlines
//! iterators. These are plain loops for that reason, and most take eight bytes at once, as a `u64`.

const WORD_BYTES: usize = 8;
/// The lowest bit of each byte.
const ONES: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = 0x80 * ONES;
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
    count_marked(text, |word| {
        // Newlines become zeros. Any other byte has its high bit set, or gets it by the carry.
        let word = word ^ (u64::from(b'\n') * ONES);
        !(((word & LOW_BITS) + LOW_BITS) | word)
    })
}

/// In UTF-8, every byte of a character but the first starts with the bits 10.
pub fn count_characters(text: &[u8]) -> usize {
    text.len() - count_marked(text, |word| word & !(word << 1))
}

/// `mark` sets the high bit of each byte that counts. It must not mark a zero.
#[inline(always)]
fn count_marked(mut text: &[u8], mark: impl Fn(u64) -> u64 + Copy) -> usize {
    let mut total = 0;
    while let Some((word, rest)) = split_word(text) {
        total += count_high_bits(mark(word));
        text = rest;
    }

    let mut last = [0; WORD_BYTES];
    last[..text.len()].copy_from_slice(text);
    total + count_high_bits(mark(u64::from_le_bytes(last)))
}

/// The product's top byte is the sum of all bytes. `count_ones` is slower on a plain x86-64.
#[inline(always)]
fn count_high_bits(word: u64) -> usize {
    (((word & HIGH_BITS) >> 7).wrapping_mul(ONES) >> 56) as usize
}

#[test]
fn each_loop_agrees_with_one_that_takes_a_byte_at_a_time() {
    for byte in 0..=u8::MAX {
        for place in 0..19 {
            let plain = "1\n\n가\u{b}2 \n\t나다\n\0".as_bytes();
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
