// Text and files as the streams that the library reads.
#pragma once

#include <istream>

#include <lightsout/sweep.hpp>

namespace lightsout::python {

/// A text, or else the file of this name.
struct Source {
  std::string name;
  std::optional<std::string> text;
};

class OpenSource {
 public:
  /// Throws InputError, with the reason, for a file that cannot be opened.
  OpenSource(const Source& source, const Budget& budget);

  [[nodiscard]] std::istream& stream() { return stream_; }
  [[nodiscard]] NamedStream named() { return {&stream_, name_}; }

 private:
  std::string name_;
  std::unique_ptr<std::streambuf> buffer_;
  std::istream stream_;
};

}  // namespace lightsout::python
