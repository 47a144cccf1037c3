#include "support/memory.hpp"

#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <limits>
#include <sstream>

namespace lightsout {
namespace {

Index process_memory() {
  Index limit = static_cast<Index>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  std::ostringstream membership;
  membership << std::ifstream("/proc/self/cgroup").rdbuf();
  limit = std::min(limit, cgroup_memory(membership.str(), "/sys/fs/cgroup"));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit set{};
    if (getrlimit(resource, &set) == 0) limit = std::min<Index>(limit, set.rlim_cur);
  }
  return limit;
}

}  // namespace

Index cgroup_memory(std::string_view membership, const std::string& mount) {
  Index limit = std::numeric_limits<Index>::max();
  std::istringstream lines{std::string(membership)};
  for (std::string line; std::getline(lines, line);) {
    const bool unified = line.starts_with("0::");
    if (!unified && line.find(":memory:") == std::string::npos) continue;
    // A limit on any ancestor binds too.
    std::string group = line.substr(line.find(':', line.find(':') + 1) + 1);
    while (true) {
      std::ifstream file(unified ? fmt::format("{}{}/memory.max", mount, group)
                                 : fmt::format("{}/memory{}/memory.limit_in_bytes", mount, group));
      if (Index bytes = 0; file >> bytes) limit = std::min(limit, bytes);
      const Index slash = group.rfind('/');
      if (slash == std::string::npos) break;
      group.resize(slash);
    }
  }
  return limit;
}

Index usable_memory(Index requested) {
  static const Index most = process_memory() / 4 * 3;
  return requested == 0 ? most : std::min(requested, most / 3 * 4);
}

std::string format_bytes(double bytes) {
  constexpr std::array units{"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  Index unit = 0;
  for (; bytes >= 1000 && unit + 1 < units.size(); ++unit) bytes /= 1024;
  if (bytes >= 1000) return "more than 1000 EiB";
  return fmt::format("{:.3g} {}", bytes, units[unit]);
}

void require_memory(double bytes, Index limit, std::string_view work, std::string_view advice) {
  if (limit == 0 && bytes < 1e6) return;  // Spares small jobs the look at the system's limits.
  const auto usable = static_cast<double>(usable_memory(limit));
  if (bytes <= usable) return;
  throw LimitError(fmt::format(
      "{} needs {} of memory, and the limit is {}; {}", work, format_bytes(bytes),
      format_bytes(usable), advice.empty() ? "raise --memory or take a smaller puzzle" : advice));
}

void reserve_words(Words& words, Index count) {
  words.clear();
#ifdef MADV_HUGEPAGE
  constexpr Index huge_page = Index{1} << 21;
  if (count > words.capacity() && count * sizeof(Word) >= 2 * huge_page) {
    words = Words();
    words.reserve(count);
    auto* start = reinterpret_cast<char*>(words.data());
    const Index skip = -reinterpret_cast<std::uintptr_t>(start) % huge_page;
    madvise(start + skip, (count * sizeof(Word) - skip) / huge_page * huge_page, MADV_HUGEPAGE);
  }
#endif
  words.reserve(count);
}

void assign_zeros(Words& words, Index count) {
  reserve_words(words, count);
  words.resize(count);
}

}  // namespace lightsout
