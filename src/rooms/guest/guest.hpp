#pragma once

#include "core/error.hpp"
#include "host/network.hpp"
#include "rooms/guest/online_game.hpp"
#include "rooms/protocol/room_link.hpp"

namespace quarters::rooms {

// One member's side of a room. It keeps the connection up, and comes back to the same seat when that breaks.
// Times are in seconds.
class Guest {
 public:
  struct Options {
    // Without a key, a room is made.
    RoomLink link;
    std::string name;
    std::optional<int> seat;
    // What fills the seat: a person, a program or the built-in bot.
    Source source = Source::person;
    // From an earlier visit, as before a reload.
    std::string token;
    // See `Hello`.
    bool is_token_shared = false;
    std::string only_game;
    // Its network knows by itself when the connection is lost, and can make no other.
    bool bears_silence = false;
  };

  Guest(host::Network& network, std::span<const Starter> games, Options options, double now);
  Guest(const Guest&) = delete;
  Guest& operator=(const Guest&) = delete;

  // Takes what has come, and sends what is due. Throws an InputError with the cause once it cannot go on.
  void pass(double now);
  // Sends what has been played since.
  void flush(double now);
  // It is dropped unless `is_connected`.
  void send(const Request& request);
  // Gives up the seat. `has_left` is true once the room has heard that.
  void leave(double now);
  bool has_left() const { return is_leaving_ && !socket_; }

  bool is_connected() const { return socket_ && is_welcome_; }
  // The last, which has the token and the room's keys.
  const Welcome& welcome() const { return welcome_; }
  const Lobby& lobby() const { return lobby_; }
  // What the host has chosen.
  const std::optional<Plan>& plan() const { return plan_; }
  // The latest game; null before the first. The next takes its place only in `pass`.
  OnlineGame* game() const { return game_.get(); }
  // It is called before a run of `game` is destroyed, as for the next game or another's save.
  std::function<void()> before_run_goes;
  double round_trip() const { return round_trip_; }
  // In milliseconds, in the order of the lobby's members.
  const std::vector<int>& round_trips() const { return round_trips_; }
  // It goes up whenever anything changes but the game's ticks and the round trips.
  int revision() const { return revision_; }
  // Since the last call: chat, map pings, pauses, desyncs, QR codes, and racers' hashes that differ from
  // ours.
  std::vector<News> take_notices() { return std::exchange(notices_, {}); }

 private:
  void connect(double now);
  void hear(News news, double now);
  void lose(const Phrase& cause, double now);

  host::Network& network_;
  std::span<const Starter> games_;
  Options options_;
  std::unique_ptr<host::Socket> socket_;
  bool is_welcome_ = false;
  bool is_leaving_ = false;
  Welcome welcome_;
  Lobby lobby_;
  std::optional<Plan> plan_;
  std::unique_ptr<OnlineGame> game_;
  std::vector<News> notices_;

  double round_trip_ = 0;
  std::vector<int> round_trips_;
  int revision_ = 0;
  double next_ping_ = 0;
  // Since when an answer has been awaited.
  std::optional<double> asked_at_;
  double passed_at_ = 0;
  std::optional<double> lost_at_;
  double next_try_ = 0;
};

}  // namespace quarters::rooms
