#pragma once

#include "cabinet/cabinet.hpp"
#include "gfx/rasterise.hpp"
#include "host/headless.hpp"

namespace quarters::test {

// A game's view with no shell round it, to compare the pictures that it draws.
class LoneView {
 public:
  LoneView(const Cabinet& game, Run& run, const Run* ghost = nullptr, Comfort settings = {})
      : comfort_(settings),
        view_(game.make_view(run, {.texts = texts_,
                                   .sounds = silence_,
                                   .storage = outside_.host().storage,
                                   .ghost = ghost,
                                   .comfort = comfort_,
                                   .seats = run.own_seats()})) {
    view_->resize({0, 0, 640, 480});
  }

  GameView* operator->() const { return view_.get(); }

  std::string picture() {
    gfx::Canvas canvas(outside_.host().glyphs);
    canvas.begin(320, 240, 0.5);
    view_->draw(canvas, 1);
    return gfx::encode_png(gfx::rasterise(canvas.list()));
  }

 private:
  host::Headless outside_;
  ui::Texts texts_;
  audio::Jukebox silence_;
  Comfort comfort_;
  std::unique_ptr<GameView> view_;
};

}  // namespace quarters::test
