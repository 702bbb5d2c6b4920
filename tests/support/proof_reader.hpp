#pragma once

#include <gmock/gmock.h>

#include <fstream>

#include "gfx/rasterise.hpp"
#include "support/desk_user.hpp"
#include "support/legibility.hpp"
#include "support/slow_build.hpp"

namespace quarters::test {

// Reads what a game shows in the middle of play, which a tour of the screens does not reach. As on that tour,
// SCREENS_FOLDER makes a slow build try everything, and gets a picture of each fault.
class ProofReader : public DeskUser {
 public:
  ProofReader() = default;
  ProofReader(const ProofReader&) = delete;
  ProofReader& operator=(const ProofReader&) = delete;
  // The program writes to the log.
  ~ProofReader() { app.reset(); }

  // Starts the program anew for each. A phone is a touch screen.
  void at_each_size_in_each_language(const std::function<void()>& visit) {
    for (const ui::Language language : {ui::Language::en, ui::Language::zh}) {
      for (const Cell size :
           {Cell{390, 844}, Cell{844, 390}, Cell{1000, 640}, Cell{1280, 720}, Cell{1920, 1080}}) {
        if (is_slow_build && !folder_ && size.x != (language == ui::Language::en ? 390 : 844)) continue;
        outside.has_touch_screen = size.x < 1000;
        relaunch({.language = language, .text_log = &texts_});
        app->resize(size.x, size.y, 1);
        frame();
        pixels_per_unit = app->pixels_per_unit();
        setting_ = format("{}x{}-{}", size.x, size.y, name_of(language));
        visit();
      }
    }
  }

  void expect_legible(const std::string& name) {
    app->redraw();
    const gfx::DrawList& drawing = *app->frame(now);
    const std::vector<std::string> faults = Legibility(*app, drawing, texts_).faults;
    EXPECT_THAT(faults, testing::IsEmpty()) << name << " at " << setting_;
    if (folder_ && !faults.empty())
      std::ofstream(format("{}/{}-{}.png", folder_, name, setting_))
          << gfx::encode_png(gfx::rasterise(drawing));
  }

  // On the screen or in the game's view.
  Vec2 middle_of(const std::string& id) const {
    std::vector<const ui::Surface*> surfaces = app->top().more_widgets();
    surfaces.push_back(app->top().widgets());
    for (const ui::Surface* surface : surfaces) {
      if (const ui::Widget* found = surface->find(id)) return found->area.centre();
    }
    throw std::logic_error("there is no widget " + id);
  }
  void push(const std::string& id) { outside.has_touch_screen ? tap(middle_of(id)) : click(middle_of(id)); }

 private:
  const char* folder_ = std::getenv("SCREENS_FOLDER");
  std::vector<gfx::DrawnText> texts_;
  std::string setting_;
};

}  // namespace quarters::test
