#pragma once

#include "cabinet/cabinet.hpp"

namespace quarters::blocks {

// Offered for a run that has ended or is only watched. In the middle of one it would show what is to come.
RunEntry review_entry();

}  // namespace quarters::blocks
