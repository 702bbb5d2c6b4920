#pragma once

#include <string>

#include "core/error.hpp"
#include "core/json.hpp"
#include "host/host.hpp"

namespace quarters {

// Reads a stored record, and tells whether there was a sound one. One that is damaged is copied to
// "damaged/", so that a later write loses nothing.
bool load_stored(host::Storage& storage, const std::string& name, const Members& members);

enum class Haste { none, in_play };

// Tells whether it could. It never replaces a record whose "version" is higher than the new one's.
bool save_stored(host::Storage& storage, const std::string& name, const Members& members,
                 Haste haste = Haste::none);
bool write_stored(host::Storage& storage, const std::string& name, const std::string& text, Haste haste);

// Reads the keys that `members` lists, and passes over any others. It is false if those cannot be read.
bool peek_at(std::string_view record, const Members& members);
// Returns 1 for a record that names no version.
int version_of(std::string_view record);
// Whether the error says that a later release has written the text.
bool is_of_newer_version(const InputError& error);

}  // namespace quarters
