#pragma once

#include <cstdint>
#include <string>

// Moments are seconds since 1970 began, in UTC.
namespace quarters {

std::int64_t seconds_since_1970();

// "2027-01-31", in UTC, so that it is the same for everyone.
std::string day_of(std::int64_t moment);
// The seed of that day's challenges: 20270131.
std::int64_t seed_of_day(std::int64_t moment);

}  // namespace quarters
