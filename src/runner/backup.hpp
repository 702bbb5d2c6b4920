#pragma once

#include <string>
#include <string_view>

#include "host/host.hpp"

// Everything that is stored, as one file.
namespace quarters {

std::string backup_of(host::Storage& storage);

bool is_backup(std::string_view text);

struct Restored {
  int stored = 0;
  int not_stored = 0;
};

// Adds a backup to what is stored, and loses neither. Where the two differ, the better score stands, both
// levels or replays are kept, and anything else that is replaced goes under "replaced/".
// Throws an InputError that names `source`, before it stores anything.
Restored restore_backup(host::Storage& storage, std::string_view text, std::string_view source);

}  // namespace quarters
