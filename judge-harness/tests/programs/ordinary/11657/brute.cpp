#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>

std::vector<std::pair<int, int>> buses[501];
bool on_path[501];
bool reached[501];
long long arrival[501];
long long best[501];

// Tries every simple path, and every bus that closes a cycle on it.
void walk(int city, long long time) {
    if (on_path[city]) {
        if (time < arrival[city]) {
            std::cout << "-1\n";
            std::exit(0);
        }
        return;
    }
    if (!reached[city] || time < best[city]) best[city] = time;
    reached[city] = true;
    arrival[city] = time;
    on_path[city] = true;
    for (auto [to, duration] : buses[city]) walk(to, time + duration);
    on_path[city] = false;
}

int main() {
    int cities, count;
    std::cin >> cities >> count;
    while (count--) {
        int from, to, duration;
        std::cin >> from >> to >> duration;
        buses[from].push_back({to, duration});
    }
    walk(1, 0);
    for (int city = 2; city <= cities; city++) {
        std::cout << (reached[city] ? best[city] : -1) << "\n";
    }
}
