#include "runner/bin.hpp"

#include <algorithm>
#include <charconv>

#include "core/format.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "runner/library.hpp"
#include "runner/store_names.hpp"

namespace quarters {
namespace {

std::optional<Bin::Entry> entry_named(const std::string& name) {
  const std::size_t top = name.find('/');
  // "replaced/" and "damaged/" hold "<the name that it had>.<tag>".
  if (!name.starts_with("bin/")) {
    return Bin::Entry{.name = name,
                      .origin = name.substr(top + 1, name.rfind('.') - top - 1),
                      .cause = name.starts_with("damaged/") ? Bin::Cause::damaged : Bin::Cause::replaced};
  }
  const std::size_t end = name.find('/', top + 1);
  if (end == std::string::npos) return std::nullopt;
  const std::vector<std::string_view> parts =
      split_at(std::string_view(name).substr(top + 1, end - top - 1), '-');
  Bin::Entry entry{.name = name, .origin = name.substr(end + 1)};
  std::from_chars(parts[0].data(), parts[0].data() + parts[0].size(), entry.when);
  entry.when = std::min<std::int64_t>(entry.when, 100'000'000'000);
  if (parts.size() > 1)
    entry.cause = static_cast<Bin::Cause>(find_name(names_of(Bin::Cause{}), parts[1]).value_or(0));
  return entry;
}

// Only the replay of the score that stands is a best, and a ghost. Any other comes back as a recent run.
std::optional<std::string> place_for_former_best(host::Storage& storage, const Bin::Entry& entry) {
  const std::vector<std::string_view> parts = split_at(entry.origin, '/');
  if (parts.size() != 4 || parts[0] != "replays" || parts[2] != "best") return std::nullopt;
  std::int64_t best = 0;
  const bool has_score = peek_at(storage.read(format("scores/{}/{}", parts[1], parts[3])).value_or(""),
                                 [&](Fields& fields) { fields.optional("best", best); });
  const std::optional<Card> card = card_at(storage, card_beside(entry.name));
  if (storage.revision(entry.origin) == 0 && has_score && card && card->score == best) return std::nullopt;
  return free_name(storage, format("replays/{}/recent/best-{}", parts[1], parts[3]));
}

}  // namespace

Names names_of(Bin::Cause /*tag*/) {
  static constexpr std::array<std::string_view, 4> names{"deleted", "replaced", "damaged", "not_imported"};
  return names;
}

std::string Bin::place_for(const std::string& origin, const std::string& text, Cause cause) const {
  return format("bin/{:011}-{}-{}/{}", now_, name_of(cause), hash_text(hash_bytes(text)).substr(0, 8),
                origin);
}

bool Bin::holds(const std::string& origin, const std::string& text) const {
  const std::vector<Entry> all = entries();
  return std::any_of(all.begin(), all.end(), [&](const Entry& entry) {
    return entry.origin == origin && storage_.read(entry.name) == text;
  });
}

bool Bin::keep(const std::string& origin, const std::string& text, Cause cause, const std::string& card) {
  if (holds(origin, text)) return true;
  const std::string place = place_for(origin, text, cause);
  return (card.empty() || storage_.write(card_beside(place), card)) && storage_.write(place, text);
}

// All is copied before anything is removed, so that a kill leaves at worst two copies.
bool Bin::move(const std::string& from, const std::string& to) {
  const std::optional<std::string> text = storage_.read(from);
  const std::optional<std::string> card = storage_.read(card_beside(from));
  if (!text || (card && !storage_.write(card_beside(to), *card)) || !storage_.write(to, *text)) return false;
  storage_.remove(from);
  storage_.remove(card_beside(from));
  return true;
}

bool Bin::discard(const std::string& name, Cause cause) {
  const std::optional<std::string> text = storage_.read(name);
  return text ? move(name, place_for(name, *text, cause)) : storage_.revision(name) == 0;
}

bool Bin::restore(const Entry& entry) {
  const Stored kind = kind_of_stored(entry.origin);
  const std::optional<std::string> there = storage_.read(entry.origin);
  if (const auto recent = place_for_former_best(storage_, entry)) return move(entry.name, *recent);
  if (!there || there == storage_.read(entry.name)) return move(entry.name, entry.origin);
  if (kind == Stored::level || kind == Stored::theme || kind == Stored::preset || kind == Stored::replay)
    return move(entry.name, free_name(storage_, entry.origin));
  if (!keep(entry.origin, *there)) return false;
  // A best's replay must not outlast it as the ghost of another score.
  if (kind == Stored::score && !discard(best_replay_of(entry.origin), Cause::replaced)) return false;
  return move(entry.name, entry.origin);
}

void Bin::erase(const Entry& entry) {
  storage_.remove(entry.name);
  storage_.remove(card_beside(entry.name));
}

std::vector<Bin::Entry> Bin::entries() const {
  std::vector<Entry> all;
  for (const char* folder : {"bin/", "replaced/", "damaged/"}) {
    for (const std::string& name : storage_.list(folder)) {
      std::optional<Entry> entry = entry_named(name);
      if (entry && kind_of_stored(entry->origin) != Stored::card) all.push_back(std::move(*entry));
    }
  }
  std::stable_sort(all.begin(), all.end(), [](const Entry& a, const Entry& b) { return a.when > b.when; });
  return all;
}

}  // namespace quarters
