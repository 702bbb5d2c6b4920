#pragma once

#include <span>

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "nav/moving_ai.hpp"

namespace quarters::nav {

using Words = std::vector<std::string_view>;

inline bool is_walkable(char letter) { return letter == '.' || letter == 'G' || letter == 'S'; }

// Reads the lines that maps, patches and scenarios are made of. What is wrong with one is thrown as an
// InputError that names it.
class LineReader {
 public:
  LineReader(std::string_view text, std::string_view source);

  bool at_end() const { return rest_.find_first_not_of(" \t\r\n") == std::string_view::npos; }
  std::string_view next(const Phrase& expected);
  void skip_blank_lines();
  void expect_end(const Phrase& otherwise);

  // The last word of the next line, which must start with `key`; `form` is how such a line looks.
  std::string_view header(std::string_view key, std::string_view form);
  // The same, for a line with any number of words after the key.
  std::string_view rest_of(std::string_view key, std::string_view form);
  void version(int wanted);
  // From the lines of the height and the width.
  Cell size();
  std::string_view row(int y, Cell size);

  // These read words of the last line.
  int whole_number(std::string_view word, const Phrase& what, int low, int high) const;
  void bucket(std::string_view word) const;
  // From start x and y, goal x and y, and the length.
  Query query(std::span<const std::string_view> words, Cell size) const;

  [[noreturn]] void fail(const Phrase& cause) const;

 private:
  double number(std::string_view word, std::string_view what) const;

  std::string_view rest_;
  std::string_view source_;
  int number_ = 0;
};

}  // namespace quarters::nav
