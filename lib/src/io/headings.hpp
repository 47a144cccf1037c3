// The lines of a file of boards that are not rows: titles, sizes and the count of boards.
#pragma once

#include "io/forms.hpp"

namespace lightsout {

/// `N`, `R C` or `RxC`.
struct Numbers {
  Index line = 0;
  Index first = 0;
  std::optional<Index> second;

  [[nodiscard]] Shape shape() const { return {first, second.value_or(first)}; }
};

std::optional<Numbers> parse_numbers(std::string_view text);

/// Whether a line is `0 0`, or `end` in any case.
bool is_last_line(std::string_view text);

/// How a row is written.
struct RowStyle {
  explicit RowStyle(const ScannedLine& line);

  /// Whether two rows could stand in one board without looking odd.
  [[nodiscard]] bool like(const RowStyle& other) const {
    return width == other.width && (family & other.family) != 0 && separated == other.separated;
  }

  Index width;  ///< Of the first row, if the line has several.
  unsigned family;
  bool separated;
  bool readable;  ///< Every symbol is known.
  bool whole;     ///< The line has `/` between rows.
};

class Headings {
 public:
  explicit Headings(Reading& reading) : reading_(reading) {}

  /// Takes the current line, already scanned, if it is a heading or the last line.
  bool take(std::string_view text);
  /// Whether the current line, already scanned, ends the rows above it in place of a blank line.
  /// `first` is the style of the first of them.
  [[nodiscard]] bool ends_rows(std::string_view text, const RowStyle& first);
  /// Whether a size line above asks for rows of this width.
  [[nodiscard]] bool announces_width(Index cols) const {
    return !numbers_.empty() && numbers_.back().shape().cols == cols;
  }

  /// Checks the headings above a board against it, and forgets them.
  void board_read(Shape shape);
  /// Checks that no heading is left over, and the count.
  void input_ended() const;

 private:
  struct Line {
    RowStyle style;
    std::optional<Numbers> numbers;
    bool after_blank;
    bool last;
  };

  [[nodiscard]] std::optional<Line> ahead(Index skipped);
  [[nodiscard]] bool may_count() const { return boards_ == 0 && numbers_.empty(); }
  [[nodiscard]] bool is_size(const Numbers& numbers, const RowStyle& style, const Line& next);
  [[nodiscard]] bool is_count(Index count, const RowStyle& style, const Line& next);
  [[nodiscard]] bool counts_paragraphs(Index count);
  [[nodiscard]] bool is_heading(const Numbers& numbers);
  [[nodiscard]] bool is_title();
  void check_count() const;

  Reading& reading_;
  ScannedLine next_;
  std::vector<Numbers> numbers_;
  std::optional<std::string> title_error_;  // What to say if no board follows the title.
  bool titles_wordy_ = true;
  bool after_rows_ = false;  // The current line follows rows without a blank line.
  std::optional<Numbers> count_;
  Index boards_ = 0;
  Shape last_shape_;
};

}  // namespace lightsout
