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

bool Headings::follows_as_row(Index width) {
  const auto [text, after_blank] = reading_.source.following();
  if (!text || after_blank) return false;
  reading_.scanner.scan(*text, next_);
  return next_.cells.size() == width && (next_.marks & (unknown_mark | digit_mark)) == digit_mark;
}

bool Headings::could_be_row(const Numbers& numbers) {
  const ReadOptions& options = reading_.options;
  const Index width = reading_.line.cells.size();
  const bool grouped = reading_.line.grouped();

  const bool may_count = boards_ == 0 && numbers_.empty() && !numbers.second;
  if (options.shape && options.flat && width != 1 && width != options.shape->cols &&
      width % options.shape->cells() != 0) {
    // It is no row, but unless it can be a heading the row's error says more.
    return numbers.shape() != *options.shape && numbers.shape().cells() != 0 &&
           !(may_count && !follows_as_row(width));
  }
  const auto [text, after_blank] = reading_.source.following();
  if (numbers.second == 0 && numbers.first == 0) {
    return text || boards_ == 0 || !numbers_.empty() || last_shape_ == Shape{1, 2};
  }
  if (!text || numbers.shape().cells() == 0 || is_last_line(*text) || announces_width(width))
    return true;
  reading_.scanner.scan(*text, next_);
  const bool other_symbols = (next_.marks & (digit_mark | unknown_mark)) == 0;
  if (after_blank || (options.shape && (!options.flat || width != 1))) {
    return !(may_count && other_symbols);
  }
  if (width == 1 && options.shape && options.shape->cells() == 1) return !other_symbols;
  // Past the first line, only a size can head a board; any other number is a row that does not fit.
  if (title_error_ && (next_.marks & unknown_mark) != 0) return true;
  const bool one_line = !next_.row_ends.empty() || other_symbols;
  if (!may_count && !one_line && next_.cells.size() != numbers.shape().cols) return true;
  // A row of the right width with a bad symbol gets its own error.
  return next_.cells.size() == width && next_.row_ends.empty() && !grouped &&
         !(other_symbols && (may_count || next_.groups != reading_.line.groups)) &&
         !(may_count && parse_numbers(*text) && (next_.marks & unknown_mark) != 0 && width <= 2);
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
  if (numbers && !unknown && could_be_row(*numbers)) return false;
  if (is_last_line(text)) {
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

bool Headings::may_follow_rows(std::string_view text) const {
  if (is_last_line(text)) return true;
  if (parse_numbers(text))
    return !numbers_.empty() && numbers_.back().shape().cells() == reading_.assembly.cells();
  return title_error_ && unknown_kinds(reading_.line) >= 3;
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
