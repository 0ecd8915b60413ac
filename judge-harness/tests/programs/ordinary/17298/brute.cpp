#include <cstdio>
#include <vector>

int main() {
    int count;
    std::scanf("%d", &count);
    std::vector<int> values(count);
    for (int& value : values) std::scanf("%d", &value);
    for (int i = 0; i < count; i++) {
        int answer = -1;
        for (int j = count - 1; j > i; j--) {
            if (values[j] > values[i]) answer = values[j];
        }
        std::printf("%d%c", answer, i + 1 == count ? '\n' : ' ');
    }
}
