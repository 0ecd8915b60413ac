#include <cstdio>
#include <cstdlib>

void require(bool condition) {
    if (!condition) std::exit(1);
}

// Reads a number with no sign or leading zero, and the one character after it.
long long read_number(long long low, long long high, char ending) {
    int letter = std::getchar();
    require('0' <= letter && letter <= '9');
    long long value = letter - '0';
    while ((letter = std::getchar()) != ending) {
        require('0' <= letter && letter <= '9' && value != 0);
        value = value * 10 + (letter - '0');
        require(value <= high);
    }
    require(low <= value && value <= high);
    return value;
}

int main() {
    int count = read_number(1, 10000, '\n');
    while (count--) read_number(0, 1000, '\n');
    require(std::getchar() == EOF);
}
