//! The right search with no memory of states: over 6^14 paths from `60 60 60`.

fn attacks([a, b, c]: [i32; 3]) -> u32 {
    if a.max(b).max(c) <= 0 {
        return 0;
    }
    let ways = [[9, 3, 1], [9, 1, 3], [3, 9, 1], [3, 1, 9], [1, 9, 3], [1, 3, 9]];
    1 + ways.iter().map(|[x, y, z]| attacks([a - x, b - y, c - z])).min().unwrap()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace().skip(1);
    let units = [(); 3].map(|()| words.next().map_or(0, |word| word.parse::<i32>().unwrap()));
    println!("{}", attacks(units));
}
