#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/limits.hpp"
#include "runner/merge.hpp"

// Everything that is stored, as one file, or as several if one would be too large to open.
namespace quarters {

struct BackupPlan {
  // The names in each file. There is always one, and each can be imported alone.
  std::vector<std::vector<std::string>> parts;
  // What cannot be read, or is too large for any backup.
  std::vector<std::string> left_out;
};

// A part is closed at a quarter of `most_bytes`, since opening one takes several times its size in memory.
BackupPlan plan_backup(host::Storage& storage, std::size_t most_bytes = limits::replay_bytes);
std::string backup_of(host::Storage& storage, const std::vector<std::string>& names);

bool is_backup(std::string_view text);

// Merges a backup into the store. Throws an InputError that names `source`, before it stores anything.
Merged restore_backup(host::Storage& storage, std::string_view text, std::string_view source,
                      std::int64_t now);

}  // namespace quarters
