#include "cabinet/scorekeeper.hpp"
#include "platform/terminal/room_screen.hpp"
#include "rooms/protocol/limits.hpp"
#include "shell/games.hpp"
#include "shell/together/overlays.hpp"
#include "ui/look.hpp"

namespace quarters::terminal {

std::vector<RoomScreen::Item> RoomScreen::items() const {
  using ui::Key;
  std::vector<Item> items;
  const auto add = [&](std::string_view text, std::string cap, Key key,
                       std::function<void(RoomScreen&)> act) {
    items.push_back({{texts_(text), std::move(cap)}, key, std::move(act)});
  };
  const auto sending = [](rooms::Request request) {
    return [request = std::move(request)](RoomScreen& self) { self.stay_.guest().send(request); };
  };
  const auto turning_to = [](Page page) { return [page](RoomScreen& self) { self.turn_to(page); }; };
  const rooms::MemberInfo* own = stay_.own_member();

  if (page_ == Page::menu) {
    add("play.resume", "P", Key::p, turning_to(Page::game));
    const bool is_paused = stay_.paused_by().has_value();
    if (stay_.may_switch_pause()) {
      add(is_paused ? "together.unpause" : "together.pause", "A", Key::a, [is_paused](RoomScreen& self) {
        self.stay_.guest().send(rooms::Pause{!is_paused});
        self.turn_to(Page::game);
      });
    }
    if (stay_.is_playing() && !game().is_held()) {
      add("together.give_up", "G", Key::g, [](RoomScreen& self) {
        self.stay_.give_up();
        self.turn_to(Page::game);
      });
    }
  } else if (page_ == Page::results) {
    if (game().seat()) {
      add("play.again", "R", Key::r, [](RoomScreen& self) {
        self.stay_.is_ready_for_next = true;
        self.turn_to(Page::lobby);
      });
    }
    add("together.to_lobby", "L", Key::l, turning_to(Page::lobby));
  } else if (own && !stay_.guest().lobby().is_playing) {
    if (stay_.is_host() && (is_other_game() || !next_.run())) {
      add("terminal.room.choose", "B", Key::b, [](RoomScreen& self) {
        self.app_.attempt([&] { self.next_.choose(self.cabinet_.name(), self.cabinet_.name()); });
      });
    } else if (stay_.is_host()) {
      add("together.start", "S", Key::s, sending(rooms::Begin{}));
    } else if (own->seat) {
      add(own->is_ready ? "together.unready" : "together.ready", "R", Key::r,
          sending(rooms::Sit{own->seat, !own->is_ready}));
    }
    if (own->seat) {
      add("together.only_watch", "O", Key::o, sending(rooms::Sit{}));
    } else if (own->only_watches && !is_other_game() && !stay_.guest().welcome().key.empty()) {
      add("together.play_too", "O", Key::o, [](RoomScreen& self) { self.take_seat(); });
    }
  } else if (view_) {
    add("together.to_game", "G", Key::g, turning_to(game().has_ended() ? Page::results : Page::game));
  }
  add("play.leave", "Q", Key::q, [](RoomScreen& self) { self.has_quit_ = true; });
  return items;
}

Panel RoomScreen::lobby_panel() const {
  Panel panel{.title = texts_("together.room")};
  if (!stay_.own_member()) return panel;
  if (const Run* run = next_.run()) {
    const Cabinet& chosen = shell::cabinet_of(*run);
    panel.banner = format("{} · {}", texts_(chosen.name() + ".title"), caption_of(chosen, *run, texts_));
  }
  const std::string_view awaited = stay_.what_is_awaited();
  panel.remarks = {texts_(is_other_game()                    ? "terminal.room.other_game"
                          : stay_.guest().lobby().is_playing ? "together.goes_on"
                          : !awaited.empty()                 ? awaited
                          : stay_.is_host()                  ? "together.all_ready"
                                                             : "together.awaits_host")};
  panel.leaderboard.headings = {"#", texts_("together.name"), "", texts_("together.points")};
  for (const rooms::MemberInfo& member : stay_.guest().lobby().members) {
    panel.leaderboard.rows.push_back(
        {{member.seat ? std::to_string(*member.seat + 1) : "", stay_.name_of(member), stay_.state_of(member),
          std::to_string(stay_.points_of(member.id))},
         &member == stay_.own_member()});
  }
  return panel;
}

Panel RoomScreen::panel() const {
  Panel panel;
  if (page_ == Page::menu) {
    panel = {.title = texts_("together.goes_on")};
    if (stay_.is_playing()) panel.remarks = {texts_("together.leaving_loses")};
    if (view_) panel.facts = view_->controls();
  } else if (page_ == Page::results && view_) {
    Epilogue epilogue = view_->epilogue();
    if (game().plan().style == Style::race) shell::add_standings(epilogue, texts_, stay_);
    panel = results_panel(texts_, game().shown(), epilogue);
  } else {
    panel = lobby_panel();
  }
  for (const Item& item : items()) panel.choices.push_back(item.words);
  panel.chosen = std::min(chosen_, panel.choices.size() - 1);
  return panel;
}

std::string RoomScreen::banner() const {
  if (!stay_.guest().is_connected())
    return texts_(stay_.own_member() ? "together.reconnecting" : "together.connecting");
  if (page_ == Page::lobby || page_ == Page::results) return "";
  if (!view_) return texts_("together.catching_up");
  if (const std::optional<int> member = stay_.paused_by())
    return texts_("together.paused_by", stay_.name_of(*member));
  if (!game().is_held()) return "";
  return texts_("together.count",
                std::max(ceil_to_int(rooms::count_seconds - (stay_.now() - held_since_)), 1));
}

void RoomScreen::draw_top_row(TextScreen& screen, const TerminalColors& colors) const {
  constexpr double seconds_shown = 8;
  const shell::Stay::Line& line =
      stay_.lines().empty() || stay_.lines().back().at < notice_.at ? notice_ : stay_.lines().back();
  const bool is_news = !line.text.empty() && stay_.now() < line.at + seconds_shown;
  const std::string news = page_ != Page::game && !banner().empty() ? banner() : is_news ? line.text : "";
  if (!news.empty()) return screen.write({1, 0}, news, {colors.highlight, colors.paper, true});
  const Pen dim{colors.dim_text, colors.paper};
  if (page_ == Page::lobby || !view_) return screen.write({1, 0}, stay_.link(), dim);
  std::string caption = caption_of(cabinet_, game().shown(), texts_);
  if (game().plan().style == Style::race) caption += " · " + stay_.name_in_seat(game().followed());
  const std::string keys = texts_("terminal.keys.room");
  screen.write({size_.x - 1 - screen.width_of(keys), 0}, keys, dim);
  screen.write({1, 0}, caption + " ", {colors.text, colors.paper, true});
}

void RoomScreen::draw(TextScreen& screen) const {
  const TerminalColors colors =
      view_ ? view_->colors() : TerminalColors{ui::night, ui::ink, ui::dim_ink, ui::gold};
  screen.wipe(colors.paper);
  if (view_ && page_ != Page::lobby) {
    const Cell least = view_->least_size();
    if (size_.x >= least.x && size_.y >= least.y) {
      view_->draw(screen);
    } else {
      draw_message(screen, texts_("terminal.room.too_small", least.x, least.y, size_.x, size_.y), colors);
    }
  }
  draw_top_row(screen, colors);
  if (page_ != Page::game) return draw_panel(screen, panel(), colors);
  if (const std::string words = banner(); !words.empty())
    screen.write_centred({size_.x / 2, size_.y / 3}, " " + words + " ",
                         {colors.highlight, colors.paper, true, true});
}

}  // namespace quarters::terminal
