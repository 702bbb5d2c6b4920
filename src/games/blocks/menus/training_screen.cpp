#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"

namespace quarters::blocks {
namespace {

class TrainingScreen final : public Menu {
 public:
  explicit TrainingScreen(AppServices& services) : Menu(services, 860) {}

 private:
  std::string title() const override { return texts()("blocks.mode.drill"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    return ui::button("drill.finesse", texts()("blocks.drill.finesse"),
                      [this] { play(setup_for(Mode::drill)); });
  }
};

}  // namespace

std::unique_ptr<Screen> training_screen(AppServices& services) {
  return std::make_unique<TrainingScreen>(services);
}

}  // namespace quarters::blocks
