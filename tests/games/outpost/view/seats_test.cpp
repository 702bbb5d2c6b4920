#include <deque>

#include "games/outpost/lobby/campaign.hpp"
#include "games/outpost/lobby/missions_screen.hpp"
#include "games/outpost/view/view.hpp"
#include "gfx/rasterise.hpp"
#include "support/seated.hpp"

namespace quarters::outpost {
namespace {

using testing::HasSubstr;
using ui::Key;

// A yard with a base in each of two corners. `own` has the riflemen, and other seats a depot each.
std::string yard_for(int own, int seats, std::string_view others) {
  const std::string row = '"' + std::string(40, '.') + '"';
  std::string players;
  std::string things = format(R"({{"kind": "headquarters", "player": {}, "x": 32, "y": 20.5}})", own);
  for (int soldier = 0; soldier < 12; ++soldier)
    things += format(R"(, {{"kind": "rifleman", "player": {}, "x": {}, "y": {}}})", own, 25 + soldier % 3,
                     17 + soldier / 3);
  for (int seat = 0, rivals = 0; seat < seats; ++seat) {
    const int livery = seat == own ? 0 : ++rivals;
    players += format(R"({}{{"control": "{}", "minerals": {}, "color": "{}"}})", seat == 0 ? "" : ", ",
                      seat == own ? "human" : others, seat == own ? 120 : 50,
                      quarters::name_of(static_cast<Livery>(livery)));
    if (seat != own)
      things += format(R"(, {{"kind": "depot", "player": {}, "x": {}, "y": 6, "hp": 60}})", seat,
                       19.5 - 4 * livery);
  }
  things += format(R"(, {{"kind": "worker", "player": {}, "x": 15.5, "y": 9}})", own == 0 ? 1 : 0);
  return format(R"({{"game": "outpost", "seed": 1, "terrain": [{}], "players": [{}], "things": [{}]}})",
                joined(std::vector<std::string_view>(28, row)), players, things);
}

// Few pixels make a frame quick. The screen is still 1280 x 720 units.
class SmallScreenUser : public test::DeskUser {
 public:
  SmallScreenUser() {
    pixels_per_unit = 0.25;
    app->resize(320, 180, pixels_per_unit);
  }

