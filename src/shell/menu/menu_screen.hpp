#pragma once

#include <deque>

#include "shell/app.hpp"
#include "shell/menu/poster.hpp"
#include "shell/play/offers.hpp"
#include "ui/surface.hpp"

namespace quarters::shell {

// The hall, with a card for each game.
class MenuScreen final : public Screen {
 public:
  explicit MenuScreen(App& app);

  void appear() override { progress_.clear(); }
  void resize(const Rect& area) override { area_ = area; }
  void input(const ui::Input& input) override;
  void animate(double seconds) override;
  void draw(gfx::Canvas& canvas) override;
  bool moving() const override { return true; }
  const ui::Surface* widgets() const override { return &surface_; }

 private:
  bool is_roomy() const { return area_.width >= 1000 && area_.height >= 620; }
  ui::Widget sign() const;
  ui::Widget switches();
  ui::Widget cards();
  ui::Widget card(std::size_t index);
  ui::Widget offer_row(const std::vector<Offer>& offers) const;
  ui::Widget card_buttons(std::size_t index, const ui::Action& play);

  App& app_;
  ui::Surface surface_;
  Rect area_;
  std::deque<Poster> posters_;
  std::vector<Progress> progress_;
  std::vector<bool> has_save_;
  ui::Language progress_language_ = ui::Language::en;
};

}  // namespace quarters::shell
