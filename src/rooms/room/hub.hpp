#pragma once

#include <unordered_map>

#include "core/limits.hpp"
#include "rooms/room/room.hpp"

namespace quarters::rooms {

// The rooms of one process, and the limits on every connection. Like a room, it has no sockets and no clock.
class Hub {
 public:
  struct Options {
    // The first part of every key, by which a proxy finds this process. Letters and digits.
    std::string name = "a";
    // Letters and digits that no one can guess.
    std::function<std::string()> new_secret;
    // See `QrCode::rows`.
    std::function<std::vector<std::string>(const std::string&)> qr_rows;
    std::size_t most_rooms = 5000;
    // Of all setups and logs together.
    std::size_t most_bytes = 1024 * limits::mebibyte;
  };

  struct Counts {
    std::size_t connections = 0;
    std::size_t rooms = 0;
    // Those that a connected player is in.
    std::size_t games = 0;
    std::size_t bytes = 0;
    std::uint64_t rooms_opened = 0;
    std::uint64_t messages = 0;
    std::uint64_t limits_broken = 0;
  };

  explicit Hub(Options options) : options_(std::move(options)) {}

  // The peer must last until `lose`.
  void open(Peer& peer, double now);
  void receive(Peer& peer, std::string_view text, double now);
  void lose(Peer& peer, double now);
  // Call it every few milliseconds while a game is played, and at least once a second otherwise.
  void pass(double now);
  // The most bytes that the peer's next message may have.
  std::size_t message_limit(Peer& peer) const;
  // From now on no room is made and no game starts.
  void stop();
  // Tells everyone that the server is stopping, and closes their connections.
  void dismiss_all(double now);
  // For the carrier, which cuts a connection that has `unread_bytes` waiting.
  void count_slow_reader() { ++counts_.limits_broken; }
  Counts counts() const;
  bool has_paced_game() const { return has_paced_game_; }

 private:
  struct Connection {
    double opened = 0;
    Room* room = nullptr;
    // What it may still send. Both fill up again with time.
    double messages = 0;
    double bytes = 0;
    double filled = 0;
  };

  static bool spend(Connection& connection, std::size_t bytes, double messages, double now);
  bool has_space(const Room& room, std::size_t bytes) const;
  void greet(Peer& peer, Connection& connection, const Hello& hello, double now);
  RoomList listed_for(const Build& build) const;
  void expel(Peer& peer, Refusal why, double now);
  void sweep(double now);

  Options options_;
  std::list<Room> rooms_;
  std::unordered_map<std::string, Room*> by_key_;
  std::unordered_map<Peer*, Connection> connections_;
  Counts counts_;
  bool is_stopping_ = false;
  bool has_paced_game_ = false;
  double next_sweep_ = 0;
};

}  // namespace quarters::rooms
