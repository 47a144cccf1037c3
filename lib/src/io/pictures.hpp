// Pictures of grids: presses, boards and quiet patterns.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <lightsout/puzzle.hpp>

#include "io/canvas.hpp"

namespace lightsout {

/// Where a puzzle's cells go on the page.
class Layout {
 public:
  /// The cells as they are; a list too long for a line is wrapped.
  static Layout of(Shape cells, bool flat);
  /// The layers of a box side by side.
  static Layout layers(Index count, Shape layer);
  /// The cross-shaped net of a cube.
  static Layout net(Index side);

  [[nodiscard]] Shape page() const { return page_; }
  /// The cell at this place, if there is one.
  [[nodiscard]] std::optional<Index> cell(Index row, Index col) const { return cell_(row, col); }

 private:
  using Finder = std::function<std::optional<Index>(Index, Index)>;
  Layout(Shape page, Finder cell) : page_(page), cell_(std::move(cell)) {}

  Shape page_;
  Finder cell_;
};

Color cell_color(int value, int colors);

/// Throws LimitError if so many grids would make too large a picture.
void check_picture(const Layout& layout, Index grids, PictureFormat format);

/// The grids side by side, without the puzzle's holes.
std::string draw_grids(const std::vector<Board>& grids, const Puzzle& puzzle, const Layout& layout,
                       PictureFormat format);

/// A two-colour board as a raw PBM image, a piece at a time.
void write_pbm(const Board& board, const std::function<void(std::string_view)>& write);

}  // namespace lightsout
