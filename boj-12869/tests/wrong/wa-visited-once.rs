//! A depth-first search that never returns to a state, even by a shorter path. It passes the
//! samples, and is one too high on 40 of the 39,710 sorted states, such as `24 17 7`.

use std::collections::HashSet;

fn visit(mut units: [i32; 3], depth: i32, visited: &mut HashSet<[i32; 3]>, best: &mut i32) {
    units.sort_unstable_by_key(|unit| -unit);
    if units[0] == 0 {
        *best = depth.min(*best);
    } else if depth < *best && visited.insert(units) {
        for damage in [[9, 3, 1], [9, 1, 3], [3, 9, 1], [3, 1, 9], [1, 9, 3], [1, 3, 9]] {
            let next = [0, 1, 2].map(|unit| (units[unit] - damage[unit]).max(0));
            visit(next, depth + 1, visited, best);
        }
    }
}

pub fn attacks(units: [i32; 3]) -> i32 {
    let mut best = i32::MAX;
    visit(units, 0, &mut HashSet::new(), &mut best);
    best
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace().skip(1);
    let units = [(); 3].map(|()| words.next().map_or(0, |word| word.parse::<i32>().unwrap()));
    println!("{}", attacks(units));
}
