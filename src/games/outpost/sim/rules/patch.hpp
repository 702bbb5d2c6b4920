#pragma once

#include <type_traits>

#include "core/error_rows.hpp"
#include "core/fields.hpp"

namespace quarters::outpost {

// Lists the keys of a row so that reading changes it as JSON Merge Patch would: a key that is left out keeps
// its value, and null takes it away. The table itself is read as a patch to nothing.
class Patch {
 public:
  explicit Patch(Fields& fields) : fields_(fields) {}

  // It is written only if it differs from the usual value.
  template <class T>
  void operator()(std::string_view key, T& field, Limits limits = {}, std::type_identity_t<T> usual = {}) {
    if (!fields_.reading() && field == usual) return;
    always(key, field, limits, usual);
  }

  template <class T>
  void always(std::string_view key, T& field, Limits limits = {}, std::type_identity_t<T> usual = {}) {
    if (!fields_.enter(key, Fields::Need::optional)) return;
    if (fields_.reading() && fields_.null(false)) {
      field = usual;
    } else {
      fields_.value(field, limits);
    }
    fields_.leave();
  }

  // Call this after the last key, so that a misspelt one is reported first.
  void demand(std::string_view key, bool is_there) {
    if (!fields_.reading() || is_there) return;
    fields_.end_object();
    fields_.fail(errors::json_missing(key));
  }

 private:
  Fields& fields_;
};

// The bounds keep every sum within its type, and every search near its unit.
inline constexpr Limits any_price = between(0, 1e6);
inline constexpr Limits any_points = between(0, 1e6);
inline constexpr Limits any_duration = between(1, 1e6);
inline constexpr Limits any_range = between(0, 32);
inline constexpr Limits any_factor = between(0, 100);

}  // namespace quarters::outpost
