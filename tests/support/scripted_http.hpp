#pragma once

#include <stdexcept>
#include <vector>

#include "boards/protocol/messages.hpp"
#include "host/http.hpp"

namespace quarters::test {

// A server that says whatever the test has it say, when the test likes.
class ScriptedHttp final : public host::Http {
 public:
  std::unique_ptr<host::HttpCall> request(host::HttpRequest request) override {
    requests.push_back(std::move(request));
    const auto slot = std::make_shared<Slot>();
    last_ = slot;
    return std::make_unique<Call>(slot);
  }
  std::string own_server() const override { return served_by; }
  std::string random_bytes(std::size_t count) override {
    std::string bytes(count, ++byte);
    return bytes;
  }

  // Whether the last request has been neither answered nor given up.
  bool is_awaited() const { return !last_.expired(); }
  void end_with(host::HttpAnswer answer) {
    if (!is_awaited()) throw std::logic_error("no request is under way");
    *last_.lock() = std::move(answer);
  }
  template <class Body>
  void answer(const Body& body) {
    end_with({.status = 200, .body = to_json(body)});
  }
  void refuse(boards::Refusal why) {
    end_with({.status = static_cast<int>(status_of(why)), .body = refusal_json(boards::RefusalError(why))});
  }

  std::vector<host::HttpRequest> requests;
  std::string served_by;
  // All the bytes of one key are alike.
  char byte = 0;

 private:
  using Slot = std::optional<host::HttpAnswer>;

  class Call final : public host::HttpCall {
   public:
    explicit Call(std::shared_ptr<Slot> slot) : slot_(std::move(slot)) {}
    Slot take_answer() override { return std::exchange(*slot_, std::nullopt); }

   private:
    std::shared_ptr<Slot> slot_;
  };

  std::weak_ptr<Slot> last_;
};

}  // namespace quarters::test
