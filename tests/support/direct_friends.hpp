#pragma once

#include "support/desk_user.hpp"
#include "support/simulated_browsers.hpp"

namespace quarters::test {

// People at their own pages, from a static host. The first is the host.
class DirectFriends {
 public:
  struct Friend : DeskUser {
    void paste(const std::string& text) {
      app->receive({"clipboard", text});
      frame();
    }

    SimulatedBrowsers::Browser* browser = nullptr;
  };

  Friend& add() {
    Friend& added = all.emplace_back();
    added.browser = &browsers.add();
    added.now = browsers.now;
    added.outside.page_address = "https://games.example/";
    reload(added);
    return added;
  }

  static void reload(Friend& one) {
    const std::string place = one.app->place();
    one.relaunch({.network = one.browser});
    one.app->keep_in_touch(one.now);
    one.app->return_to(place);
    one.frame();
  }

  // Every page is hidden until the end.
  void pass(double seconds, double step = 0.05) {
    for (const double end = browsers.now + seconds; browsers.now < end;) {
      browsers.pass(step);
      for (Friend& one : all) one.app->keep_in_touch(one.now = browsers.now);
    }
    for (Friend& one : all) one.frame();
  }

  void host(const std::string& game) {
    all.front().click(game + ".together");
    all.front().type("name", "Ada");
    all.front().click("host");
    pass(0.3);
  }

  std::string invitation() {
    Friend& host = all.front();
    host.click(host.widget("another") ? "another" : "invite");
    pass(0.1);
    host.click("copy_invitation");
    return host.outside.clipboard;
  }

  std::string code_of(Friend& one, const std::string& link, const std::string& button = "join") {
    one.app->open_link(link.substr(link.find('#')));
    one.frame();
    one.click(button);
    pass(0.1);
    one.click("copy_code");
    return one.outside.clipboard;
  }

  void bring(Friend& one, const std::string& button = "join") {
    all.front().paste(code_of(one, invitation(), button));
    pass(0.6);
  }

  SimulatedBrowsers browsers;
  std::deque<Friend> all;
};

}  // namespace quarters::test
