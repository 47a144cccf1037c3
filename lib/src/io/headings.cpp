// Taking a damaged row for a title would drop it without a word, so every doubt is an error.
#include "io/headings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace lightsout {
namespace {

// The different unknown symbols of a line. Three or more make it read as words.
Index unknown_kinds(const ScannedLine& line) {
  std::set<std::string> kinds;
  for (Index i = 0; i < line.cells.size() && kinds.size() < 3; ++i) {
    if (line.cells[i] == unknown_cell) kinds.insert(lower_case(line.piece(i)));
  }
  return kinds.size();
}

// The cells of a line that are digits, or known symbols of the most common family.
Index like_cells(const ScannedLine& line) {
  std::array<Index, 3> families{};
  for (Index i = 0; i < line.cells.size(); ++i) {
    const std::string piece = lower_case(line.piece(i));
    if (piece.empty() || (piece[0] >= '0' && piece[0] <= '9')) {
      ++families[0];
    } else if (line.cells[i] != unknown_cell) {
      ++families[piece == "b" || piece == "w" ? 1 : 2];
    }
  }
  return std::ranges::max(families);
}

}  // namespace

std::optional<Numbers> parse_numbers(std::string_view text) {
  text = trimmed(text);
  if (text.empty() || text[0] < '0' || text[0] > '9' || text.size() > 64) return std::nullopt;
  const Index gap = std::min(text.find_first_not_of("0123456789"), text.size());
  const auto first = parse_index(text.substr(0, gap));
  if (!first || (text[0] == '0' && gap > 1)) return std::nullopt;
  if (is_blank(text.substr(gap))) return Numbers{0, *first, {}};
  if (text.find(",,") != std::string_view::npos && !text.ends_with(',')) return std::nullopt;
  const auto rest = fields(text.substr(text[gap] == 'x' ? gap + 1 : gap));
  if (rest.size() != 1 || (rest[0].size() > 1 && rest[0][0] == '0')) return std::nullopt;
  const auto second = parse_index(rest[0]);
  if (!second) return std::nullopt;
  return Numbers{0, *first, second};
}

bool is_last_line(std::string_view text) {
  if (const auto numbers = parse_numbers(text)) return numbers->first == 0 && numbers->second == 0;
  const auto words = fields(text.substr(0, 64));
  return words.size() == 1 && lower_case(words[0]) == "end";
}

RowStyle::RowStyle(const ScannedLine& line)
    : width(line.row_ends.empty() ? line.cells.size() : line.row_ends.front()),
      family(line.marks & family_marks),
      separated(line.groups > std::max<Index>(line.row_ends.size(), 1)),
      readable((line.marks & unknown_mark) == 0),
      whole(!line.row_ends.empty()) {}

std::optional<Headings::Line> Headings::ahead(Index skipped) {
  const auto [text, after_blank] = reading_.source.following(skipped);
  if (!text) return std::nullopt;
  reading_.scanner.scan(*text, next_);
  return Line{RowStyle(next_), parse_numbers(*text), after_blank, is_last_line(*text)};
}

bool Headings::is_size(const Numbers& numbers, const RowStyle& style, const Line& next) {
  if (next.last || next.style.width != numbers.shape().cols || style.like(next.style)) return false;
  if (!next.after_blank || next.style.whole) return true;
  // Alone in its paragraph it could be a board, so the rows below must fit as well.
  Index rows = 0;
  reading_.source.look_ahead([&](std::string_view text, bool after_blank) {
    return (rows == 0 || !after_blank) && !is_last_line(text) && ++rows <= numbers.first;
  });
  return rows == numbers.first;
}

