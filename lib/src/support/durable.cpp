#include "support/durable.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <random>
#include <system_error>
#include <utility>

namespace lightsout {
namespace {

namespace fs = std::filesystem;

constexpr int new_file_flags = O_RDWR | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC;
constexpr mode_t created_file_mode = 0666;

std::string name_taken(const std::string& path) {
  return path + " exists, and a sweep or merge never overwrites";
}

// Messages call the file `name`.
std::unique_ptr<File> create(const std::string& path, const std::string& name) {
  const int descriptor = open(path.c_str(), new_file_flags, created_file_mode);
  if (descriptor >= 0) return std::make_unique<File>(descriptor, name, true);
  const std::error_code error(errno, std::generic_category());
  if (error == std::errc::file_exists) throw InputError(name_taken(path));
  throw InputError(fmt::format("{}: cannot be opened: {}", name, error.message()));
}

void sync_bytes(const File& file) {
  if (fsync(file.descriptor()) != 0) file.fail("written");
}

// A folder that may not be read cannot be synced, and some file systems sync no folder (EINVAL).
void sync_folder_of(const std::string& path) {
  const std::string name = fs::absolute(path).parent_path().string();
  if (access(name.c_str(), R_OK) != 0) return;
  const auto folder = File::open(name, O_RDONLY | O_DIRECTORY);
  if (fsync(folder->descriptor()) != 0 && errno != EINVAL) folder->fail("written");
}

// Returns 0, or -1 with errno. NFS lacks the flag; there an empty file claims the name first.
int rename_unless_taken(const std::string& from, const std::string& to) {
  const int result = renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE);
  if (result == 0 || (errno != EINVAL && errno != ENOSYS)) return result;
  const int claim = open(to.c_str(), new_file_flags, created_file_mode);
  if (claim < 0) return -1;
  close(claim);
  return std::rename(from.c_str(), to.c_str());
}

}  // namespace

void expect_absent(const std::string& path) {
  std::error_code missing;
  if (fs::exists(fs::symlink_status(path, missing))) throw InputError(name_taken(path));
}

std::unique_ptr<File> create_new(const std::string& path) { return create(path, path); }

void make_durable(const File& file, const std::string& path) {
  sync_bytes(file);
  sync_folder_of(path);
}

// The name is random, since process numbers repeat across the nodes that share a folder.
PendingFile::PendingFile(const std::string& path)
    : PendingFile(path, fs::path(path).replace_filename(
                            fmt::format("lightsout-{:08x}.partial", std::random_device()()))) {}

PendingFile::PendingFile(std::string path, std::string partial_path)
    : path_(std::move(path)),
      partial_path_(std::move(partial_path)),
      file_(create(partial_path_, path_)) {}

PendingFile::~PendingFile() {
  if (!kept_) unlink(partial_path_.c_str());
}

std::unique_ptr<File> PendingFile::claim() {
  sync_bytes(*file_);
  if (rename_unless_taken(partial_path_, path_) != 0) {
    if (errno != EEXIST) file_->fail("written");
    return nullptr;
  }
  kept_ = true;
  sync_folder_of(path_);
  return std::move(file_);
}

void PendingFile::publish() {
  if (claim()) return;
  kept_ = true;
  throw InputError(fmt::format("{} has appeared meanwhile and is left alone; the result is in {}",
                               path_, partial_path_));
}

std::unique_ptr<File> PendingFile::replace(const File& old) {
  struct stat status {};
  if (fstat(old.descriptor(), &status) != 0) old.fail("read");
  fs::permissions(partial_path_, static_cast<fs::perms>(status.st_mode) & fs::perms::mask);
  sync_bytes(*file_);
  if (!old.is(path_))
    throw InputError(path_ + " was moved or replaced meanwhile and is left alone; run again");
  fs::rename(partial_path_, path_);
  kept_ = true;
  sync_folder_of(path_);
  return std::move(file_);
}

}  // namespace lightsout
