#include "io/pictures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "puzzle/board_words.hpp"

namespace lightsout {
namespace {

constexpr double margin = 12;

double real(Index n) { return static_cast<double>(n); }

// How the grids share the page, and the pixels in a cell's side.
struct Sheet {
  Sheet(Shape page, Index grids)
      : across(std::clamp<Index>(
            std::lround(std::sqrt(1.6 * real(grids * page.rows) / real(page.cols))), 1,
            std::max<Index>(grids, 1))),
        down(divide_up(std::max<Index>(grids, 1), across)),
        side(std::clamp(std::floor(1000 / real(std::max(across * page.cols, down * page.rows))),
                        1.0, 40.0)),
        pitch{real(page.cols) * side + 2 * margin, real(page.rows) * side + 2 * margin},
        size{real(across) * pitch.x, real(down) * pitch.y} {}

  Index across;
  Index down;
  double side;
  Point pitch;
  Point size;
};

}  // namespace

Color shade(double fraction) {
  constexpr std::array<Color, 5> stops{0xf3eec9, 0x9fd3a5, 0x3fa3b5, 0x2a5aa0, 0x171b4d};
  const double at = std::clamp(fraction, 0.0, 1.0) * (stops.size() - 1);
  const Index low = std::min(static_cast<Index>(at), stops.size() - 2);
  Color color = 0;
  for (int shift = 0; shift < 24; shift += 8) {
    const double mixed =
        std::lerp((stops[low] >> shift) & 255, (stops[low + 1] >> shift) & 255, at - real(low));
    color |= static_cast<Color>(std::lround(mixed)) << shift;
  }
  return color;
}

Color cell_color(int value, int colors) {
  return value == 0 ? 0xe6e8ec : shade(0.15 + 0.7 * value / (colors - 1));
}

Layout Layout::of(Shape cells, bool flat) {
  constexpr Index line = 32;
  const Shape page = flat || cells.cols <= line ? cells : Shape{divide_up(cells.cols, line), line};
  return {page, [=](Index row, Index col) {
            const Index cell = row * page.cols + col;
            return cell < cells.cells() ? std::optional(cell) : std::nullopt;
          }};
}

Layout Layout::layers(Index count, Shape layer) {
  const Index pitch = layer.cols + 1;
  return {{layer.rows, count * pitch - 1}, [=](Index row, Index col) {
            const Index cell = col / pitch * layer.cells() + row * layer.cols + col % pitch;
            return col % pitch < layer.cols ? std::optional(cell) : std::nullopt;
          }};
}

Layout Layout::net(Index side) {
  return {{3 * side, 4 * side}, [=](Index row, Index col) {
            const Index band = row / side;
            const Index face = band == 1 ? 1 + col / side : band == 0 ? 0 : 5;
            const Index cell = (face * side + row % side) * side + col % side;
            return band == 1 || col / side == 1 ? std::optional(cell) : std::nullopt;
          }};
}

void check_picture(const Layout& layout, Index grids, PictureFormat format) {
  const bool svg = format == PictureFormat::svg;
  const Point size = Sheet(layout.page(), grids).size;
  if (svg ? real(layout.page().cells()) * real(grids) > 4.2e6
          : size.x * size.y > 1.1e8 || std::max(size.x, size.y) > 1e6) {
    throw LimitError(
        svg ? "an SVG picture takes up to 4 million cells; use a .png or .pbm name"
            : "a PNG picture takes up to 100 million pixels and a million a side; use a .pbm name");
  }
}

std::string draw_grids(const std::vector<Board>& grids, const Puzzle& puzzle, const Layout& layout,
                       PictureFormat format) {
  check_picture(layout, grids.size(), format);
  const Sheet sheet(layout.page(), grids.size());
  const auto canvas = make_canvas(format, sheet.size);
  const double gap = sheet.side >= 16 ? 2 : sheet.side >= 5 ? 1 : 0;
  for (Index g = 0; g < grids.size(); ++g) {
    const Index sheet_row = g / sheet.across;
    const Point origin{margin + real(g % sheet.across) * sheet.pitch.x,
                       margin + real(sheet_row) * sheet.pitch.y};
    for (Index row = 0; row < layout.page().rows; ++row) {
      for (Index col = 0; col < layout.page().cols; ++col) {
        const auto cell = layout.cell(row, col);
        if (!cell || puzzle.is_hole(*cell)) continue;
        const int value = grids[g].at(*cell);
        const Point corner{origin.x + real(col) * sheet.side, origin.y + real(row) * sheet.side};
        const double inner = sheet.side - gap;
        canvas->box(corner, {inner, inner}, cell_color(value, puzzle.colors()));
        const std::string label = puzzle.colors() > 2 && value != 0 ? std::to_string(value) : "";
        if (label.empty() || inner < std::max(18.0, Canvas::glyph_width * real(label.size())))
          continue;
        canvas->text({corner.x + inner / 2, corner.y + inner / 2}, label, Canvas::Anchor::middle,
                     5 * value > 2 * (puzzle.colors() - 1) ? 0xffffff : 0x000000, false);
      }
    }
  }
  return canvas->finish();
}

void write_pbm(const Board& board, const std::function<void(std::string_view)>& write) {
  write(fmt::format("P4\n{} {}\n", board.cols(), board.rows()));
  Words row(words_for(board.cols()));
  for (Index r = 0; r < board.rows(); ++r) {
    std::ranges::transform(BoardWords::row(board, r), row.begin(),
                           [](Word w) { return reverse_in_bytes(w); });
    write({reinterpret_cast<const char*>(row.data()), divide_up(board.cols(), 8)});
  }
}

}  // namespace lightsout
