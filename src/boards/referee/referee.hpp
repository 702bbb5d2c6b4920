#pragma once

#include <functional>

#include "boards/protocol/messages.hpp"

// Opens and plays what has been sent to a server. It may take any time and memory, so a server runs it in a
// process of its own.
namespace quarters::boards {

struct Case {
  // The body is a `Share`, a `Submission` or a `Publication`.
  Thing::Kind kind = Thing::Kind::link;
  std::string_view body;
  // The true setup from the gallery, once a verdict has asked for it.
  std::string_view setup;
  // Seconds since 1970.
  std::int64_t now = 0;
};

struct Verdict {
  std::optional<Refusal> refusal;
  std::string detail;
  // `board` is a gallery item's. A case that came without its setup has not been judged, and must come again.
  bool is_of_gallery = false;

  // What to keep, as a link.
  std::string text;
  std::string game;
  // As they were sent.
  std::string name;
  std::string title;
  std::string board;

  bool programs = false;
  std::int64_t score = 0;
  // Lower is better.
  bool timed = false;
  // What is kept of a run, to tell its copies by. An item has one, which tells it from all others.
  std::vector<std::string> fingerprints;
  // More of a run's, which must not be another key's either.
  std::vector<std::string> sought;

  void describe(Fields& fields);
};

// Makes the true setup of a game's challenge for a date, and nothing if the game has none.
using DailySetup = std::function<std::string(std::string_view game, const std::string& date)>;

Verdict judge(const Case& heard, const DailySetup& daily_setup);

}  // namespace quarters::boards
