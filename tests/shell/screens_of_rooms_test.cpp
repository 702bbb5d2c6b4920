// The screens of rooms can be read, with a server and with none.

#include <gmock/gmock.h>

#include "rooms/guest/guest.hpp"
#include "rooms/guest/planning.hpp"
#include "runner/drive.hpp"
#include "support/signals.hpp"
#include "support/simulated_browsers.hpp"
#include "support/simulated_network.hpp"
#include "support/tourist.hpp"

namespace quarters::shell {
namespace {

// The tourist makes a room for a game, and so many people are in it.
class ScreensTogether : public testing::TestWithParam<std::pair<std::string, int>>, public test::Tourist {
 protected:
  ScreensTogether() {
    outside.page_address = "https://games.example.org/";
    come_by(&server.new_way(0.02));
  }
  ~ScreensTogether() override { app.reset(); }

  void pass(double seconds) {
    constexpr double step = 0.25;
    for (int left = ceil_to_int(seconds / step); left > 0; --left) {
      server.pass(step);
      for (rooms::Guest& other : others) {
        other.pass(server.now);
        if (other.game() && other.game()->is_current()) other.game()->shown().advance(1000);
      }
      app->input({.kind = Kind::key_up, .key = ui::Key::f12}, now += step);
    }
    frame();
  }

  void invite(int count) {
    constexpr std::array names{"Bo", "Christopher", "小明", "Dana", "Evangeline", "Fyodor", "Gus", "Hana"};
    click("copy");
    for (std::size_t index = 0; std::cmp_less(index, count); ++index)
      others.emplace_back(server.new_way(0.02), starters(),
                          rooms::Guest::Options{.link = rooms::RoomLink::in(outside.clipboard).value(),
                                                .name = names[index % names.size()]},
                          server.now);
    pass(2);
  }

  test::SimulatedServer server{{.qr_rows = [](const std::string& /*text*/) {
    return std::vector<std::string>(29, "## # ###  # ## #  ### # ## ##");
  }}};
  std::list<rooms::Guest> others;
};

TEST_P(ScreensTogether, CanBeRead) {
  const std::string game = GetParam().first;
  const std::string name = format("together-{}-{}", game, GetParam().second);
  go({game + ".together"});
  type("name", "Ada");
  inspect(name + "-entrance");
  click("make");
  pass(2);
  invite(GetParam().second - 1);
  // Whoever asks for a seat that is taken keeps their own.
  for (rooms::Guest& other : others) other.send(rooms::Sit{0, true});
  others.front().send(rooms::Chat{"Good luck, have fun!"});
  pass(1);
  inspect(name + "-lobby", "go");

  click("go");
  pass(4);
  ASSERT_NE(app->top().run(), nullptr);
  inspect(name + "-playing");
  press(ui::Key::enter);
  inspect(name + "-chat");
  app->go_up();
  frame();
  click("pause");
  inspect(name + "-menu");
  click("ask_to_give_up");
  inspect(name + "-giving-up");
  click("give_up");
  for (rooms::Guest& other : others) {
    rooms::OnlineGame& theirs = *other.game();
    if (theirs.plan().style == Style::race) {
      theirs.retire();
    } else if (&other != &others.back()) {
      read_drive_line(theirs.shown(), R"({"commands": [{"do": "forfeit"}]})", "line", theirs.seat())
          .give_commands();
    }
  }
  pass(5);
  ASSERT_NE(widget("again"), nullptr);
  inspect(name + "-results");

  // The room passes to the next in line, and the tourist comes back as a guest.
  click("ask_to_leave");
  pass(1);
  open(outside.clipboard);
  pass(2);
  inspect(name + "-guest", "go");
}

INSTANTIATE_TEST_SUITE_P(Room, ScreensTogether,
                         testing::Values(std::pair("outpost", 2), std::pair("blocks", 16),
                                         std::pair("tether", 2), std::pair("flap", 16)),
                         [](const auto& room) { return room.param.first; });

TEST(ScreensWithNoServer, CanBeRead) {
  test::SimulatedBrowsers browsers;
  test::Tourist tourist;
  tourist.outside.page_address = "https://games.example.org/";
  tourist.come_by(&browsers.add());
  const auto pass = [&](double seconds) {
    for (int step = 0; step < 4; ++step) {
      browsers.pass(seconds / 4);
      tourist.frame(seconds / 4);
    }
  };
  tourist.go({"outpost.together"});
  tourist.inspect("direct-entrance", "host");
  tourist.click("ice");
  tourist.type("addresses", "turn:example.org https://example.org");
  tourist.type("user", "ada");
  tourist.type("password", "wrong");
  tourist.inspect("direct-servers");
  tourist.click("back");
  tourist.click("host");
  pass(1);
  tourist.inspect("direct-lobby", "invite");
  tourist.click("invite");
  pass(1);
  tourist.inspect("direct-invitation", "paste_code");
  rooms::Signal code = test::sample_code();
  code.number = rooms::Signals::in(tourist.widget("copy_invitation.field")->text).sound.at(0).number;
  tourist.app->receive({"clipboard", code.text()});
  pass(15);
  tourist.app->receive({"clipboard", code.text()});
  tourist.inspect("direct-failure");

  tourist.go({});
  rooms::Signal invitation = test::sample_invitation();
  invitation.build = rooms::brief(rooms::build_of(starters()));
  tourist.open(invitation.text());
  tourist.inspect("direct-question", "join");
  tourist.click("join");
  pass(1);
  tourist.inspect("direct-code", "copy_code");
  pass(16 * 60);
  tourist.inspect("direct-gave-up");
  tourist.go({});
  tourist.app->return_to(R"({"places": [{"kind": "room", "text": "direct:#room=a.b"}]})");
  tourist.inspect("direct-cut-off", "paste_invitation");
}

}  // namespace
}  // namespace quarters::shell
