// Boards: the state of the lights, and also grids of presses, quiet patterns and certificates.
#pragma once

#include <boost/dynamic_bitset_fwd.hpp>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <lightsout/core.hpp>

namespace lightsout {

/// A vector over GF(2); bit i is cell i.
using Bits = boost::dynamic_bitset<>;

/// Rows by columns. The cells of a puzzle that is not flat form a single row.
struct Shape {
  Index rows = 0;
  Index cols = 0;

  [[nodiscard]] Index cells() const { return rows * cols; }
  bool operator==(const Shape&) const = default;
};

/// A rectangle of values modulo `colors`, numbered row by row.
/// A cell takes one bit with two colours and one byte with more.
class Board {
 public:
  Board() = default;
  /// Every cell is `value`. Throws InputError unless 0 <= value < colors and 2 <= colors <= 256,
  /// and LimitError for a side past 2^31 - 1.
  explicit Board(Shape shape, int colors = 2, int value = 0);
  /// A two-colour board. Throws InputError unless there is one bit per cell.
  Board(Shape shape, const Bits& bits);

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] Index rows() const { return shape_.rows; }
  [[nodiscard]] Index cols() const { return shape_.cols; }
  [[nodiscard]] Index cells() const { return shape_.cells(); }
  [[nodiscard]] int colors() const { return colors_; }

  /// Constant time. These throw InputError for a cell or a value out of range.
  [[nodiscard]] int at(Index row, Index col) const;
  [[nodiscard]] int at(Index cell) const;
  void set(Index row, Index col, int value);
  void set(Index cell, int value);

  /// Every cell at once, row by row, from or to a byte each. Linear time. Both throw InputError
  /// unless there is a byte for each cell, and assign() for a value out of range.
  void assign(std::span<const std::uint8_t> values);
  void copy_to(std::span<std::uint8_t> values) const;

  /// The sum of all cells, which is the cost of a grid of presses. Linear time.
  [[nodiscard]] Index total() const;
  /// The cells that are not 0. Linear time.
  [[nodiscard]] Bits bits() const;

  bool operator==(const Board&) const = default;

 private:
  friend struct BoardWords;

  Shape shape_;
  int colors_ = 2;
  Index stride_ = 0;
  std::vector<std::uint64_t> words_;
};

/// One line that `parse_board` reads back, such as `101/010`.
std::string to_string(const Board& board);

}  // namespace lightsout
