#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int rows, columns;
int best = 1000000;
std::vector<std::string> maze;

void walk(int row, int column, int length) {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return;
    if (maze[row][column] != '1') return;
    if (row == rows - 1 && column == columns - 1) {
        best = std::min(best, length);
        return;
    }
    maze[row][column] = '0';
    walk(row + 1, column, length + 1);
    walk(row - 1, column, length + 1);
    walk(row, column + 1, length + 1);
    walk(row, column - 1, length + 1);
    maze[row][column] = '1';
}

int main() {
    std::cin >> rows >> columns;
    maze.resize(rows);
    for (auto& line : maze) std::cin >> line;
    walk(0, 0, 1);
    std::cout << best << "\n";
}
