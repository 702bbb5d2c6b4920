#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>

#include "core/fields.hpp"
#include "core/format.hpp"
#include "core/phrase.hpp"

namespace quarters::ui {

enum class Language { en, zh };
Names names_of(Language tag);

// The one table of everything that a player reads. Its rows are [key, English, Chinese], in content/texts/.
class Texts : private Phrase::Wording {
 public:
  using Table = std::map<std::string, std::array<std::string, 2>, std::less<>>;

  Texts();

  Language language() const { return language_; }
  void set_language(Language language) { language_ = language; }
  // Whether the player last used a finger. If so, a row "<key>_touch" stands in for "<key>".
  bool is_touch() const { return is_touch_; }
  void set_touch(bool is_touch) { is_touch_ = is_touch; }
  const Table& table() const { return *table_; }

  struct Rows {
    Table::const_iterator first;
    Table::const_iterator past;

    auto begin() const { return first; }
    auto end() const { return past; }
  };
  // The rows whose keys begin with `start`.
  Rows rows_under(std::string_view start) const;
  bool has(std::string_view key) const { return table_->contains(key); }
  // These rows stand in for the table's until the next call, as when keys have been rebound.
  void set_stand_ins(Table rows) { stand_ins_ = std::move(rows); }

  // The values take the places of {0}, {1} and so on. Asking for a key that is not there is a bug.
  template <class... Values>
  std::string operator()(std::string_view key, const Values&... values) const {
    return format_packed(pattern(key), fmt::make_format_args(values...));
  }
  std::string operator()(const Phrase& phrase) const { return phrase.words(*this); }

 private:
  const std::string& pattern(std::string_view key) const override;

  // Shared, so that a copy in another language is cheap.
  std::shared_ptr<const Table> table_;
  Table stand_ins_;
  Language language_ = Language::en;
  bool is_touch_ = false;
};

// "12,300"
std::string grouped_digits(std::int64_t number);

// "12:05"
std::string clock_text(int seconds);

// "7.25" or "1:07.25"
std::string stopwatch_text(std::int64_t ticks, int ticks_per_second);

}  // namespace quarters::ui
