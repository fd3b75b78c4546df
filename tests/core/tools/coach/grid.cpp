#include "grid.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace audit {
namespace {

constexpr std::array<std::pair<int, int>, 8> kSteps{
    {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {-1, 0}, {0, -1}, {-1, -1}, {-1, 1}}};

std::string nameOf(int x, int y) { return static_cast<char>('a' + x) + std::to_string(y + 1); }
std::pair<int, int> placeOf(const std::string& square) { return {square[0] - 'a', std::stoi(square.substr(1)) - 1}; }

}  // namespace

Grid::Grid(const std::string& boardString)
    : cells_(boardString.substr(0, boardString.size() - 2)), turn_(boardString.back()) {
  while (size_ * size_ < static_cast<int>(cells_.size())) ++size_;
}

char Grid::cell(int x, int y) const { return x < 0 || y < 0 || x >= size_ || y >= size_ ? '#' : cells_[y * size_ + x]; }

char Grid::at(const std::string& square) const {
  const auto [x, y] = placeOf(square);
  return cell(x, y);
}

Squares Grid::all(char content) const {
  Squares found;
  for (int i = 0; i < size_ * size_; ++i) {
    if (cells_[i] == content) found.insert(nameOf(i % size_, i / size_));
  }
  return found;
}

Squares Grid::around(const std::string& square) const {
  const auto [x, y] = placeOf(square);
  Squares found;
  for (const auto& [dx, dy] : kSteps) {
    if (cell(x + dx, y + dy) != '#') found.insert(nameOf(x + dx, y + dy));
  }
  return found;
}

std::vector<std::string> Grid::between(const std::string& from, const std::string& to) const {
  auto [x, y] = placeOf(from);
  const auto [lastX, lastY] = placeOf(to);
  std::vector<std::string> squares{from};
  while (squares.back() != to) {
    x += std::clamp(lastX - x, -1, 1);
    y += std::clamp(lastY - y, -1, 1);
    squares.push_back(nameOf(x, y));
  }
  return squares;
}

std::vector<std::vector<std::string>> Grid::edges() const {
  const int last = size_ - 1;
  const std::array round{nameOf(0, 0), nameOf(last, 0), nameOf(last, last), nameOf(0, last), nameOf(0, 0)};
  std::vector<std::vector<std::string>> found;
  for (std::size_t i = 0; i + 1 < round.size(); ++i) {
    found.push_back(between(round[i], round[i + 1]));
    found.push_back(between(round[i + 1], round[i]));
  }
  return found;
}

std::vector<std::string> Grid::diagonalFrom(const std::string& corner) const {
  const auto [x, y] = placeOf(corner);
  return between(corner, nameOf(size_ - 1 - x, size_ - 1 - y));
}

bool Grid::touchesEmptyCorner(const std::string& square) const {
  return std::ranges::any_of(around(square), [&](const auto& next) { return at(next) == '-' && isCorner(next); });
}

Squares Grid::safeMoves(char side) const {
  Squares found = moves(side);
  std::erase_if(found, [&](const std::string& square) { return touchesEmptyCorner(square); });
  return found;
}

Grid Grid::withTurn(char side) const {
  Grid same = *this;
  same.turn_ = side;
  return same;
}

Squares Grid::flips(const std::string& square, char side) const {
  const auto [x, y] = placeOf(square);
  Squares found;
  for (const auto& [dx, dy] : kSteps) {
    int reach = 1;
    while (cell(x + reach * dx, y + reach * dy) == other(side)) ++reach;
    if (cell(x + reach * dx, y + reach * dy) != side) continue;
    while (--reach > 0) found.insert(nameOf(x + reach * dx, y + reach * dy));
  }
  return found;
}

Squares Grid::moves(char side) const {
  Squares found = all('-');
  std::erase_if(found, [&](const std::string& square) { return flips(square, side).empty(); });
  return found;
}

bool Grid::canMove(char side) const {
  for (int i = 0; i < size_ * size_; ++i) {
    if (cells_[i] == '-' && !flips(nameOf(i % size_, i / size_), side).empty()) return true;
  }
  return false;
}

Grid Grid::after(const std::string& move) const {
  Grid next = *this;
  Squares changed = flips(move, turn_);
  changed.insert(move);
  for (const std::string& square : changed) {
    const auto [x, y] = placeOf(square);
    next.cells_[y * size_ + x] = turn_;
  }
  if (next.canMove(other(turn_))) next.turn_ = other(turn_);
  return next;
}

Squares Grid::outerDiscs(char side) const {
  Squares found = all(side);
  std::erase_if(found, [&](const std::string& disc) {
    return std::ranges::none_of(around(disc), [&](const auto& next) { return at(next) == '-'; });
  });
  return found;
}

Squares Grid::regionOf(const std::string& square) const {
  Squares region{square};
  for (std::vector<std::string> open{square}; !open.empty();) {
    const Squares touching = around(open.back());
    open.pop_back();
    for (const std::string& next : touching) {
      if (at(next) == '-' && region.insert(next).second) open.push_back(next);
    }
  }
  return region;
}

Squares Grid::unflippable() const {
  Grid safe = *this;
  const auto hasGap = [&](int x, int y, int dx, int dy) {
    while (cell(x, y) == 'X' || cell(x, y) == 'O') x += dx, y += dy;
    return cell(x, y) == '-';
  };
  // A run of one colour that reaches the rim cannot be trapped along its line while all of it keeps that colour.
  const auto isShielded = [&](int x, int y, int dx, int dy) {
    const char side = cell(x, y);
    while (safe.cell(x, y) == side) x += dx, y += dy;
    return cell(x, y) == '#';
  };
  const auto isAtRisk = [&](int x, int y) {
    for (const auto& [dx, dy] : kSteps) {
      if (hasGap(x, y, dx, dy) && !isShielded(x, y, dx, dy) && !isShielded(x, y, -dx, -dy)) return true;
    }
    return false;
  };
  for (bool struck = true; struck;) {
    struck = false;
    for (int i = 0; i < size_ * size_; ++i) {
      if (safe.cells_[i] == '-' || !isAtRisk(i % size_, i / size_)) continue;
      safe.cells_[i] = '-';
      struck = true;
    }
  }
  Squares found = safe.all('X');
  found.merge(safe.all('O'));
  return found;
}

}  // namespace audit
