//! Mutalisk by counting, with no search over states: k attacks suffice exactly when k nines, k
//! threes and k ones can be shared out so that every unit is covered and none gets over k hits.

/// Whether `units` can be covered from the `[nines, threes, ones]` that are left.
fn can_share(units: &[i32], left: [i32; 3], attacks: i32) -> bool {
    let Some((&hit_points, others)) = units.split_first() else { return true };
    (0..=left[0].min((hit_points + 8) / 9)).any(|nines| {
        let rest = (hit_points - 9 * nines).max(0);
        (0..=left[1].min((rest + 2) / 3)).any(|threes| {
            let ones = (rest - 3 * threes).max(0);
            ones <= left[2]
                && nines + threes + ones <= attacks
                && can_share(others, [left[0] - nines, left[1] - threes, left[2] - ones], attacks)
        })
    })
}

pub fn fewest_attacks(units: &[i32]) -> i32 {
    (0..i32::MAX).find(|&attacks| can_share(units, [attacks; 3], attacks)).unwrap()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let units: Vec<i32> =
        text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    println!("{}", fewest_attacks(&units));
}
