#include "runner/store_names.hpp"

#include "core/format.hpp"
#include "core/text.hpp"

namespace quarters {
namespace {

std::size_t start_of_ending(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  return dot == std::string_view::npos || name.find('/', dot) != std::string_view::npos ? name.size() : dot;
}

}  // namespace

Stored kind_of_stored(std::string_view name) {
  const std::vector<std::string_view> parts = split_at(name, '/');
  const std::string_view top = parts.front();
  if (name == "settings.json") return Stored::settings;
  if (top == "scores" && parts.size() == 3) return Stored::score;
  if (top == "replays") return name.ends_with(".card") ? Stored::card : Stored::replay;
  if (top == "levels") return Stored::level;
  if (top == "keys") return Stored::key;
  if (top == "drafts") return Stored::draft;
  if (top == "bin" || top == "replaced" || top == "damaged") return Stored::binned;
  if (parts.size() > 2 && parts[1] == "presets") return Stored::preset;
  return parts.size() > 2 && parts[1] == "themes" ? Stored::theme : Stored::other;
}

std::string best_replay_of(std::string_view score) {
  const std::size_t game = score.find('/');
  const std::size_t contest = score.rfind('/');
  return format("replays{}/best{}", score.substr(game, contest - game), score.substr(contest));
}

std::string card_beside(std::string_view replay) {
  return format("{}.card", replay.substr(0, start_of_ending(replay)));
}

std::string free_name(host::Storage& storage, const std::string& name) {
  const std::size_t ending = start_of_ending(name);
  std::string free = name;
  for (int copy = 2; storage.revision(free) != 0; ++copy)
    free = format("{}-{}{}", name.substr(0, ending), copy, name.substr(ending));
  return free;
}

}  // namespace quarters
