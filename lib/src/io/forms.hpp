// The forms of a board that are not plain rows. Each reader starts at the source's current line and
// leaves the source after the board.
#pragma once

#include <iosfwd>

#include "io/assembly.hpp"

namespace lightsout {

/// What the readers of all forms share.
struct Reading {
  Reading(std::istream& input, std::string name, const ReadOptions& given);

  /// Scans part of the current line into `line`.
  void scan(std::string_view text, bool in_list = false) {
    scanner.scan(text, line, in_list);
    if ((line.marks & unknown_mark) != 0 && !assembly.only_holes_unknown(line) &&
        scanner.adopt_off_symbol(line)) {
      scanner.scan(text, line, in_list);
    }
  }
  /// Adds cells [first, last) of `line` to the row in hand.
  void take(Index first, Index last) {
    scanner.note_cells(line);
    assembly.add(line, first, last);
  }

  ReadOptions options;
  TextSource source;
  CellScanner scanner;
  Assembly assembly;
  ScannedLine line;
};

bool starts_pbm(TextSource& source);
void read_pbm(Reading& reading, BoardRecord& record);

bool is_flip_id(std::string_view line);
void read_flip_id(Reading& reading, std::string_view line, BoardRecord& record);

bool is_button_list(std::string_view line);
void read_button_list(Reading& reading, std::string_view line, BoardRecord& record);

bool starts_list(std::string_view line);

/// Nested lists. One list may hold many boards, so the reader keeps its place between them.
class ListReader {
 public:
  /// Whether the last board left a list open.
  [[nodiscard]] bool open() const { return depth_ > 0 || offset_ > 0; }
  /// False if the list closed without another board.
  bool read(Reading& reading, BoardRecord& record);

 private:
  void read_cells(Reading& reading, std::string_view text);
  [[nodiscard]] bool board_ends(Reading& reading);
  void leave_line(Reading& reading);

  Index depth_ = 0;
  Index row_depth_ = 0;  // The depth at which cells stand; 0 until the first is seen.
  Index offset_ = 0;     // Into the current line.
  bool empty_ = false;   // Whether no cell has followed the last opening bracket.
  Place opened_;
};

}  // namespace lightsout
