#include "support/runs.hpp"
#include "support/slow_build.hpp"
#include "support/stormy_room.hpp"

namespace quarters::rooms {
namespace {

using test::Party;
using testing::HasSubstr;

constexpr const char* worker_moves = R"({"commands": [{"do": "move", "units": [1], "x": 9, "y": 2}]})";

template <class Message>
std::vector<Message> notices_of(const Party::Player& player) {
  std::vector<Message> found;
  for (const News& notice : player.notices) {
    if (const auto* message = std::get_if<Message>(&notice)) found.push_back(*message);
  }
  return found;
}

TEST(RoomPlay, EveryCopyEndsOnOneHashThroughDelayStallsCutsAndReloads) {
  std::size_t commands = 0;
  for (int seed = 1; seed <= (test::is_slow_build ? 12 : 300); ++seed) {
    test::StormyRoom room(seed);
    ASSERT_EQ(room.play(), "") << "seed " << seed;
    commands += room.commands();
  }
  EXPECT_GT(commands, 200U);
}

TEST(RoomPlay, AnOrderActsWithin200MillisecondsOverARoundTripOf100) {
  Party party;
  party.step_seconds = 0.004;
  Party::Player& near = party.host(Party::plan_of(test::small_outpost()));
  party.join({.source = Source::program}, 0.2, 0.1);
  near.way->delay = 0.04;
  near.way->jitter = 0.02;
  ASSERT_TRUE(party.begin());
  for (std::size_t orders = 1; orders <= 20; ++orders) {
    near.give(worker_moves);
    ASSERT_TRUE(party.pass_until([&] { return near.game().shown().mark().commands == orders; }, 0.2));
    party.pass(0.01 * static_cast<double>(orders));
  }
}

TEST(RoomPlay, OneWhoIsStalledHoldsUpNoOneAndIsPlayedOnWithoutInput) {
  for (const std::string& setup : {test::small_outpost(), std::string("blocks"), std::string("flap")}) {
    Party party;
    const Party::Player& quick = party.host(Party::plan_of(setup));
    const Party::Player& slow = party.join();
    ASSERT_TRUE(party.begin());
    slow.way->stall(100);
    party.pass(5);
    const int rate = quick.game().plan().ticks_per_second;
    EXPECT_NEAR(quick.game().shown().tick(), 5 * rate, 0.1 * rate) << setup;
    EXPECT_GE(quick.game().settled(), 3.9 * rate) << setup;
  }
}

TEST(RoomPlay, OnesOwnBoardAnswersAtOnceAndItsAttackReachesTheOther) {
  Party party;
  const Party::Player& first = party.host(Party::plan_of(
      R"({"game": "blocks", "mode": "versus", "queue": "I", "board": ["OOOO.OOOOO", "OOOO.OOOOO", "OOOO.OOOOO", "OOOO.OOOOO", "#.#.#.#.#."]})"));
  const Party::Player& second = party.join({.source = Source::program}, 0.2);
  ASSERT_TRUE(party.begin());
  party.pass(1);
  second.give(R"({"commands": [{"do": "ccw"}, {"do": "drop"}]})");
  EXPECT_THAT(second.game().shown().view({.player = 1}), HasSubstr(R"("sent":4)"));
  party.pass(0.4);
  EXPECT_THAT(first.game().shown().view({.player = 0}), HasSubstr(R"("incoming":4)"));
  party.pass(1);
  EXPECT_THAT(second.game().record().replay(), HasSubstr(R"({"do":"garbage","from":1,"rows":4,)"));
}

TEST(RoomPlay, WithoutAPaceATickRunsOnceEverySeatHasSettledIt) {
  Party party;
  Plan plan = Party::plan_of(R"({"game": "blocks", "mode": "versus", "seats": [0, 1, 0]})");
  plan.is_paced = false;
  const Party::Player& first = party.host(plan);
  const Party::Player& second = party.join();
  ASSERT_TRUE(party.begin());
  second.give(R"({"commands": [{"do": "drop"}]})");
  second.game().settle(500);
  party.pass(5);
  EXPECT_EQ(second.game().shown().tick(), 0);
  second.way->cut(1);
  first.give(R"({"commands": [{"do": "left"}]})");
  first.game().settle(300);
  party.pass(5);
  EXPECT_EQ(second.game().shown().tick(), 300);
  EXPECT_EQ(first.game().shown().hash(), second.game().shown().hash());
  EXPECT_THAT(first.game().record().replay(),
              HasSubstr(R"([[0,{"do":"left"}],[0,{"do":"drop","player":2}],)"));
  first.guest->leave(party.server.now);
  party.pass(1);
  EXPECT_EQ(second.game().shown().tick(), 500);
}

TEST(RoomPlay, OneWhoComesBackLateGoesOnFromAnotherPlayersSave) {
  Party party;
  party.step_seconds = 0.25;
  Party::Player& first = party.host(Party::plan_of(test::small_outpost()));
  Party::Player& second = party.join();
  ASSERT_TRUE(party.begin());
  first.give(worker_moves);
  party.pass(70);
  int saves = 0;
  second.way->tamper = [&](std::string& text) {
    saves += text.find(R"(\"snapshots\")") == std::string::npos ? 0 : 1;
  };
  party.reload(second);
  party.pass(5);
  EXPECT_EQ(saves, 1);
  EXPECT_EQ(second.game().seat(), 1);
  EXPECT_EQ(second.game().record().hash(), first.game().record().hash());
  EXPECT_EQ(second.game().record().mark().commands, 1U);
}

TEST(RoomPlay, TwoWhoComeBackInOneSecondBothGetASaveFromAPlayerWhoIsAwake) {
  std::string setup = test::small_outpost();
  setup.insert(setup.find(R"({"control")"), "{}, {}, ");
  setup.insert(
      setup.find(R"({"kind": "depot")"),
      R"({"kind": "depot", "player": 2, "x": 14, "y": 2}, {"kind": "depot", "player": 3, "x": 8, "y": 2}, )");
  Party party;
  party.step_seconds = 0.25;
  Party::Player& hidden = party.host(Party::plan_of(setup));
  const std::array back{&party.join(), &party.join()};
  party.join();
  ASSERT_TRUE(party.begin());
  hidden.asleep_until = party.server.now + 100;
  party.pass(70);
  party.step_seconds = 0.02;
  int saves = 0;
  for (Party::Player* player : back) {
    player->way->tamper = [&](std::string& text) {
      saves += text.find(R"(\"snapshots\")") == std::string::npos ? 0 : 1;
    };
    party.reload(*player);
    party.pass(0.3);
  }
  party.pass(1);
  EXPECT_EQ(saves, 2);
}

TEST(RoomPlay, BotsThinkOnAlikeInACopyThatJoinsFromASave) {
  const std::array<std::string, 2> setups{
      R"({"game": "outpost", "map": "random", "players": [{"control": "human"}, {"control": "human"}, {"control": "hard"}]})",
      R"({"game": "blocks", "mode": "versus", "seats": [0, 0, 3, 2], "custom": {"gravity": 0}})"};
  for (const std::string& setup : std::span(setups).last(test::is_slow_build ? 1 : 2)) {
    Party party;
    party.step_seconds = 0.25;
    const Party::Player& first = party.host(Party::plan_of(setup));
    Party::Player& second = party.join();
    ASSERT_TRUE(party.begin());
    for (int reloads = 0; reloads < (test::is_slow_build ? 1 : 3); ++reloads) {
      party.pass(62);
      party.reload(second);
    }
    party.pass(test::is_slow_build ? 10 : 40);
    EXPECT_TRUE(first.notices.empty()) << setup;
    EXPECT_GT(second.game().record().recorded_ticks(), 0) << setup;
    EXPECT_EQ(second.game().record().hash(), first.game().record().hash()) << setup;
  }
}

TEST(RoomPlay, InARaceAProgramKnowsItsSeatByTheRoomsNumber) {
  Party party;
  party.host(Party::plan_of("flap"));
  const Party::Player& second = party.join();
  ASSERT_TRUE(party.begin());
  EXPECT_THAT(second.game().shown().view({.player = 0}), HasSubstr(R"("seat":1)"));
  EXPECT_THAT(test::error_of([&] { second.give(R"({"commands": [{"do": "flap", "player": 0}]})"); }),
              HasSubstr("sits in seat 1"));
  second.give(R"({"commands": [{"do": "flap", "player": 1}]})");
  EXPECT_THAT(second.game().record().replay(), HasSubstr(R"({"do":"flap"})"));
}

TEST(RoomPlay, ASaveIsTakenUpInANewRoom) {
  Party before;
  const Party::Player& old = before.host(Party::plan_of(test::small_outpost()));
  before.join();
  ASSERT_TRUE(before.begin());
  old.give(worker_moves);
  before.pass(2);

  Party party;
  const Party::Player& first = party.host(Party::plan_of(old.game().record().replay()));
  const Party::Player& second = party.join();
  ASSERT_TRUE(party.begin());
  EXPECT_EQ(first.game().plan().first_tick, old.game().record().tick());
  second.give(R"({"commands": [{"do": "surrender"}]})");
  party.pass(1);
  EXPECT_EQ(first.game().record().result(0).status, Status::won);
  EXPECT_EQ(first.game().record().mark().commands, 2U);
}

// Its copy of every order sends the worker elsewhere.
void plant_desync(Party::Player& player) {
  player.way->tamper = [](std::string& text) {
    const std::size_t at = text.find(R"(\"x\":9)");
    if (at != std::string::npos && text.find(R"("ticks")") < 10) text[at + 6] = '4';
  };
}

TEST(RoomPlay, ADesyncBetweenTwoIsNamedAndEndsTheGame) {
  Party party;
  const Party::Player& first = party.host(Party::plan_of(test::small_outpost()));
  plant_desync(party.join());
  ASSERT_TRUE(party.begin());
  first.give(worker_moves);
  party.pass(3);
  for (const Party::Player& player : party.players) {
    const std::vector<Desync> reports = notices_of<Desync>(player);
    ASSERT_EQ(reports.size(), 1U);
    EXPECT_THAT(reports[0].field, HasSubstr("players[0].lately.idle"));
    EXPECT_TRUE(reports[0].ends_game && player.game().has_ended());
  }
}

TEST(RoomPlay, OneWhoIsOutvotedIsMended) {
  std::string setup = test::small_outpost();
  setup.insert(setup.find(R"({"control")"), R"({"control": "human"}, )");
  setup.insert(setup.find(R"({"kind": "depot")"), R"({"kind": "depot", "player": 2, "x": 14, "y": 2}, )");
  Party party;
  const Party::Player& first = party.host(Party::plan_of(setup));
  Party::Player& wrong = party.join();
  party.join();
  plant_desync(wrong);
  ASSERT_TRUE(party.begin());
  first.give(worker_moves);
  party.pass(8);
  const std::vector<Desync> reports = notices_of<Desync>(first);
  ASSERT_EQ(reports.size(), 1U);
  EXPECT_EQ(reports[0].member, wrong.guest->welcome().member);
  EXPECT_FALSE(reports[0].ends_game || first.game().has_ended());
  EXPECT_EQ(wrong.game().record().hash(), first.game().record().hash());
}

TEST(RoomPlay, ASpectatorOfFogIsBehindUntilTheGameEnds) {
  Party party;
  party.step_seconds = 0.25;
  const Party::Player& first = party.host(Party::plan_of(test::small_outpost()));
  party.join();
  const Party::Player& spectator = party.join({.link = party.watch_link});
  ASSERT_TRUE(party.begin());
  EXPECT_EQ(spectator.guest->welcome().key, "");
  party.pass(20);
  first.give(worker_moves);
  party.pass(20);
  EXPECT_EQ(spectator.game().shown().tick(), first.game().shown().tick() - 30 * 24);
  EXPECT_EQ(spectator.game().commands_heard(), 0U);
  first.give(R"({"commands": [{"do": "surrender"}]})");
  party.pass(2);
  EXPECT_EQ(spectator.game().record().hash(), first.game().record().hash());
}

TEST(RoomPlay, PausesAreFewNamedAndCountedBackIn) {
  Party party;
  party.step_seconds = 0.1;
  const Party::Player& first = party.host(Party::plan_of(test::small_outpost()));
  const Party::Player& second = party.join();
  ASSERT_TRUE(party.begin());
  const auto ticks_in = [&](double seconds) {
    party.pass(0.3);
    const int before = first.game().shown().tick();
    party.pass(seconds);
    return first.game().shown().tick() - before;
  };
  for (int pauses = 0; pauses < 3; ++pauses) {
    second.guest->send(Pause{});
    party.pass(0.3);
    first.guest->send(Pause{false});
    EXPECT_EQ(ticks_in(pauses == 0 ? 31 : 5), 0);
    (pauses == 0 ? first : second).guest->send(Pause{false});
    EXPECT_EQ(ticks_in(2.5), 0);
    EXPECT_NEAR(ticks_in(2), 48, 4);
  }
  second.guest->send(Pause{});
  EXPECT_NEAR(ticks_in(2), 48, 4);
  EXPECT_EQ(notices_of<Pause>(first).size(), 6U);
  EXPECT_EQ(notices_of<Pause>(first).front().member, second.guest->welcome().member);
}

TEST(RoomPlay, ABurstOfOrdersDropsNoOneAndCrowdsNoOneOut) {
  Party party;
  const Party::Player& first = party.host(Party::plan_of(test::small_outpost()));
  const Party::Player& second = party.join();
  ASSERT_TRUE(party.begin());
  for (int i = 0; i < 1100; ++i) first.give(R"({"commands": [{"do": "stop", "units": [1]}]})");
  second.give(R"({"commands": [{"do": "train", "building": 3, "kind": "worker"}]})");
  party.pass(1);
  EXPECT_EQ(first.error, "");
  EXPECT_EQ(second.game().record().mark().commands, 1101U);
}

}  // namespace
}  // namespace quarters::rooms
