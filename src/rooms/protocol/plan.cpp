#include "rooms/protocol/plan.hpp"

#include <algorithm>

#include "core/error_rows.hpp"
#include "rooms/protocol/limits.hpp"

namespace quarters::rooms {

std::optional<std::size_t> Plan::index_of(int seat) const {
  const auto found = std::find(seats.begin(), seats.end(), seat);
  return found == seats.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - seats.begin()));
}

void Plan::describe(Fields& fields) {
  fields.required("text", text, sized(1, plan_bytes));
  fields.required("style", style);
  fields.required("seats", seats, between(0, most_seats - 1).sized(1, most_seats));
  if (std::adjacent_find(seats.begin(), seats.end(), std::greater_equal<>()) != seats.end())
    fields.fail_at("seats", errors::room_unfit_plan());
  fields.required("ticks_per_second", ticks_per_second, between(1, 1000));
  fields.sparse("first_tick", first_tick, between(0, limits::ticks));
  fields.optional("is_paced", is_paced);
  fields.sparse("watch_delay", watch_delay, between(0, 600));
  fields.sparse("game", game, sized(0, longest_name));
}

}  // namespace quarters::rooms
