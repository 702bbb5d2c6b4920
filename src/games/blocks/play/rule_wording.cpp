#include "games/blocks/play/rule_wording.hpp"

#include "cabinet/cabinet.hpp"
#include "cabinet/slowed_mark.hpp"
#include "games/blocks/play/wording.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {

std::string setting_name(Setting setting, const ui::Texts& texts) {
  return texts(format("blocks.setting.{}", name_of(setting)));
}

std::string setting_value_text(Setting setting, int value, const ui::Texts& texts) {
  const SettingRange range = range_of(setting);
  const std::string key = format("blocks.setting.{}.", name_of(setting));
  if (range.is_switch) return texts(value != 0 ? "blocks.menu.on" : "blocks.menu.off");
  if (!range.choices.empty()) return texts(key + std::string(range.choices[static_cast<std::size_t>(value)]));
  // A value that has a meaning of its own has a row, such as "blocks.setting.gravity.0".
  if (const std::string own = key + std::to_string(value); texts.has(own)) return texts(own);
  if (is_in_ticks(setting)) return texts("blocks.milliseconds", milliseconds_in(value));
  return texts.has(key + "unit") ? texts(key + "unit", value) : std::to_string(value);
}

std::string changes_text(const Setup& setup, const ui::Texts& texts) {
  std::string text;
  for (const Setting each : all_settings) {
    if (!setup.is_changed(each)) continue;
    append_part(text, texts("blocks.menu.pair", setting_name(each, texts),
                            setting_value_text(each, setup.setting(each), texts)));
  }
  return text;
}

std::string rules_summary(const Setup& setup, const ui::Texts& texts) {
  std::string text = mode_name(setup.mode, texts);
  if (setup.rules == Rules::classic) append_part(text, texts("blocks.rules.classic"));
  if (setup.level > 1) append_part(text, texts("blocks.level_is", setup.level));
  if (setup.players() > 2)
    append_part(text, texts("blocks.menu.pair", texts("blocks.menu.boards"), setup.players()));
  if (setup.rounds > 1)
    append_part(text, texts("blocks.menu.pair", texts("blocks.menu.rounds"), setup.rounds));
  if (const std::string changes = changes_text(setup, texts); !changes.empty()) append_part(text, changes);
  return text;
}

std::string opponent_about(int strength, const ui::Texts& texts) {
  if (strength == 0) return texts("blocks.friend.about");
  return texts("blocks.strength.about", format("{:g}", 1.0 * ticks_per_second / ticks_per_piece(strength)));
}

std::span<const int> lengths_of(Mode mode) {
  static constexpr std::array sprints{20, 40, 100};
  static constexpr std::array cheeses{10, 18, 100};
  if (mode == Mode::sprint) return sprints;
  if (mode == Mode::cheese) return cheeses;
  return {};
}

bool has_custom_rules(const Setup& setup) {
  const std::span<const int> lengths = lengths_of(setup.mode);
  const bool is_listed =
      std::find(lengths.begin(), lengths.end(), setup.setting(Setting::lines)) != lengths.end();
  return std::any_of(all_settings.begin(), all_settings.end(), [&](Setting each) {
    return setup.is_changed(each) && !(each == Setting::lines && is_listed);
  });
}

std::string standing_text(const Setup& setup, const Scores& scores, const ui::Texts& texts) {
  GameInfo game = Sim::info;
  game.timed = setup.timed();
  game.scores_seconds = setup.scores_seconds();
  const std::string contest = setup.contest();
  const std::optional<std::int64_t> best = scores.best(game, contest);
  if (setup.mode == Mode::versus) return texts(best ? "blocks.beaten" : "blocks.menu.not_beaten");
  if (!best) return texts("score.no_best");
  const std::string figure = setup.mode == Mode::master
                                 ? texts("blocks.menu.grade", grade_name(grade_of(*best)))
                                 : score_text(game, *best);
  return with_slowed_mark(texts, texts("score.best_is", figure), scores.was_slowed(game, contest));
}

}  // namespace quarters::blocks
