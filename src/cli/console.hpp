#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace quarters::cli {

// A line to standard output, flushed.
void print_line(std::string_view line);
// "quarters: ..." to standard error.
void complain(std::string_view message);

// A line of standard input, or nothing at its end. Past `limit` bytes it keeps only one more.
std::optional<std::string> read_line(std::size_t limit);

// A percentage on standard error, if that is a terminal and the work takes long.
class Progress {
 public:
  ~Progress();
  void show(double done);

 private:
  std::chrono::steady_clock::time_point next_ =
      std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
  bool shown_ = false;
};

}  // namespace quarters::cli
