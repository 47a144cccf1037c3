// The real standard streams and signals.
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iostream>

#include "cli/streams.hpp"

namespace lightsout::cli {
namespace {

std::atomic<bool> cancel_flag = false;  // A signal handler can reach nothing but a global.

bool is_terminal(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace

int run_process(int argc, char** argv, SweepBackend* backend) {
  struct sigaction action {};
  action.sa_handler = [](int) { cancel_flag = true; };
  sigaction(SIGINT, &action, nullptr);
  // A closed pipe and a file past its size limit then come back as errors from write().
  action.sa_handler = SIG_IGN;
  sigaction(SIGPIPE, &action, nullptr);
  sigaction(SIGXFSZ, &action, nullptr);

  File input(STDIN_FILENO, "<stdin>", false, &cancel_flag);
  File output(STDOUT_FILENO, "<stdout>", false);
  std::istream in(&input);
  std::ostream out(&output);
  const char* const no_color = std::getenv("NO_COLOR");
  const bool color = is_terminal(STDOUT_FILENO) && (no_color == nullptr || *no_color == '\0');
  return run({argv + 1, argv + argc},
             {in, out, std::cerr, color, is_terminal(STDERR_FILENO), &cancel_flag, backend});
}

}  // namespace lightsout::cli
