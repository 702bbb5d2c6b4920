#include "rooms/direct/carrier.hpp"

#include "core/format.hpp"
#include "rooms/direct/ice_servers.hpp"
#include "rooms/protocol/limits.hpp"

namespace quarters::rooms {
namespace {

using Stage = Carrier::Invitation::Stage;
using ChannelState = host::Channel::State;

constexpr double seconds_to_connect = 30;
// Chromium may say that it is stuck just before it connects.
constexpr double seconds_to_doubt_stuck = 10;
constexpr double seconds_to_say_goodbye = 5;
// One who has been silent for so long may be on their way back, by a new invitation.
constexpr double seconds_to_hold_a_place = 10;
// Each holds a connection open. Those that are closed are remembered, to say what is wrong with their codes.
constexpr int most_waiting = 16;
constexpr std::size_t most_remembered = 64;

}  // namespace

// The host's own connection, with no network in it.
struct Carrier::Own final : Peer {
  struct End final : host::Socket {
    explicit End(Carrier& of) : carrier(of), own(*of.own_) {}

    void send(std::string message) override {
      carrier.hub_.receive(own, message, carrier.now_);
      if (!own.news.empty()) carrier.peering_.wake_within(0);
    }
    std::optional<std::string> receive() override {
      if (own.news.empty()) return std::nullopt;
      std::string message = *own.news.front();
      own.news.pop_front();
      return message;
    }
    std::optional<std::string> failure() const override { return std::nullopt; }

    Carrier& carrier;
    Own& own;
  };

  void send(SharedText text) override { news.push_back(std::move(text)); }
  void close() override {}
  std::size_t unwritten() const override { return 0; }

  std::deque<SharedText> news;
};

struct Carrier::Visitor final : Peer {
  void send(SharedText text) override {
    if (wire && !is_closing) wire->send(std::move(text));
  }
  void close() override { is_closing = true; }
  std::size_t unwritten() const override { return wire ? wire->queued() + wire->channel().buffered() : 0; }

