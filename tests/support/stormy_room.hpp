#pragma once

#include "support/party.hpp"
#include "support/small_outpost.hpp"

namespace quarters::test {

// A room of any game, played at random through delay, stalls, cuts, reloads and hidden tabs, and then to its
// end.
class StormyRoom {
 public:
  explicit StormyRoom(int seed) : party_(seed), random_(seed), kind_(seed % 3) {
    party_.step_seconds = 0.04;
    const int people = kind_ == outpost ? 2 : random_.between(2, 4);
    const std::array<std::string, 3> setups{
        small_outpost(), format(R"({{"game": "flap", "seed": {}}})", seed),
        format(
            R"({{"game": "blocks", "mode": "versus", "seed": {}, "rounds": {}, "queue": "{}", "board": [{}]}})",
            seed, random_.between(1, 2), std::string(40, 'I'), quad_rows())};
    party_.host(Party::plan_of(setups.at(static_cast<std::size_t>(kind_)), people));
    for (int more = 1; more < people; ++more)
      party_.join({.source = Source::program}, random_.real(0, 0.2), random_.real(0, 0.1));
  }

  // Returns what went wrong, if anything did.
  std::string play() {
    if (!party_.begin()) return "it did not start";
    party_.join({.link = party_.watch_link, .source = Source::program}, 0.05);
    const double calm_at = party_.server.now + 6;
    const auto all_have_ended = [&] {
      for (Party::Player& player : party_.players) act(player, party_.server.now < calm_at);
      return std::all_of(party_.players.begin(), party_.players.end(), [](const Party::Player& player) {
        return !player.error.empty() ||
               (player.is_in_game() && player.game().has_ended() && !player.guest->lobby().is_playing);
      });
    };
    if (!party_.pass_until(all_have_ended, 90)) return "it did not end";
    party_.pass(1);
    for (Party::Player& player : party_.players) {
      if (std::string fault = fault_of(player); !fault.empty()) return fault;
    }
    return "";
  }

  // How many commands the room logged.
  std::size_t commands() const { return party_.players.front().game().commands_heard(); }

 private:
  static constexpr int outpost = 0;
  static constexpr int flap = 1;

  static std::string quad_rows() {
    std::string rows;
    for (int row = 0; row < 12; ++row) rows += R"("OOOO.OOOOO", )";
    return rows + R"("#.#.#.#.#.")";
  }

  void act(Party::Player& player, bool is_stormy) {
    if (!player.is_in_game()) return;
    switch (is_stormy ? random_.below(300) : -1) {
      case 0: return player.way->stall(random_.real(0, 3));
      case 1: return player.way->cut(random_.real(0, 3));
      case 2: return party_.reload(player);
      case 3: player.asleep_until = party_.server.now + random_.real(0, 3); return;
      default: break;
    }
    if (!player.game().seat() || party_.server.now < player.asleep_until || random_.below(8) != 0) return;
    const std::string move =
        format(R"({{"do": "move", "units": [1], "x": {}, "y": {}}})", random_.below(16), random_.below(12));
    const std::string command = kind_ == outpost ? (is_stormy ? move : R"({"do": "surrender"})")
                                : kind_ == flap  ? R"({"do": "flap"})"
                                                 : R"({"do": "ccw"}, {"do": "drop"})";
    if (kind_ != flap || is_stormy || player.game().shown().result().status == Status::ready)
      player.give(format(R"({{"commands": [{}]}})", command));
  }

  std::string fault_of(Party::Player& player) {
    if (!player.error.empty()) return player.error;
    if (!player.notices.empty()) return rooms::text_of_news(player.notices.front());
    const Run& own = player.game().record();
    rooms::OnlineGame& other = party_.players.front().game();
    const Run& seen = kind_ == flap ? other.racer(player.game().seat().value_or(0)) : other.record();
    if (!own.over() || own.hash() != seen.hash())
      return format("it ends at tick {} here, and {} there", own.tick(), seen.tick());
    if (player.game().shown().hash() != own.hash()) return "it shows another end than it records";
    const std::unique_ptr<Run> replay = open_replay(starters(), own.replay(), "replay");
    replay->finish_playback();
    return replay->mismatch().value_or("");
  }

  Party party_;
  Random random_;
  int kind_;
};

}  // namespace quarters::test
