#pragma once

#include "core/fields.hpp"

namespace quarters {

enum class JsonShape { other, text, list };

// What the value being read is, for a type that has several forms. It is `other` unless JSON is being read.
JsonShape shape_here(const Fields& fields);

}  // namespace quarters
