#include "platform/keeper/allowance.hpp"

#include "boards/protocol/refusal.hpp"
#include "core/limits.hpp"
#include "core/timing.hpp"

namespace quarters::keeper {
namespace {

constexpr std::size_t most_visitors = 20'000;
constexpr std::size_t most_held = 256 * limits::mebibyte;
constexpr std::size_t most_held_by_one = 48 * limits::mebibyte;
// Counting each request as this much also bounds how many are open: about 190 from one address.
constexpr std::size_t held_by_a_request = limits::mebibyte / 4;

}  // namespace

class Allowance::Held final : public network::Pass {
 public:
  Held(Allowance& allowance, std::string visitor) : allowance_(allowance), visitor_(std::move(visitor)) {}
  ~Held() override { allowance_.release(visitor_, bytes_); }

  void hold(std::size_t bytes) override {
    allowance_.hold(visitor_, bytes);
    bytes_ += bytes;
  }

 private:
  Allowance& allowance_;
  std::string visitor_;
  std::size_t bytes_ = 0;
};

Allowance::Visitor& Allowance::visit(const std::string& visitor) {
  const double now = seconds_now();
  Visitor& known = visitors_.try_emplace(visitor, Visitor{.seen = now}).first->second;
  const double since = now - std::exchange(known.seen, now);
  for (Budget* budget : {&known.requests, &known.writes, &known.bytes, &known.seconds})
    budget->left = std::min(budget->most, budget->left + since * budget->each_second);
  return known;
}

void Allowance::forget_the_idle(double now) {
  if (now < tidied_ + 10) return;
  tidied_ = now;
  std::erase_if(visitors_, [&](const auto& each) {
    const Visitor& known = each.second;
    const auto is_whole = [&](const Budget& budget) {
      return budget.left + (now - known.seen) * budget.each_second >= budget.most;
    };
    return known.held == 0 && is_whole(known.requests) && is_whole(known.writes) && is_whole(known.bytes) &&
           is_whole(known.seconds);
  });
}

std::unique_ptr<network::Pass> Allowance::admit(const std::string& visitor, bool writes, std::size_t bytes) {
  {
    const std::lock_guard lock(mutex_);
    forget_the_idle(seconds_now());
    if (visitors_.size() >= most_visitors && !visitors_.contains(visitor))
      throw boards::RefusalError(boards::Refusal::busy);
    Visitor& known = visit(visitor);
    if (known.requests.left < 1 || (writes && known.writes.left < 1) ||
        known.bytes.left < static_cast<double>(bytes))
      throw boards::RefusalError(boards::Refusal::too_fast);
    known.requests.left -= 1;
    known.writes.left -= writes ? 1 : 0;
    known.bytes.left -= static_cast<double>(bytes);
  }
  auto pass = std::make_unique<Held>(*this, visitor);
  pass->hold(held_by_a_request + bytes);
  return pass;
}

void Allowance::hold(const std::string& visitor, std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  Visitor& known = visit(visitor);
  if (known.held + bytes > most_held_by_one) throw boards::RefusalError(boards::Refusal::too_fast);
  if (held_ + bytes > most_held) throw boards::RefusalError(boards::Refusal::busy);
  known.held += bytes;
  held_ += bytes;
}

void Allowance::release(const std::string& visitor, std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  if (const auto known = visitors_.find(visitor); known != visitors_.end()) known->second.held -= bytes;
  held_ -= bytes;
}

double Allowance::seconds_left(const std::string& visitor) {
  const std::lock_guard lock(mutex_);
  return visit(visitor).seconds.left;
}

void Allowance::spend_seconds(const std::string& visitor, double seconds) {
  const std::lock_guard lock(mutex_);
  visit(visitor).seconds.left -= seconds;
}

}  // namespace quarters::keeper
