#include "games/blocks/sim/settings.hpp"

#include "games/blocks/sim/moves.hpp"

namespace quarters::blocks {
namespace {

template <class Tag>
SettingRange choice_of() {
  const Names names = names_of(Tag{});
  return {.most = static_cast<int>(names.size()) - 1, .choices = names};
}

}  // namespace

Names names_of(Setting /*tag*/) {
  static constexpr std::array<std::string_view, setting_count> names{
      "lines", "seconds",    "gravity", "lock_delay", "entry_delay", "previews",
      "hold",  "randomiser", "i_kicks", "half_turns", "spins",       "travel",
      "cap",   "messiness",  "cancel",  "attack",     "chains",      "margin"};
  return names;
}

Names names_of(Randomiser /*tag*/) {
  static constexpr std::array<std::string_view, 4> names{"bag", "double_bag", "uniform", "history"};
  return names;
}

SettingRange range_of(Setting setting) {
  switch (setting) {
    case Setting::lines: return {10'000};
    case Setting::seconds:
    case Setting::margin: return {3600};
    case Setting::gravity: return {instant_gravity};
    case Setting::lock_delay:
    case Setting::travel: return {600};
    case Setting::entry_delay: return {60};
    case Setting::previews: return {6};
    case Setting::randomiser: return choice_of<Randomiser>();
    case Setting::i_kicks: return choice_of<IKicks>();
    case Setting::half_turns: return choice_of<HalfTurns>();
    case Setting::spins: return choice_of<Spins>();
    case Setting::cap: return {Well::height};
    case Setting::messiness: return {100};
    case Setting::attack: return {400};
    case Setting::hold:
    case Setting::cancel:
    case Setting::chains: break;
  }
  return {.is_switch = true};
}

void describe_setting(Fields& fields, Setting setting, int& value) {
  if (!fields.enter(name_of(setting), Fields::Need::optional)) return;
  const SettingRange range = range_of(setting);
  if (range.is_switch) {
    bool is_on = value != 0;
    fields.value(is_on);
    value = is_on ? 1 : 0;
  } else if (range.choices.empty()) {
    fields.value(value, between(0, range.most));
  } else {
    auto index = static_cast<std::size_t>(value);
    fields.choice(index, range.choices);
    value = static_cast<int>(index);
  }
  fields.leave();
}

}  // namespace quarters::blocks
