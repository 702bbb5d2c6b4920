#include "cabinet/surface_screen.hpp"
#include "core/file_kind.hpp"
#include "runner/address.hpp"
#include "runner/link.hpp"
#include "shell/games.hpp"
#include "shell/together/chat_box.hpp"
#include "shell/together/direct/parts.hpp"
#include "shell/together/direct/screens.hpp"
#include "shell/together/profile.hpp"
#include "shell/together/screens.hpp"
#include "shell/together/seat_rows.hpp"

namespace quarters::shell {
namespace {

// Dark on light and with a margin, as readers expect.
ui::Widget qr_picture(const std::vector<std::string>& rows) {
  return ui::picture([&rows](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    const Rect whole = ui::fitted({1, 1}, area);
    const double square = whole.width / (static_cast<double>(rows.size()) + 6);
    canvas.round_rect(whole, 6, gfx::white);
    for (std::size_t y = 0; y < rows.size(); ++y) {
      for (std::size_t x = 0; x < std::min(rows[y].size(), rows.size()); ++x) {
        const Vec2 corner =
            whole.top_left() + Vec2{static_cast<double>(x) + 3, static_cast<double>(y) + 3} * square;
        if (rows[y][x] == '#')
          canvas.rect(Rect::between(canvas.snapped(corner), canvas.snapped(corner + Vec2{square, square})),
                      gfx::black);
      }
    }
  });
}

std::string_view reach_of(const std::string& address) {
  if (!public_address(address).empty()) return "together.reach.anyone";
  for (const std::string_view own : {"//localhost", "//127.", "//[::1]"}) {
    if (address.find(own) != std::string::npos) return "together.reach.machine";
  }
  return "together.reach.network";
}

class LobbyScreen final : public SurfaceScreen, public Revisitable {
 public:
  LobbyScreen(App& app, rooms::Guest::Options options, std::string first_setup, Transport transport)
      : SurfaceScreen(app),
        app_(app),
        first_link_(options.link.key.empty() ? "" : options.link.text()),
        stay_(std::make_shared<Stay>(app, std::move(options), std::move(transport))),
        next_(app, *stay_),
        first_setup_(std::move(first_setup)) {
    surface().type_with(app.host().text_entry);
    stay_->on_change = [this] { follow(); };
    app.keep_company(stay_, *this);
  }

  ~LobbyScreen() override {
    stay_->on_change = nullptr;
    stay_->on_setup = nullptr;
    if (!app_.is_closing()) stay_->leave();
  }

  void appear() override {
    stay_->on_setup = nullptr;
    ask_about_leaving(false);
    if (stay_->carrier() && guest().lobby().members.size() <= 1) surface().set_focus("invite");
  }

  void input(const ui::Input& input) override {
    if (input.is_shortcut(ui::Key::v) && stay_->carrier() && !surface().is_typing())
      return app_.host().desk.paste();
    if (input.kind == ui::Input::Kind::focus_lost && stay_->is_direct()) stay_->keep();
    if (!surface().input(input) && input.cancels()) go_back();
  }

  bool close_dialog() override {
    if (!is_asking_ && stay_->cost_of_leaving().empty()) return false;
    ask_about_leaving(!is_asking_);
    return true;
  }

  void draw(gfx::Canvas& canvas) override {
    if (stay_->cost_of_leaving().empty() && is_asking_) ask_about_leaving(false);
    ui::draw_hall(canvas, area());
    ui::Widget page = is_asking_ ? question() : ui::column({heading(), body()}).gap(12).width(body_width());
    surface().show(ui::in_the_middle(ui::panel(std::move(page)).padding(area().width < 500 ? 16 : 24, 18)),
                   area(), canvas);
  }

  bool receive(const host::File& file) override {
    const rooms::Signals signals = rooms::Signals::in(file.bytes);
    if (stay_->carrier() && !signals.empty()) return app_.push(invite_screen(app_, stay_, signals)), true;
    if (stay_->carrier() && file.name == "clipboard" && kind_of_file(file.bytes) == FileKind::words &&
        !is_link(file.bytes))
      return stay_->takes_signals(signals);
    if (!may_choose() || !signals.empty() || rooms::RoomLink::in(file.bytes)) return false;
    next_.choose(file.bytes, file.name);
    return true;
  }

