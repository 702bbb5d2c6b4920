#pragma once

#include "runner/calendar.hpp"
#include "ui/texts.hpp"

namespace quarters {

// The player's time zone is not known, so only a day that is long past gets its date.
inline std::string age_text(const ui::Texts& texts, std::int64_t when, std::int64_t now) {
  const std::int64_t minutes = (now - when) / 60;
  if (minutes < 1) return texts("library.just_now");
  if (minutes < 60) return texts("library.minutes_ago", minutes);
  const std::int64_t hours = minutes / 60;
  return hours < 48 ? texts("library.hours_ago", hours) : day_of(when);
}

}  // namespace quarters
