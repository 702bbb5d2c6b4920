#include "games/outpost/lobby/campaign.hpp"

#include "games/outpost/sim/sim.hpp"

namespace quarters::outpost {
namespace {

Setup at_difficulty(Setup setup, Difficulty difficulty) {
  if (setup.mission && setup.mission->has_difficulties()) setup.mission->difficulty = difficulty;
  return setup;
}

Chapter read_chapter(std::string_view name) {
  Chapter chapter{.name = name, .setup = built_in_mission(name)};
  const std::vector<PlayerSetup>& players = chapter.setup.players;
  const auto people = std::count_if(players.begin(), players.end(), [](const PlayerSetup& player) {
    return player.control == Control::human;
  });
  chapter.campaign = people > 1 ? std::string(room_campaign) : chapter.setup.faction_of(0);
  for (const Difficulty difficulty : difficulties)
    chapter.contests[static_cast<std::size_t>(difficulty)] =
        at_difficulty(chapter.setup, difficulty).contest();
  return chapter;
}

}  // namespace

std::string Chapter::text(Difficulty difficulty) const {
  Setup chosen = at_difficulty(setup, difficulty);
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
  static const std::vector<Chapter> all = [] {
    std::vector<Chapter> read;
    for (const std::string_view name : built_in_missions()) read.push_back(read_chapter(name));
    return read;
  }();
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
