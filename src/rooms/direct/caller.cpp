#include "rooms/direct/caller.hpp"

#include <algorithm>

#include "rooms/protocol/limits.hpp"

namespace quarters::rooms {
namespace {

constexpr double seconds_between_knocks = 3;
constexpr double seconds_until_quiet = 3;

}  // namespace

// It never fails, since no second connection could be made. The stage says when the first has ended.
struct Caller::End final : host::Socket {
  explicit End(Caller& of) : caller(of) {}

  void send(std::string message) override {
    if (caller.wire_) caller.wire_->send(std::make_shared<const std::string>(std::move(message)));
  }
  std::optional<std::string> receive() override {
    // The room adds a little to the largest message that it passes on.
    return caller.wire_ ? caller.wire_->receive(message_bytes + hello_bytes, caller.now_) : std::nullopt;
  }
  std::optional<std::string> failure() const override { return std::nullopt; }

  Caller& caller;
};

Caller::Caller(host::Peering& peering, Signal invitation, std::vector<host::IceServer> servers, double now)
    : peering_(peering),
      invitation_(std::move(invitation)),
      servers_(std::move(servers)),
      wire_(peering.open(servers_, invitation_.sender.endpoint.offer())),
      code_{Signal::Kind::code, invitation_.number},
      now_(now),
      since_(now) {
  pass(now);
}

std::unique_ptr<host::Socket> Caller::connect(const std::string& /*address*/) {
  return std::make_unique<End>(*this);
}

void Caller::set_stage(Stage stage) {
  stage_ = stage;
  since_ = now_;
  if (stage == Stage::failed || stage > Stage::connected) wire_.reset();
}

void Caller::pass(double now) {
  using State = host::Channel::State;
  now_ = now;
  if (!wire_) return;
  peering_.wake_within(0.5);
  wire_->pump();
  const State state = wire_->channel().state();
  if (stage_ == Stage::connected) {
    if (state != State::open || wire_->fault() != Wire::Fault::none || wire_->queued() > unread_bytes)
      set_stage(state == State::closed ? Stage::dismissed : Stage::lost);
    return;
  }
  if (now >= next_knock_) knock();
  if (stage_ == Stage::gathering) {
    const std::optional<Gathered> gathered = gathered_by(wire_->channel(), servers_, now - since_);
    if (!gathered) return;
    code_.sender = *gathered;
    set_stage(gathered->is_of_use() ? Stage::waiting : Stage::failed);
  } else if (state == State::open) {
    set_stage(Stage::connected);
  } else if (state > State::open || now > since_ + 60 * minutes_to_wait) {
    set_stage(Stage::failed);
  }
}

// A browser gives a pair of candidates up after some seconds, and Firefox closes the channel once it has none
// left, but the code takes minutes to reach the host. So the host's candidates are added again and again, as
// new ones. That also keeps our router open for the host's checks.
void Caller::knock() {
  if (!wire_) return;
  next_knock_ = now_ + seconds_between_knocks;
  std::vector<Candidate> candidates = invitation_.sender.endpoint.candidates;
  // A host in Firefox answers to its mDNS name only once it has the code, so until then there may be no pair
  // at all. This group is kept for experiments, and no router passes it on (RFC 4727, section 2.4.2).
  const auto is_ip4 = [](const Candidate& each) { return each.form == Candidate::Form::ip4; };
  if (std::none_of(candidates.begin(), candidates.end(), is_ip4))
    candidates.push_back({.address = {'\xe0', 0, 0, '\xfe'}, .port = 40009});
  for (const Candidate& candidate : candidates)
    wire_->channel().add_candidate(candidate.line(++candidates_added_));
}

bool Caller::is_quiet() const {
  return wire_ && stage_ == Stage::connected &&
         now_ > wire_->heard_at().value_or(since_) + seconds_until_quiet;
}

}  // namespace quarters::rooms
