#include "rooms/guest/playout.hpp"
#include "shell/display/pause_panel.hpp"
#include "shell/display/results.hpp"
#include "shell/games.hpp"
#include "shell/routes/opening.hpp"
#include "shell/settings/settings_screen.hpp"
#include "shell/together/chat_box.hpp"
#include "shell/together/direct/screens.hpp"
#include "shell/together/overlays.hpp"
#include "shell/together/screens.hpp"

namespace quarters::shell {
namespace {

// Presses this soon after the end were meant for the game.
constexpr double seconds_before_results = 1;
// So many seconds behind, it catches up without sounds or effects.
constexpr double longest_lag = 1;
// By now effects have died away, and the last line of chat has gone.
constexpr double seconds_until_still = chat_seconds + 0.5;

// A person in a room's game. Its menu lies over the game, which goes on.
class OnlineScreen final : public Screen {
 public:
  OnlineScreen(App& app, std::shared_ptr<Stay> stay, std::function<void()> leave)
      : app_(app),
        stay_(std::move(stay)),
        leave_(std::move(leave)),
        number_(game().number()),
        panel_(app.sounds()),
        corner_(app.sounds(), ui::Surface::Keys::ignore),
        words_(app.sounds(), ui::Surface::Keys::ignore),
        playout_(game().plan().ticks_per_second, game().plan().first_tick),
        last_time_(stay_->now()) {
    panel_.type_with(app.host().text_entry);
    stay_->on_time = [this] { pass_time(); };
    stay_->before_run_goes = [this] { drop_display(); };
    stay_->on_map_ping = [this](const rooms::MapPing& ping) {
      still_for_ = 0;
      if (display_) display_->view().hear_ping(ping.seat, {ping.x, ping.y});
    };
    stay_->shown_by = this;
  }

  ~OnlineScreen() override {
    // The screen of the next game may be made before this one is destroyed.
    if (stay_->shown_by != this) return;
    drop_display();
    stay_->shown_by = nullptr;
    stay_->on_time = stay_->before_run_goes = nullptr;
    stay_->on_map_ping = nullptr;
  }

  void resize(const Rect& area) override {
    area_ = area;
    if (display_) display_->view().resize(area);
  }

  void appear() override {
    still_for_ = 0;
    if (display_) display_->view().resume();
  }

  void input(const ui::Input& input) override {
    if (input.kind == ui::Input::Kind::focus_lost && display_) display_->view().release();
    // The page may be about to close, and with the host's the room does.
    if (input.kind == ui::Input::Kind::focus_lost && stay_->is_direct()) stay_->keep();
    if (shows_panel()) {
      const bool is_used = panel_.input(input);
      // The game has its keys back as soon as the line is sent or dropped.
      if (menu_ == Menu::chat && input.is_key() && !panel_.is_typing()) return set_menu(Menu::closed);
      if (is_used || !(input.cancels() || pauses(input))) return;
      return shows_results() ? app_.pop() : set_menu(Menu::closed);
    }
    // A map can be scrolled during a pause.
    still_for_ = 0;
    if (corner_.input(input)) return;
    const ui::Input meant = display_ ? app_.meant_in(game().shown(), input) : input;
    // An order does not wait for the next frame.
    if (display_ && display_->input(meant)) return stay_->guest().flush(stay_->now());
    if (pauses(meant)) set_menu(Menu::open);
    if (input.presses(ui::Key::tab) && follows_racers()) follow_next();
    if (input.presses(ui::Key::enter)) set_menu(Menu::chat);
  }

  bool close_dialog() override {
    // Going back must not give a game up.
    if (shows_results()) return false;
    set_menu(menu_ == Menu::closed ? Menu::open : Menu::closed);
    return true;
  }

  void animate(double seconds) override {
    if (!moving()) return;
    still_for_ = stands_still() ? still_for_ + seconds : 0;
    if (display_) display_->animate(seconds);
    ended_for_ = game().has_ended() ? ended_for_ + seconds : 0;
  }

  void draw(gfx::Canvas& canvas) override {
    if (display_) {
      const auto scope = canvas.scope();
      display_->view().draw(canvas, game().shown().tick() == playout_.tick() ? playout_.blend() : 1);
    } else {
      ui::draw_hall(canvas, area_);
    }
    if (shows_results()) return draw_results(canvas);
    if (menu_ != Menu::closed) return draw_menu(canvas);
    show_overlays(words_, app_.texts(), *stay_, banner(), area_, canvas);
    show_pause_button(
        corner_, app_.texts(), [this] { set_menu(Menu::open); }, area_, canvas);
  }

