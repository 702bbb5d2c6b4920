#pragma once

#include "games/outpost/control/selection.hpp"
#include "ui/input.hpp"

namespace quarters::outpost {

// A worker's buildings have a page of their own.
enum class CardPage { orders, buildings };

// Something that the selection can be told to do, by a button or a key.
struct Option {
  Verb verb = Verb::stop;
  // The hotkey. It is zero for the way back from the buildings, which is Escape, and when no letter is left.
  char letter = 0;
  // What to build or train, or to research.
  std::optional<KindId> kind;
  std::optional<UpgradeId> upgrade;
  // If this is set, the option only turns the card to that page.
  std::optional<CardPage> page;
  // The selected building that is best placed to do it.
  int building = 0;
  // Why the rules would turn it down just now.
  Refusal missing = Refusal::none;
  std::optional<AbilityId> ability;
  // The ability is switched on, so the option switches it off.
  bool is_on = false;
  // The share of the ability's cooldown that is left, for the user that will be ready first.
  double cooling = 0;
  // The kind of the first selected unit that knows the verb.
  KindId doer{};

  // "attack", a kind's name, or "upgrade." or "ability." and the row's.
  std::string id() const;
  bool needs_aim() const;
  // It cannot be aimed at bare ground.
  bool needs_thing() const;
  bool answers(const ui::Input& input) const;
};

bool can_begin(const Kind& unit, const Kind& building);
// Whether units come out of such a building.
bool has_rally_point(const Kind& building);

// The selected units or buildings that have the ability.
Things users_of(const Selection& selection, AbilityId ability);

// The card leaves out what the setup bans. It counts the `delayed` commands, which have yet to act, as work
// that is queued and paid for.
std::vector<Option> command_card(const Viewpoint& viewpoint, const Selection& selection, CardPage page,
                                 std::span<const Command> delayed = {});

// What it takes to build, train or research something.
struct Price {
  Cost cost;
  int supply = 0;
  int ticks = 0;
};
std::optional<Price> price_of(const Player& player, const Option& option);

}  // namespace quarters::outpost
