#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "boards/protocol/refusal.hpp"

// How a server hands on the requests under /api/, which must never hold up its rooms.
namespace quarters::network {

struct Answer {
  unsigned status = 200;
  std::string type = "text/plain; charset=utf-8";
  std::string body;
};

Answer json_answer(std::string body);
Answer refusal_answer(const boards::RefusalError& refused);

struct ApiCall {
  std::string method;
  std::string target;
  std::string authorization;
  // The number of the machine that asks, or of its network under IPv6.
  std::string visitor;
  // Where that one reaches the server, for links.
  std::string address;
  std::string body;
};

struct Metric {
  // One that ends in "_total" is a counter.
  std::string name;
  const char* help = "";
  double value = 0;
};

// A request's share of the server's memory, until it is destroyed.
class Pass {
 public:
  virtual ~Pass() = default;
  // Asks for more. Throws a RefusalError.
  virtual void hold(std::size_t bytes) = 0;
};

// No call but `stop` waits. Each may come from another thread.
class Api {
 public:
  // It may be called on any thread.
  using Reply = std::function<void(Answer)>;

  virtual ~Api() = default;
  // Before a body of that many bytes is read. Throws a RefusalError.
  virtual std::unique_ptr<Pass> admit(const ApiCall& call, std::size_t bytes) = 0;
  virtual void take(ApiCall call, const Reply& reply) = 0;
  virtual std::vector<Metric> metrics() = 0;
  // No reply comes after this, and none is held.
  virtual void stop() = 0;
};

}  // namespace quarters::network