  Invitation invitation;
  std::vector<host::IceServer> servers;
  // It goes when the invitation has failed, or the friend has gone.
  std::optional<Wire> wire;
  bool is_in_hub = false;
  bool is_closing = false;
  std::optional<double> closed_at;
};

Carrier::Carrier(host::Peering& peering, const Build& build, double now)
    : peering_(peering),
      build_(brief(build)),
      hub_({.new_secret = [&peering] { return format("{:08x}{:08x}", peering.secret(), peering.secret()); },
            .most_rooms = 1,
            .most_bytes = 256 * limits::mebibyte}),
      own_(std::make_unique<Own>()),
      now_(now) {}

Carrier::~Carrier() = default;

std::unique_ptr<host::Socket> Carrier::connect(const std::string& /*address*/) {
  hub_.open(*own_, now_);
  return std::make_unique<Own::End>(*this);
}

void Carrier::pass(double now) {
  now_ = now;
  for (const auto& visitor : visitors_) {
    if (visitor->invitation.is_open()) follow_invitation(*visitor);
    if (visitor->invitation.stage == Stage::joined && visitor->wire) serve(*visitor);
  }
  hub_.pass(now);
  peering_.wake_within(hub_.has_paced_game() ? 0.01 : 0.25);
}

void Carrier::set_stage(Visitor& visitor, Stage stage) {
  visitor.invitation.stage = stage;
  visitor.invitation.since = now_;
  if (stage == Stage::failed) visitor.wire.reset();
  ++revision_;
}

void Carrier::follow_invitation(Visitor& visitor) {
  if (!visitor.wire) return;
  Invitation& invitation = visitor.invitation;
  const host::Channel& channel = visitor.wire->channel();
  const double seconds = now_ - invitation.since;
  if (invitation.stage == Stage::gathering) {
    const std::optional<Gathered> gathered = gathered_by(channel, visitor.servers, seconds);
    if (!gathered) return;
    invitation.signal.sender = *gathered;
    set_stage(visitor, gathered->is_of_use() ? Stage::waiting : Stage::failed);
  } else if (invitation.stage == Stage::connecting) {
    const ChannelState state = channel.state();
    if (state == ChannelState::open) return set_stage(visitor, Stage::joined);
    const double patience = state == ChannelState::stuck ? seconds_to_doubt_stuck : seconds_to_connect;
    if (state > ChannelState::open || seconds > patience) set_stage(visitor, Stage::failed);
  }
}

void Carrier::serve(Visitor& visitor) {
  if (!visitor.wire) return;
  Wire& wire = *visitor.wire;
  while (!visitor.is_closing) {
    const std::optional<std::string> text = wire.receive(hub_.message_limit(visitor), now_);
    if (!text) break;
    // Not before, since a phone's page may be asleep behind the app in which its owner sent the code.
    if (!std::exchange(visitor.is_in_hub, true)) hub_.open(visitor, now_);
    hub_.receive(visitor, *text, now_);
  }
  if (wire.fault() != Wire::Fault::none && !visitor.is_closing)
    visitor.refuse(wire.fault() == Wire::Fault::too_large ? Refusal::too_large : Refusal::bad_message);
  wire.pump();

  if (visitor.is_closing && !visitor.closed_at) visitor.closed_at = now_;
  const bool has_said_goodbye =
      visitor.closed_at && (wire.queued() == 0 || now_ > *visitor.closed_at + seconds_to_say_goodbye);
  const bool is_gone =
      has_said_goodbye || wire.channel().state() != ChannelState::open || wire.queued() > unread_bytes;
  if (is_gone || visitor.is_closing) hub_.lose(visitor, now_);
  if (!is_gone) return;
  visitor.wire.reset();
  ++revision_;
}

void Carrier::invite(const std::string& key, std::vector<host::IceServer> servers) {
  const auto drop_oldest = [&](auto test) {
    const auto found = std::find_if(visitors_.begin(), visitors_.end(), test);
    if (found != visitors_.end()) visitors_.erase(found);
  };
  const auto is_waiting = [](const auto& each) { return each->invitation.stage <= Stage::waiting; };
  if (std::count_if(visitors_.begin(), visitors_.end(), is_waiting) >= most_waiting) drop_oldest(is_waiting);
  if (visitors_.size() >= most_remembered) drop_oldest([](const auto& each) { return !each->wire; });

  Visitor& visitor = *visitors_.emplace_back(std::make_unique<Visitor>());
  visitor.invitation = {.count = ++invited_,
                        .signal = {.number = peering_.secret() & 0xff'ffff,
                                   .room = key.substr(key.find('.') + 1),
                                   .build = build_,
                                   .server = stun_server_in(servers)}};
  visitor.wire.emplace(peering_.open(servers, ""));
  visitor.servers = std::move(servers);
  set_stage(visitor, Stage::gathering);
}

Carrier::Verdict Carrier::take(const Signals& pasted) {
  Verdict best = pasted.has_newer ? Verdict::newer : pasted.has_damaged ? Verdict::damaged : Verdict::nothing;
  for (const Signal& signal : pasted.sound)
    best = std::min(best, signal.kind == Signal::Kind::code ? take_code(signal) : Verdict::invitation);
  return best;
}

Carrier::Verdict Carrier::take_code(const Signal& code) {
  const auto found = std::find_if(visitors_.begin(), visitors_.end(), [&](const auto& each) {
    return each->invitation.signal.number == code.number;
  });
  if (found == visitors_.end()) return Verdict::stale;
  Visitor& visitor = **found;
  Invitation& invitation = visitor.invitation;
  if (invitation.stage == Stage::failed) return Verdict::failed;
  if (invitation.code)
    return visitor.wire && invitation.code->sender == code.sender ? Verdict::pasted_before : Verdict::used;
  if (invitation.stage != Stage::waiting || !visitor.wire) return Verdict::stale;
  if (is_full()) return Verdict::full;

  host::Channel& channel = visitor.wire->channel();
  channel.accept(code.sender.endpoint.answer());
  int number = 0;
  for (const Candidate& candidate : code.sender.endpoint.candidates)
    channel.add_candidate(candidate.line(++number));
  invitation.code = code;
  set_stage(visitor, Stage::connecting);
  return Verdict::taken;
}

std::vector<const Carrier::Invitation*> Carrier::invitations() const {
  std::vector<const Invitation*> all;
  all.reserve(visitors_.size());
  for (const auto& visitor : visitors_) all.push_back(&visitor->invitation);
  return all;
}

bool Carrier::is_full() const {
  const auto holds_a_place = [&](const std::unique_ptr<Visitor>& each) {
    const Invitation& invitation = each->invitation;
    if (!each->wire || invitation.stage != Stage::joined) return invitation.stage == Stage::connecting;
    return now_ < each->wire->heard_at().value_or(invitation.since) + seconds_to_hold_a_place;
  };
  return std::count_if(visitors_.begin(), visitors_.end(), holds_a_place) >= most_friends;
}

}  // namespace quarters::rooms
