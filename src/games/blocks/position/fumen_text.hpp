#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/phrase.hpp"

// The layer of a fumen that is under its pages: numbers in base 64, and comments in base 96.
namespace quarters::blocks {

class FumenReader {
 public:
  // Where "v115@" or its like next begins.
  static std::optional<std::size_t> find_start(std::string_view text, std::size_t from = 0);

  // Takes the digits up to the first character that no fumen has. Every call throws an InputError that gives
  // the place in `text`.
  FumenReader(std::string_view text, std::size_t start);

  int version() const { return version_; }
  bool is_done() const { return next_ == digits_.size(); }
  // Whether a space or the like comes next, after which there may be words and no more fumen.
  bool is_at_gap() const { return !is_done() && digits_[next_].follows_gap; }
  std::size_t digits_read() const { return next_; }
  // The fumen as far as that many digits, with nothing round it or in it.
  std::string bare_text(std::size_t digits) const;
  // `what` names it if it is cut off.
  int number(int digits, ErrorRow<0> what);
  std::string comment();
  // Throws an error that points at the number that was last read.
  [[noreturn]] void fail(const Phrase& cause) const;

 private:
  struct Digit {
    int value = 0;
    // Among the characters of the text, from 1.
    std::size_t place = 0;
    bool follows_gap = false;
  };

  int version_ = 0;
  std::vector<Digit> digits_;
  std::size_t next_ = 0;
  // Of the last number, and of the last character that is the fumen's.
  std::size_t place_ = 0;
  std::size_t last_place_ = 0;
  // The character that ended the digits, if more come straight after it.
  std::string stray_;
  std::size_t stray_place_ = 0;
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
