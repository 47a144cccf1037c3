#include "bindings.hpp"

// NOLINTNEXTLINE: the macro is pybind11's.
PYBIND11_MODULE(_core, module) {
  using namespace lightsout::python;
  module.doc() = "The library's calls, for the package lightsout alone.";
  module.def("version", &lightsout::version);
  module.def("vector_target", &lightsout::vector_target);
  bind_errors();
  bind_calls(module);
  bind_grids(module);
  bind_puzzles(module);
  bind_reading(module);
  bind_solving(module);
  bind_batches(module);
  bind_statistics(module);
  bind_sweeps(module);
  bind_drawing(module);
}
