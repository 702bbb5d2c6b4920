#pragma once

#include "cabinet/cabinet.hpp"

namespace quarters::tether {

Cabinet cabinet();

}  // namespace quarters::tether
