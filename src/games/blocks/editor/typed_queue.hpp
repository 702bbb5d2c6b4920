#pragma once

#include <string>
#include <string_view>

namespace quarters::blocks {

// Takes any case and full-width letters, with spaces or commas between. Throws an InputError that gives the
// place of anything else.
std::string typed_queue(std::string_view text);

}  // namespace quarters::blocks
