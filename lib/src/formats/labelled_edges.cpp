// Edge lists without a header, whose vertices have any labels.
//
// Nearly any text of two words a line is such a list, so most of this file refuses the texts that
// may mean something else: a damaged list with a header, a title, or a directed graph.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include "formats/edge_lists.hpp"
#include "puzzle/board_words.hpp"

namespace lightsout {
namespace {

// A label's place in the hash table and in the lists that order the vertices, beside its text.
constexpr double bytes_per_label = 192;

struct EdgeLine {
  std::array<std::string_view, 2> ends;
  Index labels = 0;
  bool attributes = false;
  bool open_bracket = false;

  [[nodiscard]] bool valid() const { return labels == 2 && !open_bracket; }
};

// These start like a comment, and skipping one would lose an edge.
bool is_spreadsheet_error(std::string_view line) {
  constexpr std::array errors{"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"};
  return std::ranges::any_of(errors, [&](const char* error) { return line.starts_with(error); });
}

// Splits at separators outside brackets and double quotes, so that the tuple `(0, 1)` is one label.
// After two labels, a brace begins the attributes and `#` a comment.
EdgeLine split_at(std::string_view line, bool spaces) {
  EdgeLine found;
  const auto separates = [&](char c) {
    return c == '\t' || c == ',' || c == ';' || (spaces && c == ' ');
  };
  for (Index at = 0; at < line.size() && found.labels <= 2;) {
    if (separates(line[at]) || line[at] == ' ') {
      ++at;
      continue;
    }
    if (found.labels == 2) {
      found.attributes = line[at] == '{' || line.substr(at, 2) == "\"{";
      if (found.attributes || line[at] == '#') break;
    }
    const Index start = at;
    std::ptrdiff_t depth = 0;
    bool quoted = false;
    for (; at < line.size() && (quoted || depth != 0 || !separates(line[at])); ++at) {
      if (line[at] == '"') quoted = !quoted;
      if (!quoted && (line[at] == '(' || line[at] == '[' || line[at] == '{')) ++depth;
      if (!quoted && (line[at] == ')' || line[at] == ']' || line[at] == '}')) --depth;
    }
    found.open_bracket = quoted || depth != 0;
    std::string_view label = trimmed(line.substr(start, at - start));
    if (label.size() > 2 && label.front() == '"' && label.back() == '"')
      label = label.substr(1, label.size() - 2);
    if (found.labels < 2) found.ends.at(found.labels) = label;
    ++found.labels;
  }
  return found;
}

// Labels may hold spaces where tabs, commas or semicolons separate them.
EdgeLine split_edge(std::string_view line) {
  const EdgeLine words = split_at(line, true);
  if (words.valid()) return words;
  const EdgeLine phrases = split_at(line, false);
  return phrases.valid() ? phrases : words;
}

std::optional<long double> value_of(std::string_view label) {
  if (const auto whole = parse_index(label)) return *whole;
  const auto value = parse_real(label);
  if (!value || !std::isfinite(*value)) return std::nullopt;
  return *value;
}

bool names_columns(const EdgeLine& line) {
  const std::string names = lower_case(line.ends[0]) + ' ' + lower_case(line.ends[1]);
  return !line.attributes && (names == "source target" || names == "from to");
}

class LabelledReader {
 public:
  LabelledReader(Rereadable& text, std::string_view counted_fault)
      : text_(text), source_(text.lines()), counted_fault_(counted_fault) {}

  Graph read() {
    read_edges();
    if (!attributes_ && !columns_named_) refuse_header();
    if (!attributes_) refuse_title();
    order_numbers();
    if (const auto pair = merge_directions(graph_, text_.watch())) {
      source_.fail(
          start_,
          fmt::format(
              "the edge between {} and {} is listed in both directions and others are not, "
              "so this is a directed graph or has a repeated edge; give arcs as digraph6 or "
              "an adjacency matrix, and write a repeated edge the same way round",
              in_quotes(graph_.label(pair->first)), in_quotes(graph_.label(pair->second))));
    }
    return std::move(graph_);
  }

 private:
  void read_edges() {
    for (; const auto line = source_.content_line(); source_.advance()) {
      const std::string_view text = trimmed(*line);
      if (is_spreadsheet_error(text))
        source_.fail_at(text, "this is a spreadsheet's error where an edge should start");
      if (graph_comments.find(text.front()) != nowhere) continue;
      const EdgeLine edge = split_edge(*line);
      if (!edge.valid()) {
        source_.fail_at(trimmed(*line),
                        "expected the two ends of an edge, and nothing more but {attributes}");
      }
      if (graph_.edges.empty()) {
        if (names_columns(edge)) {
          columns_named_ = true;
          continue;
        }
        start_ = {source_.number(), 1};
      }
      attributes_ = attributes_ || edge.attributes;
      const Edge ends{vertex(edge.ends[0]), vertex(edge.ends[1])};
      text_.append(graph_.edges, ends, label_bytes_);
    }
    if (graph_.edges.empty()) source_.fail({source_.number(), 1}, "there is no graph");
    graph_.vertices = graph_.labels.size();
  }

