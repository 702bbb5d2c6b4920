#pragma once

#include "rooms/direct/gathering.hpp"
#include "rooms/protocol/messages.hpp"

// What two people pass to each other so that their browsers can connect: an invitation, and the code that
// answers it. Each is a word such as "invite1-" and then letters and digits, which no chat program changes.
namespace quarters::rooms {

struct Signal {
  enum class Kind { invitation, code };

  Kind kind = Kind::invitation;
  // The invitation's, below 2^24.
  std::uint32_t number = 0;
  Gathered sender;

  // Only an invitation has the rest. The room's key is letters and digits, without the name of a process.
  std::string room;
  // See `brief`.
  Build build;
  // The host's STUN server, such as "example.org:3478", if it has one. A password is never sent.
  std::string server;

  // An invitation's begins with "#", and goes after the page's address.
  std::string text() const;
};

// As much of a build as an invitation carries.
Build brief(const Build& build);

// What a text holds, which may be a whole conversation.
struct Signals {
  // In their order.
  std::vector<Signal> sound;
  // Whether something begins like one, but is cut off or changed, or is of a later release.
  bool has_damaged = false;
  bool has_newer = false;

  static Signals in(std::string_view text);

  bool empty() const { return sound.empty() && !has_damaged && !has_newer; }
  // Null if there is none.
  const Signal* last(Signal::Kind kind) const;
};

}  // namespace quarters::rooms
