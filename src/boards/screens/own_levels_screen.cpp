#include "boards/screens/own_levels_screen.hpp"

#include "boards/screens/screens.hpp"
#include "boards/screens/wins.hpp"
#include "boards/screens/wording.hpp"
#include "cabinet/panel_screen.hpp"

namespace quarters::boards {
namespace {

class OwnLevelsScreen final : public PanelScreen {
 public:
  explicit OwnLevelsScreen(Access& access) : PanelScreen(access.services(), 620), access_(access) {}

  void appear() override {
    levels_.clear();
    for (const Cabinet& game : access_.games()) {
      for (const std::string& file : storage().list(format("levels/{}/", game.name())))
        levels_.push_back({&game, file, name_in_setup(storage().read(file).value_or(""))});
    }
  }

 private:
  struct Level {
    const Cabinet* game = nullptr;
    std::string file;
    std::string name;
  };

  host::Storage& storage() const { return services().host().storage; }
  std::string title() const override { return texts()("publish.title"); }

  void publish(const Level& level) try {
    services().push(publish_screen(access_, with_first_version(storage().read(level.file).value_or(""))));
  } catch (const InputError& error) {
    services().notify(texts()("publish.cannot", texts()(error.phrase())));
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    ui::Widget list =
        ui::column({remark(texts()(levels_.empty() ? "publish.none_saved" : "publish.choose"))});
    for (const Level& level : levels_) {
      const std::string details = format("{} · {}", texts()(level.game->name() + ".title"),
                                         level.file.substr(level.file.rfind('/') + 1));
      list.add(
          ui::column({ui::label(level.name.empty() ? texts()("editor.untitled") : shown_line(level.name)),
                      remark(details).text_size(12)})
              .padding(14, 6)
              .painted(ui::paint_button)
              .on_press(level.file, [this, level] { publish(level); }));
    }
    return std::move(list).gap(6);
  }

  Access& access_;
  std::vector<Level> levels_;
};

}  // namespace

std::unique_ptr<Screen> own_levels_screen(Access& access) {
  return std::make_unique<OwnLevelsScreen>(access);
}

}  // namespace quarters::boards
