// graph6 and sparse6 (the file formats.txt of nauty describes them), and edge lists.
#include "io/graph_reader.hpp"

#include <fmt/core.h>

#include <bit>

#include <lightsout/io.hpp>

#include "puzzle/board_words.hpp"
#include "support/memory.hpp"

namespace lightsout {
namespace {

constexpr std::string_view comments = "#%";

// Six bits to a character, the most significant first.
class SixBits {
 public:
  explicit SixBits(std::string_view text) : text_(text) {}

  [[nodiscard]] Index left() const { return 6 * text_.size() - at_; }
  Index take(Index bits) {
    Index value = 0;
    for (; bits > 0; --bits, ++at_)
      value = value << 1 | ((text_[at_ / 6] - 63) >> (5 - at_ % 6) & 1);
    return value;
  }

 private:
  std::string_view text_;
  Index at_ = 0;
};

void decode_dense(std::string_view text, Graph& graph) {
  Index a = 0;
  Index b = 1;
  for (const char c : text) {
    for (int bit = 5; bit >= 0 && b < graph.vertices; --bit) {
      if (((c - 63) >> bit & 1) != 0) graph.edges.emplace_back(a, b);
      if (++a == b) a = 0, ++b;
    }
  }
}

// Returns whether nothing but padding is left over.
bool decode_sparse(std::string_view text, Graph& graph) {
  const Index width = std::bit_width(graph.vertices - 1);
  SixBits bits(text);
  for (Index v = 0; bits.left() > width;) {
    const Index left = bits.left();
    v += bits.take(1);
    const Index x = bits.take(width);
    if (x >= graph.vertices || v >= graph.vertices) return left < 6;
    if (x > v) {
      v = x;
    } else {
      graph.edges.emplace_back(x, v);
    }
  }
  const Index left = bits.left();
  return left < 6 && bits.take(left) + 1 == Index{1} << left;
}

Graph read_edge_list(TextSource& source, std::string_view header) {
  const auto number = [&](std::string_view field, Index least, Index most, std::string_view what) {
    const auto value = parse_index(field);
    if (!value || *value < least || *value > most) {
      source.fail_at(
          field, fmt::format("{} is not {} from {} to {}", in_quotes(field), what, least, most));
    }
    return *value;
  };
  const auto two_fields = [&](std::string_view line, std::string_view what) {
    const auto found = fields(line);
    if (found.size() != 2)
      source.fail_at(trimmed(line), fmt::format("expected two numbers: {}", what));
    return std::pair(found[0], found[1]);
  };
  const auto [vertices, edges] = two_fields(header, "the vertices and the edges");
  Graph graph{number(vertices, 1, longest_side, "a number of vertices"), {}};
  const Index promised = number(edges, 0, Index{1} << 40, "a number of edges");
  for (source.advance(); graph.edges.size() < promised; source.advance()) {
    const auto line = source.content_line(comments);
    if (!line) {
      source.fail({source.number(), 1}, fmt::format("the file ends after {} of its {} edges",
                                                    graph.edges.size(), promised));
    }
    const auto [a, b] = two_fields(*line, "the ends of an edge");
    const Index from = number(a, 1, graph.vertices, "a vertex");
    graph.edges.emplace_back(from - 1, number(b, 1, graph.vertices, "a vertex") - 1);
  }
  if (const auto more = source.content_line(comments)) {
    source.fail_at(trimmed(*more), fmt::format("the first line promises only {} edges", promised));
  }
  return graph;
}

}  // namespace

std::string_view graph_text(std::string_view line) {
  line = trimmed(line);
  for (const std::string_view header : {">>graph6<<", ">>sparse6<<"}) {
    if (line.starts_with(header)) line.remove_prefix(header.size());
  }
  return line;
}

std::optional<GraphFault> decode_graph(std::string_view text, Graph& graph) {
  const bool sparse = text.starts_with(':');
  Index at = sparse ? 1 : 0;
  for (Index i = at; i < text.size(); ++i) {
    if (text[i] < 63 || text[i] > 126) {
      return GraphFault{i, in_quotes(text.substr(i, 1)) + " cannot stand in graph6 or sparse6"};
    }
  }
  const Index tildes = text.substr(at).starts_with("~~")  ? 2
                       : text.substr(at).starts_with('~') ? 1
                                                          : 0;
  const Index size_length = tildes == 0 ? 1 : 3 * tildes;
  at += tildes;
  if (text.size() < at + size_length)
    return GraphFault{text.size(), "the graph ends inside its size"};
  graph.vertices = SixBits(text.substr(at)).take(6 * size_length);
  graph.edges.clear();
  if (graph.vertices == 0 || graph.vertices > longest_side) {
    return GraphFault{at, fmt::format("a graph needs 1 to {} vertices", longest_side)};
  }
  const std::string_view body = text.substr(at + size_length);
  if (sparse) {
    if (decode_sparse(body, graph)) return std::nullopt;
    return GraphFault{text.size() - 1,
                      "the sparse6 text is cut short or names a vertex that is not there"};
  }
  const Index wanted = divide_up(graph.vertices * (graph.vertices - 1) / 2, 6);
  if (body.size() != wanted) {
    return GraphFault{at + size_length + std::min(wanted, body.size()),
                      fmt::format("graph6 for {} vertices has {} characters after the size, not {}",
                                  graph.vertices, wanted, body.size())};
  }
  decode_dense(body, graph);
  return std::nullopt;
}

Puzzle read_graph(std::istream& input, const std::string& name, const Rules& rules) {
  TextSource source(input, name);
  auto line = source.content_line(comments);
  if (line && graph_text(*line).empty()) {
    source.advance();
    line = source.content_line(comments);
  }
  if (!line) source.fail({source.number(), 1}, "there is no graph");
  const Place start{source.number(), 1};
  const std::string_view text = graph_text(*line);
  Graph graph;
  if (!text.empty() && text[0] >= '0' && text[0] <= '9') {
    graph = read_edge_list(source, text);
  } else {
    if (const auto fault = decode_graph(text, graph))
      source.fail_at(text.substr(fault->offset), fault->cause);
    source.advance();
    if (const auto more = source.content_line(comments)) {
      source.fail_at(trimmed(*more),
                     "a second graph, where one was expected; sweep --graphs takes many");
    }
  }
  require_memory(56 * static_cast<double>(graph.vertices + 2 * graph.edges.size()), 0,
                 source.where(start) + ": this graph");
  return Puzzle::graph(graph.vertices, graph.edges, rules);
}

}  // namespace lightsout
