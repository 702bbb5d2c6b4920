#include <gtest/gtest.h>

#include "shell/games.hpp"
#include "support/desk_user.hpp"

namespace quarters::test {
namespace {

using ui::Key;

// Presses, drags and types at random.
class Monkey : public DeskUser {
 public:
  explicit Monkey(std::int64_t seed) : random_(seed) {}

  void follow(const std::vector<std::string>& ids) {
    app->resize(1280, 720, 1);
    size_ = {1280, 720};
    frame();
    for (const std::string& id : ids) {
      if (id == "escape") {
        press(Key::escape);
      } else {
        click(id);
      }
      frame(0.001);
    }
  }

  void fool_about(int actions) {
    for (int i = 0; i < actions; ++i) {
      act();
      frame(random_.below(4) == 0 ? 0.05 : 0);
    }
  }

 private:
  Vec2 anywhere() { return {random_.real(-5, size_.x + 5), random_.real(-5, size_.y + 5)}; }

  Key any_key() {
    const int kind = random_.below(8);
    if (kind == 0) return static_cast<Key>(static_cast<int>(Key::pad_south) + random_.below(16));
    if (kind == 1) return static_cast<Key>(static_cast<int>(Key::right) + random_.below(4));
    return static_cast<Key>(4 + random_.below(76));
  }

  static void collect(const ui::Widget& widget, std::vector<Vec2>& middles) {
    if (widget.action && widget.id != "back" && widget.id != "leave") middles.push_back(widget.area.centre());
    for (const ui::Widget& child : widget.children) collect(child, middles);
  }

  void press_a_button() {
    std::vector<Vec2> middles{anywhere()};
    if (app->top().widgets()) collect(app->top().widgets()->root(), middles);
    poke(Kind::pointer_down,
         middles[static_cast<std::size_t>(random_.below(static_cast<int>(middles.size())))]);
    poke(Kind::pointer_up, last_);
  }

  // With no frame after it, as when several come at once.
  void poke(Kind kind, Vec2 at, ui::Button button = ui::Button::left) {
    last_ = at;
    app->input({.kind = kind,
                .at = at,
                .button = button,
                .touch = size_.x < 1000,
                .clicks = 1 + random_.below(2),
                .wheel = random_.real(-3, 3)},
               now);
  }

  void act() {
    const int choice = random_.below(40);
    const auto button = static_cast<ui::Button>(random_.below(3));
    if (choice < 12) return press_a_button();
    if (choice < 22) {
      const Key key = any_key();
      app->input({.key = key, .shift = random_.below(6) == 0, .control = random_.below(6) == 0}, now);
      if (choice < 20) app->input({.kind = Kind::key_up, .key = key}, now);
    } else if (choice < 32) {
      poke(Kind::pointer_down, anywhere(), button);
      poke(Kind::pointer_move, anywhere());
      if (choice < 30) poke(Kind::pointer_up, last_, button);
    } else if (choice < 37) {
      poke(std::array{Kind::wheel, Kind::wheel, Kind::pointer_up, Kind::pointer_leave, Kind::focus_lost}.at(
               static_cast<std::size_t>(choice - 32)),
           anywhere());
    } else if (choice < 39) {
      app->input({.kind = Kind::typed, .text = choice == 37 ? "-1e9" : "{墙}</"}, now);
    } else {
      size_ = random_.below(2) == 0 ? Vec2{390, 844} : Vec2{844, 390};
      app->resize(round_to_int(size_.x), round_to_int(size_.y), 1);
    }
  }

  Random random_;
  Vec2 size_{1280, 720};
  Vec2 last_;
};

// The clicks that lead from the menu to each screen.
std::vector<std::vector<std::string>> ways_to_every_screen() {
  std::vector<std::vector<std::string>> ways{{}, {"settings"}};
  for (const Cabinet& game : shell::cabinets()) {
    const std::string play = game.name() + ".play";
    ways.insert(ways.end(), {{play},
                             {play, "escape", "share"},
                             {game.name() + ".replays"},
                             {game.name() + ".replays", "replay.0", "deck.on", "deck.on", "deck.back"}});
    if (!game.bindings.empty()) ways.push_back({"settings", "keys." + game.name()});
    for (const MenuEntry& entry : game.entries)
      ways.push_back({format("{}.entry.{}", game.name(), entry.label)});
    for (const MenuEntry& entry : game.pause_entries)
      ways.push_back({play, "escape", std::string(entry.label)});
  }
  return ways;
}

int from_environment(const char* name, int usual) {
  const char* value = std::getenv(name);
  return value ? std::stoi(value) : usual;
}

TEST(Monkey, RandomInputOnEveryScreenHarmsNothingAndStoresOnlyWhatOpensAgain) {
  Monkey monkey(from_environment("MONKEY_SEED", 1));
  for (const Cabinet& game : shell::cabinets()) {
    const auto run = open_run(starters(), game.name(), "setup").run;
    run->seat_bots();
    run->advance(60);
    monkey.outside.storage.write(format("replays/{}/recent/bot.json", game.name()), run->replay());
  }
  for (const std::vector<std::string>& way : ways_to_every_screen()) {
    SCOPED_TRACE(testing::PrintToString(way));
    monkey.app.reset();
    monkey.outside.storage.remove("settings.json");
    monkey.relaunch({.clock = [] { return std::int64_t{0}; }});
    monkey.follow(way);
    monkey.fool_about(from_environment("MONKEY_ACTIONS", 30));
  }
  monkey.app.reset();
  EXPECT_EQ(monkey.outside.storage.list("damaged/"), std::vector<std::string>());
  for (const std::string& name : monkey.outside.storage.list("replays/")) {
    if (!name.ends_with(".json")) continue;
    const auto run = open_replay(starters(), monkey.outside.storage.read(name).value_or(""), name);
    run->finish_playback();
    EXPECT_EQ(run->mismatch(), std::nullopt) << name;
  }
}

}  // namespace
}  // namespace quarters::test
