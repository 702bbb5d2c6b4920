#pragma once

#include "games/blocks/position/fumen.hpp"

namespace quarters::blocks {

// The pages of a fumen, each as it has been edited, and the one set of rules that they are played by.
//
// Its file holds the fumen and only those pages that differ from it, so it is about as small as the fumen.
class Book {
 public:
  // Each throws an InputError that names `source`, also if the first page does not fit the well.
  static Book of_fumen(std::string_view text, std::string_view source);
  static Book read(std::string_view text, std::string_view source);
  // Whether the text means to be a book's file.
  static bool is_one(std::string_view text);

  std::string text() const;
  std::size_t size() const { return pages_.size(); }
  // That of its first page.
  const std::string& name() const { return pages_.front().comment; }

  // It may have more than its rules allow; see `make_sound`. Throws an InputError if it does not fit the
  // well.
  Setup page(std::size_t index) const;
  // The position is that page's, and the rest of the setup is for all of them.
  void set_page(std::size_t index, const Setup& setup);

 private:
  void take(std::string_view fumen, std::string_view source);

  Fumen original_;
  std::vector<FumenPage> pages_;
  Setup rules_;
};

}  // namespace quarters::blocks
