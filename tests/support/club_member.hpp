#pragma once

#include <gmock/gmock.h>

#include "cabinet/fair_play.hpp"
#include "runner/link.hpp"
#include "runner/server_keys.hpp"
#include "support/desk_user.hpp"
#include "support/scripted_http.hpp"

namespace quarters::test {

inline constexpr const char* club = "https://club.example/";
inline constexpr const char* an_id = "Kd8a1xQp0ZbT";
inline constexpr const char* meadow = R"({"game": "tether", "name": "Meadow", "shapes": []})";

// A player whose server says what the test likes.
class Member : public DeskUser {
 public:
  explicit Member(const char* served_by = club) {
    http.served_by = outside.page_address = served_by;
    start();
  }
  Member(const Member&) = delete;
  ~Member() { app.reset(); }

  void start() {
    relaunch({.http = &http, .clock = [] { return std::int64_t{1'801'353'600}; }});
    frame();
  }
  void choose(const std::vector<std::string>& ids) {
    for (const std::string& id : ids) click(id);
  }
  void go_home() {
    while (app->depth() > 0) app->go_up();
    frame();
  }
  template <class Body>
  void hear(const Body& body) {
    http.answer(body);
    wait(0.1);
  }
  void hear(boards::Refusal why) {
    http.refuse(why);
    frame();
  }
  void hear(const host::HttpAnswer& answer) {
    http.end_with(answer);
    frame();
  }
  const host::HttpRequest& asked() const { return http.requests.back(); }
  std::optional<ServerKey> key() { return ServerKeys(outside.storage).find(club); }

  void crash() {
    press(ui::Key::space);
    wait(4, 5);
  }
  void win_the_level() {
    click(Vec2{230, 368});
    move({1050, 368});
    wait(3, 5);
    ASSERT_EQ(app->top().run()->result().status, Status::won);
  }
  void send_a_daily_as(const std::string& name) {
    click("flap.daily");
    crash();
    click("send");
    type("name", name);
    click("send");
    hear(boards::Placing{.rank = 1, .improved = true, .total = 1});
    go_home();
  }
  std::string backup(const std::string& button) {
    outside.files.clear();
    choose({"settings", "export"});
    EXPECT_THAT(spoken(), testing::HasSubstr("The backup holds your secrets"));
    click(button);
    go_home();
    return outside.files.begin()->second;
  }
  void receive(const std::string& text) {
    app->receive({"clipboard", text});
    frame();
  }

  ScriptedHttp http;
};

// The bot's flight on that day's course.
inline std::string flight_of(const std::string& date, int ticks) {
  const auto run = open_run(starters(), "flap", "setup", daily_seeding(date)).run;
  run->seat_bots();
  run->advance(ticks);
  return link_to(run->replay());
}

inline boards::Entry entry(int rank, std::string name, bool own = false) {
  return {
      .rank = rank, .name = std::move(name), .score = 100 - rank, .id = format("{:012}", rank), .own = own};
}

inline boards::Item item_of(const std::string& setup) {
  return {.id = an_id, .game = "tether", .title = "Green", .name = "Bo", .setup = link_to_file(setup)};
}

}  // namespace quarters::test
