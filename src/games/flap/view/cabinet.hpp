#pragma once

#include "cabinet/cabinet.hpp"

namespace quarters::flap {

Cabinet cabinet();

}  // namespace quarters::flap
