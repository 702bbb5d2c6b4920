#include "runner/calendar.hpp"

#include <chrono>

#include "core/format.hpp"

namespace quarters {

std::int64_t seconds_since_1970() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())
      .time_since_epoch()
      .count();
}

std::int64_t seed_of_day(std::int64_t moment) {
  const std::chrono::year_month_day date(
      std::chrono::floor<std::chrono::days>(std::chrono::sys_seconds(std::chrono::seconds(moment))));
  return std::int64_t{static_cast<int>(date.year())} * 10'000 +
         std::int64_t{static_cast<unsigned>(date.month())} * 100 + static_cast<unsigned>(date.day());
}

std::string day_of(std::int64_t moment) {
  const std::int64_t digits = seed_of_day(moment);
  return format("{:04}-{:02}-{:02}", digits / 10'000, digits / 100 % 100, digits % 100);
}

}  // namespace quarters
