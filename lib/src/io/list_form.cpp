// Boards as JSON or Python lists and as printed NumPy arrays. The innermost lists, or strings, are
// the rows; the lists around them are boards; any further lists only group boards.
#include <fmt/core.h>

#include "io/forms.hpp"

namespace lightsout {
namespace {

constexpr Index deepest = 8;

// What may stand before the first bracket.
Index prefix_length(std::string_view line) {
  const Index bracket = line.find('[');
  if (bracket == std::string_view::npos) return bracket;
  const std::string_view before = trimmed(line.substr(0, bracket));
  const bool known = before.empty() || before == "array(" || before == "np.array(";
  return known ? bracket : std::string_view::npos;
}

// What may stand after the last one: punctuation, and NumPy's `dtype=...)`.
bool is_suffix(std::string_view rest) {
  const Index at = rest.find_first_not_of(" \t,;)");
  return at == std::string_view::npos ||
         (rest.substr(at).starts_with("dtype=") && trimmed(rest).ends_with(')'));
}

}  // namespace

bool starts_list(std::string_view line) { return prefix_length(line) != std::string_view::npos; }

void ListReader::read_cells(Reading& reading, std::string_view text) {
  if (is_blank(text)) return;
  if (trimmed(text).starts_with("...") || text.find(" ... ") != std::string_view::npos ||
      text.find(", ...,") != std::string_view::npos) {
    reading.source.fail_at(text.substr(text.find("...")),
                           "the array was shortened when it was printed; print it whole");
  }
  const bool strings = text.find_first_of("\"'") != std::string_view::npos;
  reading.scan(text, !strings);
  const ScannedLine& line = reading.line;
  if (line.cells.empty()) return;
  if (line.group == 0 || !line.row_ends.empty()) {
    for (Index i = 0; i < line.cells.size(); ++i) reading.take(i, i + 1);  // Names a bad symbol.
    reading.source.fail_at(trimmed(text), "a list holds single cells, or rows of equal length");
  }
  const Index depth = depth_ + (line.group > 1 ? 1 : 0);
  if (row_depth_ != 0 && depth != row_depth_) {
    reading.source.fail_at(trimmed(text), "these cells are not nested as deep as the others");
  }
  row_depth_ = depth;
  empty_ = false;
  const Index step = line.group > 1 ? line.group : line.cells.size();
  for (Index first = 0; first < line.cells.size(); first += step) {
    reading.take(first, first + step);
    if (line.group > 1) reading.assembly.end_row();
  }
}

// Called after a closing bracket.
bool ListReader::board_ends(Reading& reading) {
  if (reading.assembly.cells() == 0) return false;
  if (!reading.options.flat) return reading.assembly.full() || depth_ == 0;
  if (row_depth_ > 1) return depth_ + 2 <= row_depth_;
  // Flat lists on successive lines are the rows of one board.
  if (reading.assembly.full()) return true;
  const auto [next, after_blank] = reading.source.following();
  return !next || after_blank || !starts_list(*next) || is_button_list(*next);
}

void ListReader::leave_line(Reading& reading) {
  const std::string_view rest = reading.source.line().value_or("").substr(offset_);
  if (starts_list(rest.substr(std::min(rest.find_first_not_of(", \t"), rest.size())))) {
    offset_ += rest.find('[');
    return;
  }
  if (!is_suffix(rest)) {
    reading.source.fail_at(trimmed(rest),
                           fmt::format("{} follows the list", in_quotes(trimmed(rest))));
  }
  reading.source.advance();
  offset_ = 0;
}

bool ListReader::read(Reading& reading, BoardRecord& record) {
  TextSource& source = reading.source;
  reading.assembly.begin();
  while (true) {
    const auto line = source.line();
    if (!line) source.fail(opened_, "this list is never closed");
    if (depth_ == 0 && offset_ == 0) offset_ = prefix_length(*line);
    const Index bracket = std::min(line->find_first_of("[]", offset_), line->size());
    read_cells(reading, line->substr(offset_, bracket - offset_));
    offset_ = bracket + 1;
    if (bracket == line->size()) {
      source.advance();
      offset_ = 0;
      continue;
    }
    if ((*line)[bracket] == '[') {
      if (depth_ == 0) opened_ = {source.number(), bracket + 1};
      if (depth_ == 0 && reading.assembly.cells() == 0) row_depth_ = 0;
      if (++depth_ > deepest) {
        throw LimitError(fmt::format("{}: lists nest at most {} deep",
                                     source.where({source.number(), bracket + 1}), deepest));
      }
      if (row_depth_ != 0 && depth_ > row_depth_) {
        source.fail_at(line->substr(bracket), "this list is nested deeper than the rows before it");
      }
      empty_ = true;
      continue;
    }
    if (empty_) source.fail_at(line->substr(bracket), "this list is empty");
    --depth_;
    reading.assembly.end_row();
    const bool ends = board_ends(reading);
    if (ends) reading.assembly.finish(record);
    if (depth_ == 0) leave_line(reading);
    if (ends || (depth_ == 0 && reading.assembly.cells() == 0)) return ends;
  }
}

}  // namespace lightsout
