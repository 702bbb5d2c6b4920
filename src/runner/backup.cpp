#include "runner/backup.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"
#include "core/json.hpp"
#include "core/setup_file.hpp"
#include "core/text.hpp"
#include "runner/scores.hpp"

namespace quarters {
namespace {

// Whether a name stays inside the storage's folder on every system.
bool is_plain_path(const std::string& name) {
  const auto is_odd = [](unsigned char letter) { return letter < ' ' || letter == '\\' || letter == ':'; };
  const std::string fenced = "/" + name + "/";
  const auto holds = [&](const char* part) { return fenced.find(part) != std::string::npos; };
  return std::none_of(name.begin(), name.end(), is_odd) && !holds("//") && !holds("/./") && !holds("/../");
}

struct BackedUp {
  std::string name;
  std::string text;

  void describe(Fields& fields) {
    fields.required("name", name, sized(1, 1000));
    if (fields.reading() && !is_plain_path(name))
      fields.fail_at("name", format("expected a name such as \"levels/a.json\", found {}", in_quotes(name)));
    fields.required("text", text);
  }
};

struct Backup {
  std::vector<BackedUp> files;

  void describe(Fields& fields) {
    int version = 1;
    describe_version(fields, "backup", version, 1);
    fields.required("files", files);
  }
};

std::string tag_of(std::string_view text) { return hash_text(hash_bytes(text)).substr(0, 6); }

std::string stem_of(const std::string& name) { return name.substr(0, name.rfind('.')); }

bool is_better_score(const std::string& text, const std::string& old) try {
  return from_json<ScoreRecord>(text, "").beats(from_json<ScoreRecord>(old, ""));
} catch (const InputError&) {
  return false;
}

// A level or replay that differs from the stored one of its name gets another, and a replay's card follows.
void rename_clashes(host::Storage& storage, std::vector<BackedUp>& files) {
  std::map<std::string, std::string> tags;
  for (const BackedUp& file : files) {
    const bool keeps_both = file.name.starts_with("levels/") || file.name.starts_with("replays/");
    if (keeps_both && file.name.ends_with(".json") &&
        storage.read(file.name).value_or(file.text) != file.text)
      tags[stem_of(file.name)] = tag_of(file.text);
  }
  for (BackedUp& file : files) {
    if (const auto tag = tags.find(stem_of(file.name)); tag != tags.end())
      file.name.insert(tag->first.size(), "-" + tag->second);
  }
}

bool restore_file(host::Storage& storage, const BackedUp& file) {
  const auto set_aside = [&](const std::string& text) {
    return storage.write(format("replaced/{}.{}", file.name, tag_of(text)), text);
  };
  const std::optional<std::string> old = storage.read(file.name);
  if (old == file.text) return true;
  if (old && file.name.starts_with("scores/") && !is_better_score(file.text, *old))
    return set_aside(file.text);
  return (!old || set_aside(*old)) && storage.write(file.name, file.text);
}

}  // namespace

std::string backup_of(host::Storage& storage) {
  Backup backup;
  for (std::string& name : storage.list("")) {
    if (auto text = storage.read(name); text && is_plain_path(name))
      backup.files.push_back({std::move(name), std::move(*text)});
  }
  return to_json(backup, JsonLayout::rows);
}

bool is_backup(std::string_view text) {
  const std::size_t first_key = text.find('"');
  return first_key != std::string_view::npos && text.substr(first_key).starts_with("\"backup\"");
}

Restored restore_backup(host::Storage& storage, std::string_view text, std::string_view source) {
  auto backup = from_json<Backup>(text, source);
  rename_clashes(storage, backup.files);
  Restored restored;
  for (const BackedUp& file : backup.files)
    ++(restore_file(storage, file) ? restored.stored : restored.not_stored);
  return restored;
}

}  // namespace quarters
