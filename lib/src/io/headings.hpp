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

class Headings {
 public:
  explicit Headings(Reading& reading) : reading_(reading) {}

  /// Takes the current line, already scanned, if it is a heading or the last line.
  bool take(std::string_view text);
  /// Whether the current line, which is no row of the board above, may head the next board.
  [[nodiscard]] bool may_follow_rows(std::string_view text) const;
  /// Whether a size line above asks for rows of this width.
  [[nodiscard]] bool announces_width(Index cols) const {
    return !numbers_.empty() && numbers_.back().shape().cols == cols;
  }

  /// Checks the headings above a board against it, and forgets them.
  void board_read(Shape shape);
  /// Checks that no heading is left over, and the count.
  void input_ended() const;

 private:
  [[nodiscard]] bool follows_as_row(Index width);
  [[nodiscard]] bool could_be_row(const Numbers& numbers);
  [[nodiscard]] bool is_title();
  void check_count() const;

  Reading& reading_;
  ScannedLine next_;
  std::vector<Numbers> numbers_;
  std::optional<std::string> title_error_;  // What to say if no board follows the title.
  bool titles_wordy_ = true;
  std::optional<Numbers> count_;
  Index boards_ = 0;
  Shape last_shape_;
};

}  // namespace lightsout
