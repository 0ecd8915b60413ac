#include <cstdlib>
#include <iostream>
#include <set>
#include <vector>

int main() {
    int tests;
    std::cin >> tests;
    while (tests--) {
        int width, height, count;
        std::cin >> width >> height >> count;
        std::vector<int> x(count), y(count), label(count);
        for (int i = 0; i < count; i++) {
            std::cin >> x[i] >> y[i];
            label[i] = i;
        }
        bool changed = true;
        while (changed) {
            changed = false;
            for (int i = 0; i < count; i++) {
                for (int j = 0; j < count; j++) {
                    if (std::abs(x[i] - x[j]) + std::abs(y[i] - y[j]) == 1 && label[j] < label[i]) {
                        label[i] = label[j];
                        changed = true;
                    }
                }
            }
        }
        std::cout << std::set<int>(label.begin(), label.end()).size() << "\n";
    }
}