  bool takes_each_finger() const override {
    return display_ && !shows_panel() && display_->view().takes_each_finger();
  }
  bool moving() const override { return !stands_still() || still_for_ < seconds_until_still; }
  host::Cursor cursor() const override {
    return display_ && !shows_panel() ? display_->view().cursor() : host::Cursor::arrow;
  }
  const ui::Surface* widgets() const override { return shows_panel() ? &panel_ : &corner_; }
  const Run* run() const override { return game().is_current() ? &game().shown() : nullptr; }
  std::string tune() const override { return display_ ? display_->view().tune() : ""; }

  std::vector<const ui::Surface*> more_widgets() const override {
    if (shows_panel()) return {};
    std::vector<const ui::Surface*> surfaces =
        display_ ? display_->view().widgets() : std::vector<const ui::Surface*>();
    surfaces.push_back(&words_);
    return surfaces;
  }

 private:
  enum class Menu { closed, open, chat, giving_up, leaving };

  rooms::OnlineGame& game() const { return *stay_->guest().game(); }
  bool is_race() const { return game().plan().style == Style::race; }
  bool shows_results() const {
    return display_ && ended_for_ > seconds_before_results && menu_ != Menu::leaving;
  }
  bool shows_panel() const { return menu_ != Menu::closed || shows_results(); }

  // No tick will come unless the room says something.
  bool stands_still() const {
    if (!display_) return false;
    return game().has_ended() ? game().is_closed() || stay_->paused_by() || stay_->is_cut_off()
                              : stay_->paused_by().has_value();
  }

  // What can change on a screen that stands still. For the rest, the lobby asks for a frame.
  using Look = std::tuple<int, double, bool, bool, bool>;
  Look look() const {
    return {game().shown().tick(), stay_->lines().empty() ? 0 : stay_->lines().back().at, game().has_ended(),
            game().is_closed(), stay_->may_switch_pause()};
  }

  void set_menu(Menu menu) {
    menu_ = menu;
    wants_typing_ = menu == Menu::chat;
    panel_.clear();
    corner_.clear();
    if (display_) display_->view().release();
  }

  bool follows_racers() const { return is_race() && !game().seat() && game().plan().seats.size() > 1; }
  int next_racer() const { return (game().followed() + 1) % static_cast<int>(game().plan().seats.size()); }

  // The display is made anew once time passes.
  void change_run(const std::function<void()>& change) {
    set_menu(Menu::closed);
    drop_display();
    change();
    if (!is_race()) game().shown().set_names(stay_->players());
    playout_ = {game().plan().ticks_per_second, game().shown().tick()};
  }

  void follow_next() {
    change_run([this] { game().follow(next_racer()); });
  }

  Offer follow_offer() {
    return {"follow", "together.follow_next",
            follows_racers() ? ui::Action([this] { follow_next(); }) : nullptr};
  }

  bool is_out() const {
    return game().plan().style == Style::lockstep && game().seat() && !game().has_ended() &&
           game().record().result(game().followed()).status == Status::lost;
  }

  // With a team that plays on, one sees what it sees.
  void watch_on() {
    const std::vector<int> team = allies();
    const auto plays = [&](int seat) { return game().record().result(seat).status != Status::lost; };
    if (game().is_behind() || std::any_of(team.begin(), team.end(), plays)) return set_menu(Menu::closed);
    change_run([this] { game().watch_from_behind(true); });
  }

  void make_display() {
    room_ = {stay_->rivals()};
    if (game().seat() && !game().is_behind()) {
      room_.ping = [this](Vec2 place, std::vector<int> seats) {
        stay_->guest().send(rooms::MapPing{place.x, place.y, std::move(seats)});
      };
    }
    display_ = std::make_unique<RunDisplay>(app_, game().shown(), room_.ping ? Role::player : Role::audience,
                                            std::nullopt, room_);
    if (!area_.empty()) display_->view().resize(area_);
  }

  void drop_display() {
    if (display_) game().shown().stop_listening();
    display_.reset();
  }

