#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// WebRTC, by which one browser reaches another with no server between them.
namespace quarters::host {

struct IceServer {
  // Such as "stun:example.org:3478".
  std::string url;
  std::string user;
  std::string password;
};

// A peer connection with one reliable, ordered data channel. No call waits. Destroying it closes it, once
// what has been sent is through.
class Channel {
 public:
  enum class State {
    connecting,
    // No pair of candidates has worked. More candidates may yet mend that.
    stuck,
    open,
    // These two come only once all that came before has been received.
    closed,
    lost,
  };

  virtual ~Channel() = default;
  virtual State state() const = 0;
  // Our own session description, with the candidates that have been gathered so far. It is empty at first.
  virtual std::string description() const = 0;
  virtual bool has_gathered() const = 0;
  // Whether a TURN server is known to have refused the password.
  virtual bool is_unauthorised() const = 0;
  // Takes the answer to our offer.
  virtual void accept(const std::string& answer) = 0;
  // One of the other side's, such as "candidate:1 1 udp …".
  virtual void add_candidate(const std::string& line) = 0;

  virtual void send(std::string_view bytes) = 0;
  // The bytes that have been sent but have not left yet.
  virtual std::size_t buffered() const = 0;
  virtual std::optional<std::string> receive() = 0;
};

class Peering {
 public:
  virtual ~Peering() = default;
  // Some browsers are built without it, and in others it can be switched off.
  virtual bool is_available() const = 0;
  // Answers the offer, or makes one if that is empty. It contacts those servers and no others.
  virtual std::unique_ptr<Channel> open(const std::vector<IceServer>& servers, const std::string& offer) = 0;
  // A number that no one can guess.
  virtual std::uint32_t secret() = 0;
  // Asks for the app's `keep_in_touch` within so many seconds, even if the page is hidden.
  virtual void wake_within(double seconds) = 0;
};

}  // namespace quarters::host