  void animate(double /*seconds*/) override {
    if (stay_->is_cut_off() && !stay_->failure()) {
      const LostSeat lost{first_link_, guest().welcome().token, stay_->has_host_left(), stay_->has_save()};
      return app_.replace_top([&] { return join_screen(app_, lost); });
    }
    if (!stay_->failure()) return;
    app_.show_error(*stay_->failure());
    app_.close_from(*this);
  }

  bool moving() const override { return stay_->failure() || stay_->is_cut_off(); }

  Place place() const override {
    const std::string link = stay_->link().empty() ? first_link_ : stay_->link();
    return link.empty() || stay_->carrier()
               ? Place{}
               : Place{.kind = Place::Kind::room, .name = guest().welcome().token, .text = link};
  }

 private:
  rooms::Guest& guest() const { return stay_->guest(); }
  bool may_choose() const { return stay_->is_host() && !guest().lobby().is_playing; }
  const Cabinet* chosen_game() const { return next_.run() ? &cabinet_of(*next_.run()) : nullptr; }
  gfx::Color game_color() const { return chosen_game() ? chosen_game()->color : ui::gold; }
  double body_width() const { return std::min(stay_->link().empty() ? 360.0 : 960.0, area().width - 68); }

  void go_back() {
    if (!close_dialog()) app_.pop();
  }

  void ask_about_leaving(bool is_asking) {
    is_asking_ = is_asking;
    surface().set_focus(is_asking ? "stay" : "go");
  }

  ui::Widget question() {
    return ui::column({ui::label(texts()(stay_->cost_of_leaving()), 16).centred(),
                       ui::bright_button("stay", texts()("together.stay"), game_color(),
                                         [this] { ask_about_leaving(false); }),
                       ui::button("leave", texts()("play.leave"), [this] { app_.pop(); }).deliberate()})
        .gap(10)
        .width(300);
  }

  void follow() {
    app_.redraw();
    // Results that are on screen can still be read and shared.
    if (stay_->is_cut_off() && guest().game() && guest().game()->has_ended()) return;
    if (stay_->failure() || stay_->is_cut_off()) return app_.close_above(*this);
    next_.follow();
    if (may_choose() && !first_setup_.empty())
      app_.attempt([&] { next_.choose(std::exchange(first_setup_, ""), "setup"); });
    if (guest().game() && std::exchange(shown_game_, guest().game()->number()) != guest().game()->number())
      show_game();
  }

  void show_game() {
    app_.close_above(*this);
    app_.push(online_screen(app_, stay_, [this] { app_.close_from(*this); }));
  }

  // Whatever that screen would play becomes the room's game.
  void pick_on(const Cabinet& game, const MenuEntry& entry) {
    app_.push(entry.open(app_));
    stay_->on_setup = [this](std::string_view text, std::string_view source) {
      next_.choose(text, source);
      app_.close_above(*this);
    };
    app_.notify(texts()("together.picking", texts()(game.name() + ".title")));
  }

  static ui::Widget compact(ui::Widget button) {
    return std::move(button).text_size(14).one_line().padding(6, 0).width(40).grow();
  }

  ui::Widget choices(const Cabinet* chosen) {
    ui::Widget games = ui::row().gap(6);
    for (const Cabinet& game : cabinets()) {
      const auto choose = [this, &game] { next_.choose(game.name(), game.name()); };
      games.add(compact(ui::option_button("game." + game.name(), texts()(game.name() + ".title"),
                                          &game == chosen, game.color, choose)));
    }
    if (!chosen) return games;
    ui::Widget entries = ui::row().gap(6);
    for (const MenuEntry& entry : chosen->entries) {
      if (entry.leads_to_a_game)
        entries.add(compact(ui::button(format("pick.{}", entry.label), texts()(entry.label),
                                       [this, chosen, &entry] { pick_on(*chosen, entry); })));
    }
    if (chosen->saves)
      entries.add(compact(
          ui::button("pick.save", texts()("together.last_save"), [this, chosen] { choose_save(*chosen); })));
    return ui::column({std::move(games), std::move(entries)}).gap(6);
  }

  void choose_save(const Cabinet& game) {
    const Library library(app_.host().storage, game.name());
    const std::optional<Card> save = library.save_to_continue();
    save ? next_.choose(library.replay(save->name).value_or(""), save->name)
         : app_.notify(texts()("notice.no_save"));
  }

