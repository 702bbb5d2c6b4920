#pragma once

#include <memory>
#include <utility>

#include "rooms/protocol/messages.hpp"

namespace quarters::rooms {

// Written once for all who get it.
using SharedText = std::shared_ptr<const std::string>;

inline SharedText shared_text_of(const News& news) {
  return std::make_shared<const std::string>(text_of_news(news));
}

// The far end of one connection, as whatever carries the rooms offers it. No call here may call the rooms
// back.
class Peer {
 public:
  virtual ~Peer() = default;
  virtual void send(SharedText text) = 0;
  // Closes the connection, once what has been sent is written. No more of its messages count.
  virtual void close() = 0;
  // The bytes that have been sent but not yet written.
  virtual std::size_t unwritten() const = 0;

  void tell(const News& news) { send(shared_text_of(news)); }
  void refuse(Refusal why) {
    tell(Refused{why});
    close();
  }
};

}  // namespace quarters::rooms
