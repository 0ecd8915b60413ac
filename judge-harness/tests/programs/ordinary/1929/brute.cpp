#include <iostream>

int main() {
    int low, high;
    std::cin >> low >> high;
    for (int number = low; number <= high; number++) {
        int divisors = 0;
        for (int divisor = 1; divisor <= number; divisor++) {
            if (number % divisor == 0) divisors++;
        }
        if (divisors == 2) std::cout << number << "\n";
    }
}
