#pragma once

#include "boards/protocol/short_link.hpp"
#include "cli/commands.hpp"

// The command's side of a server's links and boards. All of these wait for the answer.
namespace quarters::cli {

// The setup or replay that it stands for, as a link of the long kind.
std::string text_behind(const boards::ShortLink& link);

// Each prints its result.
void share_json(std::string_view json, const Arguments& arguments);
void submit_json(std::string json, const Arguments& arguments);

}  // namespace quarters::cli
