#include "runner/library.hpp"

#include <algorithm>
#include <charconv>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/setup_file.hpp"
#include "runner/stored.hpp"

namespace quarters {
namespace {

constexpr std::string_view replay_ending = ".json";

std::string replay_file(const std::string& name) { return name + std::string(replay_ending); }
std::string card_file(const std::string& name) { return name + ".card"; }

}  // namespace

void Card::describe(Fields& fields) {
  int version = 1;
  describe_version(fields, "version", version, 1);
  fields.required("when", when, between(0, 1e11));
  fields.required("caption", caption);
  fields.required("status", status);
  fields.required("score", score);
  fields.required("ticks", ticks, between(0, limits::ticks));
  fields.sparse("timed", timed);
  fields.sparse("over", over);
  fields.sparse("aided", aided);
  fields.sparse("slowed", slowed);
  fields.sparse("races", races);
  fields.sparse("label", label, sized(0, 1000));
}

std::optional<Card> card_at(host::Storage& storage, const std::string& name) try {
  const std::optional<std::string> text = storage.read(name);
  return text ? std::optional(from_json<Card>(*text, name)) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

Names names_of(Shelf /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"recent", "best", "saved"};
  return names;
}

Library::Library(host::Storage& storage, std::string_view game) : storage_(storage), game_(game) {}

std::string Library::name_on(Shelf shelf, std::string_view label) const {
  return format("replays/{}/{}/{}", game_, name_of(shelf), label);
}

std::vector<std::string> Library::names_on(Shelf shelf) const {
  std::vector<std::string> names;
  for (const std::string& file : storage_.list(name_on(shelf, ""))) {
    if (file.ends_with(replay_ending)) names.push_back(file.substr(0, file.size() - replay_ending.size()));
  }
  return names;
}

std::string Library::next_name(Shelf shelf, std::string_view unique) const {
  const std::size_t folder = name_on(shelf, "").size();
  std::int64_t last = 0;
  for (const std::string& name : names_on(shelf)) {
    int number = 0;
    std::from_chars(name.data() + folder, name.data() + name.size(), number);
    last = std::max<std::int64_t>(last, number);
  }
  return name_on(shelf, format("{:07}-{}", last + 1, unique));
}

std::vector<Card> Library::cards(Shelf shelf) const {
  std::vector<Card> cards;
  for (const std::string& name : names_on(shelf)) {
    Card card{name};
    if (!load_stored(storage_, card_file(name), [&](Fields& fields) { card.describe(fields); })) {
      // A replay that has lost its card is listed by its file's name.
      const std::string label = name.substr(name.rfind('/') + 1);
      card = {.name = name, .caption = {label, label}};
    }
    cards.push_back(std::move(card));
  }
  std::reverse(cards.begin(), cards.end());
  std::stable_sort(cards.begin(), cards.end(), [](const Card& a, const Card& b) { return a.when > b.when; });
  return cards;
}

std::optional<std::string> Library::replay(const std::string& name) const {
  return storage_.read(replay_file(name));
}

bool Library::keep(const Card& card, const std::string& replay) {
  if (!storage_.write(replay_file(card.name), replay + "\n")) return false;
  const bool has_card = save_stored(storage_, card_file(card.name),
                                    [&](Fields& fields) { for_writing(card).describe(fields); });

  // Only our own, numbered ones are ever dropped.
  std::vector<std::string> recent = names_on(Shelf::recent);
  std::erase_if(recent,
                [&](const std::string& name) { return !name.starts_with(name_on(Shelf::recent, "0")); });
  for (std::size_t i = 0; i + most_recent < recent.size(); ++i) remove(recent[i]);
  return has_card;
}

void Library::remove(const std::string& name) {
  storage_.remove(replay_file(name));
  storage_.remove(card_file(name));
}

}  // namespace quarters
