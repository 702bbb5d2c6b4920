#include "cabinet/panel_screen.hpp"
#include "rooms/guest/planning.hpp"
#include "rooms/guest/room_finder.hpp"
#include "shell/games.hpp"
#include "shell/together/screens.hpp"

namespace quarters::shell {
namespace {

class ListedScreen final : public PanelScreen {
 public:
  ListedScreen(App& app, rooms::RoomLink server)
      : PanelScreen(app, 520), app_(app), server_(std::move(server)), finder_(ask()) {}

  void animate(double seconds) override { finder_->pass(seconds); }
  bool moving() const override { return finder_->is_asking(); }

 private:
  std::string title() const override { return texts()("together.listed"); }

  std::unique_ptr<rooms::RoomFinder> ask() const {
    return std::make_unique<rooms::RoomFinder>(app_.network(), server_, rooms::build_of(starters()));
  }

  ui::Widget room_row(const rooms::ListedRoom& room, std::size_t index) {
    std::string about = texts()("together.people", room.people);
    for (const Cabinet& game : cabinets()) {
      if (game.name() == room.game) about = format("{} · {}", texts()(game.name() + ".title"), about);
    }
    if (room.is_playing) about += " · " + texts()("together.plays");
    const std::string name = room.host.empty() ? texts()("together.room") : room.host;
    const auto join = [this, link = rooms::RoomLink::in(rooms::RoomLink{server_.address, room.key}.text())] {
      link ? app_.push(lobby_at(app_, {{server_.address, link->key}}))
           : app_.notify(texts()("together.not_a_link"));
    };
    return ui::row({ui::column({ui::label(name, 17).one_line(),
                                ui::label(std::move(about), 13).one_line().color(ui::dim_ink)})
                        .width(60)
                        .grow(),
                    ui::button(format("join.{}", index), texts()("together.come_in"), join)
                        .named(texts()("together.join_room_of", name))})
        .gap(10);
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    const auto note = [](std::string words) { return ui::label(std::move(words), 15).color(ui::dim_ink); };
    if (finder_->is_asking()) return note(texts()("together.connecting"));
    ui::Widget page = ui::column().gap(10);
    const std::optional<Phrase>& failure = finder_->failure();
    if (finder_->rooms().empty())
      page.add(note(failure ? texts()(*failure) : texts()("together.none_listed")));
    for (std::size_t index = 0; index < finder_->rooms().size(); ++index)
      page.add(room_row(finder_->rooms()[index], index));
    page.add(ui::button("ask_again", texts()("together.ask_again"), [this] { finder_ = ask(); }));
    return page;
  }

  App& app_;
  rooms::RoomLink server_;
  std::unique_ptr<rooms::RoomFinder> finder_;
};

}  // namespace

std::unique_ptr<Screen> listed_screen(App& app, const rooms::RoomLink& server) {
  return std::make_unique<ListedScreen>(app, server);
}

}  // namespace quarters::shell
