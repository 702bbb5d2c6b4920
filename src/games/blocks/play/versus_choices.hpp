#pragma once

#include "games/blocks/play/presets.hpp"

namespace quarters::blocks {

// What the versus screen was last set to.
struct VersusChoices {
  // The bot that was last played, whose like also fill the boards beside a friend.
  int strength = 1;
  bool with_friend = false;
  int boards = 2;
  int rounds = 1;
  // A preset's id; empty for the usual rules.
  std::string preset;

  // The defaults, if none are stored.
  static VersusChoices load(host::Storage& storage);
  bool save(host::Storage& storage) const;
  void describe(Fields& fields);

  // Nothing for the usual rules, which also stand in for a preset that is gone.
  const RulePreset* preset_among(std::span<const RulePreset> presets) const;
  // Without a preset it is under `rules`.
  Setup setup(std::span<const RulePreset> presets, Rules rules) const;
};

// Those of the presets that are for versus.
std::vector<RulePreset> versus_presets(host::Storage& storage, const ui::Texts& texts);

}  // namespace quarters::blocks
