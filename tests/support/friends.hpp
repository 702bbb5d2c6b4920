#pragma once

#include "support/desk_user.hpp"
#include "support/simulated_network.hpp"

namespace quarters::test {

// People at their own copies of the whole program, and a simulated server between them.
class Friends {
 public:
  struct Friend : DeskUser {
    SimulatedServer::Way* way = nullptr;
  };

  Friend& add(double delay = 0.02) {
    Friend& added = all.emplace_back();
    added.way = &server.new_way(delay);
    added.now = server.now;
    added.outside.page_address = "https://games.example/";
    relaunch(added);
    return added;
  }

  static void relaunch(Friend& one) {
    one.relaunch({.network = one.way});
    one.frame();
  }

  // Nothing is drawn until the end, which is quicker.
  void pass(double seconds, double step = 0.05) {
    for (const double end = server.now + seconds; server.now < end;) {
      server.pass(step);
      for (Friend& one : all)
        one.app->input({.kind = ui::Input::Kind::key_up, .key = ui::Key::f12}, one.now = server.now);
    }
    for (Friend& one : all) one.frame();
  }

  // The first makes a room from that game's card, and the others open its link.
  void gather(const std::string& game) {
    Friend& host = all.front();
    host.click(game + ".together");
    host.type("name", "Ada");
    host.click("make");
    pass(0.5);
    host.click("copy");
    for (Friend& one : all) {
      if (&one != &host) one.open(host.outside.clipboard);
    }
    pass(0.5);
  }

  // Everyone gets ready, the host starts, and the count passes.
  void start() {
    for (Friend& one : all) {
      if (&one != &all.front()) one.click("go");
    }
    pass(0.3);
    all.front().click("go");
    pass(3.5);
  }

  SimulatedServer server{{.qr_rows = [](const std::string& /*text*/) {
    return std::vector<std::string>(29, std::string(29, '#'));
  }}};
  std::deque<Friend> all;
};

}  // namespace quarters::test
