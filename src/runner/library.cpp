#include "runner/library.hpp"

#include <algorithm>
#include <charconv>

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "core/setup_file.hpp"

namespace quarters {
namespace {

constexpr std::string_view replay_ending = ".json";

std::string replay_file(const std::string& name) { return name + std::string(replay_ending); }
std::string card_file(const std::string& name) { return name + ".card"; }

}  // namespace

void Card::describe(Fields& fields) {
  int version = newest_version;
  describe_version(fields, "version", version, newest_version);
  fields.required("when", when, between(0, 1e11));
  fields.required("caption", caption);
  fields.required("status", status);
  fields.required("score", score);
  fields.required("ticks", ticks, between(0, limits::ticks));
  fields.sparse("timed", timed);
  fields.sparse("scores_seconds", scores_seconds);
  fields.sparse("over", over);
  fields.sparse("aided", aided);
  fields.sparse("slowed", slowed);
  fields.sparse("races", races);
  fields.sparse("label", label, sized(0, 1000));
  fields.sparse("playthrough", playthrough, sized(0, 32));
  if (playthrough.find_first_not_of("0123456789abcdef") != std::string::npos)
    fields.fail_at("playthrough", errors::replay_hash());
  fields.sparse("finished", finished);
  fields.sparse("view", view);
  fields.sparse("imported", imported);
}

bool Card::is_autosave() const { return name.find("/saved/auto") != std::string::npos; }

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

std::string Library::autosave_name(std::string_view playthrough) const {
  return name_on(Shelf::saved, format("auto-{}", playthrough));
}

Card Library::card(const std::string& name) const {
  Card card{name};
  if (!load_stored(storage_, card_file(name), [&](Fields& fields) { card.describe(fields); })) {
    const std::string label = name.substr(name.rfind('/') + 1);
    card = {.name = name, .caption = {label, label}};
  }
  // A save of version 1 is a game of its own.
  if (card.playthrough.empty()) card.playthrough = hash_text(hash_bytes(name));
  return card;
}

std::vector<Card> Library::cards(Shelf shelf) const {
  std::vector<Card> cards;
  for (const std::string& name : names_on(shelf)) cards.push_back(card(name));
  std::reverse(cards.begin(), cards.end());
  std::stable_sort(cards.begin(), cards.end(), [](const Card& a, const Card& b) { return a.when > b.when; });
  return cards;
}

std::optional<std::string> Library::replay(const std::string& name) const {
  return storage_.read(replay_file(name));
}

std::uint64_t Library::revision(const std::string& name) const {
  return storage_.revision(replay_file(name));
}

std::optional<Card> Library::save_to_continue() const {
  for (Card& save : cards(Shelf::saved)) {
    if (!save.finished) return std::move(save);
  }
  return std::nullopt;
}

bool Library::is_newer(const std::string& name) const {
  return version_of(storage_.read(card_file(name)).value_or("")) > Card::newest_version;
}

bool Library::keep(const Card& card, const std::string& replay, Haste haste) {
  const bool is_new = revision(card.name) == 0;
  if (is_newer(card.name) || !write_stored(storage_, replay_file(card.name), replay + "\n", haste))
    return false;
  const bool has_card = rewrite(card, haste);
  if (is_new && card.name.starts_with(name_on(Shelf::recent, ""))) make_room_for(card.name);
  return has_card;
}

void Library::make_room_for(const std::string& recent) {
  // Only numbered ones are ever dropped: not what the player has put there, or imported.
  std::vector<Card> others = cards(Shelf::recent);
  std::erase_if(others, [&](const Card& each) {
    return each.name == recent || !each.name.starts_with(name_on(Shelf::recent, "0")) || is_newer(each.name);
  });
  for (std::size_t i = most_recent - 1; i < others.size(); ++i) remove(others[i].name);
}

bool Library::rewrite(const Card& card, Haste haste) {
  const auto members = [&](Fields& fields) { for_writing(card).describe(fields); };
  return save_stored(storage_, card_file(card.name), members, haste);
}

std::optional<std::string> Library::rename(const std::string& name, std::string label) {
  const std::optional<std::string> text = replay(name);
  if (!text || is_newer(name)) return std::nullopt;
  Card renamed = card(name);
  renamed.label = std::move(label);
  if (!renamed.is_autosave()) return rewrite(renamed) ? std::optional(name) : std::nullopt;
  renamed.name = next_name(Shelf::saved, hash_text(hash_bytes(*text)).substr(0, 6));
  if (!rewrite(renamed) || !storage_.write(replay_file(renamed.name), *text)) return std::nullopt;
  remove(name);
  return renamed.name;
}

bool Library::discard(const std::string& name, std::int64_t now, Bin::Cause cause) {
  return Bin(storage_, now).discard(replay_file(name), cause);
}

void Library::remove(const std::string& name) {
  storage_.remove(replay_file(name));
  storage_.remove(card_file(name));
}

}  // namespace quarters
