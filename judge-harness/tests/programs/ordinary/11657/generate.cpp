#include <cstdio>
#include <cstdlib>
#include <random>

int main(int, char** argv) {
    std::mt19937 random(std::atoi(argv[1]));
    auto between = [&](int low, int high) { return low + int(random() % (high - low + 1)); };

    int cities = between(2, 6);
    int buses = between(1, 10);
    std::printf("%d %d\n", cities, buses);
    while (buses--) {
        int from = between(1, cities);
        int to = between(1, cities);
        int duration = between(-5, 10);
        std::printf("%d %d %d\n", from, to, duration);
    }
}
