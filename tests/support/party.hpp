#pragma once

#include "catalogue/catalogue.hpp"
#include "rooms/guest/guest.hpp"
#include "rooms/guest/planning.hpp"
#include "runner/drive.hpp"
#include "support/simulated_network.hpp"

namespace quarters::test {

// Guests of one room on a simulated server. Each plays as far as it may, in every step.
class Party {
 public:
  struct Player {
    SimulatedServer::Way* way = nullptr;
    rooms::Guest::Options options;
    std::unique_ptr<rooms::Guest> guest;
    // Why it has had to give up.
    std::string error;
    std::vector<rooms::News> notices;
    // As in a hidden tab.
    double asleep_until = 0;

    rooms::OnlineGame& game() const { return *guest->game(); }
    bool is_in_game() const { return guest && guest->game() && game().is_current(); }
    // A line of `drive`, without its ticks.
    void give(std::string_view line) const {
      read_drive_line(game().shown(), line, "line", game().seat_in_run()).give_commands();
    }
  };

  explicit Party(int seed = 1, rooms::Hub::Options options = {}) : server(std::move(options), seed) {}

  static rooms::Plan plan_of(std::string_view what, int people = 2) {
    return rooms::plan_of(starters(), open_run(starters(), what, "setup"), people);
  }

  // The first player makes the room, and is its host.
  Player& host(const rooms::Plan& plan, Source source = Source::program) {
    Player& player = join({.source = source});
    pass_until([&] { return player.guest->is_connected(); });
    link.key = player.options.link.key = player.guest->welcome().key;
    watch_link = {link.address, player.guest->welcome().watch_key};
    player.guest->send(rooms::Choose{plan});
    pass_until([&] { return player.guest->plan().has_value(); });
    return player;
  }

  Player& join(rooms::Guest::Options options = {.source = Source::program}, double delay = 0,
               double jitter = 0) {
    if (options.link.address.empty()) options.link = link;
    Player& player = players.emplace_back(Player{&server.new_way(delay, jitter), std::move(options)});
    reload(player);
    return player;
  }

  // It comes back with nothing but its token.
  void reload(Player& player) const {
    if (player.guest) player.options.token = player.guest->welcome().token;
    player.guest = std::make_unique<rooms::Guest>(*player.way, starters(), player.options, server.now);
  }

  // The host starts the game, once all have come.
  bool begin() {
    const auto all = [&](auto test) { return std::all_of(players.begin(), players.end(), test); };
    pass_until([&] { return all([](const Player& player) { return player.guest->is_connected(); }); });
    players.front().guest->send(rooms::Begin{});
    return pass_until([&] { return all([](const Player& player) { return player.is_in_game(); }); });
  }

  void step() {
    server.pass(step_seconds);
    for (Player& player : players) {
      if (!player.guest || !player.error.empty() || server.now < player.asleep_until) continue;
      try {
        player.guest->pass(server.now);
        if (player.is_in_game()) player.game().shown().advance(limits::ticks);
        player.guest->flush(server.now);
      } catch (const InputError& error) {
        player.error = error.what();
      }
      for (rooms::News& notice : player.guest->take_notices()) player.notices.push_back(std::move(notice));
    }
  }

  bool pass_until(const std::function<bool()>& is_done, double most_seconds = 20) {
    for (const double end = server.now + most_seconds; !is_done(); step()) {
      if (server.now >= end) return false;
    }
    return true;
  }

  void pass(double seconds) {
    pass_until([] { return false; }, seconds);
  }

  SimulatedServer server;
  std::deque<Player> players;
  rooms::RoomLink link{"http://server/"};
  rooms::RoomLink watch_link;
  double step_seconds = 0.02;
};

}  // namespace quarters::test