  Index vertex(std::string_view label) {
    const auto [found, added] = numbers_.try_emplace(std::string(label), graph_.labels.size());
    if (added) {
      label_bytes_ += bytes_per_label + 2 * static_cast<double>(label.size());
      text_.claim(label_bytes_ + static_cast<double>(graph_.edges.capacity() * sizeof(Edge)));
      graph_.labels.emplace_back(label);
    }
    return found->second;
  }

  // The first line passes for `N M` if every later vertex is at most N, or if M is the number of
  // later lines and a graph of N vertices can have so many edges.
  void refuse_header() const {
    const auto vertices = parse_index(graph_.labels[graph_.edges[0].first]);
    const auto edges = parse_index(graph_.labels[graph_.edges[0].second]);
    if (!vertices || !edges || *vertices == 0 || *vertices > longest_side) return;
    const Index later = graph_.edges.size() - 1;
    std::vector<bool> in_range;
    in_range.reserve(graph_.labels.size());
    for (const std::string& label : graph_.labels)
      in_range.push_back(parse_index(label).value_or(~Index{0}) <= *vertices);
    const bool vertices_fit =
        later != 0 && std::all_of(graph_.edges.begin() + 1, graph_.edges.end(), [&](Edge edge) {
          return in_range[edge.first] && in_range[edge.second];
        });
    const bool edges_fit =
        (later == *edges || later == 0) && *edges <= *vertices * (*vertices - 1) / 2;
    if (!vertices_fit && !edges_fit) return;
    throw InputError(fmt::format(
        "{}, if '{} {}' on line {} counts the vertices and edges; if that line is an edge, write "
        "{{}} after it",
        counted_fault_, *vertices, *edges, start_.line));
  }

  // Among edges between numbers, words may be titles, units or totals. They pass for vertices only
  // if an edge below the first of those joins a word to a number.
  void refuse_title() const {
    std::vector<bool> is_word;
    is_word.reserve(graph_.labels.size());
    for (const std::string& label : graph_.labels) is_word.push_back(!value_of(label));
    const auto word = std::find(is_word.begin(), is_word.end(), true);
    const auto numbers = std::ranges::find_if(
        graph_.edges, [&](Edge edge) { return !is_word[edge.first] && !is_word[edge.second]; });
    const auto mixed = [&](Edge edge) { return is_word[edge.first] != is_word[edge.second]; };
    if (word == is_word.end() || numbers == graph_.edges.end() ||
        std::any_of(numbers, graph_.edges.end(), mixed))
      return;
    source_.fail(start_, fmt::format("the line with {} may be a title or an edge; write # before a "
                                     "title, or {{}} after an edge",
                                     in_quotes(graph_.labels[word - is_word.begin()])));
  }

  // Vertices that are all numbers go in rising order.
  void order_numbers() {
    std::vector<std::pair<long double, Index>> order;
    order.reserve(graph_.vertices);
    for (const std::string& label : graph_.labels) {
      const auto value = value_of(label);
      if (!value) return;
      order.emplace_back(*value, order.size());
    }
    std::ranges::sort(order);
    std::vector<Index> place(order.size());
    std::vector<std::string> labels(order.size());
    for (Index i = 0; i < order.size(); ++i) {
      place[order[i].second] = i;
      labels[i] = std::move(graph_.labels[order[i].second]);
      if (i > 0 && order[i].first == order[i - 1].first) {
        source_.fail(start_, fmt::format("the labels {} and {} are one number; spell it one way",
                                         in_quotes(labels[i - 1]), in_quotes(labels[i])));
      }
    }
    graph_.labels = std::move(labels);
    for (Edge& edge : graph_.edges) edge = {place[edge.first], place[edge.second]};
  }

  Rereadable& text_;
  TextSource source_;
  std::string_view counted_fault_;
  Graph graph_;
  std::unordered_map<std::string, Index> numbers_;
  double label_bytes_ = 0;
  Place start_;
  bool attributes_ = false;
  bool columns_named_ = false;
};

}  // namespace

bool is_labelled_edge(std::string_view line) { return split_edge(line).valid(); }

Graph read_labelled_edges(Rereadable& text, std::string_view counted_fault) {
  return LabelledReader(text, counted_fault).read();
}

}  // namespace lightsout
