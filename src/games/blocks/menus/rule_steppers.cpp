#include "games/blocks/menus/rule_steppers.hpp"

#include "games/blocks/play/rule_wording.hpp"
#include "games/blocks/play/wording.hpp"
#include "games/blocks/position/position.hpp"

namespace quarters::blocks {
namespace {

struct Amount {
  int value = 0;
  int least = 0;
  int most = 0;
  // Where the buttons stop. Without any, they go one at a time.
  std::vector<int> steps;
  bool is_typed_in_milliseconds = false;
};

using SetAmount = std::function<void(Setup&, int)>;

std::vector<int> stops_of(Setting setting) {
  switch (setting) {
    case Setting::lines: return {0, 5, 10, 18, 20, 40, 60, 100, 150, 200, 300, 500, 1000, 10'000};
    case Setting::seconds:
    case Setting::margin: return {0, 15, 30, 60, 90, 120, 180, 240, 300, 600, 1200, 1800, 3600};
    case Setting::gravity: return {by_level, 0, 1, 2, 3, 5, 10, 20, 30, 60, 120, 300, instant_gravity};
    case Setting::lock_delay:
    case Setting::travel: return {0, 6, 12, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600};
    case Setting::entry_delay: return {0, 3, 6, 9, 12, 18, 24, 30, 45, 60};
    case Setting::messiness: return {0, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100};
    case Setting::attack: return {0, 25, 50, 75, 100, 125, 150, 200, 300, 400};
    default: return {};
  }
}

Stepper amount_stepper(const RuleSteppers& maker, Stepper stepper, Amount amount, const SetAmount& set) {
  if (amount.steps.empty()) amount.steps = {std::max(amount.value - 1, 0), amount.value + 1};
  std::erase_if(amount.steps,
                [&](int step) { return step != by_level && (step < amount.least || step > amount.most); });
  const auto take = [change = maker.change, set](int value) {
    change([&](Setup& setup) { set(setup, value); });
  };
  stepper.step = [take, amount](int by) { take(step_along(amount.steps, amount.value, by)); };

  const int most = amount.is_typed_in_milliseconds ? milliseconds_in(amount.most) : amount.most;
  stepper.type = [take, amount, most, complain = maker.complain,
                  complaint = maker.texts("blocks.menu.bad_number", stepper.name, amount.least, most)](
                     const std::string& typed) {
    const int number = typed_number(typed).value_or(-1);
    if (number < amount.least || number > most) return complain(complaint);
    if (!amount.is_typed_in_milliseconds || number == 0) return take(number);
    take(std::max(round_to_int(number / 1000.0 * ticks_per_second), 1));
  };
  return stepper;
}

Stepper count_stepper(const RuleSteppers& maker, const std::string& id, const Amount& amount,
                      const SetAmount& set) {
  return amount_stepper(maker,
                        {id, maker.texts("blocks.menu." + id), maker.texts(format("blocks.menu.{}.help", id)),
                         std::to_string(amount.value), amount.value != amount.least},
                        amount, set);
}

void step_mode(Setup& setup, int by) {
  auto index =
      static_cast<int>(std::find(plain_modes.begin(), plain_modes.end(), setup.mode) - plain_modes.begin());
  do {
    index = step_round(index, static_cast<int>(plain_modes.size()), by);
    setup.mode = plain_modes[static_cast<std::size_t>(index)];
  } while (setup.mode == Mode::puzzle || (setup.mode == Mode::master && setup.rules == Rules::classic));
  // The goal is what makes a mode.
  for (const Setting goal : {Setting::lines, Setting::seconds}) setup.choose(goal, setup.usual(goal));
}

}  // namespace

Stepper RuleSteppers::mode() const {
  const bool has_own_goal = setup.is_changed(Setting::lines) || setup.is_changed(Setting::seconds);
  const std::string usual = texts(format("blocks.mode.{}.about", name_of(setup.mode)));
  return {.id = "mode",
          .name = texts("blocks.menu.mode"),
          .help = has_own_goal ? texts("blocks.menu.usually", usual) : usual,
          .value = mode_name(setup.mode, texts),
          .step = [does = change](int by) { does([by](Setup& changed) { step_mode(changed, by); }); }};
}

Stepper RuleSteppers::rules() const {
  const std::string key = format("blocks.rules.{}", name_of(setup.rules));
  const Rules other = setup.rules == Rules::modern ? Rules::classic : Rules::modern;
  return {.id = "rules",
          .name = texts("blocks.menu.base"),
          .help = texts(key + ".about"),
          .value = texts(key),
          .is_changed = setup.rules == Rules::classic,
          .step = [does = change, other](int /*by*/) {
            does([other](Setup& changed) { changed.rules = other; });
          }};
}

Stepper RuleSteppers::level() const {
  return count_stepper(*this, "level", {setup.level, 1, round_to_int(level_limits.high)},
                       [](Setup& changed, int value) { changed.level = value; });
}

Stepper RuleSteppers::opponent(bool offers_friend) const {
  const int strength = setup.seats[1];
  const int first = offers_friend || strength == 0 ? 0 : 1;
  return {.id = "opponent",
          .name = texts("blocks.editor.opponent"),
          .help = opponent_about(strength, texts),
          .value = texts(format("blocks.strength.{}", strength)),
          .step = [does = change, strength, first](int by) {
            const int next = first + step_round(strength - first, strongest + 1 - first, by);
            does([next](Setup& changed) { set_opponent(changed, next); });
          }};
}

Stepper RuleSteppers::boards() const {
  return count_stepper(*this, "boards", {setup.players(), 2, most_boards}, set_boards);
}

Stepper RuleSteppers::rounds() const {
  return count_stepper(*this, "rounds", {setup.rounds, 1, most_rounds},
                       [](Setup& changed, int value) { changed.rounds = value; });
}

Stepper RuleSteppers::setting(Setting which) const {
  const SettingRange range = range_of(which);
  const int value = setup.setting(which);
  const std::string key = format("blocks.setting.{}", name_of(which));
  Stepper stepper{std::string(name_of(which)), setting_name(which, texts), "",
                  setting_value_text(which, value, texts), setup.is_changed(which)};
  if (range.is_switch || !range.choices.empty()) {
    // Each choice has its own help.
    stepper.help =
        texts(range.is_switch ? key + ".help"
                              : format("{}.{}.help", key, range.choices[static_cast<std::size_t>(value)]));
    stepper.step = [does = change, which, value, count = range.most + 1](int by) {
      does([&](Setup& changed) { changed.choose(which, step_round(value, count, by)); });
    };
    return stepper;
  }
  stepper.help = texts(key + ".help");
  Amount amount{value, 0, range.most, stops_of(which), is_in_ticks(which)};
  if (which == Setting::lines && setup.timed()) amount.least = 1;
  // A classic piece falls no more than a row a tick.
  if (which == Setting::gravity && setup.rules == Rules::classic) amount.most = ticks_per_second;
  return amount_stepper(*this, std::move(stepper), std::move(amount),
                        [which](Setup& changed, int chosen) { changed.choose(which, chosen); });
}

}  // namespace quarters::blocks
