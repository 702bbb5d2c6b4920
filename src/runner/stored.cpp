#include "runner/stored.hpp"

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"

namespace quarters {

bool is_of_newer_version(const InputError& error) {
  return std::string_view(error.what()).find("is newer than this Quarters") != std::string_view::npos;
}

bool load_stored(host::Storage& storage, const std::string& name, const Members& members) {
  const std::optional<std::string> text = storage.read(name);
  if (!text) return false;
  try {
    read_json(*text, name, members);
    return true;
  } catch (const InputError&) {
    const std::string copy = format("damaged/{}.{}", name, hash_text(hash_bytes(*text)));
    if (storage.revision(copy) == 0) storage.write(copy, *text);
    return false;
  }
}

bool save_stored(host::Storage& storage, const std::string& name, const Members& members) {
  return storage.write(name, write_json(members, JsonLayout::rows));
}

}  // namespace quarters
