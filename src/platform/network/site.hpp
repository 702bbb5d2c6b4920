#pragma once

#include "platform/network/server.hpp"

// What a server answers over plain HTTP, and whom it lets into its rooms.
namespace quarters::network {

struct Answer {
  unsigned status = 200;
  std::string type = "text/plain; charset=utf-8";
  std::string body;
};

Answer answer_to(std::string_view target, const ServerOptions& options, const rooms::Hub::Counts& counts,
                 bool is_stopping);

// Whether a request with these headers may open a WebSocket. A browser names the page that asks in `origin`,
// and other programs name none.
bool may_enter(std::string_view target, std::string_view origin, std::string_view host,
               const ServerOptions& options);

std::vector<std::string> qr_rows(const std::string& text);

// 22 letters and digits from the system's source of randomness: 130 bits.
std::string new_secret();

}  // namespace quarters::network
