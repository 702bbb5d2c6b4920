#include "cabinet/choice_screen.hpp"

#include "cabinet/panel_screen.hpp"

namespace quarters {
namespace {

class ChoiceScreen final : public PanelScreen {
 public:
  ChoiceScreen(Arcade& arcade, const Starter& game, std::string title, std::vector<Choice> choices)
      : PanelScreen(arcade),
        arcade_(arcade),
        game_(game),
        title_(std::move(title)),
        choices_(std::move(choices)) {}

  void appear() override {
    bests_.clear();
    for (const Choice& choice : choices_) {
      const auto run = open_run(std::span(&game_, 1), choice.setup, choice.name).run;
      bests_.push_back(best_text(arcade_.texts(), arcade_.scores(), *run));
    }
  }

 private:
  std::string title() const override { return title_; }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    ui::Widget list = ui::column().gap(8);
    for (std::size_t index = 0; index < choices_.size(); ++index) list.add(choice_row(index));
    return list;
  }

  ui::Widget choice_row(std::size_t index) {
    const Choice& choice = choices_[index];
    return ui::row({ui::column({ui::label(choice.name, 18), ui::label(choice.detail, 13).color(ui::dim_ink)})
                        .grow(),
                    ui::label(bests_[index], 14).color(ui::gold).align(gfx::Align::right)})
        .gap(12)
        .padding(16, 9)
        .painted(ui::paint_button)
        .on_press(format("choice.{}", index), [this, &choice] { arcade_.play(choice.setup, choice.name); });
  }

  Arcade& arcade_;
  Starter game_;
  std::string title_;
  std::vector<Choice> choices_;
  std::vector<std::string> bests_;
};

}  // namespace

std::unique_ptr<Screen> choice_screen(Arcade& arcade, const Starter& game, std::string title,
                                      std::vector<Choice> choices) {
  return std::make_unique<ChoiceScreen>(arcade, game, std::move(title), std::move(choices));
}

}  // namespace quarters