  void right_click(Vec2 at) {
    send({.kind = Kind::pointer_down, .at = at, .button = ui::Button::right});
    send({.kind = Kind::pointer_up, .at = at, .button = ui::Button::right});
  }
};

struct Played {
  std::vector<std::string> pictures;
  std::string memory;
  std::string title;
};

// The same keys and clicks, in whichever seat.
Played played_in(int seat) {
  host::Headless outside;
  ui::Texts texts;
  audio::Jukebox silence;
  gfx::Canvas canvas(outside);
  const auto run = test::open_as<OutpostRun>(yard_for(seat, 4, "human"));
  for (int other = 0; other < 4; ++other) {
    if (other != seat) run->seat(other, Source::program);
  }
  View view(*run, {.texts = texts, .sounds = silence, .storage = outside.storage, .seats = run->own_seats()});
  view.resize({0, 0, 1280, 720});
  Played played;
  const auto press = [&](Key key, bool control = false) {
    view.input({.kind = ui::Input::Kind::key_down, .key = key, .control = control});
  };
  const auto look = [&] {
    canvas.begin(320, 180, 0.25);
    view.draw(canvas, 1);
    played.pictures.push_back(gfx::encode_png(gfx::rasterise(canvas.list())));
  };
  const auto click = [&](Vec2 place, ui::Button button) {
    for (const auto kind : {ui::Input::Kind::pointer_down, ui::Input::Kind::pointer_up})
      view.input({.kind = kind, .at = view.parts().camera.point_of(place), .button = button});
  };
  look();
  click({32, 20}, ui::Button::left);
  press(Key::w);
  EXPECT_EQ(run->sim().player(seat).minerals, 70);
  look();
  press(Key::f2);
  press(Key::digit1, true);
  click({27, 23}, ui::Button::right);
  for (int tick = 0; tick < 12; ++tick) {
    view.before_tick();
    run->advance();
  }
  look();
  view.recall(view.memory());
  played.memory = view.memory();
  for (const int other : run->seats_of(Source::program)) {
    run->seat(other, Source::person);
    run->give({.verb = Verb::surrender}, other);
  }
  played.title = view.epilogue().title;
  return played;
}

TEST(OutpostAnySeat, LooksAndPlaysAsSeatZeroDoes) {
  const Played first = played_in(0);
  EXPECT_EQ(first.title, ui::Texts()("outpost.end.won"));
  for (const int seat : {1, 3}) {
    const Played other = played_in(seat);
    for (std::size_t index = 0; index < first.pictures.size(); ++index)
      EXPECT_TRUE(other.pictures[index] == first.pictures[index]) << "seat " << seat << ", picture " << index;
    EXPECT_EQ(other.memory, first.memory);
    EXPECT_EQ(other.title, first.title);
  }
}

TEST(OutpostAnySeat, ASetupWhoseOnlyHumanIsSeatThreeJustPlays) {
  SmallScreenUser user;
  user.open(yard_for(3, 4, "easy"));
  user.press(Key::f2);
  user.right_click({500, 450});
  EXPECT_THAT(user.run<OutpostRun>().replay(), HasSubstr(R"("player":3)"));
  EXPECT_TRUE(user.run<OutpostRun>().sim().find(2)->is_ordered_to(Verb::move));
  EXPECT_TRUE(user.run<OutpostRun>().unaided());
}

TEST(OutpostAnySeat, AMissionsEnemyIsNotShownItsBriefingGoalsOrMessages) {
  for (const int seat : {0, 1}) {
    outpost::Setup setup = chapters().front().setup();
    setup.players[1].control = Control::human;
    OutpostRun run(setup);
    SmallScreenUser user;
    View view(run, {.texts = user.app->texts(),
                    .sounds = user.app->sounds(),
                    .storage = user.outside.storage,
                    .seats = {seat}});
    view.resize({0, 0, 1280, 720});
    EXPECT_EQ(view.hud().is_briefing(), seat == 0);
    run.advance(24);
    gfx::Canvas canvas(user.outside);
    canvas.begin(320, 180, 0.25);
    view.draw(canvas, 1);
    for (const char* id : {"goals", "next_message"})
      EXPECT_EQ(view.hud().find(id) != nullptr, seat == 0) << id;
  }
}

// One way of a network. A message arrives 150 ms after it is sent.
class Wire {
 public:
  explicit Wire(const double& now) : now_(now) {}

  // The run's commands act after the delay at both ends, and each of its ticks settles one more at the other.
  void start_at(Run& from, int delay) {
    const auto send = [this, &from, delay](Relayed command) {
      command.tick += delay;
      from.expect(command);
      on_the_way_.push_back({now_ + 0.15, command, from.tick() + delay});
      return true;
    };
    const auto settle = [this, &from, delay] {
      on_the_way_.push_back({now_ + 0.15, {}, from.tick() + delay});
    };
    from.set_delay(delay);
    from.join({.send = send, .after_tick = settle});
    settle();
  }

  void deliver(Run& to) {
    for (; !on_the_way_.empty() && on_the_way_.front().arrives <= now_; on_the_way_.pop_front()) {
      to.expect(on_the_way_.front().command);
      to.settle(on_the_way_.front().until);
    }
  }

 private:
  struct Message {
    double arrives = 0;
    Relayed command;
    int until = 0;
  };

