#pragma once

#include "ui/texts.hpp"

namespace quarters::blocks {

// Takes any case and full-width letters, with spaces or commas between. Throws an InputError that gives the
// place of anything else.
std::string typed_queue(std::string_view text, const ui::Texts& texts);

}  // namespace quarters::blocks
