#include <iostream>

int main() {
    long long games, wins;
    std::cin >> games >> wins;
    // If the rate can change at all, playing as many games again is enough.
    for (long long extra = 1; extra <= games; extra++) {
        if ((wins + extra) * 100 / (games + extra) != wins * 100 / games) {
            std::cout << extra << "\n";
            return 0;
        }
    }
    std::cout << "-1\n";
}
