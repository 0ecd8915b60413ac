//! The order of problems and cases: samples first, then 2 before 10, in any letter case.

/// Bytes that sort in that order.
pub fn key(name: &str) -> Vec<u8> {
    let lower = name.to_lowercase();
    let mut key = vec![u8::from(!is_sample(name))];

    let mut rest = lower.as_bytes();
    while let Some(&first) = rest.first() {
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        if digits == 0 {
            key.push(first);
            rest = &rest[1..];
            continue;
        }
        // A number is its length and then its digits, so that a longer one sorts later.
        let zeros = rest[..digits].iter().take_while(|&&digit| digit == b'0').count();
        key.extend([b'0', (digits - zeros) as u8]);
        key.extend(&rest[zeros..digits]);
        rest = &rest[digits..];
    }

    // Names that are equal so far, such as 02 and 2, still need an order.
    key.push(0);
    key.extend(name.as_bytes());
    key
}

pub fn is_sample(name: &str) -> bool {
    name.to_lowercase().split('/').any(|part| part.starts_with("sample"))
}
