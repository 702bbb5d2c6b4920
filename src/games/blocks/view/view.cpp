#include "games/blocks/view/view.hpp"

#include <utility>

#include "cabinet/slowed_mark.hpp"
#include "games/blocks/art/sounds.hpp"
#include "games/blocks/play/bindings.hpp"
#include "games/blocks/play/puzzles.hpp"
#include "games/blocks/view/panels.hpp"

namespace quarters::blocks {
namespace {

constexpr double go_seconds = 0.5;
// Advice in the well has faded once so many pieces have locked.
constexpr double advised_pieces = 4;

// Undo and hint have no verb.
std::optional<Verb> verb_of(Buttons::Does does) {
  // The verbs are in the order of Does.
  constexpr std::array verbs{Verb::left, Verb::down, Verb::right, Verb::hold,
                             Verb::ccw,  Verb::flip, Verb::cw,    Verb::drop};
  const auto index = static_cast<std::size_t>(does);
  return index < verbs.size() ? std::optional(verbs[index]) : std::nullopt;
}

}  // namespace

View::View(BlocksRun& run, const ViewContext& context)
    : run_(run),
      context_(context),
      own_seat_(context.seats.front()),
      controller_(run, context),
      gestures_(main_turn(run.setup().rules)),
      buttons_(run.setup(), controller_.offers_help(), context.sounds),
      words_(context.sounds, ui::Surface::Keys::ignore),
      since_go_(controller_.count_left() > 0 ? -1 : go_seconds) {
  forget_effects();
  run_.listen([this](const Event& event) { hear(event); });
  if (since_go_ < 0) context_.sounds.play(ready_sound);
}

void View::forget_effects() {
  wells_.clear();
  for (int seat = 0; seat < run_.players(); ++seat) wells_.emplace_back(run_, seat, controller_, context_);
  trails_ = {};
}

void View::follow_spotlight() {
  if (std::exchange(lit_seat_, spotlight_.seats().front()) != spotlight_.seats().front()) forget_effects();
}

void View::jumped() {
  controller_.jumped();
  soundscape_.jumped();
  forget_effects();
}

void View::release() {
  controller_.release();
  buttons_.release();
  gestures_.cancel();
}

std::vector<Control> View::controls() const {
  return context_.texts.is_touch() ? touch_controls_of(run_.setup())
                                   : controls_of(run_.setup(), context_.seats, own_seat_);
}

std::vector<const ui::Surface*> View::widgets() const {
  std::vector<const ui::Surface*> surfaces = controller_.coach() ? skip_.widgets() : rivals_.widgets();
  for (const ui::Surface* button : buttons_.widgets()) surfaces.push_back(button);
  return surfaces;
}

Epilogue View::epilogue() const {
  Epilogue epilogue = controller_.with_next_drill(epilogue_of(run_, context_.seats, context_.texts));
  epilogue.can_watch_on = spotlight_.can_watch_on();
  return epilogue;
}

void View::hear(const Event& event) {
  using Type = Event::Type;
  controller_.hear(event);
  soundscape_.hear(event);
  if (is_animated(event.player)) well_of(event.player).hear(event);
  if (event.type == Type::sent && !context_.comfort.less_motion)
    trails_.send(event.player, event.other, event.rows, run_.tick(), run_.setup().setting(Setting::travel));
  if (event.type == Type::restarted) trails_ = {};
  if (event.type == Type::lost && is_crowd(run_.setup())) {
    const std::optional<int> victor = knocked_out_by(run_.sim(), event.player);
    if (victor && is_animated(*victor)) well_of(*victor).proclaim(context_.texts("blocks.knockout"));
  }
  // What is left of a touch was meant for the piece that has locked.
  if (event.type == Type::landed && event.player == own_seat_) gestures_.cancel();
}

bool View::input(const ui::Input& input) {
  if (skip_.input(input)) return true;
  if (rivals_.input(input, layout_)) {
    gestures_.rule_out_taps();
    follow_spotlight();
    return true;
  }
  const std::string theme = controller_.theme().name;
  const int undos = controller_.undos();
  const bool had_hint = controller_.hint().has_value();
  const bool is_key = input.kind == ui::Input::Kind::key_down || input.kind == ui::Input::Kind::key_up;
  const bool used = is_key ? controller_.input(input) : point(input);
  if (is_key && used) is_touched_ = false;

  if (controller_.undos() != undos) {
    forget_effects();
    context_.sounds.play(undo_sound);
  }
  if (controller_.hint() && !had_hint) context_.sounds.play(hint_sound);
  if (controller_.theme().name != theme)
    well_of(lit_seat_).announce(theme_title(controller_.theme().name, context_.texts));
  return used;
}

bool View::point(const ui::Input& input) {
  if (context_.role != Role::player) return false;
  const SeatLayout& place = place_of(own_seat_);
  if (input.presses(ui::Button::left)) {
    if (input.touch) is_touched_ = true;
    if (const auto does = buttons_.press(input.at, input.finger)) return obey(*does), true;
    if (input.touch && place.hold.contains(input.at)) return obey(Buttons::Does::hold), true;
  }
  if (input.releases(ui::Button::left) || input.kind == ui::Input::Kind::pointer_leave) {
    const std::optional<Buttons::Does> does = buttons_.lift(input.finger);
    if (const std::optional<Verb> verb = does ? verb_of(*does) : std::nullopt)
      controller_.lift(*verb, own_seat_);
  }
  for (const Verb verb : gestures_.input(input, std::clamp(place.cell(), 24.0, 34.0)))
    controller_.tap(verb, own_seat_);
  return input.touch;
}

void View::obey(Buttons::Does does) {
  gestures_.rule_out_taps();
  if (const std::optional<Verb> verb = verb_of(does)) return controller_.press(*verb, own_seat_);
  does == Buttons::Does::undo ? controller_.undo() : controller_.ask_for_hint();
}

bool View::has_buttons() const {
  const bool is_phone_sized = std::min(area_.width, area_.height) < 480;
  return controller_.steers(own_seat_) && !spotlight_.is_away() && !is_between_friends(context_.seats) &&
         is_touched_.value_or(is_phone_sized || context_.texts.is_touch());
}

void View::animate(double seconds) {
  controller_.animate(seconds);
  gestures_.animate(seconds);
  buttons_.animate(seconds);
  spotlight_.animate(seconds);
  follow_spotlight();
  soundscape_.animate(seconds);
  for (int seat = 0; seat < run_.players(); ++seat) {
    if (is_animated(seat)) well_of(seat).animate(seconds);
  }
  if (!context_.comfort.less_motion) drift_ += seconds;
  if (controller_.count_left() > 0) return;
  if (since_go_ < 0) context_.sounds.play(go_sound);
  since_go_ = std::max(since_go_, 0.0) + seconds;
}

void View::draw(gfx::Canvas& canvas, double blend) {
  const Theme& theme = controller_.theme();
  const bool is_poster = context_.role == Role::poster;
  // A replay's heading lies along the bottom edge, where a rival's name would be.
  const double foot = context_.role == Role::audience && is_crowd(run_.setup()) ? 30 : 0;
  const Rect room{area_.x, area_.y, area_.width, area_.height - foot};
  layout_ = is_poster ? poster_layout(run_.setup(), area_, canvas)
                      : layout_of(run_.setup(), spotlight_.seats(), room, has_buttons(), canvas);
  buttons_.place(layout_);

  draw_backdrop(canvas, theme, area_, well_of(lit_seat_).accent(), drift_);
  rivals_.draw(canvas, theme, layout_);
  for (int seat = 0; seat < run_.players(); ++seat) {
    well_of(seat).draw(canvas, place_of(seat), blend, [&] {
      if (!is_poster) draw_advice(canvas, seat);
    });
    draw_count(canvas, place_of(seat));
  }
  if (!layout_.aside.empty()) draw_aside(canvas);
  if (!layout_.legend.empty() && context_.role == Role::player)
    words_.show(ui::column({ui::spacer(), legend(canvas, own_seat_, 14)}), layout_.legend, canvas);
  skip_.draw(canvas, place_of(own_seat_));
  buttons_.draw(canvas, theme, context_.texts);
  if (!spotlight_.shows_results()) trails_.draw(canvas, theme, layout_, run_.tick() + blend);
}

ui::Widget View::legend(gfx::Canvas& canvas, int seat, double size) const {
  ui::Widget list =
      controls_list(context_.texts, controls_of(run_.setup(), context_.seats, seat), canvas, size);
  for (ui::Widget& line : list.children) line.children.back().style.color = controller_.theme().dim_text;
  return list;
}

// On the back of the well: a puzzle's goal and lesson, or how to play until the first pieces are down.
void View::draw_advice(gfx::Canvas& canvas, int seat) {
  const Setup& setup = run_.setup();
  const Theme& theme = controller_.theme();
  const ui::Texts& texts = context_.texts;
  const Rect& well = place_of(seat).well;
  const double cell = place_of(seat).cell();
  const double size = std::max(0.5 * cell, 11.0);
  const auto words = [&](std::string text) {
    return ui::label(std::move(text), size).centred().color(theme.dim_text);
  };
  const auto scope = canvas.scope();

  if (const std::optional<Coach>& coach = controller_.coach()) {
    return words_.show(advice_widget(coach->advice(texts), theme, cell, canvas),
                       {well.x + 0.4 * cell, well.y + 2.6 * cell, 9.2 * cell, well.height}, canvas);
  }
  if (setup.mode == Mode::puzzle) {
    ui::Widget lines =
        ui::column({words(goal_text(setup.goal, texts)).text_size(1.35 * size).color(theme.highlight)});
    if (const Puzzle* puzzle = puzzle_of(setup)) lines.add(words(puzzle->lesson(texts)));
    if (run_.over()) return;
    return words_.show(std::move(lines).gap(0.3 * cell),
                       {well.x + 0.4 * cell, well.y + 2.6 * cell, 9.2 * cell, well.height}, canvas);
  }
  const double freshness = 1 - run_.sim().player(seat).counts.pieces / advised_pieces;
  if (!controller_.steers(seat) || freshness <= 0 || run_.sim().player(seat).status != Status::playing)
    return;
  canvas.fade(freshness);
  const Rect room{well.x + 0.4 * cell, well.y + 7 * cell, 9.2 * cell, 10 * cell};
  if (has_buttons()) {
    words_.show(ui::column({words(texts("blocks.touch.about"))}), room, canvas);
  } else if (layout_.legend.empty() && setup.board.empty() && !setup.digs()) {
    words_.show(ui::row({ui::spacer(), legend(canvas, seat, 0.46 * cell), ui::spacer()}), room, canvas);
  }
}

void View::draw_aside(gfx::Canvas& canvas) const {
  const Theme& theme = controller_.theme();
  const ui::Texts& texts = context_.texts;
  const double cell = place_of(own_seat_).cell();
  const Panels panels(canvas, theme, cell);
  const Rect& area = layout_.aside;
  const std::vector<Racer> rivals = by_lead(context_.room.rivals);
  if (const Run* other = rivals.empty() ? context_.ghost : rivals.front().run) {
    const auto& ghost = static_cast<const BlocksRun&>(*other);
    const bool leads = ghost_lead(ghost, run_) > 0;
    panels.small_well(
        area, ghost.sim().player(),
        rivals.empty() ? ghost_text(ghost, run_, texts) : racer_text(rivals.front(), run_, texts),
        leads ? theme.danger : theme.highlight);
  } else if (context_.best && run_.setup().mode != Mode::puzzle) {
    panels.figure({area.x, area.bottom() - 2.5 * cell, area.width, 2.5 * cell},
                  {with_slowed_mark(texts, texts("score.best"), was_best_slowed_),
                   score_text(run_.info(), *context_.best)},
                  theme.highlight);
  }
}

void View::draw_count(gfx::Canvas& canvas, const SeatLayout& seat) const {
  if (since_go_ >= go_seconds || seat.well.empty()) return;
  const Theme& theme = controller_.theme();
  const bool waits = since_go_ < 0;
  const auto scope = canvas.scope();
  canvas.fade(smoothstep(go_seconds, go_seconds / 2, since_go_));
  draw_fitted(canvas, context_.texts(waits ? "blocks.ready" : "blocks.go"),
              {seat.well.centre().x, seat.well.y + 5.5 * seat.cell()}, seat.well.width,
              {.size = (waits ? 1.6 : 2.2) * seat.cell(),
               .color = waits ? theme.text : theme.highlight,
               .outline = 0.12 * seat.cell(),
               .outline_color = theme.well});
}

}  // namespace quarters::blocks
