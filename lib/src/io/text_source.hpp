// A stream as lines of UTF-8, whatever its line ends and encoding, with raw bytes on request.
#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <lightsout/core.hpp>

namespace lightsout {

struct Place {
  Index line = 1;
  Index column = 1;
};

class TextSource {
 public:
  static constexpr Index longest_line = Index{1} << 27;

  TextSource(std::istream& input, std::string name);

  /// The current line without its end, or nothing at the end of the input.
  /// A view lasts until the next call that reads.
  std::optional<std::string_view> line() {
    if (!measured_) measure();
    if (taken_ == 0) return std::nullopt;
    return std::string_view(buffer_.data() + begin_, length_);
  }
  /// Moves past the line that line() gave.
  void advance() {
    begin_ += taken_;
    measured_ = false;
    ++number_;
  }
  [[nodiscard]] Index number() const { return number_; }

  struct Following {
    std::optional<std::string_view> line;
    bool after_blank = false;
  };
  /// The first line after the current one that is not blank, or the one `skipped` such lines later.
  Following following(Index skipped = 0);
  /// Gives `visit` those lines in turn, until it returns false. They stay in memory.
  void look_ahead(const std::function<bool(std::string_view line, bool after_blank)>& visit);

  /// Skips blank lines, and with `comments` also lines that start with one of those characters.
  std::optional<std::string_view> content_line(std::string_view comments = {});

  /// The byte `ahead` bytes into the current line or beyond, or -1 at the end of the input.
  int peek(Index ahead = 0) {
    return begin_ + ahead < end_ || fill(ahead + 1)
               ? static_cast<unsigned char>(buffer_[begin_ + ahead])
               : -1;
  }
  /// Takes one byte, counting lines.
  void skip();
  /// Takes up to `count` raw bytes.
  Index read(char* to, Index count);
  /// The bytes not yet taken, if the stream can tell.
  std::optional<Index> bytes_left();

  /// The column, in characters from 1, of a piece of the current line.
  [[nodiscard]] Index column_of(std::string_view piece) const;
  /// The same in bytes from 0, in constant time.
  [[nodiscard]] Index offset_of(std::string_view piece) const {
    return piece.data() - buffer_.data() - begin_;
  }
  /// `file:line:column`.
  [[nodiscard]] std::string where(Place place) const;
  [[noreturn]] void fail(Place place, std::string_view cause) const;
  /// The same, at a piece of the current line.
  [[noreturn]] void fail_at(std::string_view piece, std::string_view cause) const;

 private:
  enum class Encoding { unknown, utf8, utf16_little, utf16_big };

  void measure();
  /// The length of the line at this offset, without and with its end.
  std::pair<Index, Index> extent(Index offset);
  bool fill(Index wanted);
  Index pull(char* to, Index count, bool all);
  void detect_encoding();
  void transcode(std::string_view bytes);

  std::istream* input_;
  std::string name_;
  std::vector<char> buffer_;
  Index begin_ = 0;
  Index end_ = 0;
  Index length_ = 0;
  Index taken_ = 0;
  Index number_ = 1;
  bool measured_ = false;
  bool exhausted_ = false;
  Encoding encoding_ = Encoding::unknown;
  std::string half_unit_;
};

/// Whether a line has nothing but white space and empty fields.
bool is_blank(std::string_view line);

std::string_view trimmed(std::string_view text);

/// Splits at white space, commas and semicolons.
std::vector<std::string_view> fields(std::string_view line);

/// A whole number without a sign, if the text is nothing else and it fits.
std::optional<Index> parse_index(std::string_view text);

/// In quotes, cut short, and with control characters spelt out.
std::string in_quotes(std::string_view text);

std::string lower_case(std::string_view text);

}  // namespace lightsout
