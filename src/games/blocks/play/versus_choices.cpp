#include "games/blocks/play/versus_choices.hpp"

#include "core/setup_file.hpp"
#include "runner/stored.hpp"

namespace quarters::blocks {
namespace {

constexpr const char* versus_file = "blocks/versus.json";

}  // namespace

VersusChoices VersusChoices::load(host::Storage& storage) {
  VersusChoices stored;
  const bool is_sound = load_stored(storage, versus_file, [&](Fields& fields) { stored.describe(fields); });
  return is_sound ? stored : VersusChoices{};
}

bool VersusChoices::save(host::Storage& storage) const {
  return save_stored(storage, versus_file, [&](Fields& fields) { for_writing(*this).describe(fields); });
}

void VersusChoices::describe(Fields& fields) {
  int version = 1;
  describe_version(fields, "version", version, 1);
  fields.optional("strength", strength, between(1, strongest));
  fields.optional("friend", with_friend);
  fields.optional("boards", boards, between(2, most_boards));
  fields.optional("rounds", rounds, between(1, most_rounds));
  fields.sparse("preset", preset);
}

const RulePreset* VersusChoices::preset_among(std::span<const RulePreset> presets) const {
  for (const RulePreset& each : presets) {
    if (each.id == preset) return &each;
  }
  return nullptr;
}

Setup VersusChoices::setup(std::span<const RulePreset> presets, Rules rules) const {
  Setup match;
  match.mode = Mode::versus;
  match.rules = rules;
  if (const RulePreset* chosen = preset_among(presets)) match = chosen->named();
  match.seats.assign(static_cast<std::size_t>(boards), strength);
  match.seats[0] = 0;
  if (with_friend) match.seats[1] = 0;
  match.rounds = rounds;
  return match;
}

std::vector<RulePreset> versus_presets(host::Storage& storage, const ui::Texts& texts) {
  std::vector<RulePreset> presets = list_presets(storage, texts);
  std::erase_if(presets, [](const RulePreset& preset) { return preset.rules.mode != Mode::versus; });
  return presets;
}

}  // namespace quarters::blocks
