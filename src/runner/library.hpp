#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "runner/bin.hpp"
#include "runner/stored.hpp"

namespace quarters {

// What a list shows of a replay, so that it need not open each.
struct Card {
  static constexpr int newest_version = 2;

  // The replay's place in the storage, without its ending.
  std::string name;
  // Seconds since 1970.
  std::int64_t when = 0;
  // The mode, level or map, in English and in Chinese.
  std::array<std::string, 2> caption;
  Status status = Status::playing;
  std::int64_t score = 0;
  int ticks = 0;
  bool timed = false;
  bool scores_seconds = false;
  bool over = false;
  bool aided = false;
  bool slowed = false;
  bool races = false;

  // What the player has called it, if anything.
  std::string label;
  // An id that all the saves of one game share, from its start to its end.
  std::string playthrough;
  // The save's game has since been won or lost.
  bool finished = false;
  // A save's `GameView::memory`.
  std::string view;
  // A best that came from a backup into a store in use. It may be someone else's, so no board gets it.
  bool imported = false;

  bool is_autosave() const;
  const std::string& title(std::size_t language) const {
    return label.empty() ? caption.at(language) : label;
  }
  void describe(Fields& fields);
};

// Returns nothing if the card is missing or damaged.
std::optional<Card> card_at(host::Storage& storage, const std::string& name);

enum class Shelf { recent, best, saved };
Names names_of(Shelf tag);

// One game's stored replays. Each is a plain replay file, with its card beside it.
class Library {
 public:
  static constexpr std::size_t most_recent = 20;

  Library(host::Storage& storage, std::string_view game);

  // The newest first.
  std::vector<Card> cards(Shelf shelf) const;
  // A replay that has lost its card is called by its file's name.
  Card card(const std::string& name) const;
  std::optional<std::string> replay(const std::string& name) const;
  std::uint64_t revision(const std::string& name) const;

  std::string name_on(Shelf shelf, std::string_view label) const;
  // A name that sorts after all on the shelf. `unique` keeps two programs from choosing the same.
  std::string next_name(Shelf shelf, std::string_view unique) const;
  std::string autosave_name(std::string_view playthrough) const;
  // The newest save of a game that has not been won or lost.
  std::optional<Card> save_to_continue() const;

  // Each of these tells whether it could store. What a later release has stored is never replaced.

  // The oldest recent runs make room.
  bool keep(const Card& card, const std::string& replay, Haste haste = Haste::none);
  bool rewrite(const Card& card, Haste haste = Haste::none);
  // An autosave becomes an ordinary save, so that play does not replace it. Returns its place from then on.
  std::optional<std::string> rename(const std::string& name, std::string label);
  // Moves it to the bin.
  bool discard(const std::string& name, std::int64_t now, Bin::Cause cause);
  void remove(const std::string& name);

 private:
  bool is_newer(const std::string& name) const;
  void make_room_for(const std::string& recent);
  // Sorted.
  std::vector<std::string> names_on(Shelf shelf) const;

  host::Storage& storage_;
  std::string game_;
};

}  // namespace quarters
