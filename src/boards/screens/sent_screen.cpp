#include "boards/screens/sent_screen.hpp"

#include "boards/screens/board.hpp"
#include "boards/screens/server_panel.hpp"
#include "cabinet/age_text.hpp"

namespace quarters::boards {
namespace {

class SentScreen final : public ServerPanel {
 public:
  SentScreen(Access& access, std::string server) : ServerPanel(access, 620, std::move(server)) {}

  bool close_dialog() override { return !std::exchange(doomed_, "").empty(); }

 private:
  struct Line {
    std::string id;
    std::string title;
    std::string details;
    bool is_item = false;
  };

  static constexpr std::size_t page_size = 20;
  // No id is so short.
  static constexpr const char* everything = "all";

  std::string title() const override { return texts()("sent.title"); }

  void load(bool /*is_other_server*/) override {
    doomed_.clear();
    ask(list_own(), [this](Belongings own) {
      own_ = std::move(own);
      lines_.clear();
    });
  }

  Line line_for(const Thing& thing) {
    const Cabinet* game = access().game_named(thing.game);
    const std::string kind = texts()(format("sent.kind.{}", name_of(thing.kind)));
    Line line{thing.id, shown_line(thing.title), kind, thing.kind == Thing::Kind::item};
    if (game && thing.kind == Thing::Kind::entry) {
      const std::optional<Board> board = Board::named(access(), thing.board);
      const std::string caption = board                ? board->caption
                                  : line.title.empty() ? texts()("gallery.title")
                                                       : line.title;
      line.title =
          format("{} · {}", caption, score_text(board ? board->info : game->starter.info, thing.score));
    }
    const std::string game_title = game ? texts()(game->name() + ".title") : shown_line(thing.game);
    if (!line.title.empty()) line.details += " · " + game_title;
    if (line.title.empty()) line.title = game_title;
    if (thing.programs) line.details += " · " + texts()("boards.programs");
    line.details += " · " + age_text(texts(), thing.when, services().now());
    return line;
  }

  void take(const std::string& id) {
    ask(id == everything ? take_back_all() : take_back(id), [this, id](Done) {
      if (std::optional<ServerKey> key = key_used(); key && id == everything) {
        // The name is free again, so the next time is a first time.
        key->name.clear();
        access().keys().confirm(*key, services().now());
      }
      services().notify(texts()("sent.taken_back"));
      load(false);
    });
    doomed_.clear();
  }

  // It takes a second press, since nothing comes back from a server.
  ui::Widget taker(const std::string& id, std::string button_id, std::string_view key,
                   std::string_view really) {
    const bool is_doomed = doomed_ == id;
    const auto press = [this, id, is_doomed] { is_doomed ? take(id) : void(doomed_ = id); };
    return ui::option_button(std::move(button_id), texts()(is_doomed ? really : key), is_doomed, ui::alarm,
                             press)
        .text_size(13)
        .padding(4, 0)
        .deliberate();
  }

  ui::Widget row_of(const Line& line, std::size_t index) {
    ui::Widget words = ui::column({ui::label(line.title, 15), remark(line.details).text_size(12)});
    if (line.is_item && doomed_ == line.id) words.add(remark(texts()("sent.board_goes")).color(ui::gold));
    ui::Widget copy =
        ui::button(format("copy.{}", index), texts()("sent.copy"), [this, id = line.id] { copy_link(id); });
    ui::Widget take = taker(line.id, format("take.{}", index), "sent.take_back", "sent.really");
    take.spoken = format("{}: {}", take.text, line.title);
    return ui::row({std::move(words).width(1).grow(),
                    std::move(copy).text_size(13).padding(2, 0).width(56).named(
                        format("{}: {}", texts()("boards.copy"), line.title)),
                    std::move(take).width(80)})
        .gap(6);
  }

  ui::Widget contents() override {
    const std::string host = short_address(server());
    const std::size_t count = own_ ? own_->things.size() : 0;
    ui::Widget list =
        ui::column({progress(texts()(count == 0 ? "sent.nothing" : "sent.about", host))}).gap(8);
    while (own_ && lines_.size() < std::min(count, shown_))
      lines_.push_back(line_for(own_->things[lines_.size()]));
    for (std::size_t index = 0; index < lines_.size(); ++index) list.add(row_of(lines_[index], index));
    if (shown_ < count)
      list.add(ui::button("more", texts()("menu.more"), [this] { shown_ += page_size; }).text_size(14));
    if (count > 0 || (own_ && !own_->names.empty()))
      list.add(taker(everything, "take_all", "sent.take_all", "sent.really_all"));
    return list;
  }

  std::optional<Belongings> own_;
  std::vector<Line> lines_;
  std::size_t shown_ = page_size;
  // The id of the one whose button has been pressed once.
  std::string doomed_;
};

}  // namespace

std::unique_ptr<Screen> sent_screen(Access& access, std::string server) {
  return std::make_unique<SentScreen>(access, std::move(server));
}

}  // namespace quarters::boards
