#include "cli/console.hpp"

#include <cstdio>
#include <cstring>

#include "core/format.hpp"
#include "platform/desktop/process.hpp"

namespace quarters::cli {

void print_line(std::string_view line) {
  std::fwrite(line.data(), 1, line.size(), stdout);
  std::fputc('\n', stdout);
  flush_output();
}

void flush_output() {
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return;
  throw OutputError(format("standard output: cannot write it: {}", std::strerror(errno)));
}

void complain(std::string_view message) {
  std::fprintf(stderr, "quarters: %.*s\n", static_cast<int>(message.size()), message.data());
}

std::optional<std::string> read_line(std::size_t limit) {
  std::string line;
  int letter = std::getchar();
  if (letter == EOF) return std::nullopt;
  for (; letter != EOF && letter != '\n'; letter = std::getchar()) {
    if (line.size() <= limit) line += static_cast<char>(letter);
  }
  return line;
}

ProgressMeter::~ProgressMeter() {
  if (shown_) std::fputs("\r    \r", stderr);
}

void ProgressMeter::show(double done) {
  const double now = seconds_now();
  if (now < next_) return;
  next_ = now + 0.1;
  shown_ = desktop::errors_go_to_a_terminal();
  if (shown_) std::fprintf(stderr, "\r%3.0f%%", 100 * done);
}

}  // namespace quarters::cli