  const double& now_;
  std::deque<Message> on_the_way_;
};

struct NoView final : SessionView {
  void animate(double /*seconds*/) override {}
};

TEST(OutpostAnySeat, TwoSessions150MillisecondsApartPlayToTheEndAndAgree) {
  constexpr int delay = 6;
  constexpr double frame_seconds = 0.025;
  const std::string setup = yard_for(1, 2, "human");
  SmallScreenUser person;
  Wire to_person(person.now);
  Wire to_program(person.now);

  const auto far = test::open_as<OutpostRun>(setup);
  far->seat(0, Source::program);
  far->seat(1, Source::connection);
  to_person.start_at(*far, delay);
  NoView no_view;
  Session far_session(*far);
  far_session.show_in(no_view);

  auto& near = test::sit_down<OutpostRun>(person, setup, [&](OutpostRun& run) {
    run.seat(0, Source::connection);
    to_program.start_at(run, delay);
  });
  const auto pass = [&] {
    to_person.deliver(near);
    to_program.deliver(*far);
    far_session.pass(frame_seconds);
    // Time passes with any input, and nothing need be drawn.
    person.app->input({.kind = ui::Input::Kind::key_up, .key = Key::f12}, person.now += frame_seconds);
  };
  const auto pass_until = [&](const auto& is_done) {
    while (!is_done() && person.now < 60) pass();
  };

  pass_until([&] { return near.tick() >= 24; });
  constexpr int soldier = 2;
  constexpr int their_worker = 15;
  read_json(R"({"commands": [{"do": "attack", "units": [15], "x": 26, "y": 18}]})", "line",
            [&](Fields& fields) { far->read_commands(fields, 0)(); });

  // The click is answered in its own frame, and acts at both ends some ticks later.
  person.press(Key::f2);
  const int sounds = person.outside.sounds_played;
  const int clicked_at = near.tick();
  person.right_click({300, 200});
  EXPECT_GT(person.outside.sounds_played, sounds);
  EXPECT_EQ(near.tick(), clicked_at);
  for (const OutpostRun* end : {&near, far.get()}) EXPECT_TRUE(end->sim().find(soldier)->orders.empty());
  pass_until([&] { return near.sim().find(soldier)->is_ordered_to(Verb::move); });
  EXPECT_EQ(near.tick(), clicked_at + delay + 1);
  pass_until([&] { return far->tick() > clicked_at + delay; });
  EXPECT_TRUE(far->sim().find(soldier)->is_ordered_to(Verb::move));
  EXPECT_TRUE(near.sim().find(their_worker)->is_ordered_to(Verb::attack));

  // A view of the same size tells where the minimap has the enemy's depot.
  const auto copy = test::open_as<OutpostRun>(setup);
  View twin(*copy, {.texts = person.app->texts(),
                    .sounds = person.app->sounds(),
                    .storage = person.outside.storage,
                    .seats = {1}});
  gfx::Canvas canvas(person.outside);
  canvas.begin(320, 180, 0.25);
  twin.resize({0, 0, 1280, 720});
  twin.draw(canvas, 1);
  person.press(Key::a);
  person.click(twin.hud().panel().minimap().point_of({15.5, 7.5}));

  pass_until([&] { return near.over() && far->over(); });
  EXPECT_EQ(near.result(1).status, Status::won);
  EXPECT_EQ(far->result(0).status, Status::lost);
  EXPECT_EQ(near.mark(), far->mark());
  EXPECT_EQ(near.hash(), far->hash());
  EXPECT_NEAR(near.tick() / 24.0, person.now, 0.5) << "the delay should hide the network";
  person.wait(1, 5);
  EXPECT_THAT(person.spoken(), HasSubstr(person.app->texts()("outpost.end.won")));

  const auto again = test::open_as<OutpostRun>(near.replay());
  again->finish_playback();
  EXPECT_EQ(again->hash(), far->hash());
}

TEST(OutpostSlowedBest, IsMarkedAmongTheMissions) {
  SmallScreenUser user;
  user.app->scores().offer(game_info, chapters().front().contest(), 900, true);
  user.app->push(missions_screen(*user.app));
  user.frame();
  EXPECT_THAT(user.spoken(), HasSubstr("Best 900 (slowed)"));
}

}  // namespace
}  // namespace quarters::outpost
