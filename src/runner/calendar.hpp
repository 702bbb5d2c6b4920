#pragma once

#include <cstdint>
#include <string>

// Moments are seconds since 1970 began, in UTC.
namespace quarters {

std::int64_t seconds_since_1970();

// "2027-01-31", in UTC, so that it is the same for everyone.
std::string day_of(std::int64_t moment);

}  // namespace quarters