  void pass_time() {
    if (game().number() != number_) return;
    if (std::exchange(look_, look()) != look()) still_for_ = 0;
    if (game().is_behind() && game().has_ended()) change_run([this] { game().watch_from_behind(false); });
    if (is_out() && !game().is_behind() && !std::exchange(has_said_out_, true)) set_menu(Menu::open);
    room_.rivals = stay_->rivals();
    Run& run = game().shown();
    const int rate = game().plan().ticks_per_second;
    playout_.pass(stay_->now() - std::exchange(last_time_, stay_->now()), game().reach());
    if (!game().is_held() || stay_->paused_by()) held_since_ = stay_->now();
    if (game().plan().is_stamped_by_room())
      run.set_delay(ceil_to_int(stay_->guest().round_trip() * rate) + 2);
    if (!game().plan().is_paced) game().settle(run.tick() + unpaced_ticks(rate));

    const auto is_due = [&] { return run.tick() < playout_.tick() && !run.is_waiting() && !run.over(); };
    const std::function<bool()> has_time = app_.time_limit(30);
    if (run.tick() < playout_.tick() - longest_lag * rate && is_due()) {
      if (display_) display_->set_silent(true);
      while (is_due() && has_time()) display_ ? display_->tick() : run.advance();
      if (display_) display_->set_silent(false);
      if (display_) display_->view().jumped();
      if (is_due()) return;
    }
    if (!display_) make_display();
    while (is_due() && has_time()) display_->tick();
  }

  // In a room without a pace, a person goes at the game's usual one.
  int unpaced_ticks(int rate) {
    const int due = static_cast<int>(stay_->now() * rate);
    return std::exchange(unpaced_tick_, due) < due ? 1 : 0;
  }

  std::string banner() const {
    const ui::Texts& texts = app_.texts();
    if (!stay_->connection_trouble().empty()) return texts(stay_->connection_trouble());
    if (!display_) return texts("together.catching_up");
    if (stay_->paused_by()) return texts("together.paused_by", stay_->name_of(*stay_->paused_by()));
    if (game().is_held())
      return texts("together.count",
                   std::max(ceil_to_int(rooms::count_seconds - (stay_->now() - held_since_)), 1));
    const rooms::Plan& plan = game().plan();
    const bool is_before_delay = !game().seat() && plan.watch_delay > 0 && game().reach() == plan.first_tick;
    return is_before_delay ? texts("together.watch_delay", plan.watch_delay) : "";
  }

  // The seats of one's own team; none if that is only one's own.
  std::vector<int> allies() const {
    const Cabinet& cabinet = cabinet_of(game().shown());
    const std::vector<Seating::Seat> seats =
        cabinet.seating ? cabinet.seating(game().shown()).seats : std::vector<Seating::Seat>();
    const auto own = static_cast<std::size_t>(game().seat().value_or(rooms::most_seats));
    std::vector<int> found;
    for (std::size_t seat = 0; own < seats.size() && seat < seats.size(); ++seat) {
      if (seat != own && seats[own].team > 0 && seats[seat].team == seats[own].team)
        found.push_back(static_cast<int>(seat));
    }
    return found;
  }

  void ask_to_leave() { stay_->cost_of_leaving().empty() ? leave_() : set_menu(Menu::leaving); }

  Offers menu_offers() {
    const Offer resume{"resume", "play.resume", [this] { set_menu(Menu::closed); }};
    const auto give_up = [this] {
      stay_->give_up();
      set_menu(Menu::closed);
    };
    if (menu_ == Menu::leaving)
      return {{{"resume", "together.stay", resume.action}}, {{"leave", "play.leave", leave_}}};
    if (menu_ == Menu::giving_up) return {{resume}, {{"give_up", "together.give_up", give_up}}};
    const bool is_paused = stay_->paused_by().has_value();
    const auto pause = [this, is_paused] {
      stay_->guest().send(rooms::Pause{!is_paused});
      set_menu(Menu::closed);
    };
    const ui::Action ask_to_give_up = [this] { set_menu(Menu::giving_up); };
    std::vector<Offer> entries;
    for (const MenuEntry& entry : cabinet_of(game().shown()).pause_entries)
      entries.push_back(
          {std::string(entry.label), entry.label, [this, &entry] { app_.push(entry.open(app_)); }});
    if (stay_->carrier())
      entries.push_back({"invite", "direct.invite", [this] { app_.push(invite_screen(app_, stay_)); }});
    const Offer watch{"resume", "together.watch_on", [this] { watch_on(); }};
    return {{is_out() ? watch : resume, follow_offer()},
            {{"pause_all", is_paused ? "together.unpause" : "together.pause",
              stay_->may_switch_pause() ? ui::Action(pause) : nullptr},
             {"ask_to_give_up", "together.give_up",
              stay_->is_playing() && !game().is_held() ? ask_to_give_up : nullptr}},
            std::move(entries),
            {{"lobby", "together.to_lobby", [this] { app_.pop(); }},
             {"ask_to_leave", "play.leave", [this] { ask_to_leave(); }}}};
  }

