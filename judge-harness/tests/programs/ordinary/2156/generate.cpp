#include <cstdio>
#include <cstdlib>
#include <random>

int main(int, char** argv) {
    std::mt19937 random(std::atoi(argv[1]));
    auto between = [&](int low, int high) { return low + int(random() % (high - low + 1)); };

    int count = between(1, 10);
    std::printf("%d\n", count);
    while (count--) std::printf("%d\n", between(0, 20));
}