// In a very long file, only a round number is believed.
bool Headings::counts_paragraphs(Index count) {
  constexpr Index most_bytes = Index{1} << 22;
  Index paragraphs = 0;
  Index bytes = 0;
  reading_.source.look_ahead([&](std::string_view text, bool after_blank) {
    const bool starts = after_blank || text.find('/') != std::string_view::npos;
    if (starts && lower_case(trimmed(text)) != "end" &&
        !(paragraphs == count && is_last_line(text)))
      ++paragraphs;
    bytes += text.size() + 2;
    return paragraphs <= count && bytes < most_bytes;
  });
  return bytes < most_bytes ? paragraphs == count : count % 10000 == 0;
}

bool Headings::is_count(Index count, const RowStyle& style, const Line& next) {
  if (next.style.readable && (next.style.family & digit_mark) == 0) return true;
  if (const auto& shape = reading_.options.shape) {
    if (style.width % shape->cells() == 0) return false;
    if (!reading_.options.flat) return next.style.width == shape->cells();
    return next.after_blank || next.style.whole || (next.style.readable && !style.like(next.style));
  }
  if (next.after_blank) return next.style.width != style.width && counts_paragraphs(count);
  if (next.last || (!next.style.readable && title_error_)) return false;
  if (next.style.whole || next.style.width > style.width + 1) return true;
  const auto third = ahead(1);
  if (third && next.numbers && third->style.width == next.numbers->shape().cols &&
      !(style.like(next.style) && style.like(third->style))) {
    return true;  // A size line follows.
  }
  if (next.style.width == style.width)
    return next.style.readable && next.style.separated != style.separated;
  // If the third line is like the first, the second is a row of the wrong length.
  return !third || third->after_blank || !style.like(third->style);
}

// For numbers that could also be cells.
bool Headings::is_heading(const Numbers& numbers) {
  const RowStyle style(reading_.line);
  if (after_rows_) return true;
  if (numbers.first == 0 && numbers.second == 0) {
    return boards_ > 0 && numbers_.empty() && last_shape_ != Shape{1, 2} && !ahead(0);
  }
  const bool may_size =
      numbers_.empty() || (boards_ == 0 && numbers_.size() == 1 && !numbers_[0].second);
  const auto& shape = reading_.options.shape;
  const bool sizes = may_size && shape.value_or(numbers.shape()) == numbers.shape();
  const bool counts = may_count() && !numbers.second;
  if (numbers.shape().cells() == 0 || (!sizes && !counts)) return false;
  const auto next = ahead(0);
  return next && ((sizes && is_size(numbers, style, *next)) ||
                  (counts && is_count(numbers.first, style, *next)));
}

bool Headings::is_title() {
  const ScannedLine& line = reading_.line;
  const Index width = line.cells.size();
  const Index like = like_cells(line);
  const Index kinds = unknown_kinds(line);
  const bool words_are_cells = line.text.find_first_of(",;\t") != std::string_view::npos;
  if (title_error_ && !(titles_wordy_ && kinds >= 3)) return false;
  if (3 * like >= 2 * width && (kinds < 3 || 8 * like >= 7 * width)) return false;
  titles_wordy_ = kinds >= 3;
  const auto [text, after_blank] = reading_.source.following();
  if (!text) return false;
  const auto words = fields(reading_.source.line().value_or(""));
  const Index short_words = std::ranges::count(words, 1U, &std::string_view::size);
  reading_.scanner.scan(*text, next_);
  // As many fields as the row below, and mostly single symbols: a row with a word in one cell.
  if (next_.groups > 1 && next_.group == 1 && short_words + 1 >= next_.cells.size() &&
      words.size() + 1 >= next_.cells.size() && (next_.cells.size() > 2 || words_are_cells)) {
    return false;
  }
  if (kinds >= 3 && 2 * like < width) return true;
  const auto differ = static_cast<std::int64_t>(next_.cells.size() - width);
  if (width <= 2 && differ != 0 && like < width) return true;
  if (after_blank && 2 * like <= width && kinds >= 2) return true;
  return !(differ == 0 || (std::abs(differ) == 1 && 2 * like > width) ||
           (after_blank && kinds == 1));
}

