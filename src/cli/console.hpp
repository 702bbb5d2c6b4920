#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/timing.hpp"

namespace quarters::cli {

class OutputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A line to standard output, flushed. Both throw an OutputError if anything could not be written there.
void print_line(std::string_view line);
void flush_output();
// "quarters: ..." to standard error.
void complain(std::string_view message);

// A line of standard input, or nothing at its end. Past `limit` bytes it keeps only one more.
std::optional<std::string> read_line(std::size_t limit);

// A percentage on standard error, if that is a terminal and the work takes long.
class ProgressMeter {
 public:
  ~ProgressMeter();
  void show(double done);

 private:
  double next_ = seconds_now() + 0.5;
  bool shown_ = false;
};

}  // namespace quarters::cli
