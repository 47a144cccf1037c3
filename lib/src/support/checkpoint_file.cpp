#include "support/checkpoint_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <boost/crc.hpp>
#include <boost/endian/conversion.hpp>
#include <filesystem>

#include "support/durable.hpp"
#include "support/packing.hpp"

namespace lightsout {
namespace {

constexpr std::string_view checkpoint_magic = "lightsout checkpoint ";
constexpr std::string_view checkpoint_head = "lightsout checkpoint 1\n";
// The file ends with the offset of its index, and the checksum of the index and that offset.
constexpr Index trailer_bytes = 2 * sizeof(Word);
constexpr Index findings_piece_bytes = Index{1} << 20;
constexpr std::string_view damaged = "is damaged";

// CRC-64/XZ.
using Crc = boost::crc_optimal<64, 0x42F0E1EBA9EA3693, ~Word{0}, ~Word{0}, true, true>;

Word checksum_of(std::string_view bytes) {
  Crc crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

void append_word(std::string& bytes, Word value) {
  std::array<unsigned char, sizeof(Word)> little{};
  boost::endian::store_little_u64(little.data(), value);
  bytes.append(little.begin(), little.end());
}

Word word_at(std::string_view bytes, Index offset) {
  return boost::endian::load_little_u64(reinterpret_cast<const unsigned char*>(&bytes[offset]));
}

}  // namespace

CheckpointFile::CheckpointFile(std::string name, const Digest& subject)
    : name_(std::move(name)), subject_(subject) {
  std::error_code error;
  path_ = std::filesystem::weakly_canonical(std::filesystem::absolute(name_), error).string();
  if (error) throw InputError(fmt::format("{}: cannot be opened: {}", name_, error.message()));
  if (!std::filesystem::exists(std::filesystem::symlink_status(path_, error))) return;
  if (!std::filesystem::is_regular_file(path_, error)) refuse("is not a regular file");
  file_ = File::open(name_, O_RDWR);
  lock(*file_);
  // A search that has just replaced the file leaves us with a lock on the old one.
  if (!file_->is(path_)) refuse("is in use by another search");
  read_index();
  for (const Entry& entry : entries_) read_findings(entry, [](std::string_view) {});
}

void CheckpointFile::refuse(std::string_view reason) const {
  throw InputError(fmt::format("{} {}, and is left as it is; name another file", name_, reason),
                   {{Setting::checkpoint}});
}

// Some file systems of clusters have no locks. There, a save still notices a file that another
// search has replaced.
void CheckpointFile::lock(const File& file) const {
  if (flock(file.descriptor(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    refuse("is in use by another search");
}

std::string CheckpointFile::bytes_at(Index offset, Index count) const {
  std::string bytes(count, '\0');
  file_->pubseekoff(static_cast<std::streamoff>(offset), std::ios::beg);
  const auto wanted = static_cast<std::streamsize>(count);
  if (file_->sgetn(bytes.data(), wanted) != wanted) refuse(damaged);
  return bytes;
}

void CheckpointFile::read_index() {
  const auto size = static_cast<Index>(file_->pubseekoff(0, std::ios::end));
  const std::string head = bytes_at(0, std::min(size, checkpoint_head.size()));
  if (!head.starts_with(checkpoint_magic)) refuse("is not a checkpoint");
  if (size < checkpoint_head.size() + trailer_bytes) refuse(damaged);
  if (head != checkpoint_head) refuse("is damaged, or in the format of a later release");

  const std::string trailer = bytes_at(size - trailer_bytes, trailer_bytes);
  const Index offset = word_at(trailer, 0);
  if (offset > size - trailer_bytes) refuse(damaged);
  const std::string index = bytes_at(offset, size - sizeof(Word) - offset);
  if (checksum_of(index) != word_at(trailer, sizeof(Word))) refuse(damaged);

  Digest subject{};
  from_bytes(index, subject, entries_);
  if (subject != subject_) refuse("is the checkpoint of another problem");
}

void CheckpointFile::read_findings(const Entry& entry, const ByteSink& take) const {
  Crc crc;
  for (Index done = 0; done < entry.bytes; done += findings_piece_bytes) {
    const std::string piece =
        bytes_at(entry.offset + done, std::min(findings_piece_bytes, entry.bytes - done));
    crc.process_bytes(piece.data(), piece.size());
    take(piece);
  }
  if (crc.checksum() != entry.checksum) refuse(damaged);
}

std::optional<FinishedTasks> CheckpointFile::read(const Digest& list) const {
  const auto entry = std::ranges::find(entries_, list, &Entry::list);
  if (entry == entries_.end()) return std::nullopt;
  FinishedTasks tasks{entry->ends, entry->bound, {}};
  tasks.findings.reserve(entry->bytes);
  read_findings(*entry, [&](std::string_view piece) { tasks.findings += piece; });
  return tasks;
}

// A list that is copied keeps its checksum, so damage to the old file is never made to look sound.
std::vector<CheckpointFile::Entry> CheckpointFile::write(File& to,
                                                         const FinishedLists& lists) const {
  to.put(checkpoint_head);
  Index offset = checkpoint_head.size();
  std::vector<Entry> entries;
  for (const Entry& old : entries_) {
    if (lists.contains(old.list)) continue;
    for (Index done = 0; done < old.bytes; done += findings_piece_bytes)
      to.put(bytes_at(old.offset + done, std::min(findings_piece_bytes, old.bytes - done)));
    entries.emplace_back(old).offset = offset;
    offset += old.bytes;
  }
  for (const auto& [list, tasks] : lists) {
    to.put(tasks.findings);
    entries.push_back({list, tasks.ends, tasks.bound, offset, tasks.findings.size(),
                       checksum_of(tasks.findings)});
    offset += tasks.findings.size();
  }
  std::string index = to_bytes(subject_, entries);
  append_word(index, offset);
  append_word(index, checksum_of(index));
  to.put(index);
  return entries;
}

void CheckpointFile::create() {
  PendingFile empty(path_);
  if (file_) return;
  lock(empty.file());
  write(empty.file(), {});
  file_ = empty.claim();
  if (!file_) refuse("is in use by another search");
}

// The new file has a fixed name, so that kills leave no more than one behind.
void CheckpointFile::save(const FinishedLists& lists) {
  if (!file_) create();
  const std::string partial_path = path_ + ".saving";
  unlink(partial_path.c_str());
  PendingFile pending(path_, partial_path);
  lock(pending.file());
  std::vector<Entry> entries = write(pending.file(), lists);
  file_ = pending.replace(*file_);
  entries_ = std::move(entries);
}

}  // namespace lightsout
