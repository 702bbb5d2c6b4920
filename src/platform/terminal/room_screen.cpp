#include "platform/terminal/room_screen.hpp"

namespace quarters::terminal {
namespace {

// Presses this soon after the end were meant for the game.
constexpr double seconds_before_results = 1;

}  // namespace

RoomScreen::RoomScreen(shell::App& app, const Cabinet& game, rooms::Guest::Options guest, Options options)
    : app_(app),
      cabinet_(game),
      options_(std::move(options)),
      texts_(app.texts()),
      stay_(app, std::move(guest)) {
  texts_.set_stand_ins(options_.caps(texts_));
  stay_.on_change = [this] { follow_room(); };
  stay_.on_time = [this] { pass_time(); };
  stay_.before_run_goes = [this] { view_.reset(); };
}

void RoomScreen::run_to(double now) {
  stay_.keep_in_touch(now);
  if (const std::optional<Phrase>& failure = stay_.failure())
    throw InputError(*failure).inside(stay_.address());
  if (app_.notice().empty()) return;
  notice_ = {app_.notice(), now};
  app_.notify("");
}

void RoomScreen::follow_room() {
  next_.follow();
  const rooms::MemberInfo* own = stay_.own_member();
  if (!own || !stay_.guest().is_connected() || stay_.guest().lobby().is_playing) return;
  if (is_other_game() && own->seat) {
    has_made_way_ = true;
    stay_.guest().send(rooms::Sit{});
  } else if (!is_other_game() && !own->seat && std::exchange(has_made_way_, false)) {
    take_seat();
  }
}

void RoomScreen::take_seat() {
  const std::optional<rooms::Plan>& plan = stay_.guest().plan();
  const std::vector<rooms::MemberInfo>& members = stay_.guest().lobby().members;
  int free_seat = 0;
  for (const int seat : plan ? plan->seats : std::vector<int>()) {
    if (std::none_of(members.begin(), members.end(), [&](const auto& each) { return each.seat == seat; }))
      free_seat = seat;
  }
  // If none is free, this asks the host for one.
  stay_.guest().send(rooms::Sit{free_seat});
}

void RoomScreen::make_view() {
  Run& run = game().shown();
  view_ = cabinet_.make_terminal_view(run, {.role = game().seat() ? Role::player : Role::audience,
                                            .texts = texts_,
                                            .sounds = silence_,
                                            .storage = app_.host().storage,
                                            .theme = options_.theme,
                                            .comfort = options_.comfort,
                                            .seats = run.own_seats(),
                                            .room = room_});
}

void RoomScreen::pass_time() {
  const double before = std::exchange(last_time_, stay_.now());
  const rooms::Plan& plan = game().plan();
  const int rate = plan.ticks_per_second;
  const bool is_shown = game().shown().info().name == cabinet_.name();
  if (std::exchange(number_, game().number()) != game().number()) {
    playout_ = {rate, plan.first_tick};
    held_since_ = last_time_;
    ended_for_ = 0;
    return turn_to(is_shown ? Page::game : Page::lobby);
  }
  if (!is_shown) return;

  Run& run = game().shown();
  const double seconds = last_time_ - before;
  playout_.pass(seconds, game().reach());
  if (!game().is_held() || stay_.paused_by()) held_since_ = last_time_;
  // In a room without a pace, a person goes at the game's usual one.
  if (!plan.is_paced && std::floor(last_time_ * rate) > std::floor(before * rate))
    game().settle(run.tick() + 1);
  room_.rivals = stay_.rivals();
  if (!view_) make_view();
  for (const auto has_time = app_.time_limit(30);
       run.tick() < playout_.tick() && !run.is_waiting() && !run.over() && has_time(); run.advance())
    view_->before_tick();
  view_->animate(std::min(seconds, TickClock::longest_gap));

  const bool had_results = ended_for_ > seconds_before_results;
  ended_for_ = game().has_ended() ? ended_for_ + seconds : 0;
  if (!had_results && ended_for_ > seconds_before_results) turn_to(Page::results);
}

void RoomScreen::turn_to(Page page) {
  pause();
  page_ = page;
  chosen_ = 0;
}

void RoomScreen::pause() {
  if (view_) view_->release();
}

void RoomScreen::input(const ui::Input& input) {
  if (input.kind == ui::Input::Kind::focus_lost) return pause();
  if (page_ != Page::game) return input_on_panel(input);
  const ui::Input meant = options_.meaning_of(input);
  if (view_ && view_->input(meant)) return;
  if (meant.presses(ui::Key::escape) || meant.presses(ui::Key::p) || meant.presses(ui::Key::q))
    turn_to(Page::menu);
  if (meant.presses(ui::Key::tab) && view_ && !game().seat() && game().plan().style == Style::race) {
    view_.reset();
    game().follow((game().followed() + 1) % static_cast<int>(game().plan().seats.size()));
    playout_ = {game().plan().ticks_per_second, game().plan().first_tick};
  }
}

void RoomScreen::input_on_panel(const ui::Input& input) {
  const std::vector<Item> offered = items();
  const double way = input.is_key() ? ui::heading_of(input.key).y : 0;
  const std::size_t count = offered.size();
  chosen_ = (std::min(chosen_, count - 1) + (way == 0 ? 0 : way > 0 ? 1 : count - 1)) % count;
  if (input.presses(ui::Key::enter) || input.presses(ui::Key::keypad_enter))
    return offered[chosen_].act(*this);
  if (page_ == Page::menu && input.presses(ui::Key::escape)) return turn_to(Page::game);
  for (const Item& item : offered) {
    if (input.presses(item.key)) return item.act(*this);
  }
}

void RoomScreen::leave() {
  if (has_quit_) stay_.leave();
  stay_.keep();
}

}  // namespace quarters::terminal
