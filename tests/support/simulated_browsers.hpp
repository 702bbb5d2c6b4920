#pragma once

#include <deque>
#include <list>
#include <set>
#include <stdexcept>

#include "core/format.hpp"
#include "host/network.hpp"
#include "host/peering.hpp"
#include "rooms/direct/endpoint.hpp"

namespace quarters::test {

// The WebRTC of some browsers, and the networks between them, with time that passes only when it is told to.
// There is one STUN and TURN server, example.org, whose password is "secret". Like Firefox, a browser closes
// a channel once it has had no new candidate for twelve seconds.
class SimulatedBrowsers {
 public:
  class Browser;

  class Channel final : public host::Channel {
   public:
    Channel(Browser& of, const std::vector<host::IceServer>& servers, const std::string& offer)
        : browser(of), number(++of.all.count_), knocked_at(of.all.now) {
      of.all.channels_.push_back(this);
      if (!offer.empty()) remote = rooms::Endpoint::in(offer).value().user_fragment;
      sdp = format("a=ice-ufrag:u{:03}\r\na=ice-pwd:{:024}\r\na=fingerprint:sha-256 {:064}\r\n", number, 0,
                   number);
      if (of.has_address) gather(format("{:08}-0000-4000-8000-000000000000.local", number), "host");
      for (const host::IceServer& server : servers) {
        of.contacted.insert(server.url);
        if (server.url == "stun:example.org") gather(format("203.0.113.{}", of.network), "srflx");
        if (server.url != "turn:example.org") continue;
        is_refused = server.password != "secret";
        if (!is_refused) gather("203.0.113.200", "relay");
      }
    }
    ~Channel() override {
      browser.all.channels_.remove(this);
      if (!other) return;
      for (std::string& chunk : outbox) other->inbox.push_back(std::move(chunk));
      if (other->stage == State::open) other->stage = State::closed;
      other->other = nullptr;
    }

    State state() const override { return inbox.empty() ? stage : State::open; }
    std::string description() const override { return sdp; }
    bool has_gathered() const override { return true; }
    bool is_unauthorised() const override { return is_refused; }
    void accept(const std::string& answer) override {
      remote = rooms::Endpoint::in(answer).value().user_fragment;
      knocked_at = browser.all.now;
    }
    void add_candidate(const std::string& line) override {
      if (known.insert(line).second) knocked_at = browser.all.now;
    }
    void send(std::string_view bytes) override {
      if (stage != State::open || bytes.size() > 16'384 || buffered() > 1'000'000)
        throw std::logic_error("a browser would throw");
      outbox.emplace_back(bytes);
    }
    std::size_t buffered() const override {
      std::size_t bytes = 0;
      for (const std::string& chunk : outbox) bytes += chunk.size();
      return bytes;
    }
    std::optional<std::string> receive() override {
      if (inbox.empty()) return std::nullopt;
      std::string chunk = std::move(inbox.front());
      inbox.pop_front();
      return chunk;
    }

    void gather(const std::string& address, std::string_view type) {
      sdp += format("a=candidate:1 1 udp 1 {} {} typ {}\r\n", address, 40'000 + number, type);
    }
    bool knows(std::string_view type) const {
      return std::any_of(known.begin(), known.end(),
                         [&](const std::string& line) { return line.find(type) != std::string::npos; });
    }
    bool reaches(const Channel& far) const {
      if (remote != format("u{:03}", far.number) || stage != State::connecting) return false;
      if (knows("relay") || far.knows("relay")) return true;
      if (browser.network == far.browser.network) return !browser.is_strict && knows("host");
      return !browser.is_strict && knows("srflx");
    }

    Browser& browser;
    int number;
    double knocked_at;
    std::string sdp;
    std::string remote;
    std::set<std::string> known;
    bool is_refused = false;
    State stage = State::connecting;
    Channel* other = nullptr;
    std::deque<std::string> outbox;
    std::deque<std::string> inbox;
  };

  class Browser final : public host::Network, public host::Peering {
   public:
    explicit Browser(SimulatedBrowsers& among) : all(among) {}

    std::unique_ptr<host::Socket> connect(const std::string& address) override {
      throw std::logic_error("it has called " + address);
    }
    host::Peering* peering() override { return this; }
    bool is_available() const override { return has_webrtc; }
    std::unique_ptr<host::Channel> open(const std::vector<host::IceServer>& servers,
                                        const std::string& offer) override {
      ++opened;
      return std::make_unique<Channel>(*this, servers, offer);
    }
    std::uint32_t secret() override { return static_cast<std::uint32_t>(++all.secrets_) * 2'654'435'761U; }
    void wake_within(double seconds) override { wakes_within = seconds; }

    // Both ends learn of it at once, which real ones do after half a minute.
    void cut() const {
      for (Channel* channel : all.channels_) {
        if (&channel->browser == this && channel->other)
          channel->stage = channel->other->stage = Channel::State::lost;
      }
    }

    SimulatedBrowsers& all;
    int network = 1;
    // Its router lets nothing in, even from its own network.
    bool is_strict = false;
    bool has_webrtc = true;
    bool has_address = true;
    // Nothing comes or goes.
    bool is_stalled = false;
    int opened = 0;
    double wakes_within = 0;
    std::set<std::string> contacted;
  };

  // It lasts as long as this.
  Browser& add() { return browsers_.emplace_back(*this); }

  // Each channel carries half a megabyte, however long that is.
  void pass(double seconds) {
    using State = Channel::State;
    now += seconds;
    for (Channel* near : channels_) {
      if (near->stage == State::connecting && !near->remote.empty() && now > near->knocked_at + 12)
        near->stage = State::lost;
      for (Channel* far : channels_) {
        if (!near->reaches(*far) || !far->reaches(*near)) continue;
        near->stage = far->stage = State::open;
        near->other = far;
        far->other = near;
      }
      if (near->stage != State::open || near->browser.is_stalled || near->other->browser.is_stalled) continue;
      for (std::size_t bytes = 0; bytes < 500'000 && !near->outbox.empty(); near->outbox.pop_front())
        bytes += near->other->inbox.emplace_back(std::move(near->outbox.front())).size();
    }
  }

  double now = 0;

 private:
  std::list<Browser> browsers_;
  std::list<Channel*> channels_;
  int count_ = 0;
  int secrets_ = 0;
};

}  // namespace quarters::test
