#include "runner/backup.hpp"

#include <algorithm>
#include <map>

#include "core/error_rows.hpp"
#include "core/json.hpp"
#include "core/setup_file.hpp"
#include "core/text.hpp"
#include "runner/store_names.hpp"

namespace quarters {
namespace {

// Whether a name stays inside the storage's folder on every system.
bool is_plain_path(const std::string& name) {
  const auto is_odd = [](unsigned char letter) { return letter < ' ' || letter == '\\' || letter == ':'; };
  const std::string fenced = "/" + name + "/";
  const auto holds = [&](const char* part) { return fenced.find(part) != std::string::npos; };
  return std::none_of(name.begin(), name.end(), is_odd) && !holds("//") && !holds("/./") && !holds("/../");
}

// Each is flushed to the disk as it is imported.
constexpr std::size_t most_files = 20'000;

struct BackedUp {
  std::string name;
  std::string text;

  void describe(Fields& fields) {
    fields.required("name", name, sized(1, 1000));
    if (fields.reading() && !is_plain_path(name))
      fields.fail_at("name", errors::backup_name(in_quotes(name)));
    fields.required("text", text);
  }
};

struct Backup {
  std::vector<BackedUp> files;

  void describe(Fields& fields) {
    int version = 1;
    describe_version(fields, "backup", version, 1);
    fields.required("files", files, sized(0, most_files));
  }
};

// A score, its replay and that replay's card must be imported together.
std::string bundle_of(const std::string& name) {
  const Stored kind = kind_of_stored(name);
  // In the first part, since only an empty store takes them.
  if (kind == Stored::settings || kind == Stored::other || kind == Stored::key) return "";
  return card_beside(kind == Stored::score ? best_replay_of(name) : name);
}

}  // namespace

BackupPlan plan_backup(host::Storage& storage, std::size_t most_bytes) {
  struct Bundle {
    std::vector<std::string> names;
    std::size_t bytes = 0;
  };
  constexpr std::size_t bytes_around = 64;

  BackupPlan plan{.parts = {{}}};
  std::map<std::string, Bundle> bundles;
  for (std::string& name : storage.list("")) {
    if (name == reminder_file) continue;
    const std::optional<std::string> text = storage.read(name);
    Bundle& bundle = bundles[bundle_of(name)];
    const std::size_t bytes = text ? json_string(*text).size() + json_string(name).size() + bytes_around : 0;
    if (!text || !is_plain_path(name) || bundle.bytes + bytes > most_bytes) {
      plan.left_out.push_back(std::move(name));
      continue;
    }
    bundle.names.push_back(std::move(name));
    bundle.bytes += bytes;
  }

  std::size_t filled = 0;
  for (const auto& [key, bundle] : bundles) {
    const bool is_full = filled + bundle.bytes > most_bytes / 4 || plan.parts.back().size() >= most_files / 4;
    if (filled > 0 && bundle.bytes > 0 && is_full) {
      plan.parts.emplace_back();
      filled = 0;
    }
    plan.parts.back().insert(plan.parts.back().end(), bundle.names.begin(), bundle.names.end());
    filled += bundle.bytes;
  }
  return plan;
}

std::string backup_of(host::Storage& storage, const std::vector<std::string>& names) {
  Backup backup;
  for (const std::string& name : names) {
    if (std::optional<std::string> text = storage.read(name))
      backup.files.push_back({name, std::move(*text)});
  }
  return to_json(backup, JsonLayout::rows);
}

bool is_backup(std::string_view text) {
  const std::size_t first_key = text.find('"');
  return first_key != std::string_view::npos && text.substr(first_key).starts_with("\"backup\"");
}

Merged restore_backup(host::Storage& storage, std::string_view text, std::string_view source,
                      std::int64_t now) {
  auto backup = from_json<Backup>(text, source);
  StoredTexts texts;
  for (BackedUp& file : backup.files) texts[file.name] = std::move(file.text);
  return merge(storage, texts, now);
}

}  // namespace quarters
