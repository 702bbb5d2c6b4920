#pragma once

#include <gmock/gmock.h>

#include <fstream>

#include "cabinet/scorekeeper.hpp"
#include "gfx/rasterise.hpp"
#include "shell/games.hpp"
#include "support/desk_user.hpp"
#include "support/legibility.hpp"
#include "support/slow_build.hpp"

namespace quarters::test {

inline constexpr std::array<Cell, 5> screen_sizes{
    {{390, 844}, {844, 390}, {1000, 640}, {1280, 720}, {1920, 1080}}};

// Visits screens at five sizes in both languages. With SCREENS_FOLDER set, it leaves a picture there of each
// that has a fault; with SCREENS_ALL too, of every one.
class Tourist : public DeskUser {
 public:
  Tourist() { come_by(nullptr); }

  void come_by(host::Network* network, host::Http* http = nullptr) {
    relaunch({.network = network,
              .http = http,
              .clock = [] { return std::int64_t{1'801'353'600}; },
              .text_log = &texts_});
    frame();
  }

  void go(const std::vector<std::string>& ids) {
    while (app->depth() > 0) app->go_up();
    use_size({1280, 720});
    for (const std::string& id : ids) {
      if (id == "escape") {
        send({.kind = Kind::focus_lost});
      } else {
        click(id);
      }
      settle();
    }
  }

  // The widget `in_sight` must need no scrolling.
  void inspect(const std::string& name, const std::string& in_sight = "") {
    const Cell before = size_;
    for (const ui::Language language : {ui::Language::en, ui::Language::zh}) {
      for (const Cell size : screen_sizes) {
        if (is_slow_build && !std::getenv("SCREENS_FOLDER") &&
            size.x != (language == ui::Language::en ? 390 : 1280))
          continue;
        use_size(size);
        expect_legible(format("{}-{}x{}-{}", name, size.x, size.y, name_of(language)));
        if (in_sight.empty()) continue;
        EXPECT_LT(widget(in_sight)->area.bottom() * pixels_per_unit, size.y) << name << size.x;
        EXPECT_GT(widget(in_sight)->area.y, 0) << name << size.x;
      }
      app->toggle_language();
    }
    use_size(before);
  }

  // Presses each button of the screen, and inspects whatever screen or dialog that brings.
  void explore(const std::vector<std::string>& way) {
    go(way);
    inspect(way.back());
    if (is_slow_build && !std::getenv("SCREENS_FOLDER")) return;
    for (const Cell size : {Cell{1280, 720}, Cell{390, 844}}) {
      use_size(size);
      seen_.insert(layout());
      const int depth = app->depth();
      std::set<std::string> tried;
      for (const std::string& id : buttons()) {
        if (!widget(id) || widget(id)->on_text || id == "language" || !tried.insert(kind_of(id)).second)
          continue;
        click(id);
        settle();
        if (app->depth() >= depth && seen_.insert(layout()).second) inspect(way.back() + "-" + id);
        while (app->depth() > depth) app->go_up();
        app->top().close_dialog();
        if (app->depth() < depth) go(way);
        use_size(size);
      }
    }
  }

  void store_a_replay(const Cabinet& game, Shelf shelf) {
    const auto run = open_run(starters(), game.name(), "setup").run;
    run->seat_bots();
    run->advance(2 * run->info().ticks_per_second);
    Library library(outside.storage, game.name());
    library.keep(card_for(game, *run, app->texts(), library.name_on(shelf, "bot"), app->now()),
                 run->replay());
  }

 private:
  static std::string kind_of(std::string id) {
    std::erase_if(id, [](unsigned char letter) { return std::isdigit(letter) != 0; });
    return id;
  }

  static void collect(const ui::Widget& widget, std::vector<std::string>& ids) {
    if (widget.action) ids.push_back(widget.id);
    for (const ui::Widget& child : widget.children) collect(child, ids);
  }

  std::vector<std::string> buttons() const {
    std::vector<std::string> ids;
    if (app->top().widgets()) collect(app->top().widgets()->root(), ids);
    return ids;
  }

  std::set<std::string> layout() const {
    std::set<std::string> kinds{std::to_string(app->depth())};
    for (const std::string& id : buttons()) kinds.insert(kind_of(id));
    return kinds;
  }

  void settle() {
    app->notify("");
    frame(0.001);
    pixels_per_unit = app->pixels_per_unit();
  }

  void use_size(Cell size) {
    size_ = size;
    app->resize(size.x, size.y, 1);
    // A phone's screens are worded for a finger.
    app->input(
        {.kind = Kind::pointer_up, .at = {-1, -1}, .button = ui::Button::middle, .touch = size.x < 1000},
        now);
    settle();
  }

  void expect_legible(std::string name) {
    app->redraw();
    const gfx::DrawList& drawing = *app->frame(now);
    const std::vector<std::string> faults = Legibility(*app, drawing, texts_).faults;
    for (const std::string& fault : faults) ADD_FAILURE() << name << ": " << fault;
    const char* folder = std::getenv("SCREENS_FOLDER");
    if (!folder || (faults.empty() && !std::getenv("SCREENS_ALL"))) return;
    std::replace(name.begin(), name.end(), '/', '_');
    std::ofstream(format("{}/{}.png", folder, name)) << gfx::encode_png(gfx::rasterise(drawing));
  }

  std::vector<gfx::DrawnText> texts_;
  std::set<std::set<std::string>> seen_;
  Cell size_{1280, 720};
};

}  // namespace quarters::test
