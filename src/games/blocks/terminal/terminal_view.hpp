#pragma once

#include <memory>

#include "cabinet/terminal_view.hpp"

namespace quarters::blocks {

std::unique_ptr<TerminalView> make_terminal_view(Run& run, const ViewContext& context);

}  // namespace quarters::blocks
