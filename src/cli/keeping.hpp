#pragma once

#include "cli/commands.hpp"
#include "platform/network/api.hpp"

namespace quarters::cli {

// For `serve`. A PostgreSQL that cannot be used is an InputError; a file that cannot be is only complained
// of.
std::unique_ptr<network::Api> start_api(const Arguments& arguments);

}  // namespace quarters::cli
