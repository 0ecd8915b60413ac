//! BOJ 2178 (Maze Search).

use std::collections::VecDeque;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let rows: usize = tokens.next().unwrap().parse().unwrap();
    let columns: usize = tokens.next().unwrap().parse().unwrap();
    let maze: Vec<&[u8]> = tokens.map(str::as_bytes).collect();

    let mut visited = vec![vec![false; columns]; rows];
    let mut queue = VecDeque::from([(0_usize, 0_usize, 1)]);
    visited[0][0] = true;
    while let Some((row, column, length)) = queue.pop_front() {
        if row == rows - 1 && column == columns - 1 {
            println!("{length}");
            return;
        }
        for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let y = row.wrapping_add_signed(down);
            let x = column.wrapping_add_signed(right);
            if y < rows && x < columns && maze[y][x] == b'1' && !visited[y][x] {
                visited[y][x] = true;
                queue.push_back((y, x, length + 1));
            }
        }
    }
}
