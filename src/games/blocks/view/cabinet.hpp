#pragma once

#include "cabinet/cabinet.hpp"

namespace quarters::blocks {

Cabinet cabinet();

}  // namespace quarters::blocks
