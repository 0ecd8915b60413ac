//! The loops that every byte of both texts comes through.
//!
//! The harness is optimised for a quick build, so the compiler neither vectorises loops nor inlines
//! iterators. These are plain loops for that reason, and one takes eight bytes at once, as a `u64`.

const WORD_BYTES: usize = 8;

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
