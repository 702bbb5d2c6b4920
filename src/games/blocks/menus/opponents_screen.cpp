#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/play/wording.hpp"

namespace quarters::blocks {
namespace {

class OpponentsScreen final : public Menu {
 public:
  explicit OpponentsScreen(AppServices& services) : Menu(services, 660) {}

  void appear() override {
    Menu::appear();
    for (int strength = 1; strength <= strongest; ++strength)
      is_beaten_[static_cast<std::size_t>(strength)] = best_of(against(strength)).has_value();
  }

 private:
  std::string title() const override { return mode_name(Mode::versus, texts()); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    std::vector cards{card(1), card(2), card(3), card(4), card(5)};
    if (can_seat_a_friend()) cards.push_back(card(0));
    return grid(std::move(cards), 300);
  }

  Setup against(int strength) const {
    Setup setup = setup_for(Mode::versus);
    setup.seats[1] = strength;
    return setup;
  }

  // A staircase with a step for each strength.
  static std::vector<std::string> steps_of(int strength) {
    if (strength == 0) return {".J.L.", ".J.L.", "JJ.LL"};
    std::vector<std::string> rows(strongest, std::string(strongest, Well::empty));
    for (std::size_t x = 0; x < static_cast<std::size_t>(strength); ++x) {
      for (std::size_t height = 0; height <= x; ++height) rows[rows.size() - 1 - height][x] = "ISOLZTJI"[x];
    }
    return rows;
  }

  ui::Widget card(int strength) {
    const std::string detail =
        strength == 0
            ? texts()("blocks.friend.about")
            : texts()("blocks.strength.about", 1.0 * Sim::info.ticks_per_second / ticks_per_piece(strength));
    return ui::row({thumbnail(theme(), steps_of(strength)).width(54).height(54),
                    ui::column({ui::label(texts()(format("blocks.strength.{}", strength)), 18).grow(),
                                ui::label(detail, 13).color(ui::dim_ink).grow()})
                        .width(100)
                        .grow(),
                    star_mark(is_beaten_[static_cast<std::size_t>(strength)], texts()("blocks.beaten"))})
        .gap(12)
        .padding(10, 10)
        .painted(ui::paint_button)
        .on_press(format("opponent.{}", strength), [this, strength] { play(against(strength)); });
  }

  std::array<bool, strongest + 1> is_beaten_{};
};

}  // namespace

std::unique_ptr<Screen> opponents_screen(AppServices& services) {
  return std::make_unique<OpponentsScreen>(services);
}

}  // namespace quarters::blocks
