// One answer of `solve`, in each of its formats.
#pragma once

#include "cli/grids.hpp"
#include "cli/rules.hpp"

namespace lightsout::cli {

enum class RecordFormat { text, count, json, csv };

class RecordWriter {
 public:
  RecordWriter(RecordFormat format, const Setup& setup);

  /// The records that follow come from this file; with --start there is none.
  void set_file(const std::string& path);
  [[nodiscard]] std::string_view header() const;
  void write(Output& output, Index index, const Solver& solver, const Answer& answer) const;
  /// The first line of the text format.
  [[nodiscard]] static std::string verdict(const Solver& solver, const Answer& answer);

 private:
  void write_text(Output& output, const Solver& solver, const Answer& answer) const;
  void write_fields(Output& output, Index index, const Solver& solver, const Answer& answer) const;

  RecordFormat format_;
  const Setup& setup_;
  std::string file_;
};

}  // namespace lightsout::cli
