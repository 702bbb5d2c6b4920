#pragma once

#include <string>

#include "core/error.hpp"
#include "core/json.hpp"
#include "host/host.hpp"

namespace quarters {

// Reads a stored record, and tells whether there was a sound one. One that cannot be read is copied to
// "damaged/", so that a later write loses nothing.
bool load_stored(host::Storage& storage, const std::string& name, const Members& members);

bool save_stored(host::Storage& storage, const std::string& name, const Members& members);

// Whether the error says that a later release has written the text.
bool is_of_newer_version(const InputError& error);

}  // namespace quarters
