#include "rooms/protocol/limits.hpp"
#include "support/party.hpp"
#include "support/runs.hpp"
#include "support/small_outpost.hpp"

namespace quarters::rooms {
namespace {

using test::Party;
using testing::HasSubstr;

// Speaks the protocol with no manners.
class RawGuest {
 public:
  explicit RawGuest(Party& party) : party_(party), socket_(party.server.new_way().connect("")) {}

  // The last thing that the room says to it.
  std::string answer_to(const std::string& text, int times = 1) {
    for (int i = 0; i < times; ++i) socket_->send(text);
    party_.pass(0.1);
    std::string last;
    while (const std::optional<std::string> message = socket_->receive()) last = *message;
    return last;
  }

  std::string enter(Build build = build_of(starters())) {
    return answer_to(text_of_request(Hello{std::move(build), party_.link.key}));
  }
  bool is_closed() const { return socket_->failure().has_value(); }

 private:
  Party& party_;
  std::unique_ptr<host::Socket> socket_;
};

TEST(RoomLobby, OnlyTheHostStartsAndOnlyWhenTheOthersAreReady) {
  Party party;
  const Party::Player& host = party.host(Party::plan_of("flap"), Source::person);
  const Party::Player& guest = party.join({.name = " <b>\u202e\nAda "});
  const auto starts_by = [&](const Party::Player& player) {
    party.pass(0.1);
    player.guest->send(Begin{});
    party.pass(0.1);
    return host.guest->lobby().is_playing;
  };
  EXPECT_FALSE(starts_by(host));
  EXPECT_EQ(host.guest->lobby().members.at(1).name, "<b>Ada");
  guest.guest->send(Choose{Party::plan_of("tether")});
  guest.guest->send(Sit{0, true});
  EXPECT_FALSE(starts_by(guest));
  EXPECT_TRUE(starts_by(host));
  EXPECT_EQ(guest.game().seat(), 1);
  EXPECT_EQ(guest.game().shown().info().name, "flap");
  party.pass(2.5);
  EXPECT_EQ(guest.game().shown().tick(), 0) << "people are counted in";
}

TEST(RoomLobby, TheGroupStaysForAnotherGameAndOutlivesItsHost) {
  Party party;
  const Party::Player& first = party.host(Party::plan_of("flap"));
  const Party::Player& second = party.join();
  ASSERT_TRUE(party.begin());
  first.guest->leave(party.server.now);
  party.pass(1);
  EXPECT_TRUE(first.guest->has_left());
  EXPECT_EQ(second.guest->lobby().host, second.guest->welcome().member);
  second.give(R"({"commands": [{"do": "flap"}]})");
  ASSERT_TRUE(party.pass_until([&] { return !second.guest->lobby().is_playing; }));

  second.guest->send(Choose{Party::plan_of("tether", 1)});
  second.guest->send(Begin{});
  party.pass(1);
  EXPECT_EQ(second.game().number(), 2);
  EXPECT_EQ(second.game().shown().info().name, "tether");
}

TEST(RoomLobby, OneWhoCannotComeInIsToldWhy) {
  Party party;
  Party::Player& host = party.host(Party::plan_of("flap"));
  const auto error_for = [&](Guest::Options options) {
    options.source = Source::program;
    const Party::Player& player = party.join(std::move(options));
    party.pass(0.1);
    return player.error;
  };
  EXPECT_THAT(error_for({.link = {"http://server/", "a.guess"}}), HasSubstr("no such room"));
  EXPECT_THAT(error_for({.seat = 0}), HasSubstr("that seat is taken"));
  EXPECT_THAT(error_for({.seat = 2}), HasSubstr("no such seat"));
  EXPECT_EQ(error_for({}), "");
  Party::Player& second = party.players.back();
  EXPECT_THAT(error_for({}), HasSubstr("no free seat"));
  EXPECT_THAT(error_for({.token = host.guest->welcome().token, .is_token_shared = true}),
              HasSubstr("no free seat"));
  EXPECT_EQ(error_for({.token = host.guest->welcome().token}), "");
  EXPECT_THAT(host.error, HasSubstr("another window"));

  second.way->cut(1);
  party.players.back().guest->send(Remove{second.guest->welcome().member});
  party.pass(3);
  EXPECT_THAT(second.error, HasSubstr("removed"));
}

TEST(RoomLobby, BuildsWithOtherRulesAreToldWhichIsTheOlder) {
  Party party;
  party.host(Party::plan_of("flap"));
  EXPECT_THAT(RawGuest(party).enter({edition - 1}), HasSubstr("yours_older"));
  EXPECT_THAT(RawGuest(party).enter({edition + 1}), HasSubstr("yours_newer"));
  EXPECT_THAT(RawGuest(party).enter({edition, "changed"}), HasSubstr("other_rules"));
}

TEST(RoomLobby, TeamChatReachesOnlyItsSeats) {
  Party party;
  const Party::Player& first = party.host(Party::plan_of("flap", 3));
  const Party::Player& rival = party.join();
  const Party::Player& ally = party.join();
  party.pass(0.1);
  first.guest->send(Chat{"go\x1b[2J", {2}, 99});
  party.pass(0.1);
  EXPECT_TRUE(rival.notices.empty());
  EXPECT_EQ(text_of_news(ally.notices.at(0)), R"({"type":"chat","text":"go[2J","seats":[2],"member":1})");
}

TEST(RoomLimits, NoOneCommandsAnothersSeatOrATickThatIsSettledOrFarAhead) {
  Party party;
  const Party::Player& first = party.host(Party::plan_of("flap"));
  RawGuest rogue(party);
  rogue.enter();
  rogue.answer_to(text_of_request(Sit{1, true}));
  ASSERT_TRUE(party.begin());
  party.pass(6);
  const std::string flap = R"({"do":"flap"})";
  rogue.answer_to(text_of_request(Play{1, 9000, {{5, 1, flap}, {300, 0, flap}, {8000, 1, flap}}}));
  EXPECT_EQ(first.game().racer(0).mark().commands, 0U);
  EXPECT_THAT(first.game().racer(1).replay(), HasSubstr(R"("commands":[[300,{"do":"flap"}]])"));
}

TEST(RoomLimits, OneWhoBreaksALimitIsToldAndDroppedAndTheRoomGoesOn) {
  Party party;
  const Party::Player& host = party.host(Party::plan_of("flap", 1));
  ASSERT_TRUE(party.begin());
  const auto answer_to = [&](const std::string& text, int times, bool enters) {
    RawGuest guest(party);
    if (enters) guest.enter();
    const std::string answer = guest.answer_to(text, times);
    return guest.is_closed() ? answer : "it stays";
  };
  EXPECT_THAT(answer_to("{", 1, true), HasSubstr("bad_message"));
  EXPECT_THAT(answer_to(R"({"type": "leave"})", 1, false), HasSubstr("bad_message"));
  EXPECT_THAT(answer_to(std::string(hello_bytes + 1, ' '), 1, false), HasSubstr("too_large"));
  EXPECT_THAT(answer_to(std::string(message_bytes + 1, ' '), 1, true), HasSubstr("too_large"));
  EXPECT_THAT(answer_to(text_of_request(Chat{"hello"}), 70, true), HasSubstr("too_fast"));
  EXPECT_EQ(answer_to(text_of_request(Ping{}), 1000, true), "it stays");
  EXPECT_EQ(party.server.hub.counts().limits_broken, 5U);
  EXPECT_EQ(host.error, "");
  EXPECT_TRUE(host.guest->lobby().is_playing);

  const RawGuest silent(party);
  party.pass(11);
  EXPECT_TRUE(silent.is_closed());
}

TEST(RoomLimits, RoomsAreCountedAndCloseOnceNoOneIsLeft) {
  Party party(1, {.most_rooms = 1});
  party.step_seconds = 1;
  Party::Player& host = party.host(Party::plan_of(test::small_outpost()));
  Party::Player& guest = party.join();
  ASSERT_TRUE(party.begin());
  const Party::Player& another = party.join({.link = {"http://server/"}});
  party.pass(3);
  EXPECT_THAT(another.error, HasSubstr("no space"));

  // With everyone gone the game waits, and its seats are kept.
  for (Party::Player* player : {&host, &guest}) {
    player->way->cut(600);
    player->asleep_until = party.server.now + 600;
  }
  party.pass(620);
  EXPECT_EQ(guest.error, "");
  EXPECT_THAT(guest.game().shown().tick(), testing::AllOf(testing::Gt(40 * 24), testing::Lt(70 * 24)));
  for (Party::Player* player : {&host, &guest}) player->guest->leave(party.server.now);
  party.pass(3);
  EXPECT_EQ(party.server.hub.counts().rooms, 0U);
}

TEST(RoomLimits, SpectatorsCannotKeepAPlayerOut) {
  Party party;
  party.host(Party::plan_of("flap"));
  for (std::size_t more = 0; more < most_members; ++more) party.join({.link = party.watch_link});
  const Party::Player& last_spectator = party.players.back();
  const Party::Player& player = party.join();
  party.pass(0.1);
  EXPECT_NE(last_spectator.error, "");
  EXPECT_TRUE(player.guest->is_connected());
}

TEST(RoomLimits, SmallMessagesCannotFillAServerWithoutBound) {
  constexpr std::size_t most_bytes = 50'000;
  Party party(1, {.most_rooms = 10, .most_bytes = most_bytes});
  party.host(Party::plan_of(test::small_outpost()));
  RawGuest rogue(party);
  rogue.enter();
  rogue.answer_to(text_of_request(Sit{1, true}));
  ASSERT_TRUE(party.begin());
  const std::string order = text_of_request(Play{1, 0, {{0, 1, std::string(1000, ' ')}}});
  rogue.answer_to(order, 60);
  EXPECT_FALSE(rogue.is_closed()) << "a game may go on a while in a server that is full";
  EXPECT_THAT(rogue.answer_to(order, 200), HasSubstr("server_full"));
  EXPECT_LT(party.server.hub.counts().bytes, 2 * most_bytes);
}

TEST(RoomLimits, TwoWhoAgreeToDifferCannotEndTheOthersGame) {
  for (const auto& [game, tick] : {std::pair("flap", 120), std::pair("blocks", 121)}) {
    Party party;
    const Party::Player& host = party.host(Party::plan_of(game, 3));
    const Party::Player& one = party.join();
    const Party::Player& other = party.join();
    ASSERT_TRUE(party.begin());
    party.step_seconds = 0.1;
    party.pass(3);
    one.guest->send(Hash{1, tick, "1"});
    other.guest->send(Hash{1, tick, "2"});
    party.pass(9);
    EXPECT_TRUE(host.guest->lobby().is_playing) << game;
  }
}

TEST(RoomLinks, AreFoundInAMessageAndNameTheirServer) {
  const RoomLink link = RoomLink::in("Join (https://example.org/games/index.html?x=1#room=b2.Kd8x).").value();
  EXPECT_EQ(link.key, "b2.Kd8x");
  EXPECT_EQ(link.socket_address(), "wss://example.org/games/rooms/b2");
  EXPECT_EQ(RoomLink::at("http://[::1]:80").socket_address(), "ws://[::1]:80/rooms");
  for (const char* other : {"#room=a.b", "http://a/#room=", "file:///a#room=a.b", "http://a/#flap"})
    EXPECT_FALSE(RoomLink::in(other)) << other;
  EXPECT_THAT(test::error_of([] { RoomLink::at("example.org"); }), HasSubstr("begins with http://"));
}

TEST(RoomPlans, ASetupThatWillNotDoIsRefused) {
  const auto error = [](std::string_view what) { return test::error_of([&] { Party::plan_of(what); }); };
  EXPECT_THAT(error(R"({"game": "flap", "players": 2})"), HasSubstr("cannot be played in a room"));
  EXPECT_THAT(error(R"({"game": "blocks", "mode": "versus", "version": 1})"),
              HasSubstr("cannot be played in a room"));
  Plan forged = Party::plan_of("blocks", 3);
  EXPECT_EQ(forged.style, Style::streams);
  forged.seats.push_back(9);
  EXPECT_THAT(test::error_of([&] { open_plan(starters(), forged); }), HasSubstr("do not fit"));
}

}  // namespace
}  // namespace quarters::rooms
