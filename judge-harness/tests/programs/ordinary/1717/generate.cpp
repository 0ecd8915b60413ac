#include <cstdio>
#include <cstdlib>
#include <random>

int main(int, char** argv) {
    std::mt19937 random(std::atoi(argv[1]));
    auto between = [&](int low, int high) { return low + int(random() % (high - low + 1)); };

    int largest = between(1, 8);
    int operations = between(1, 12);
    std::printf("%d %d\n", largest, operations);
    while (operations--) {
        int kind = between(0, 1);
        int first = between(0, largest);
        int second = between(0, largest);
        std::printf("%d %d %d\n", kind, first, second);
    }
}
