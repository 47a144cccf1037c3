#include "sweep/sweep_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <utility>

namespace lightsout::cli {
namespace {

namespace fs = std::filesystem;

Index whole_lines_end(const File& file) {
  std::array<char, 4096> block{};
  for (off_t end = lseek(file.descriptor(), 0, SEEK_END); end > 0;) {
    const off_t begin = std::max<off_t>(0, end - static_cast<off_t>(block.size()));
    if (pread(file.descriptor(), block.data(), end - begin, begin) != end - begin)
      file.fail("read");
    const Index newline = std::string_view(block.data(), end - begin).rfind('\n');
    if (newline != std::string_view::npos) return begin + newline + 1;
    end = begin;
  }
  return 0;
}

void cut(File& file, Index bytes) {
  if (ftruncate(file.descriptor(), static_cast<off_t>(bytes)) != 0) file.fail("written");
}

void put(File& file, std::string_view text) {
  file.sputn(text.data(), static_cast<std::streamsize>(text.size()));
}

void sync(const File& file) {
  if (fsync(file.descriptor()) != 0) file.fail("written");
}

// Calls `visit` with each whole line that is not blank.
template <class Visit>
void for_each_line(const std::string& path, const Visit& visit) {
  const auto file = File::open(path, O_RDONLY);
  file->limit(whole_lines_end(*file));
  file->pubseekoff(0, std::ios::beg);
  std::istream stream(file.get());
  for (TextSource source(stream, path); const auto line = source.content_line(); source.advance())
    visit(*line);
}

}  // namespace

SweepFile::SweepFile(const std::string& path, Mode mode, const Measurer& measurer)
    : path_(fs::weakly_canonical(path).string()),
      journal_path_(path_ + ".refining"),
      mode_(mode),
      measurer_(measurer) {
  const bool existed = fs::exists(path_);
  if (existed && mode == Mode::create) {
    throw InputError(path + " exists, and a sweep never overwrites; add --resume to go on with it");
  }
  if (existed && !fs::is_regular_file(path_))
    throw InputError(path + " is not a regular file, so it cannot be resumed");
  file_ = File::open(path, O_RDWR | O_APPEND | O_CREAT | (mode == Mode::create ? O_EXCL : 0));
  lock(*file_, path_);
  if (!existed) fs::remove(journal_path_);  // It belonged to a file that is gone.
  if (fs::exists(journal_path_)) {
    journal_ = File::open(journal_path_, O_RDWR | O_APPEND);
    commit_journal();
  }
  open_rows();
}

void SweepFile::lock(File& file, const std::string& path) const {
  const int result = flock(file.descriptor(), LOCK_EX | LOCK_NB);
  if (result != 0 && errno != EWOULDBLOCK) file.fail("locked");
  // A writer that has just replaced the file leaves us with a lock on the old one.
  if (result != 0 || !file.is(path)) throw InputError(path_ + " is being written by another sweep");
}

void SweepFile::open_rows() {
  const std::string& header = measurer_.header();
  whole_bytes_ = whole_lines_end(*file_);
  old_ = File::open(path_, O_RDONLY);
  old_stream_.rdbuf(old_.get());
  if (whole_bytes_ == 0) {
    std::string start(header.size(), '\0');
    start.resize(old_->sgetn(start.data(), static_cast<std::streamsize>(start.size())));
    if (!header.starts_with(start))
      throw InputError(path_ + ":1:1: this is not the file of this sweep");
    return;
  }
  std::array<char, 4096> start{};
  const std::string_view first(start.data(), old_->sgetn(start.data(), start.size()));
  if (!first.substr(first.starts_with("\xef\xbb\xbf") ? 3 : 0).starts_with("index,")) {
    throw InputError(path_ +
                     ":1:1: this is not a sweep's plain CSV; 'lightsout merge' turns a "
                     "spreadsheet's copy back into one");
  }
  old_->pubseekoff(0, std::ios::beg);
  old_->limit(whole_bytes_);
  const CsvReader& reader = rows_.emplace(old_stream_, path_);
  if (join_csv(reader.header()) != header) {
    reader.fail(0, "the file has other measures or rules: this sweep's columns are " +
                       header.substr(0, header.size() - 1));
  }
}

bool SweepFile::recall(Item& item) {
  if (!rows_) return false;
  if (!rows_->next()) return rows_.reset(), false;
  std::string identity;
  measurer_.append_identity(identity, item);
  Fields wanted;
  split_csv(identity, ',', wanted);
  const Fields& row = rows_->row();
  const Index values = row.size() - measurer_.measures().width();
  for (Index i = 0; i < values; ++i) {
    if (row[i] == wanted[i]) continue;
    rows_->fail(
        i, fmt::format(
               "the file has {} {}, where this sweep has {}; resume with the options it began with",
               rows_->header()[i], in_quotes(row[i]), in_quotes(wanted[i])));
  }
  measurer_.measures().check(*rows_);
  for (Index i = values; i < row.size(); ++i) item.known.append(",").append(row[i]);
  return true;
}

void SweepFile::check_exhausted() {
  if (rows_ && rows_->next()) rows_->fail(0, "the file goes on past the end of this sweep");
}

void SweepFile::append(std::string_view rows) {
  if (!std::exchange(started_, true)) {
    if (mode_ == Mode::refine) {
      journal_ = File::open(journal_path_, O_RDWR | O_APPEND | O_CREAT | O_EXCL);
    } else {
      cut(*file_, whole_bytes_);
    }
    if (journal_ || whole_bytes_ == 0) put(journal_ ? *journal_ : *file_, measurer_.header());
  }
  put(journal_ ? *journal_ : *file_, rows);
}

void SweepFile::commit_journal() {
  lock(*journal_, journal_path_);
  cut(*journal_, whole_lines_end(*journal_));
  Index refined = 0;
  for_each_line(journal_path_, [&](std::string_view) { ++refined; });
  Output rest(*journal_);
  Index seen = 0;
  for_each_line(path_, [&](std::string_view line) {
    if (++seen > refined) rest.write(std::string(line) + '\n');
  });
  rest.finish();
  sync(*journal_);
  fs::permissions(journal_path_, fs::status(path_).permissions());
  fs::rename(journal_path_, path_);
  file_ = std::move(journal_);
}

void SweepFile::finish() {
  if (journal_) commit_journal();
  sync(*file_);
}

}  // namespace lightsout::cli
