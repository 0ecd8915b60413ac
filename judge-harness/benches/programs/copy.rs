//! Copies stdin to stdout, which is as fast as a program can write.

fn main() {
    std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();
}
