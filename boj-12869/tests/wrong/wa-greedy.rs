//! Always deals 9 to the largest unit and 3 to the next. Wrong from `7 7 5` up.

fn attacks(mut units: [i32; 3]) -> u32 {
    units.sort_unstable();
    match units {
        [_, _, ..=0] => 0,
        [low, middle, high] => 1 + attacks([low - 1, middle - 3, high - 9]),
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace().skip(1);
    let units = [(); 3].map(|()| words.next().map_or(0, |word| word.parse::<i32>().unwrap()));
    println!("{}", attacks(units));
}
