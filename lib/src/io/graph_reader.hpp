// Graphs as nauty writes them, a line each.
#pragma once

#include <lightsout/puzzle.hpp>

#include "io/text_source.hpp"

namespace lightsout {

struct Graph {
  Index vertices = 0;
  std::vector<Edge> edges;
};

/// The graph's own text: without white space and without a `>>graph6<<` or `>>sparse6<<` header.
std::string_view graph_text(std::string_view line);

/// Why a text is no graph, and at which of its bytes.
struct GraphFault {
  Index offset;
  std::string cause;
};

/// Reads graph6 or sparse6 into `graph`, reusing its memory.
std::optional<GraphFault> decode_graph(std::string_view text, Graph& graph);

}  // namespace lightsout