  ui::Widget talk(std::size_t rows) {
    const ui::Texts& texts = app_.texts();
    const std::vector<int> team = allies();
    const auto after = [this] {
      if (menu_ == Menu::chat) menu_ = Menu::closed;
    };
    ui::Widget box = chat_box(texts, *stay_, rows, is_for_team_ ? team : std::vector<int>(), after);
    if (!team.empty())
      box.add(ui::button("audience", texts(is_for_team_ ? "together.to_team" : "together.to_all"), [this] {
                is_for_team_ = !is_for_team_;
                wants_typing_ = menu_ == Menu::chat;
              }).text_size(14));
    return box;
  }

  std::string menu_heading() const {
    const ui::Texts& texts = app_.texts();
    if (menu_ == Menu::giving_up) return texts("together.giving_up");
    if (menu_ == Menu::leaving && !stay_->cost_of_leaving().empty()) return texts(stay_->cost_of_leaving());
    return banner().empty() ? texts(is_out() ? "together.you_are_out" : "together.goes_on") : banner();
  }

  ui::Widget menu(gfx::Canvas& canvas) {
    const Cabinet& cabinet = cabinet_of(game().shown());
    ui::Widget choices = ui::column({ui::label(menu_heading(), 16).centred(),
                                     offer_buttons(app_.texts(), menu_offers(), cabinet.color)})
                             .gap(8)
                             .width(300);
    if (menu_ != Menu::open) return choices;
    choices.add(ui::spacer());
    choices.add(settings_row(app_));
    const bool is_wide = area_.width > area_.height;
    ui::Widget side = ui::column({talk(is_wide ? 4 : 2).grow()}).gap(14).width(300);
    // A friend who came by a link may never have played.
    if (display_ && game().seat() && area_.height >= 600) {
      const std::vector<Control> controls = display_->view().controls();
      side.add(controls_list(app_.texts(), controls.empty() ? cabinet.controls : controls, canvas, 12));
    }
    std::vector parts{std::move(choices), std::move(side).width(is_wide ? 360 : 300)};
    return is_wide ? ui::row(std::move(parts)).gap(28) : ui::column(std::move(parts)).gap(14);
  }

  void draw_menu(gfx::Canvas& canvas) {
    if (panel_.focus().empty() || wants_typing_)
      panel_.set_focus(menu_ == Menu::chat ? chat_field : "resume");
    if (menu_ == Menu::chat) {
      // In the corner, since the game goes on.
      ui::Widget box = ui::panel(talk(3).width(280)).padding(10, 10);
      panel_.show(ui::column({ui::row({std::move(box), ui::spacer()}), ui::spacer()}).padding(8, 8), area_,
                  canvas);
    } else {
      canvas.rect(area_, ui::night.faded(0.4));
      panel_.show(ui::in_the_middle(ui::panel(menu(canvas))), area_, canvas);
    }
    if (std::exchange(wants_typing_, false))
      panel_.input({.kind = ui::Input::Kind::key_down, .key = ui::Key::enter});
  }

  void draw_results(gfx::Canvas& canvas) {
    if (std::exchange(menu_, Menu::closed) != Menu::closed) panel_.clear();
    Epilogue epilogue = display_->view().epilogue();
    if (is_race()) add_standings(epilogue, app_.texts(), *stay_);
    const auto again = [this] {
      stay_->is_ready_for_next = true;
      app_.pop();
    };
    const auto watch = [this] { app_.push(own_replay_screen(app_, game().record().replay())); };
    const Offers offers{
        {{"again", "play.again", game().seat() ? ui::Action(again) : nullptr}, follow_offer()},
        {{"lobby", "together.to_lobby", [this] { app_.pop(); }},
         {"ask_to_leave", "play.leave", [this] { ask_to_leave(); }}},
        {{"watch", "replay.watch", watch},
         {"share", "share.title", [this] { share_run(app_, game().record()); }}}};
    show_results(panel_, app_.texts(),
                 {.run = game().shown(), .epilogue = std::move(epilogue), .offers = offers}, area_, canvas);
  }

  App& app_;
  std::shared_ptr<Stay> stay_;
  std::function<void()> leave_;
  int number_;
  ui::Surface panel_;
  ui::Surface corner_;
  ui::Surface words_;
  Rect area_;
  RoomContext room_;
  std::unique_ptr<RunDisplay> display_;
  rooms::Playout playout_;
  double last_time_;
  double held_since_ = last_time_;
  double ended_for_ = 0;
  double still_for_ = 0;
  Look look_;
  int unpaced_tick_ = 0;
  Menu menu_ = Menu::closed;
  bool wants_typing_ = false;
  bool has_said_out_ = false;
  bool is_for_team_ = true;
};

}  // namespace

std::unique_ptr<Screen> online_screen(App& app, std::shared_ptr<Stay> stay, std::function<void()> leave) {
  return std::make_unique<OnlineScreen>(app, std::move(stay), std::move(leave));
}

}  // namespace quarters::shell
