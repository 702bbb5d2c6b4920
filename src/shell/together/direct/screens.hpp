#pragma once

#include "rooms/direct/signal.hpp"
#include "shell/app.hpp"

// The screens by which people meet in a room that a page carries, with no server.
namespace quarters::shell {

class Stay;

// It stands in the place of a server's address in such a room's link, which is only for remembering a seat.
inline constexpr std::string_view direct_address = "direct:";

// The host's: it makes invitations and takes their codes. It begins with those that were pasted, or else with
// a new invitation.
std::unique_ptr<Screen> invite_screen(App& app, std::shared_ptr<Stay> stay,
                                      const rooms::Signals& pasted = {});

// A seat that was lost with its connection, and which a new invitation gives back.
struct LostSeat {
  // The room's. It is empty if there is no such seat.
  std::string link;
  std::string token;
  bool has_host_left = false;
  bool is_saved = false;
};

// The friend's: it takes an invitation, shows the code and waits for the host.
std::unique_ptr<Screen> join_screen(App& app, LostSeat lost);
// Leads to that screen, unless what is on screen has a use for them.
void open_signals(App& app, const rooms::Signals& signals);

// Sets the player's STUN and TURN servers.
std::unique_ptr<Screen> ice_screen(App& app);

}  // namespace quarters::shell
