#include "cli/streams.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <system_error>
#include <utility>

namespace lightsout::cli {
namespace {

// The options that name a file to read.
constexpr std::array input_options{"mask",    "graph",  "wiring", "goal",
                                   "stencil", "graphs", "costs",  "locked"};

}  // namespace

Input::Input(const std::string& path, const Context& context)
    : owned_(path == "-" ? nullptr : File::open(path, O_RDONLY, context.cancel)),
      stream_(owned_ ? owned_.get() : context.in.rdbuf()),
      file_(dynamic_cast<File*>(stream_.rdbuf())),
      name_(owned_ ? path : "<stdin>") {}

Input::~Input() { before_read({}); }

void Input::before_read(std::function<void()> action) {
  if (file_ != nullptr) file_->before_read = std::move(action);
}

Output::Output(const Context& context)
    : TextBuffer([this](std::string_view piece) { put(piece); }), sink_(context.out.rdbuf()) {}

Output::Output(const Arguments& arguments, const Context& context)
    : TextBuffer([this](std::string_view piece) { put(piece); },
                 context.color && arguments.text("out", "-") == "-"),
      path_(arguments.text("out", "-")),
      cancel_(context.cancel) {
  if (path_ == "-") {
    sink_ = context.out.rdbuf();
    return;
  }
  std::vector<std::string> inputs = arguments.operands();
  for (const char* option : input_options) {
    if (arguments.has(option)) inputs.push_back(arguments.text(option));
  }
  const auto* standard = dynamic_cast<const File*>(context.in.rdbuf());
  bool read = standard != nullptr && standard->is(path_);
  std::error_code missing;
  for (const std::string& input : inputs)
    read = read || std::filesystem::equivalent(input, path_, missing);
  if (read) throw InputError(fmt::format("{} is also an input, so --out would destroy it", path_));
  // Found now, and not after a long search.
  const auto folder = std::filesystem::absolute(path_.empty() ? "." : path_).parent_path();
  const bool exists = std::filesystem::exists(path_, missing);
  if (path_.empty() || std::filesystem::is_directory(path_, missing))
    arguments.reject("out", "the name of a file");
  if (access(exists ? path_.c_str() : folder.c_str(), W_OK) != 0) {
    throw InputError(
        fmt::format("{}: cannot be written: {}", path_, std::generic_category().message(errno)));
  }
}

void Output::put(std::string_view piece) {
  if (before_write) before_write();
  if (sink_ == nullptr) {
    file_ = File::open(path_, O_WRONLY | O_CREAT | O_TRUNC, cancel_);
    sink_ = file_.get();
  }
  const auto size = static_cast<std::streamsize>(piece.size());
  if (sink_->sputn(piece.data(), size) != size) throw Error("the output cannot be written");
}

void Output::finish() {
  flush();
  if (sink_ == nullptr && !discarded_) file_ = File::open(path_, O_WRONLY | O_CREAT | O_TRUNC);
  if (file_) file_->close();
}

void Output::discard() {
  text().clear();
  discarded_ = true;
  std::error_code ignored;  // The failure that led here is the one to report.
  if (file_ && file_->is(path_))
    std::filesystem::remove(std::filesystem::canonical(path_, ignored), ignored);
}

void Output::guard(const std::function<void()>& body) {
  try {
    body();
  } catch (...) {
    flush();
    throw;
  }
  finish();
}

int print(const Context& context, std::string_view text) {
  Output output(context);
  output.write(text);
  output.finish();
  return answered;
}

}  // namespace lightsout::cli
