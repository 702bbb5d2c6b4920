#pragma once

#include <string>
#include <string_view>
#include <vector>

// Both ends of a request for links, boards or the gallery.
namespace quarters::test {

// A line with the target, and then the body.
void read_api_request(std::string_view bytes);
std::vector<std::string> api_request_samples();

// The first byte chooses the status, and what was asked.
void read_api_answer(std::string_view bytes);
std::vector<std::string> api_answer_samples();

}  // namespace quarters::test
