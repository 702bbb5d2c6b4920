#pragma once

#include "platform/network/api.hpp"
#include "platform/network/server.hpp"

// What a server answers over plain HTTP, and whom it lets into its rooms.
namespace quarters::network {

Answer answer_to(std::string_view target, const ServerOptions& options, const rooms::Hub::Counts& counts,
                 bool is_stopping);

// Whether a request with these headers may use the rooms and the API. A browser names the page that asks in
// `origin`, and other programs name none.
bool is_welcome(std::string_view origin, std::string_view host, const ServerOptions& options);
// Whether it may open a WebSocket.
bool may_enter(std::string_view target, std::string_view origin, std::string_view host,
               const ServerOptions& options);

// The address at which a request with that Host header has reached the server.
std::string address_for_links(std::string_view host, const ServerOptions& options);

std::vector<std::string> qr_rows(const std::string& text);

// 22 letters and digits from the system's source of randomness: 130 bits.
std::string new_secret();

}  // namespace quarters::network
