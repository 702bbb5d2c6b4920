#include "runner/stored.hpp"

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"

namespace quarters {

bool peek_at(std::string_view record, const Members& members) {
  bool is_read = false;
  try {
    read_json(record, "", [&](Fields& fields) {
      members(fields);
      is_read = true;
    });
  } catch (const InputError&) {
    return is_read;
  }
  return true;
}

int version_of(std::string_view record) {
  int version = 1;
  peek_at(record, [&](Fields& fields) { fields.optional("version", version); });
  return version;
}

bool is_of_newer_version(const InputError& error) {
  const std::string_view cause = error.phrase().cause();
  return cause == errors::file_newer.key || cause == errors::link_newer.key;
}

bool load_stored(host::Storage& storage, const std::string& name, const Members& members) {
  const std::optional<std::string> text = storage.read(name);
  if (!text) return false;
  try {
    read_json(*text, name, members);
    return true;
  } catch (const InputError& error) {
    const std::string copy = format("damaged/{}.{}", name, hash_text(hash_bytes(*text)));
    if (!is_of_newer_version(error) && storage.revision(copy) == 0) storage.write(copy, *text);
    return false;
  }
}

bool write_stored(host::Storage& storage, const std::string& name, const std::string& text, Haste haste) {
  return haste == Haste::in_play ? storage.jot(name, text) : storage.write(name, text);
}

bool save_stored(host::Storage& storage, const std::string& name, const Members& members, Haste haste) {
  const std::string text = write_json(members, JsonLayout::rows);
  if (const auto old = storage.read(name); old && version_of(*old) > version_of(text)) return false;
  return write_stored(storage, name, text, haste);
}

}  // namespace quarters
