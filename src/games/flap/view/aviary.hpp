#pragma once

#include <span>

#include "games/flap/art/bird.hpp"
#include "games/flap/sim/rules.hpp"
#include "runner/scores.hpp"

// The birds to earn. Each is earned by a best score, so nothing but the choice among them is stored.
namespace quarters::flap {

struct Species {
  std::string_view id;
  Plumage plumage;
  // What earns it: this score, under modern rules or under classic ones with that gap.
  int score = 0;
  std::optional<int> classic_gap;

  // A key of the text table.
  std::string name() const { return "flap.bird." + std::string(id); }
  Setup course() const { return standard_setup(classic_gap); }
  bool is_earned(const Scores& scores) const;
};

// The first four are also the birds of players 1 to 4.
std::span<const Species> aviary();

const Species& chosen_species(host::Storage& storage);
// Returns whether the choice could be stored.
bool choose_species(host::Storage& storage, const Species& species);

}  // namespace quarters::flap
