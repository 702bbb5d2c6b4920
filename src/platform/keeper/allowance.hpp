#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "platform/network/api.hpp"

namespace quarters::keeper {

// How much each address may ask of a server. Any thread may use it. The limits leave room for a class behind
// one address; docs/programs/server.md lists them.
class Allowance {
 public:
  // Throws a RefusalError. The pass must not outlive this.
  std::unique_ptr<network::Pass> admit(const std::string& visitor, bool writes, std::size_t bytes);

  // Of the processor's time for checking replays.
  double seconds_left(const std::string& visitor);
  void spend_seconds(const std::string& visitor, double seconds);

 private:
  class Held;

  // A token bucket.
  struct Budget {
    double most = 0;
    double each_second = 0;
    double left = most;
  };

  struct Visitor {
    Budget requests{1000, 20};
    Budget writes{600, 1};
    Budget bytes{128 << 20, (64 << 20) / 3600.0};
    Budget seconds{120, 0.25};
    double seen = 0;
    // What its open requests and their answers hold in memory.
    std::size_t held = 0;
  };

  // These need the lock.
  Visitor& visit(const std::string& visitor);
  void forget_the_idle(double now);

  void hold(const std::string& visitor, std::size_t bytes);
  void release(const std::string& visitor, std::size_t bytes);

  std::mutex mutex_;
  std::map<std::string, Visitor> visitors_;
  std::size_t held_ = 0;
  double tidied_ = 0;
};

}  // namespace quarters::keeper
