// How a map's changes are applied, undone and redone.

#include <utility>

#include "games/outpost/editor/map.hpp"

namespace quarters::outpost::editor {

void Map::commit() {
  if (open_.bears_on_mission()) {
    read_mission();
  } else if (open_.runs.empty() && open_.listings.empty() && !open_.size) {
    return;
  }
  open_.runs.shrink_to_fit();
  const auto step = std::make_shared<const Step>(std::exchange(open_, {}));
  const auto player_of = [&](bool forwards) {
    return [this, step, forwards] {
      play(*step, forwards);
      ++revision_;
    };
  };
  history.record({player_of(false), player_of(true)});
  ++revision_;
}

void Map::roll_back() { play(std::exchange(open_, {}), false); }

void Map::play(const Step& step, bool forwards) {
  if (step.rules && !forwards) take_all_but_land(step.rules->before);
  if (step.heading) show(step.heading->to(forwards));
  if (forwards) {
    for (const Run& run : step.runs) write(run, true);
    for (const Listing& listing : step.listings) list(listing, true);
  }
  if (step.rules && forwards) take_all_but_land(step.rules->after);
  if (step.size) cut_to(step.size->to(forwards));
  if (!forwards) {
    std::for_each(step.runs.rbegin(), step.runs.rend(), [&](const Run& run) { write(run, false); });
    std::for_each(step.listings.rbegin(), step.listings.rend(),
                  [&](const Listing& one) { list(one, false); });
  }
  if (step.mission) mission_ = step.mission->to(forwards);
  if (step.bears_on_mission()) read_mission();
}

void Map::write(const Run& run, bool forwards) {
  const char written = run.letter.to(forwards);
  std::fill_n((is_level(written) ? setup_.heights : setup_.terrain)[run.y].begin() + run.x, run.length,
              written);
  if (written == lowest_level) raised_tiles_ -= run.length;
  if (run.letter.to(!forwards) == lowest_level) raised_tiles_ += run.length;
  on_paint(Rect::between(corner_of({run.x, run.y}), corner_of({run.x + run.length, run.y + 1})),
           is_level(written) || !is_flat());
}

void Map::list(const Listing& listing, bool forwards) {
  const auto place = setup_.things.begin() + static_cast<std::ptrdiff_t>(listing.index);
  const bool adds = listing.is_added == forwards;
  adds ? setup_.things.insert(place, listing.thing) : setup_.things.erase(place);
  weigh(listing.thing, adds ? 1 : -1);
}

void Map::record(const Listing& listing) {
  open_.listings.push_back(listing);
  list(open_.listings.back(), true);
}

void Map::show(const Heading& shown) {
  setup_.name = shown.name;
  setup_.players = shown.players;
  setup_.fog = shown.fog;
}

void Map::take_all_but_land(Setup other) {
  other.terrain = std::move(setup_.terrain);
  other.heights = std::move(setup_.heights);
  setup_ = std::move(other);
  weigh_all();
  on_new_rules();
}

void Map::cut_to(Cell new_size) {
  setup_.heights.resize(new_size.y);
  for (std::string& row : setup_.heights) row.resize(new_size.x, lowest_level);
  setup_.terrain.resize(new_size.y);
  for (std::string& row : setup_.terrain) row.resize(new_size.x, ground_letter);
  weigh_all();
  on_new_land();
}

}  // namespace quarters::outpost::editor
