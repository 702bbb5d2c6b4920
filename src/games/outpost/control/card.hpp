#pragma once

#include "games/outpost/control/selection.hpp"
#include "ui/input.hpp"

namespace quarters::outpost {

// A worker's buildings have a page of their own.
enum class CardPage { orders, buildings };

// Something that the selection can be told to do, by a button or a key.
struct Option {
  Verb verb = Verb::stop;
  // The hotkey. It is zero for the way back from the buildings, which is Escape.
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

  // "attack", "depot" or "upgrade.armour".
  std::string id() const;
  bool needs_aim() const;
  ui::Key key() const;
};

// Whether units come out of such a building.
bool has_rally_point(const Kind& building);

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
