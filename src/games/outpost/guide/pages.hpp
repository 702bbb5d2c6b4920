#pragma once

#include "games/outpost/sim/rules/ruleset.hpp"
#include "ui/texts.hpp"
#include "ui/widget.hpp"

namespace quarters::outpost::guide {

using Kinds = std::vector<KindId>;

// A kind, with the matchups that are too slow to work out for each frame.
struct Entry {
  KindId kind;
  Kinds good_against;
  Kinds weak_against;
};

// The guide's pages as widgets, each for the width that it is given.
struct Pages {
  const Ruleset& rules;
  const ui::Texts& texts;
  int livery = 0;
  // What a press on a kind's picture does.
  std::function<void(KindId)> turn_to;
  // The screen has no height to spare for large pictures.
  bool is_low = false;

  // The pictures of the faction's kinds, with the ids "kind.<index>". No faction stands for what nobody owns.
  ui::Widget index(const std::string& faction, std::optional<KindId> chosen, double width) const;
  ui::Widget of_faction(const std::string& faction, double width) const;
  ui::Widget of_kind(const Entry& entry, double width) const;
};

}  // namespace quarters::outpost::guide
