#pragma once

#include "cabinet/cabinet.hpp"

namespace quarters::outpost {

Cabinet cabinet();

}  // namespace quarters::outpost
