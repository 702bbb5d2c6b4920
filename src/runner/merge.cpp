#include "runner/merge.hpp"

#include <set>

#include "core/format.hpp"
#include "core/hash.hpp"
#include "runner/bin.hpp"
#include "runner/library.hpp"
#include "runner/scores.hpp"
#include "runner/server_keys.hpp"
#include "runner/store_names.hpp"
#include "runner/stored.hpp"

namespace quarters {
namespace {

std::string folder_of(const std::string& name) { return name.substr(0, name.rfind('/') + 1); }

std::optional<ScoreRecord> score_in(const std::optional<std::string>& text) try {
  return text ? std::optional(from_json<ScoreRecord>(*text, "")) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

// A file with the name of a folder, such as "levels", or the reverse, would keep what belongs there from
// being stored.
bool is_in_the_way(const std::string& name) {
  const auto holds = [&](const char* part) { return name.find(part) != std::string::npos; };
  if (kind_of_stored(name) == Stored::binned && holds("/")) return false;
  return name.find('.', folder_of(name).size()) == std::string::npos || holds(".json/") || holds(".card/");
}

class Merger {
 public:
  Merger(host::Storage& storage, const StoredTexts& theirs, std::int64_t now)
      : storage_(storage), theirs_(theirs), bin_(storage, now) {
    for (const std::string& name : storage.list("")) folders_in_use_.insert(folder_of(name));
  }

  Merged merge_all() {
    for (const auto& [name, text] : theirs_) {
      if (!is_in_the_way(name)) continue;
      decided_.insert(name);
      bin_theirs(name);
    }
    // Scores first, since they decide about their replays; and drafts last, since they may become levels.
    for (const auto& [name, text] : theirs_) {
      if (kind_of_stored(name) == Stored::score && !decided_.contains(name)) merge_best(name, text);
    }
    for (const auto& [name, text] : theirs_) {
      if (!decided_.contains(name)) merge_other(name, text);
    }
    for (const auto& [name, text] : theirs_) {
      if (kind_of_stored(name) == Stored::draft && !decided_.contains(name)) merge_draft(name, text);
    }
    return merged_;
  }

 private:
  const std::string* their(const std::string& name) const {
    const auto found = theirs_.find(name);
    return found == theirs_.end() ? nullptr : &found->second;
  }

  const std::string* their_card(const std::string& name) const {
    return card_beside(name) == name ? nullptr : their(card_beside(name));
  }

  void count(int& outcome, bool is_stored) { ++(is_stored ? outcome : merged_.not_stored); }

  // The card goes first, since a replay is listed as soon as it is there.
  bool copy(const std::string& name, const std::string& to) {
    const std::string* card = their_card(name);
    return (!card || storage_.write(card_beside(to), *card)) && storage_.write(to, *their(name));
  }

  void bin_theirs(const std::string& name) {
    const std::string* card = their_card(name);
    if (bin_.holds(name, *their(name))) return;
    count(merged_.binned, bin_.keep(name, *their(name), Bin::Cause::not_imported, card ? *card : ""));
  }

  // Whether the folder has this text already. An autosave here will be replaced, so it stands only for
  // another.
  bool has_text(const std::string& folder, const std::string& text, bool is_autosave = false) {
    const auto [known, is_new] = fingerprints_.try_emplace(folder);
    for (const std::string& name : is_new ? storage_.list(folder) : std::vector<std::string>())
      known->second.emplace(hash_bytes(storage_.read(name).value_or("")), Card{name}.is_autosave());
    return known->second.contains({hash_bytes(text), false}) ||
           known->second.contains({hash_bytes(text), is_autosave});
  }

  void merge_best(const std::string& name, const std::string& text) {
    const std::string replay = best_replay_of(name);
    const std::optional<std::string> old = storage_.read(name);
    const std::optional<std::string> old_replay = storage_.read(replay);
    const std::optional<ScoreRecord> ours = score_in(old);
    const std::optional<ScoreRecord> other = score_in(text);
    decided_.insert(replay);

    const bool ours_is_newer = old && version_of(*old) > ScoreRecord::newest_version;
    const bool is_tie = ours && other && !ours->beats(*other) && !other->beats(*ours);
    const bool wins = !old || (other && !ours_is_newer && (!ours || other->beats(*ours)));
    if (!wins && !(is_tie && !old_replay && their(replay))) {
      // A replay tells its score too, so the record is kept only for want of one.
      const std::string& loser = their(replay) && other ? replay : name;
      if (storage_.read(loser) != *their(loser)) bin_theirs(loser);
      if (loser == name && their(replay) && old_replay != *their(replay)) bin_theirs(replay);
      return;
    }

    if (old_replay || (old && !is_tie)) {
      const bool is_binned = old_replay ? bin_.discard(replay, Bin::Cause::replaced) : bin_.keep(name, *old);
      count(merged_.binned, is_binned);
      if (!is_binned) return;
    }
    count(merged_.added, (!their(replay) || copy(replay, replay)) && storage_.write(name, text));
    std::optional<Card> card = their(replay) ? card_at(storage_, card_beside(replay)) : std::nullopt;
    if (!card || folders_in_use_.empty()) return;
    card->imported = true;
    storage_.write(card_beside(replay), to_json(*card, JsonLayout::rows));
  }

  void add_beside(const std::string& name, const std::string& wanted) {
    if (!has_text(folder_of(wanted), *their(name), Card{name}.is_autosave()))
      count(merged_.added, copy(name, free_name(storage_, wanted)));
  }

  void merge_other(const std::string& name, const std::string& text) {
    const std::string folder = folder_of(name);
    switch (kind_of_stored(name)) {
      case Stored::replay:
        // Numbered ones make room for each other, and these must not push out the player's own.
        if (folder.ends_with("/recent/") && folders_in_use_.contains(folder))
          return add_beside(name, format("{}imported-{}.json", folder, hash_text(hash_bytes(text))));
        return add_beside(name, name);
      case Stored::level:
      case Stored::preset:
      case Stored::theme: return add_beside(name, name);
      case Stored::binned:
        if (storage_.revision(name) == 0) count(merged_.added, copy(name, name));
        return;
      case Stored::settings:
      case Stored::other:
        // Someone who has played with the usual settings has none stored, and keeps them all the same.
        if (folders_in_use_.empty()) return count(merged_.added, copy(name, name));
        if (storage_.read(name) != text) bin_theirs(name);
        return;
      case Stored::key: return offer_key(name, text);
      case Stored::score:
      case Stored::card:
      case Stored::draft: return;
    }
  }

  void offer_key(const std::string& name, const std::string& text) {
    const std::optional<ServerKey> ours = ServerKeys(storage_).read(name);
    if (storage_.read(name) == text || (ours && text.find(ours->secret) != std::string::npos)) return;
    if (bin_.keep(name, text, Bin::Cause::not_imported)) return merged_.keys.push_back(text);
    ++merged_.not_stored;
  }

  // A draft says which level or file it is saved to. Among other levels, it is safe only as one of them;
  // and a backup must not choose a file of this machine for Save to write.
  void merge_draft(const std::string& name, const std::string& record) {
    const std::size_t game = folder_of(name).size();
    const std::string shelf = format("levels/{}/", name.substr(game, name.find_first_of("-.", game) - game));
    if (storage_.read(name) == record) return;
    std::string path;
    peek_at(record, [&](Fields& fields) { fields.optional("path", path); });
    if (storage_.revision(name) == 0 && !folders_in_use_.contains(shelf) && path.empty())
      return count(merged_.added, copy(name, name));

    std::string text;
    if (!peek_at(record, [&](Fields& fields) { fields.required("text", text); })) return bin_theirs(name);
    fingerprints_.erase(shelf);
    if (!has_text(shelf, text))
      count(merged_.added, storage_.write(free_name(storage_, shelf + "draft.json"), text));
  }

  host::Storage& storage_;
  const StoredTexts& theirs_;
  Bin bin_;
  // Before the merge.
  std::set<std::string> folders_in_use_;
  // For each folder, the hash of each text and whether it is an autosave.
  std::map<std::string, std::set<std::pair<std::uint64_t, bool>>> fingerprints_;
  // What is dealt with out of its turn, such as the replays of their scores.
  std::set<std::string> decided_;
  Merged merged_;
};

}  // namespace

Merged merge(host::Storage& storage, const StoredTexts& theirs, std::int64_t now) {
  return Merger(storage, theirs, now).merge_all();
}

}  // namespace quarters
