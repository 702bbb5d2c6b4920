#include "games/blocks/play/preferences.hpp"

#include "core/setup_file.hpp"
#include "runner/stored.hpp"

namespace quarters::blocks {
namespace {

constexpr const char* preferences_file = "blocks/preferences.json";

}  // namespace

Names names_of(Early /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"tap", "held", "off"};
  return names;
}

Preferences Preferences::load(host::Storage& storage) {
  Preferences stored;
  const bool is_sound =
      load_stored(storage, preferences_file, [&](Fields& fields) { stored.describe(fields); });
  return is_sound ? stored : Preferences{};
}

bool Preferences::save(host::Storage& storage) const {
  return save_stored(storage, preferences_file, [&](Fields& fields) { for_writing(*this).describe(fields); });
}

void Preferences::describe(Fields& fields) {
  int version = 1;
  describe_version(fields, "version", version, 1);
  fields.optional("repeat_delay", timing.repeat_delay, between(0, Timing::longest));
  fields.optional("repeat_interval", timing.repeat_interval, between(0, Timing::longest));
  fields.optional("soft_drop_interval", timing.soft_drop_interval, between(0, Timing::longest));
  fields.optional("theme", theme);
  fields.optional("rules", rules);
  fields.optional("level", level, level_limits);
  fields.sparse("repeat_cut", timing.repeat_cut, between(0, Timing::longest));
  fields.sparse("early_turn", early.turn);
  fields.sparse("early_hold", early.hold);
  fields.sparse("mirrors_openers", mirrors_openers);
  fields.sparse("fumen", fumen, sized(0, longest_fumen));
}

}  // namespace quarters::blocks
