#include "games/outpost/lobby/campaign.hpp"

#include "games/outpost/sim/sim.hpp"

namespace quarters::outpost {
namespace {

Setup at_difficulty(Setup setup, Difficulty difficulty) {
  if (setup.mission && setup.mission->has_difficulties()) setup.mission->difficulty = difficulty;
  return setup;
}

}  // namespace

std::string Chapter::contest(Difficulty difficulty) const {
  const bool is_plain = !has_difficulties_ || difficulty == Difficulty::normal;
  return is_plain ? std::string(contest_) : format("{}-{}", contest_, quarters::name_of(difficulty));
}

std::string Chapter::text(Difficulty difficulty) const {
  Setup chosen = at_difficulty(setup(), difficulty);
  return write_json(
      [&](Fields& fields) {
        fields.show("game", std::string(game_info.name));
        fields.show("version", chosen.version);
        chosen.describe(fields);
      },
      JsonLayout::rows);
}

std::optional<Difficulty> Chapter::hardest_won(const Scores& scores) const {
  std::optional<Difficulty> hardest;
  for (const Difficulty difficulty : difficulties) {
    if ((has_difficulties() || difficulty == Difficulty::normal) &&
        scores.best(game_info, contest(difficulty)))
      hardest = difficulty;
  }
  return hardest;
}

const std::vector<Chapter>& chapters() {
  static const std::vector<Chapter> all{
      {"0-landfall", "pioneers", "mission-1fe8b4acd5f14041", false},
      {"1-cold-trail", "pioneers", "mission-bd7fa2cccc20dbfd", false},
      {"2-long-night", "pioneers", "mission-e5e830e45b4472df", false},
      {"3-salt-road", "pioneers", "mission-c2f6c227b0933e73", false},
      {"4-claim-jumpers", "pioneers", "mission-6d3383db3da4ae64", false},
      {"5-citadel", "pioneers", "mission-fbbe5f8923dc3282", false},
      {"bloom-1-first-green", "bloom", "mission-f23a0132478445fe", true},
      {"bloom-2-many-mouths", "bloom", "mission-ffdbbbe0abd42691", true},
      {"bloom-3-thorn-road", "bloom", "mission-42d4c2913adce808", true},
      {"bloom-4-the-elder", "bloom", "mission-f42e473e24893bc0", true},
      {"vigil-1-lamplighter", "vigil", "mission-267cd2dd636dee45", true},
      {"vigil-2-the-long-walk", "vigil", "mission-1276d65063311cf7", true},
      {"vigil-3-stepping-stones", "vigil", "mission-5fdfbdd31c31f592", true},
      {"vigil-4-three-altars", "vigil", "mission-d8da4d9c9029899c", true},
      {"with-a-friend-1-lock-and-key", room_campaign, "mission-3f70bc8fc55ddc2a", true},
      {"with-a-friend-2-root-and-lamp", room_campaign, "mission-686a088109c1a087", true},
  };
  return all;
}

const Chapter* chapter_of(const Setup& setup) {
  if (!setup.mission || !setup.is_true()) return nullptr;
  const std::string contest = setup.contest();
  for (const Chapter& chapter : chapters()) {
    if (chapter.contest(setup.mission->difficulty) == contest) return &chapter;
  }
  return nullptr;
}

const Chapter* chapter_after(const Setup& setup) {
  const Chapter* chapter = chapter_of(setup);
  return !chapter || chapter == &chapters().back() || chapter[1].is_for_a_room() ? nullptr : chapter + 1;
}

const Chapter* next_chapter(const Scores& scores) {
  const Chapter* next = nullptr;
  for (const Chapter& chapter : chapters()) {
    if (chapter.is_for_a_room()) continue;
    if (chapter.hardest_won(scores)) {
      next = nullptr;
    } else if (!next) {
      next = &chapter;
    }
  }
  return next;
}

Difficulty difficulty_for(const Chapter& chapter, const Scores& scores) {
  Difficulty difficulty = Difficulty::normal;
  for (const Chapter* earlier = chapters().data(); earlier != &chapter; ++earlier)
    difficulty = earlier->hardest_won(scores).value_or(difficulty);
  return difficulty;
}

Progress campaign_progress(AppServices& services) {
  const Scores& scores = services.scores();
  const auto won = std::count_if(chapters().begin(), chapters().end(), [&](const Chapter& chapter) {
    return chapter.hardest_won(scores).has_value();
  });
  const Chapter* next = next_chapter(scores);
  return {next ? next->text(difficulty_for(*next, scores)) : std::string(game_info.name),
          won > 0 ? services.texts()("outpost.missions.won", won, chapters().size()) : ""};
}

void keep_win_in_room(const Setup& setup, const Result& result, host::Storage& storage) {
  const Chapter* chapter = result.status == Status::won ? chapter_of(setup) : nullptr;
  if (chapter && chapter->is_for_a_room()) Scores(storage).offer(game_info, setup.contest(), result.score);
}

}  // namespace quarters::outpost
