#pragma once

#include "cabinet/cabinet.hpp"
#include "cabinet/panel_screen.hpp"
#include "games/blocks/play/preferences.hpp"
#include "games/blocks/play/theme.hpp"

namespace quarters::blocks {

inline constexpr gfx::Color violet = gfx::rgb(0xc07bff);

// What the game's screens share: the player's preferences and theme, and a grid of cards.
class Menu : public PanelScreen {
 public:
  Menu(AppServices& services, double width) : PanelScreen(services, width) {}

  void appear() override;
  void draw(gfx::Canvas& canvas) override;

 protected:
  host::Storage& storage() const { return services().host().storage; }
  const Theme& theme() const { return theme_; }
  const Preferences& preferences() const { return preferences_; }
  // Stores them at once.
  void prefer(const Preferences& preferences);
  // Tells the player if it is false, and returns it.
  bool expect_stored(bool is_stored) const;

  // The mode under the rules and level that the player has chosen, as far as those apply to it.
  Setup setup_for(Mode mode) const;
  std::optional<std::int64_t> best_of(const Setup& setup) const;
  // Plays the setup, with a fresh seed for each try.
  void play(const Setup& setup) const;

  // Two need a keyboard or pads, and room for their wells side by side.
  bool can_seat_a_friend() const { return !texts().is_touch() && area().width >= 600; }

  // Lays the cards out in rows of as many as fit.
  ui::Widget grid(std::vector<ui::Widget> cards, double least_width) const;

 private:
  Preferences preferences_;
  Theme theme_;
  ui::Language language_ = ui::Language::en;
};

// Rows of letters on the floor of a well of that theme.
ui::Widget thumbnail(const Theme& theme, std::vector<std::string> rows);

// A star if it has been earned, and its socket if not.
ui::Widget star_mark(bool is_earned, std::string spoken);

}  // namespace quarters::blocks
