#include <utility>

#include "games/blocks/sim/wanted.hpp"
#include "games/blocks/sim/well_rules.hpp"

namespace quarters::blocks {
namespace {

// A bot knows nothing of targets, and its drill must end all the same.
constexpr int most_faults = 1000;

}  // namespace

void WellRules::obey_in_drill(Practice& practice, Verb verb) {
  if (player_.status != Status::playing) return;
  if (verb == Verb::forfeit) return end(Status::lost);
  if (player_.piece) give_back(practice, player_.well.dropped(*player_.piece));
}

void WellRules::set_target(Practice& practice, Kind kind) {
  practice.wanted = Well();
  Piece target{kind, {-2, 0}, player_.garbage_random.below(4), setup_.rules};
  while (!practice.wanted.fits(target)) target.centre.x = player_.garbage_random.between(-1, Well::width);
  practice.wanted.lock(practice.wanted.dropped(target));
}

bool WellRules::misses(const Practice& practice, const Piece& resting) const {
  const bool has_targets = setup_.drills(Drill::Type::finesse) || setup_.drills(Drill::Type::opener);
  return has_targets && !is_wanted(practice.wanted, resting);
}

void WellRules::give_back(Practice& practice, const Piece& resting) {
  tell(Event::Type::returned, resting);
  practice.is_retry = true;
  practice.streak = 0;
  if (++practice.faults == most_faults) return end(Status::lost);
  // The fault may have been the choice of piece.
  player_.has_held = false;
  bring(resting.kind);
}

void WellRules::follow_lock(Practice& practice, const Piece& piece) {
  if (!std::exchange(practice.is_retry, false)) {
    ++practice.clean;
    practice.longest_streak = std::max(practice.longest_streak, ++practice.streak);
  }
  practice.wanted = still_wanted(practice.wanted, player_.well, piece);
  if (setup_.drills(Drill::Type::finesse)) player_.well = Well();
  if (!setup_.drills(Drill::Type::opener) || practice.wanted.skyline() < Well::height) return;
  ++practice.page;
  if (!has_finished(practice))
    practice.wanted = Well(setup_.drill.pages[static_cast<std::size_t>(practice.page)]);
}

bool WellRules::has_finished(const Practice& practice) const {
  if (setup_.drill.counts_keys()) return player_.counts.pieces >= setup_.drill.pieces;
  return setup_.drills(Drill::Type::opener) && practice.page == std::ssize(setup_.drill.pages);
}

}  // namespace quarters::blocks
