#include "cli/grids.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "io/text_source.hpp"
#include "puzzle/board_words.hpp"

namespace lightsout::cli {
namespace {

void append_value(std::string& line, int value) {
  if (value < 10) {
    line += static_cast<char>('0' + value);
  } else {
    line += std::to_string(value);
  }
}

}  // namespace

void write_grid_text(Output& output, const Board& grid, const Puzzle& puzzle,
                     const Layout& layout) {
  const int colors = grid.colors();
  const Index width = std::to_string(colors - 1).size();
  std::string line;
  for (Index row = 0; row < layout.page().rows; ++row) {
    line.clear();
    for (Index col = 0; col < layout.page().cols; ++col) {
      const auto cell = layout.cell(row, col);
      const bool shown = cell && !puzzle.is_hole(*cell);
      const int value = shown ? grid.at(*cell) : 0;
      std::string label = shown ? std::to_string(value) : cell && !output.color() ? "_" : "";
      label.insert(0, width - label.size(), ' ');
      if (output.color() && shown) {
        const Color back = cell_color(value, colors);
        line += fmt::format("\x1b[48;2;{};{};{};{}m {} \x1b[0m", back >> 16, (back >> 8) & 255,
                            back & 255, 5 * value > 2 * (colors - 1) ? 97 : 30, label);
      } else {
        line.append(label).append(output.color() ? "  " : " ");
      }
    }
    line.erase(line.find_last_not_of(' ') + 1);
    output.write(line += '\n');
  }
}

void write_grid_rows(Output& output, const Board& grid) {
  std::string line;
  for (Index r = 0; r < grid.rows(); ++r) {
    line.clear();
    for (Index c = 0; c < grid.cols(); ++c) {
      if (c > 0 && grid.colors() > 10) line += ' ';
      append_value(line, entry(BoardWords::row(grid, r), c, grid.colors()));
    }
    output.write(line += '\n');
  }
}

void write_grid_json(Output& output, const Board& grid, const Puzzle& puzzle) {
  std::string line = puzzle.flat() ? "[" : "";
  for (Index r = 0; r < grid.rows(); ++r) {
    line += r == 0 ? "[" : ",[";
    for (Index c = 0; c < grid.cols(); ++c) {
      if (c > 0) line += ',';
      if (puzzle.is_hole(r * grid.cols() + c)) {
        line += "null";
      } else {
        append_value(line, entry(BoardWords::row(grid, r), c, grid.colors()));
      }
    }
    output.write(line += ']');
    line.clear();
  }
  if (puzzle.flat()) output.write("]");
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string csv_field(std::string_view text) {
  const bool formula =
      text.size() > 1 && std::string_view("=+-@\t\r").find(text[0]) != std::string_view::npos;
  std::string field = formula ? "'" : "";
  if (text.find_first_of(",;\"\r\n\t") == std::string_view::npos) return field.append(text);
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return '"' + field + '"';
}

Drawing drawing_of(const Arguments& arguments) {
  const std::string ending =
      lower_case(std::filesystem::path(arguments.text("out")).extension().string());
  return ending == ".pbm"   ? Drawing::pbm
         : ending == ".png" ? Drawing::png
         : ending == ".svg" ? Drawing::svg
                            : Drawing::none;
}

void check_drawing(Drawing drawing, const Puzzle& puzzle, const Layout& layout, Index grids) {
  if (drawing == Drawing::png || drawing == Drawing::svg)
    check_picture(layout, grids, format_of(drawing));
  if (drawing == Drawing::pbm && puzzle.colors() != 2)
    throw InputError("a PBM image has two colours; use a .png or .svg name");
}

void write_drawing(Output& output, Drawing drawing, const Board& grid, const Puzzle& puzzle,
                   const Layout& layout) {
  check_drawing(drawing, puzzle, layout);
  if (drawing == Drawing::pbm) {
    write_pbm(grid, [&](std::string_view piece) { output.write(piece); });
  } else {
    output.write(draw_grids({grid}, puzzle, layout, format_of(drawing)));
  }
}

}  // namespace lightsout::cli
