// Tells the forms of a board apart, and reads the plain one: a line per row.
#include <sstream>
#include <utility>

#include "io/headings.hpp"
#include "puzzle/board_words.hpp"

namespace lightsout {
namespace {

// A board pasted from Markdown comes between fences.
bool separates_boards(std::string_view text) { return is_blank(text) || text.starts_with("```"); }

ReadOptions completed(ReadOptions options) {
  check_colors(options.colors);
  if (options.holes) {
    options.shape = options.holes->light_shape();
    options.flat = options.holes->flat();
    if (options.holes->lights() == options.shape->cells()) options.holes.reset();
  }
  if (options.shape && options.shape->cells() == 0)
    throw InputError("a board needs at least one cell");
  options.flat = options.flat || !options.shape;
  return options;
}

}  // namespace

Reading::Reading(std::istream& input, std::string name, const ReadOptions& given)
    : options(completed(given)),
      source(input, std::move(name)),
      scanner(options),
      assembly(source, scanner, options) {}

class BoardReader::Parser : private Reading {
 public:
  using Reading::Reading;

  bool next(BoardRecord& record) {
    if (!read(record)) {
      headings_.input_ended();
      return false;
    }
    headings_.board_read(record.board.shape());
    return true;
  }

 private:
  bool read(BoardRecord& record) {
    if (used_ != 0) return read_next_on_line(record), true;
    while (true) {
      if (list_.open() && list_.read(*this, record)) return true;
      if (list_.open()) continue;
      if (starts_pbm(source)) return read_pbm(*this, record), true;
      const auto text = source.line();
      if (!text) return false;
      if (separates_boards(*text)) {
        source.advance();
        continue;
      }
      if (starts_pbm(source)) continue;  // After a byte-order mark.
      assembly.begin();
      scan(*text);
      if ((line.marks & unknown_mark) != 0) {
        if (is_flip_id(*text)) return read_flip_id(*this, *text, record), true;
        if (is_button_list(*text)) return read_button_list(*this, *text, record), true;
        if (starts_list(*text)) {
          if (list_.read(*this, record)) return true;
          continue;
        }
      }
      if ((line.marks & (unknown_mark | digit_mark)) != 0) {
        if (headings_.take(*text)) continue;
        rescan_if_moved();
      }
      read_rows(record);
      return true;
    }
  }

  // Looking ahead may move the buffer that the scanned line points into.
  void rescan_if_moved() {
    const std::string_view text = source.line().value_or("");
    if (text.data() != line.text.data()) scan(text);
  }

  void read_rows(BoardRecord& record) {
    const Index width = line.cells.size();
    if (!options.shape && width == 16 && (line.marks & family_marks) == letter_mark &&
        line.row_ends.empty() && !headings_.announces_width(16)) {
      assembly.begin(Shape{4, 4});
    } else if (options.shape && width > options.shape->cells() &&
               width % options.shape->cells() == 0 && line.row_ends.empty()) {
      read_next_on_line(record);
      return;
    } else {
      check_groups();
    }
    const RowStyle first(line);
    const bool whole = !line.row_ends.empty() && options.flat;
    const Index indent = line.empty_before;
    do {
      if (line.empty_before != indent && options.flat) {
        source.fail({source.number(), 1}, "the rows start with different numbers of empty fields");
      }
      take_line();
    } while (!whole && !assembly.full() && next_row(first));
    assembly.finish(record);
  }

  void read_next_on_line(BoardRecord& record) {
    const Index cells = options.shape.value_or(Shape{}).cells();
    assembly.begin();
    if (used_ != 0) rescan_if_moved();
    take(used_, used_ + cells);
    assembly.end_row();
    assembly.finish(record);
    used_ = (used_ + cells) % line.cells.size();
    if (used_ == 0) source.advance();
  }

  void take_line() {
    Index first = 0;
    for (const Index end : line.row_ends) {
      take(std::exchange(first, end), end);
      assembly.end_row();
    }
    take(first, line.cells.size());
    assembly.end_row();
    source.advance();
  }

  // Without a size, `10 01` could be one row or two.
  void check_groups() {
    if (!line.grouped() || !assembly.only_holes_unknown(line)) return;
    if (options.shape && (line.group != 0 || !options.flat)) return;
    source.fail_at(trimmed(line.text),
                   "cells must be all packed or all separated; put '/' between rows on one line");
  }

  // Scans the next line if it belongs to the board.
  bool next_row(const RowStyle& first) {
    const auto text = options.flat ? source.line() : source.content_line();
    if (!text || separates_boards(*text)) return false;
    scan(*text);
    if (!options.flat) return true;
    const bool usual =
        line.cells.size() == first.width && first.width != 2 && (line.marks & unknown_mark) == 0;
    if (!usual && !options.shape && headings_.ends_rows(*text, first)) return false;
    rescan_if_moved();
    if (!line.row_ends.empty() && (line.marks & unknown_mark) == 0) {
      source.fail_at(trimmed(line.text),
                     "a whole board follows a row; put a blank line between boards");
    }
    check_groups();
    return true;
  }

  Headings headings_{*this};
  ListReader list_;
  Index used_ = 0;  // The cells taken from a line that holds several boards.
};

BoardReader::BoardReader(std::istream& input, std::string name, const ReadOptions& options)
    : parser_(std::make_unique<Parser>(input, std::move(name), options)) {}
BoardReader::BoardReader(BoardReader&&) noexcept = default;
BoardReader& BoardReader::operator=(BoardReader&&) noexcept = default;
BoardReader::~BoardReader() = default;

bool BoardReader::next(BoardRecord& record) { return parser_->next(record); }

BoardRecord read_board(std::istream& input, const std::string& name, const ReadOptions& options) {
  BoardReader reader(input, name, options);
  BoardRecord record;
  if (!reader.next(record)) throw InputError(name + ":1:1: there is no board");
  if (BoardRecord second; reader.next(second)) {
    throw InputError(name + ":" + std::to_string(second.line) +
                     ":1: a second board, where one was expected");
  }
  return record;
}

Board parse_board(std::string_view text, const ReadOptions& options) {
  std::istringstream input{std::string(text)};
  return read_board(input, "text", options).board;
}

}  // namespace lightsout
