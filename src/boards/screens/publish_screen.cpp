#include "boards/screens/board_panel.hpp"
#include "boards/screens/sending_panel.hpp"
#include "boards/screens/wins.hpp"
#include "core/error_rows.hpp"
#include "core/text.hpp"
#include "runner/link.hpp"

namespace quarters::boards {
namespace {

class PublishScreen final : public SendingPanel {
 public:
  PublishScreen(Access& access, std::string setup, std::unique_ptr<Run> level)
      : SendingPanel(access, Signed::yes),
        setup_(std::move(setup)),
        level_(std::move(level)),
        board_(Board::of(access, *level_)),
        title_(plain_line(name_in_setup(setup_), longest_title)) {
    access.is_publishing = true;
  }
  ~PublishScreen() override { access().is_publishing = false; }

 private:
  std::string title() const override { return texts()("publish.title"); }
  bool lacks_a_win() const { return needs_a_win(*level_) && win_.replay.empty(); }

  void arrive(bool /*is_first*/) override {
    if (needs_a_win(*level_)) win_ = win_of(storage(), *level_);
    surface().set_focus(lacks_a_win() ? "try" : title_.empty() ? "title" : name().empty() ? "name" : "send");
  }

  void send() override {
    if (title_.empty()) throw RefusalError(Refusal::bad_title);
    // With every default spelled out, it is the same level for everyone.
    const std::string setup = level_->setup_text();
    ask(publish({name(), title_, setup, win_.replay}), [this, setup](const Kept& kept) {
      const Item item{.id = kept.id,
                      .game = board_.game->name(),
                      .title = title_,
                      .name = name(),
                      .setup = link_to_file(setup),
                      .when = services().now(),
                      .own = true};
      confirm_name();
      std::unique_ptr<Screen> published = item_screen(access(), Board::of(access(), item), item);
      services().pop();
      services().push(std::move(published));
      services().notify(texts()("publish.done"));
    });
  }

  ui::Widget contents() override {
    const gfx::Color color = board_.game->color;
    ui::Widget what = ui::column({level_picture(board_, area().height < 700 ? 90 : 140)}).gap(10);
    if (lacks_a_win()) {
      const auto try_it = [this] { services().try_out(setup_, board_.game->name(), nullptr); };
      what.add(
          ui::label(texts()(win_.is_outdated ? "publish.changed" : "publish.no_win"), 15).color(ui::gold));
      what.add(ui::bright_button("try", texts()("publish.try"), color, try_it));
      return what;
    }
    what.add(ui::label(
        texts()(needs_a_win(*level_) ? "publish.about_level" : "publish.about_map", short_address(server())),
        14));
    what.add(labelled_field("title", texts()("publish.item_title"), title_, [this](const std::string& typed) {
      if (!is_waiting()) title_ = plain_line(typed, longest_title);
    }));
    return form(std::move(what), "publish.title", color);
  }

  std::string setup_;
  std::unique_ptr<Run> level_;
  Board board_;
  std::string title_;
  Win win_;
};

}  // namespace

bool can_publish(std::string_view json) try {
  // A replay may be long to read.
  if (json.starts_with("{\"replay\"")) return false;
  const Opened opened = open_run(starters(), json, "setup");
  return !opened.is_replay && suits_gallery(*opened.run);
} catch (const InputError&) {
  return false;
}

std::unique_ptr<Screen> publish_screen(Access& access, std::string setup) {
  Opened opened = open_run(starters(), setup, "setup");
  if (opened.is_replay || !suits_gallery(*opened.run)) throw InputError(errors::server_not_for_gallery());
  return std::make_unique<PublishScreen>(access, std::move(setup), std::move(opened.run));
}

}  // namespace quarters::boards
