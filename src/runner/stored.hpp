#pragma once

#include <string>

#include "core/json.hpp"
#include "host/host.hpp"

namespace quarters {

// Reads a stored record, and tells whether there was a sound one. One that cannot be read is copied to
// "damaged/", so that a later write loses nothing.
bool load_stored(host::Storage& storage, const std::string& name, const Members& members);

bool save_stored(host::Storage& storage, const std::string& name, const Members& members);

}  // namespace quarters
