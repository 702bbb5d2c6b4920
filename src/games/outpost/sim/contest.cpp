// Which best a setup competes for.

#include "core/format.hpp"
#include "core/hash.hpp"
#include "games/outpost/sim/missions/editions.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {
namespace {

bool is_titled_mission(const Setup& setup) { return setup.mission && !setup.mission->title.en.empty(); }

// This name leaves out the balance, so that a built-in mission stays won when a release changes that.
std::string contest_by_title(const Setup& setup) {
  return "mission-" + hash_text(hash_fields([&](Fields& fields) {
           fields.show("title", setup.mission.value_or(Mission{}).title.en);
           fields.show("terrain", setup.terrain);
         }));
}

// Each difficulty has a best of its own.
std::string difficulty_suffix(const Setup& setup) {
  if (!setup.mission || setup.mission->difficulty == Difficulty::normal || !setup.mission->has_difficulties())
    return {};
  return format("-{}", name_of(setup.mission->difficulty));
}

bool is_built_in(const std::string& contest) {
  return std::any_of(mission_editions.begin(), mission_editions.end(),
                     [&](const MissionEdition& edition) { return edition.contest == contest; });
}

}  // namespace

std::string Setup::contest() const {
  if (is_titled_mission(*this)) {
    // No copy of anyone else's mission is the true one, so each that plays differently has a best of its own.
    // Version 1 kept their bests under the first part alone, which `Scores` still reads.
    const std::string by_title = contest_by_title(*this);
    return by_title + difficulty_suffix(*this) + (is_built_in(by_title) ? "" : "--" + play_hash());
  }
  // A best is for a map and its players, whatever their colours and the seed of the computer's play.
  Setup plain = *this;
  for (PlayerSetup& player : plain.players) player.color.reset();
  // A lone human counts as player 0, as in version 1's skirmishes, whose bests must keep their names.
  const auto is_human = [](const PlayerSetup& player) { return player.control == Control::human; };
  if (!mission && std::count_if(players.begin(), players.end(), is_human) == 1) {
    const auto human = std::find_if(plain.players.begin(), plain.players.end(), is_human);
    const auto seat = static_cast<int>(human - plain.players.begin());
    std::rotate(plain.players.begin(), human, human + 1);
    for (ThingSetup& thing : plain.things) {
      if (thing.player != nobody && thing.player <= seat) thing.player = (thing.player + 1) % (seat + 1);
    }
  }
  return "map-" + hash_text(hash_of(plain));
}

bool Setup::is_true() const {
  if (!is_titled_mission(*this)) return true;
  const std::string by_title = contest_by_title(*this);
  const std::string play = play_hash();
  return !is_built_in(by_title) ||
         std::count(mission_editions.begin(), mission_editions.end(), MissionEdition{by_title, play}) > 0;
}

std::string Setup::play_hash() const {
  Setup bare = *this;
  bare.name.clear();
  for (PlayerSetup& player : bare.players) player.color.reset();
  if (bare.mission) {
    bare.mission->title = bare.mission->briefing = {};
    bare.mission->difficulty = Difficulty::normal;
    for (script::Goal& goal : bare.mission->goals) goal.text = {};
    for (script::Trigger& trigger : bare.mission->triggers) {
      for (script::Action& action : trigger.then) action.speaker = action.text = {};
    }
  }
  return hash_text(hash_fields([&](Fields& fields) {
    if (version > 1) fields.show("version", version);
    fields.value(bare);
  }));
}

}  // namespace quarters::outpost
