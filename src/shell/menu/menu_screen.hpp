#pragma once

#include <deque>

#include "shell/app.hpp"
#include "shell/data/reminder.hpp"
#include "shell/display/offers.hpp"
#include "shell/menu/poster.hpp"
#include "ui/surface.hpp"

namespace quarters::shell {

// The hall, with a card for each game.
class MenuScreen final : public Screen {
 public:
  explicit MenuScreen(App& app);

  void appear() override { standings_.clear(); }
  void resize(const Rect& area) override { area_ = area; }
  void input(const ui::Input& input) override;
  void animate(double seconds) override;
  void draw(gfx::Canvas& canvas) override;
  bool moving() const override { return true; }
  bool waits() const override { return true; }
  const ui::Surface* widgets() const override { return &surface_; }

 private:
  // What a card says of the store, which is too slow to read for each frame.
  struct Standing {
    Progress progress;
    std::string daily_best;
    bool has_save = false;
  };

  Standing standing_in(const Cabinet& game) const;
  std::size_t cards_across() const;
  bool is_narrow() const { return area_.width / static_cast<double>(cards_across()) < 310; }
  bool is_roomy() const { return area_.width >= 1000 && area_.height >= 620; }
  ui::Widget sign() const;
  ui::Widget switches();
  ui::Widget server_buttons();
  ui::Widget cards();
  ui::Widget card(std::size_t index);
  ui::Widget offer_row(const std::vector<Offer>& offers) const;
  ui::Widget card_buttons(std::size_t index, const ui::Action& play);

  App& app_;
  ui::Surface surface_;
  Rect area_;
  std::deque<Poster> posters_;
  Reminder reminder_;
  std::vector<Standing> standings_;
  bool has_server_ = false;
  // The language and the date that those are for.
  std::pair<ui::Language, std::string> standings_for_;
};

}  // namespace quarters::shell
