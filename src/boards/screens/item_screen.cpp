#include "boards/screens/board_panel.hpp"
#include "cabinet/age_text.hpp"
#include "runner/store_names.hpp"
#include "ui/editing/workbench.hpp"

namespace quarters::boards {
namespace {

class ItemScreen final : public BoardPanel {
 public:
  ItemScreen(Access& access, Board board, Item item)
      : BoardPanel(access, std::move(board)), item_(std::move(item)) {}

  Bookmark bookmark() const override {
    return {.is_gallery = true, .game = board().game->name(), .item = is_listed() ? to_json(item_) : ""};
  }

 private:
  bool is_listed() const { return !item_.id.empty(); }
  std::string title() const override { return texts()("gallery.title"); }

  void before_play() override {
    access().note_item(board().contest.board, item_);
    if (is_listed()) access().send_and_forget(count_play(item_.id));
  }

  void keep_copy() {
    const std::string game = board().game->name();
    const std::string folder = format("levels/{}/", game);
    const std::string text = json_of(starters(), board().setup, "link");
    const std::vector<std::string> kept = storage().list(folder);
    const bool is_kept =
        std::any_of(kept.begin(), kept.end(),
                    [&](const std::string& name) { return storage().read(name) == text; }) ||
        storage().write(free_name(storage(), folder + ui::file_stem(board().caption) + ".json"), text);
    storage().make_lasting();
    services().notify(is_kept ? texts()("gallery.kept", texts()(game + ".editor.shelf"))
                              : texts()("notice.not_stored"));
  }

  ui::Widget about() override {
    const Cabinet& game = *board().game;
    ui::Widget side = ui::column(
        {level_picture(board(), is_wide() ? 190 : 160), ui::label(shown_line(board().caption), 20)});
    if (is_listed()) {
      side.add(remark(format("{} · {} · {}", texts()("gallery.by", shown_line(item_.name)),
                             texts()("gallery.plays", ui::grouped_digits(item_.plays)),
                             age_text(texts(), item_.when, services().now()))));
    }
    side.add(play_button());
    const auto play_together = [this] {
      before_play();
      services().play_together(json_of(starters(), board().setup, "link"), board().game->name());
    };
    ui::Widget tools = ui::row({small(ui::button("keep", texts()("gallery.keep"), [this] { keep_copy(); }))});
    if (is_listed())
      tools.add(small(ui::button("copy", texts()("boards.copy"), [this] { copy_link(item_.id); })));
    if (game.seating && board().contest.board.empty())
      tools.add(small(ui::button("together", texts()("menu.together"), play_together)));
    side.add(std::move(tools).gap(6));
    return side;
  }

  Item item_;
};

}  // namespace

std::unique_ptr<BoardPanel> item_screen(Access& access, Board board, Item item) {
  return std::make_unique<ItemScreen>(access, std::move(board), std::move(item));
}

}  // namespace quarters::boards
