#include "shell/settings/key_map.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace quarters::shell {
namespace {

constexpr int last_key = static_cast<int>(ui::Key::pad_right);

}  // namespace

ui::Key KeyMap::meaning_of(ui::Key pressed) const {
  const auto move =
      std::find_if(moves_.begin(), moves_.end(), [&](Move each) { return each.pressed == pressed; });
  return move == moves_.end() ? pressed : move->meaning;
}

ui::Key KeyMap::key_for(ui::Key meaning) const {
  const auto move =
      std::find_if(moves_.begin(), moves_.end(), [&](Move each) { return each.meaning == meaning; });
  return move == moves_.end() ? meaning : move->pressed;
}

ui::Input KeyMap::translated(ui::Input input) const {
  // Shortcuts stay where they are, but a key that was held before Control must still be let go.
  if (!input.control || input.kind == ui::Input::Kind::key_up) input.key = meaning_of(input.key);
  return input;
}

void KeyMap::bind(ui::Key meaning, ui::Key pressed) {
  const Move wanted{pressed, meaning};
  const Move displaced{key_for(meaning), meaning_of(pressed)};
  std::erase_if(moves_, [&](Move each) { return each.pressed == pressed || each.meaning == meaning; });
  moves_.push_back(wanted);
  if (displaced.pressed != pressed) moves_.push_back(displaced);
  std::erase_if(moves_, [](Move each) { return each.pressed == each.meaning; });
}

ui::Texts::Table KeyMap::caps(const ui::Texts& texts) const {
  if (empty()) return {};
  const auto renamed = [&](const std::string& caps, ui::Language language) {
    std::string row;
    for (const std::string_view cap : split_at(caps, '|')) {
      const auto move = std::find_if(moves_.begin(), moves_.end(), [&](Move each) {
        return key_name(each.meaning, texts, language) == cap;
      });
      if (!row.empty()) row += '|';
      row += move == moves_.end() ? std::string(cap) : key_name(move->pressed, texts, language);
    }
    return row;
  };
  ui::Texts::Table rows;
  for (const auto& [key, row] : texts.table()) {
    if (key.find("caps") != std::string::npos)
      rows[key] = {renamed(row[0], ui::Language::en), renamed(row[1], ui::Language::zh)};
  }
  return rows;
}

void KeyMap::describe(Fields& fields) {
  std::vector<std::array<int, 2>> pairs;
  for (const Move move : moves_)
    pairs.push_back({static_cast<int>(move.pressed), static_cast<int>(move.meaning)});
  fields.required("pressed_for", pairs, between(1, last_key).sized(0, last_key));
  if (!fields.reading()) return;
  moves_.clear();
  for (const auto& pair : pairs) bind(static_cast<ui::Key>(pair[1]), static_cast<ui::Key>(pair[0]));
}

std::string key_name(ui::Key key, const ui::Texts& texts, ui::Language language) {
  // Runs of consecutive keys, each a row of the text table.
  for (const int first : {4, 30, 40, 54, 58, 73, 84, 225, 512, 524}) {
    const std::string& run =
        texts.table().at(format("keys.from_{}", first))[static_cast<std::size_t>(language)];
    const std::vector<std::string_view> names = split_at(run, '|');
    const int index = static_cast<int>(key) - first;
    if (index >= 0 && index < std::ssize(names)) return std::string(names[static_cast<std::size_t>(index)]);
  }
  return "";
}

}  // namespace quarters::shell