bool Headings::take(std::string_view text) {
  TextSource& source = reading_.source;
  const bool unknown = (reading_.line.marks & unknown_mark) != 0 &&
                       !reading_.assembly.only_holes_unknown(reading_.line);
  auto numbers = parse_numbers(text);
  if (!numbers && !unknown) return false;
  const bool last = is_last_line(text) || (after_rows_ && numbers && numbers->shape() == Shape{});
  if (numbers && !unknown && !is_heading(*numbers)) return false;
  after_rows_ = false;
  if (last) {
    source.advance();
    if (const auto more = source.content_line())
      source.fail_at(trimmed(*more), "text follows the last line");
    return true;
  }
  if (numbers) {
    if (numbers_.size() == (boards_ == 0 ? 2 : 1) || (!numbers_.empty() && numbers_[0].second)) {
      source.fail(
          {numbers_[0].line, 1},
          fmt::format("this line is neither a size nor a row of values from 0 to {}; --colors "
                      "sets the number of colours",
                      reading_.options.colors - 1));
    }
    numbers->line = source.number();
    numbers_.push_back(*numbers);
    source.advance();
    return true;
  }
  const auto& cells = reading_.line.cells;
  const std::string_view piece =
      reading_.line.piece(std::ranges::find(cells, unknown_cell) - cells.begin());
  const std::string error =
      fmt::format("{}: {}", source.where({source.number(), source.column_of(piece)}),
                  reading_.scanner.complaint(piece));
  const bool wordy_above = titles_wordy_;
  if (!is_title()) throw InputError(title_error_ && !wordy_above ? *title_error_ : error);
  if (!title_error_) title_error_ = error;
  source.advance();
  return true;
}

bool Headings::ends_rows(std::string_view text, const RowStyle& first) {
  const bool sized =
      !numbers_.empty() && numbers_.back().shape().cells() == reading_.assembly.cells();
  const RowStyle style(reading_.line);
  if (style.readable && style.width == first.width) {
    return after_rows_ = (sized || !first.like(style)) && is_last_line(text) && !ahead(0);
  }
  after_rows_ = is_last_line(text) ||
                (parse_numbers(text) ? sized : title_error_ && unknown_kinds(reading_.line) >= 3);
  return after_rows_;
}

void Headings::board_read(Shape shape) {
  ++boards_;
  last_shape_ = shape;
  title_error_.reset();
  titles_wordy_ = true;
  if (!numbers_.empty()) {
    const Numbers& last = numbers_.back();
    const bool lists_cells = !reading_.options.flat && !last.second && last.first == shape.cells();
    if (last.shape() == shape || lists_cells) numbers_.pop_back();
  }
  if (!numbers_.empty()) {
    const Numbers& last = numbers_.back();
    if (boards_ > 1 || numbers_.size() > 1 || last.second) {
      reading_.source.fail(
          {last.line, 1},
          fmt::format("this line is neither a row of the {}x{} board below nor its size",
                      shape.rows, shape.cols));
    }
    count_ = last;
    numbers_.clear();
    // A first row that is too short or has a wrong digit must not cost a wrong answer first.
    if (!reading_.source.content_line()) check_count();
  }
  if (count_ && boards_ > count_->first) check_count();
}

void Headings::check_count() const {
  if (!count_ || count_->first == boards_) return;
  reading_.source.fail(
      {count_->line, 1},
      fmt::format("{} is not a row or the size of the board below, and as a count of "
                  "boards it is wrong: {}{} follow{}",
                  count_->first, boards_ > count_->first ? "at least " : "", boards_,
                  boards_ == 1 ? "s" : ""));
}

void Headings::input_ended() const {
  if (title_error_) throw InputError(*title_error_);
  if (!numbers_.empty()) {
    reading_.source.fail({numbers_.back().line, 1},
                         fmt::format("no board follows this size or count, and it is not a row of "
                                     "values from 0 to {}; --colors sets the number of colours",
                                     reading_.options.colors - 1));
  }
  check_count();
}

}  // namespace lightsout
