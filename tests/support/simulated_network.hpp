#pragma once

#include <deque>
#include <list>

#include "core/random.hpp"
#include "host/network.hpp"
#include "rooms/room/hub.hpp"

namespace quarters::test {

// A hub and the ways to it, with time that passes only when it is told to. As under TCP, messages come late,
// but in order and whole, until the connection is cut.
class SimulatedServer {
 public:
  // One guest's way to the server. The times are in seconds, each way.
  class Way final : public host::Network {
   public:
    explicit Way(SimulatedServer& server) : server_(server) {}

    std::unique_ptr<host::Socket> connect(const std::string& /*address*/) override {
      const auto& pipe = server_.pipes_.emplace_back(std::make_shared<Pipe>(*this));
      pipe->is_cut = server_.now < down_until;
      if (!pipe->is_cut) server_.hub.open(*pipe, server_.now);
      return std::make_unique<End>(pipe);
    }

    // What is on its way is lost, and no connection can be made for so long.
    void cut(double seconds = 0) {
      down_until = server_.now + seconds;
      for (const auto& pipe : server_.pipes_) pipe->is_cut = pipe->is_cut || &pipe->way == this;
    }
    void stall(double seconds) { stalled_until = server_.now + seconds; }

    double delay = 0;
    double jitter = 0;
    double stalled_until = 0;
    double down_until = 0;
    // It may change each message that comes down this way.
    std::function<void(std::string&)> tamper;

   private:
    friend SimulatedServer;
    SimulatedServer& server_;
  };

  explicit SimulatedServer(rooms::Hub::Options options = {}, int seed = 1)
      : hub(with_secrets(std::move(options))), random_(seed) {}

  // It lasts as long as the server.
  Way& new_way(double delay = 0, double jitter = 0) {
    Way& way = ways_.emplace_back(*this);
    way.delay = delay;
    way.jitter = jitter;
    return way;
  }

  void pass(double seconds) {
    now += seconds;
    for (const auto& pipe : pipes_) {
      for (; !pipe->is_cut && !pipe->is_closed && pipe->has_come(pipe->up); pipe->up.pop_front())
        hub.receive(*pipe, pipe->up.front().second, now);
    }
    pipes_.remove_if([&](const auto& pipe) {
      const bool is_gone = pipe->is_cut || pipe->is_closed || (pipe->is_ended && pipe->up.empty());
      if (is_gone) hub.lose(*pipe, now);
      return is_gone;
    });
    hub.pass(now);
  }

  rooms::Hub hub;
  double now = 0;

 private:
  using Queue = std::deque<std::pair<double, std::string>>;

  struct Pipe final : rooms::Peer {
    explicit Pipe(Way& own) : way(own) {}

    void put(Queue& queue, std::string text) const {
      queue.emplace_back(way.server_.now + way.delay + way.server_.random_.real(0, way.jitter),
                         std::move(text));
    }
    bool has_come(const Queue& queue) const {
      return !queue.empty() && way.server_.now >= std::max(queue.front().first, way.stalled_until);
    }

    void send(rooms::SharedText text) override {
      if (is_closed) return;
      put(down, *text);
      if (way.tamper) way.tamper(down.back().second);
    }
    void close() override { is_closed = true; }
    std::size_t unwritten() const override {
      std::size_t bytes = 0;
      for (const auto& message : down) bytes += message.second.size();
      return bytes;
    }

    Way& way;
    Queue up;
    Queue down;
    bool is_cut = false;
    bool is_closed = false;
    bool is_ended = false;
  };

  class End final : public host::Socket {
   public:
    explicit End(std::shared_ptr<Pipe> pipe) : pipe_(std::move(pipe)) {}
    // What it has sent still arrives.
    ~End() override { pipe_->is_ended = true; }

    void send(std::string message) override { pipe_->put(pipe_->up, std::move(message)); }
    std::optional<std::string> receive() override {
      if (pipe_->is_cut || !pipe_->has_come(pipe_->down)) return std::nullopt;
      std::string message = std::move(pipe_->down.front().second);
      pipe_->down.pop_front();
      return message;
    }
    std::optional<std::string> failure() const override {
      return pipe_->is_cut || (pipe_->is_closed && pipe_->down.empty()) ? std::optional("it was cut")
                                                                        : std::nullopt;
    }

   private:
    std::shared_ptr<Pipe> pipe_;
  };

  static rooms::Hub::Options with_secrets(rooms::Hub::Options options) {
    options.new_secret = [count = 0]() mutable { return "secret" + std::to_string(++count); };
    return options;
  }

  Random random_;
  std::list<Way> ways_;
  std::list<std::shared_ptr<Pipe>> pipes_;
};

}  // namespace quarters::test
