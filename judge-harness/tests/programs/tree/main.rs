//! The planted fault: the longest path is taken to pass through the root.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut heights = vec![0; numbers[0] + 1];
    let mut through_root = 0;
    for edge in numbers[1..].chunks(2).rev() {
        if edge[0] == 1 {
            through_root = through_root.max(heights[1] + heights[edge[1]] + 1);
        }
        heights[edge[0]] = heights[edge[0]].max(heights[edge[1]] + 1);
    }
    println!("{through_root}");
}
