#pragma once

#include <string>
#include <string_view>

namespace quarters::database {

// BLAKE2b, as 32 hexadecimal digits. A key is random, so it needs no slower hash.
std::string digest_of(std::string_view text);

// Letters and digits that no one can guess.
std::string random_letters(std::size_t count);

}  // namespace quarters::database
