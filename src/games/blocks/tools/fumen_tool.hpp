#pragma once

#include "core/tool.hpp"

namespace quarters::blocks {

// `quarters fumen FILE`
Tool fumen_tool();

}  // namespace quarters::blocks