  ui::Widget heading() {
    const Cabinet* game = chosen_game();
    const Run* run = next_.run();
    std::string caption = texts()("together.no_game");
    if (stay_->link().empty()) caption = stay_->is_direct() ? "" : stay_->address();
    if (game) caption = caption_of(*game, *run, texts());
    if (run && run->tick() > 0) caption += " · " + ui::clock_text(run->tick() / run->info().ticks_per_second);
    const std::string title = texts()(game ? game->name() + ".title" : "together.room");
    return ui::row({ui::column({ui::label(title, 26).color(gfx::lighter(game_color(), 0.3)),
                                ui::label(std::move(caption), 15).color(ui::dim_ink)})
                        .width(100)
                        .grow(),
                    ui::column({ui::button("back", texts()("play.leave"), [this] { go_back(); })})})
        .gap(12);
  }

  ui::Widget game_part(double width) {
    ui::Widget part = ui::column().gap(10).width(width);
    if (may_choose()) part.add(choices(chosen_game()));
    part.add(seat_rows(app_, *stay_, next_, width));
    return part;
  }

  // It holds the focus in the place of the button that is to come, or an early Enter would press "Leave".
  ui::Widget waiting_note(std::string_view key) const {
    return ui::label(texts()(key), 15).centred().color(ui::dim_ink).on_press("go", [] {});
  }

  ui::Widget actions() {
    const gfx::Color color = game_color();
    const rooms::MemberInfo* own = stay_->own_member();
    const auto note = [&](std::string_view key) {
      return ui::label(texts()(key), 13).centred().color(ui::dim_ink);
    };
    if (!stay_->connection_trouble().empty()) return waiting_note(stay_->connection_trouble());
    if (!own) return waiting_note("together.reconnecting");
    if (guest().lobby().is_playing)
      return ui::bright_button("go", texts()("together.to_game"), color, [this] {
        if (guest().game()) show_game();
      });
    const std::string_view awaited = stay_->what_is_awaited();
    ui::Widget row = ui::row().gap(6);
    if (stay_->is_host()) {
      const auto start = [this, awaited] {
        awaited.empty() ? guest().send(rooms::Begin{}) : app_.notify(texts()(awaited));
      };
      row.add(ui::option_button("go", texts()("together.start"), awaited.empty(), color, start).grow());
    } else if (own->seat) {
      const auto toggle = [this, sit = rooms::Sit{own->seat, !own->is_ready}] { guest().send(sit); };
      row.add(ui::option_button("go", texts()(own->is_ready ? "together.unready" : "together.ready"),
                                !own->is_ready, color, toggle)
                  .grow());
    } else {
      row.add(waiting_note(own->only_watches ? "together.watches" : "together.waits").grow());
    }
    if (own->seat) {
      row.add(ui::button("stand", texts()("together.only_watch"), [this] {
                guest().send(rooms::Sit{});
              }).text_size(14));
    } else if (own->only_watches && !guest().welcome().key.empty()) {
      row.add(
          ui::button("sit", texts()("together.play_too"), [this] { guest().send(rooms::Sit{0}); }).grow());
    }
    return ui::column({std::move(row), note(awaited.empty() ? (stay_->is_host() ? "together.all_ready"
                                                                                : "together.awaits_host")
                                                            : awaited)})
        .gap(6);
  }

  ui::Widget copy_button(const std::string& id, std::string link) {
    return compact(ui::button(id, texts()("together." + id), [this, link = std::move(link)] {
      app_.host().desk.copy(link);
      app_.notify(texts()("together.copied"));
    }));
  }

  ui::Widget invitations_part() {
    if (!stay_->carrier()) return small_print(texts()("direct.carried_there"));
    const auto invite = [this] { app_.push(invite_screen(app_, stay_)); };
    ui::Widget buttons =
        ui::row({compact(ui::option_button("invite", texts()("direct.invite"),
                                           guest().lobby().members.size() == 1, ui::gold, invite))})
            .gap(6);
    const auto all = stay_->carrier()->invitations();
    if (std::any_of(all.begin(), all.end(), [](const auto* each) { return each->is_open(); }))
      buttons.add(compact(
          ui::button("paste_code", texts()("direct.paste_code"), [this] { app_.host().desk.paste(); })));
    return ui::column({std::move(buttons), small_print(texts()("direct.carried_here"))}).gap(8);
  }

