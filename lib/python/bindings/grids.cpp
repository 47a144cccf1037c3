#include "grids.hpp"

namespace lightsout::python {
namespace {

Board board_of(const Array<std::uint8_t>& rows, int colors) {
  Board board(shape_of(rows), colors);
  board.assign(entries_of(rows));
  return board;
}

Array<std::uint8_t> array_of(const Board& board) {
  Array<std::uint8_t> rows({board.rows(), board.cols()});
  board.copy_to({rows.mutable_data(), board.cells()});
  return rows;
}

Costs costs_of(const Array<int>& rows) {
  const std::span<const int> each = entries_of(rows);
  return {shape_of(rows), {each.begin(), each.end()}};
}

}  // namespace

void GridStack::push(const Board& grid) {
  values_.resize(values_.size() + grid.cells());
  grid.copy_to(std::span(values_).last(grid.cells()));
}

Array<std::uint8_t> GridStack::array() const {
  return Array<std::uint8_t>(std::ssize(values_), values_.data());
}

void bind_grids(py::module_& module) {
  py::class_<Board>(module, "Board").def(py::init(&board_of)).def("array", &array_of);
  py::class_<Costs>(module, "Costs").def(py::init(&costs_of));
}

}  // namespace lightsout::python
