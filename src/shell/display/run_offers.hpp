#pragma once

#include "shell/app.hpp"
#include "shell/display/offers.hpp"

namespace quarters::shell {

// Those of the game's run entries that suit the run.
inline std::vector<Offer> run_offers(App& app, const Cabinet& game, const Run& run) {
  std::vector<Offer> offers;
  for (const RunEntry& entry : game.run_entries) {
    if (!entry.suits(run)) continue;
    offers.push_back(
        {std::string(entry.label), entry.label, [&app, &entry, &run] { app.push(entry.open(app, run)); }});
  }
  return offers;
}

}  // namespace quarters::shell