  ui::Widget link_part() {
    if (stay_->is_direct()) return invitations_part();
    const bool is_spectator = guest().welcome().key.empty();
    ui::Widget words = ui::column({ui::label(texts()("together.invite"), 18),
                                   ui::label(texts()(reach_of(stay_->address())), 13).color(ui::dim_ink)})
                           .gap(4)
                           .width(100)
                           .grow();
    if (stay_->is_carried_here())
      words.add(ui::label(texts()("together.carried_here"), 13).color(ui::dim_ink));
    const bool is_listed = guest().lobby().is_listed;
    if (is_listed) words.add(ui::label(texts()("together.is_listed"), 13).color(ui::gold));
    ui::Widget top = ui::row({std::move(words)}).gap(12);
    if (!stay_->qr_rows().empty())
      top.add(qr_picture(stay_->qr_rows()).width(132).height(132).named(texts()("together.qr_code")));
    ui::Widget copies = ui::row().gap(6);
    if (!is_spectator) copies.add(copy_button("copy", stay_->link()));
    copies.add(copy_button("copy_watch", stay_->watch_link()));
    if (stay_->is_host())
      copies.add(compact(ui::button("list", texts()(is_listed ? "together.unlist" : "together.list"),
                                    [this, is_listed] { guest().send(rooms::Publish{!is_listed}); })));
    // A field, so that it can be selected where the clipboard is denied.
    ui::Widget link = ui::text_field("link", stay_->link(), [](const std::string& /*typed*/) {})
                          .text_size(12)
                          .color(ui::gold)
                          .named(texts()("together.link"));
    return ui::column({std::move(copies), std::move(top), std::move(link)}).gap(8);
  }

  ui::Widget name_row() {
    const auto rename = [this](const std::string& typed) {
      Profile profile = Profile::load(app_.host().storage);
      profile.name = utf8_of(code_points(trimmed(typed)).substr(0, rooms::longest_name));
      app_.expect_stored(profile.save(app_.host().storage));
      guest().send(rooms::Rename{profile.name});
    };
    const std::string name = texts()("together.name");
    const rooms::MemberInfo* own = stay_->own_member();
    return ui::row(
               {ui::label(name, 14).color(ui::dim_ink),
                ui::text_field("name", own ? own->name : "", rename).named(name).width(60).height(36).grow()})
        .gap(10);
  }

  // What starts the game comes first, so that it is in sight however many have come.
  ui::Widget body() {
    if (stay_->link().empty()) return waiting_note("together.connecting");
    const double width = body_width();
    // With no server, nothing can happen until the host has invited someone.
    if (width < 680 && stay_->carrier())
      return ui::column({actions(), link_part(), name_row(), game_part(width), chat_box(texts(), *stay_, 3)})
          .gap(10);
    if (width < 680)
      return ui::column({actions(), name_row(), game_part(width), link_part(), chat_box(texts(), *stay_, 3)})
          .gap(10);
    constexpr double gap = 24;
    const double side = std::max(0.38 * width, 300.0);
    ui::Widget players = game_part(width - side - gap);
    players.add(chat_box(texts(), *stay_, 3).grow());
    return ui::row({std::move(players), ui::column({actions(), name_row(), link_part()}).gap(10).width(side)})
        .gap(gap);
  }

  App& app_;
  std::string first_link_;
  std::shared_ptr<Stay> stay_;
  NextGame next_;
  std::string first_setup_;
  int shown_game_ = 0;
  bool is_asking_ = false;
};

}  // namespace

std::unique_ptr<Screen> lobby_at(App& app, rooms::Guest::Options options, Transport transport) {
  options = Profile::load(app.host().storage).filled_in(std::move(options));
  return std::make_unique<LobbyScreen>(app, std::move(options), "", std::move(transport));
}

std::unique_ptr<Screen> new_lobby(App& app, const rooms::RoomLink& server, std::string setup,
                                  Transport transport) {
  return std::make_unique<LobbyScreen>(
      app, rooms::Guest::Options{.link = server, .name = Profile::load(app.host().storage).name},
      std::move(setup), std::move(transport));
}

}  // namespace quarters::shell
