#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "host/host.hpp"

namespace quarters {

// What a list shows of a replay, so that it need not open each.
struct Card {
  // The replay's place in the storage, without its ending.
  std::string name;
  // Seconds since 1970.
  std::int64_t when = 0;
  // In English and in Chinese.
  std::array<std::string, 2> caption;
  Status status = Status::playing;
  std::int64_t score = 0;
  int ticks = 0;
  bool timed = false;
  bool over = false;
  bool aided = false;
  bool slowed = false;
  bool races = false;

  // What the player has called it, if anything.
  std::string label;

  const std::string& title(std::size_t language) const {
    return label.empty() ? caption.at(language) : label;
  }
  void describe(Fields& fields);
};

// Nothing if there is no sound card of that name.
std::optional<Card> card_at(host::Storage& storage, const std::string& name);

enum class Shelf { recent, best, saved };
Names names_of(Shelf tag);

// On the shelf of saves.
inline constexpr std::string_view autosave_label = "auto";

// One game's stored replays. Each is a plain replay file, with its card beside it.
class Library {
 public:
  static constexpr std::size_t most_recent = 20;

  Library(host::Storage& storage, std::string_view game);

  // The newest first.
  std::vector<Card> cards(Shelf shelf) const;
  std::optional<std::string> replay(const std::string& name) const;

  std::string name_on(Shelf shelf, std::string_view label) const;
  // One that sorts after all on the shelf. `unique` keeps two programs from choosing the same.
  std::string next_name(Shelf shelf, std::string_view unique) const;

  // Whether it could be stored. The oldest recent runs make room.
  bool keep(const Card& card, const std::string& replay);
  void remove(const std::string& name);

 private:
  // Sorted.
  std::vector<std::string> names_on(Shelf shelf) const;

  host::Storage& storage_;
  std::string game_;
};

}  // namespace quarters
