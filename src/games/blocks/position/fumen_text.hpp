#pragma once

#include <optional>
#include <string>
#include <vector>

// The layer of a fumen that is under its pages: numbers in base 64, and comments in base 96.
namespace quarters::blocks {

class FumenReader {
 public:
  // Where "v115@" or its like begins.
  static std::optional<std::size_t> find_start(std::string_view text);

  // Every call throws an InputError that gives the place in `text`.
  explicit FumenReader(std::string_view text);

  int version() const { return version_; }
  bool is_done() const { return next_ == digits_.size(); }
  // `what` names it if it is cut off.
  int number(int digits, std::string_view what);
  std::string comment();
  // Of the number that was last read.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  struct Digit {
    int value = 0;
    // Among the characters of the text, from 1.
    std::size_t place = 0;
  };

  int version_ = 0;
  std::vector<Digit> digits_;
  std::size_t next_ = 0;
  // Of the last number, and of the last character that is the fumen's.
  std::size_t place_ = 0;
  std::size_t last_place_ = 0;
};

class FumenWriter {
 public:
  void number(int value, int digits);
  // Throws an InputError if it is too long.
  void comment(std::string_view text);
  std::string text() const;

 private:
  std::string digits_;
};

}  // namespace quarters::blocks
