#include "games/outpost/view/card.hpp"

#include "games/outpost/art/palette.hpp"

namespace quarters::outpost {
namespace {

struct Hotkey {
  std::string_view kind;
  char letter;
};

// In the order of the buttons.
constexpr std::array<Hotkey, 5> hotkeys{
    {{"worker", 'W'}, {"rifleman", 'R'}, {"depot", 'D'}, {"barracks", 'B'}, {"headquarters", 'Q'}}};

}  // namespace

std::vector<Option> command_card(const Sim& sim, const Selection& selection) {
  const std::vector<const Thing*> units = selection.units();
  const Thing* building = selection.building();
  const bool builds =
      std::any_of(units.begin(), units.end(), [](const Thing* unit) { return unit->row().builds; });

  std::vector<Option> card;
  if (!units.empty()) card = {{Verb::attack, {}, 'A'}, {Verb::stop, {}, 'S'}, {Verb::hold, {}, 'H'}};
  for (const Hotkey& hotkey : hotkeys) {
    const Kind& kind = kind_named(hotkey.kind);
    if (builds && kind.is_building()) {
      card.push_back({Verb::build, kind.id, hotkey.letter, sim.why_not_make(viewer, kind.id)});
    } else if (building && building->done && kind.from == building->kind) {
      card.push_back({Verb::train, kind.id, hotkey.letter, sim.why_not_train(viewer, building->id, kind.id)});
    }
  }
  if (building && (!building->done || !building->queue.empty())) card.push_back({Verb::cancel, {}, 'X'});
  return card;
}

}  // namespace quarters::outpost
