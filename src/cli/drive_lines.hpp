#pragma once

#include <functional>
#include <optional>
#include <string_view>

namespace quarters::cli {

// The lines of the drive protocol on standard input.
class DriveLines {
 public:
  // `take` does what a line says and returns its ticks, and `answer` prints the view.
  DriveLines(std::function<int(std::string_view line, std::string_view source)> take,
             std::function<void()> answer)
      : take_(std::move(take)), answer_(std::move(answer)) {}

  // Takes the next line, and returns its ticks. At the end of the input it returns nothing. A line that needs
  // no ticks, or is malformed, has been answered.
  std::optional<int> next();

 private:
  std::function<int(std::string_view, std::string_view)> take_;
  std::function<void()> answer_;
  int lines_ = 0;
};

}  // namespace quarters::cli
