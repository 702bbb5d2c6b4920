#pragma once

#include <string>
#include <string_view>
#include <vector>

// Both ends of a room's connection, with a message on each line.
namespace quarters::test {

// A line's first byte chooses which of four connections sends the rest. An empty rest cuts that connection.
void read_requests(std::string_view bytes);
std::vector<std::string> request_samples();

void read_news(std::string_view bytes);
std::vector<std::string> news_samples();

// Invitations and codes, and the descriptions and addresses from which they are made.
void read_signals(std::string_view bytes);
std::vector<std::string> signal_samples();

}  // namespace quarters::test
