#pragma once

#include <string>
#include <string_view>

namespace quarters {

// The page's address as another person could open it: with no password, query or fragment. It is empty for a
// file, this machine or a private network, which would open for no one else and tell of the sender.
std::string public_address(std::string_view address);

}  // namespace quarters
