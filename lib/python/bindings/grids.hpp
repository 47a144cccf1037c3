// Grids as NumPy arrays.
#pragma once

#include <pybind11/numpy.h>

#include "bindings.hpp"

namespace lightsout::python {

template <class T>
using Array = py::array_t<T, py::array::c_style>;

inline Shape shape_of(const py::array& rows) {
  return {static_cast<Index>(rows.shape(0)), static_cast<Index>(rows.shape(1))};
}

template <class T>
std::span<const T> entries_of(const Array<T>& array) {
  return {array.data(), static_cast<Index>(array.size())};
}

/// Grids of one shape, gathered without the interpreter lock.
class GridStack {
 public:
  void push(const Board& grid);
  [[nodiscard]] Index bytes() const { return values_.size(); }
  /// All cells in turn; Python gives them their shape.
  [[nodiscard]] Array<std::uint8_t> array() const;

 private:
  std::vector<std::uint8_t> values_;
};

}  // namespace lightsout::python
