// The file of a sweep, which is its own checkpoint.
//
// Rows are only ever appended, so after a crash the file is a prefix of the finished one. Refining
// changes rows in the middle: it appends to a journal beside the file, which then takes the rest of
// the old rows and replaces the file in one rename. A journal left by a crash is completed
// likewise.
#pragma once

#include "cli/streams.hpp"
#include "sweep/measurer.hpp"

namespace lightsout::cli {

class SweepFile {
 public:
  enum class Mode { create, resume, refine };

  /// Locks the file. Throws InputError, and leaves it as it was, if it belongs to another sweep or
  /// another writer, or exists when it is to be created.
  SweepFile(const std::string& path, Mode mode, const Measurer& measurer);

  /// Whether the file has a row for the item, which must be the next one. If so, sets `item.known`.
  bool recall(Item& item);
  /// Throws InputError if the file has rows that were never recalled.
  void check_exhausted();

  /// Drops a torn last line first. When refining, the rows start again from the first.
  void append(std::string_view rows);
  /// Makes all that was appended part of the file, and durable. Also right after a failure.
  void finish();

 private:
  void lock(File& file, const std::string& path) const;
  void open_rows();
  void commit_journal();

  std::string path_;
  std::string journal_path_;
  Mode mode_;
  const Measurer& measurer_;
  std::unique_ptr<File> file_;
  std::unique_ptr<File> journal_;
  std::unique_ptr<File> old_;
  std::istream old_stream_{nullptr};
  std::optional<CsvReader> rows_;
  Index whole_bytes_ = 0;  // Up to the end of the last whole line.
  bool started_ = false;
};

}  // namespace lightsout::cli
