#include "games/blocks/play/coach.hpp"

#include "games/blocks/play/drill_wording.hpp"
#include "games/blocks/sim/wanted.hpp"
#include "games/blocks/training/building.hpp"
#include "games/blocks/training/openers.hpp"
#include "games/blocks/training/perfect_clears.hpp"

namespace quarters::blocks {
namespace {

std::int64_t seed_after(std::int64_t seed) { return Random(seed).next(); }

// The finesse target, as a piece like that one.
Piece target_like(Piece piece, const Well& wanted) {
  const Well empty;
  for (int place = 0; place < 4 * (Well::width + 2); ++place) {
    const Piece above{piece.kind, {place / 4 - 1, 0}, place % 4, piece.rules};
    if (empty.fits(above) && is_wanted(wanted, empty.dropped(above))) return empty.dropped(above);
  }
  return piece;
}

// The row of the text table that names it, as the player has bound it.
std::string_view cap_row_of(ui::Key key) {
  using ui::Key;
  switch (key) {
    case Key::left: return "blocks.drill.caps.left";
    case Key::right: return "blocks.drill.caps.right";
    case Key::a: return "blocks.drill.caps.a";
    case Key::d: return "blocks.drill.caps.d";
    case Key::up: return "blocks.caps.up";
    case Key::w: return "blocks.caps.w";
    case Key::x: return "blocks.caps.x";
    case Key::z: return "blocks.caps.z";
    case Key::v: return "blocks.caps.v";
    default: return "blocks.caps.space";
  }
}

}  // namespace

Coach::Coach(const BlocksRun& run, int seat, bool is_played) : run_(run), seat_(seat) {
  const std::int64_t seed = seed_after(run.setup().seed);
  if (is_played && drill().type == Drill::Type::perfect_clear)
    maker_ = std::make_unique<ClearMaker>(pieces_to_clear(run.setup()), seed);
  if (is_played && drill().type == Drill::Type::opener)
    maker_ = std::make_unique<OpenerMaker>(run.setup(), seed);
}

void Coach::see_key(Verb verb, ui::Key key) {
  uses_pad_ = key >= ui::Key::pad_south;
  if (!uses_pad_ && key != ui::Key::none) keys_[static_cast<std::size_t>(verb)] = key;
}

bool Coach::wastes_keys(const Player& player, const Steering& steering) const {
  if (!drill().counts_keys() || !player.piece) return false;
  const auto fewest = fewest_presses(player.well, player.well.dropped(*player.piece),
                                     steering.judged_by(run_.sim().movement(seat_)));
  return fewest && steering.keys() > std::ssize(*fewest);
}

Coach::Fault Coach::fault_of(const Piece& dropped, const Steering& steering) const {
  const Well wanted = player().practice.value_or(Practice()).wanted;
  const bool is_free = drill().type == Drill::Type::stacking;
  Fault fault{dropped, !is_free && !is_wanted(wanted, dropped), steering.keys()};
  if (drill().counts_keys()) {
    fault.fewest = fewest_presses(player().well, is_free ? dropped : target_like(dropped, wanted),
                                  steering.judged_by(run_.sim().movement(seat_)));
  }
  return fault;
}

void Coach::hear(const Event& event, const Steering& steering) {
  using Type = Event::Type;
  if (event.type == Type::dropped || event.type == Type::held || event.type == Type::returned) forget();
  if (event.type == Type::returned) fault_ = fault_of(event.piece, steering);
  if (maker_ && (event.type == Type::won || event.type == Type::lost))
    next_setup_ = write_setup<Sim>(maker_->finish());
}

void Coach::think() {
  if (maker_) maker_->work();
  // In a perfect clear, seeing that for oneself is the exercise.
  if (drill().type == Drill::Type::opener && !std::exchange(has_looked_ahead_, true))
    is_dead_end_ = way_to_build(run_.setup(), player()).is_dead_end;
}

void Coach::forget() {
  fault_.reset();
  has_looked_ahead_ = is_dead_end_ = hint_holds_ = false;
}

std::optional<Piece> Coach::hint() {
  const bool is_opener = drill().type == Drill::Type::opener;
  const std::optional<DrillStep> step =
      is_opener ? way_to_build(run_.setup(), player()).step : way_to_clear(run_.setup(), player());
  fault_.reset();
  is_dead_end_ = !step;
  hint_holds_ = step && step->holds;
  return step ? std::optional(step->piece) : std::nullopt;
}

Advice::Line Coach::line_of(KeyPress press, const ui::Texts& texts) const {
  const std::string action = texts(format("blocks.{}", name_of(press.verb)));
  const bool has_caps = !uses_pad_ && !texts.is_touch();
  return {has_caps ? texts(cap_row_of(keys_[static_cast<std::size_t>(press.verb)])) : "",
          press.is_held ? texts("blocks.drill.to_the_wall", action) : action};
}

Advice Coach::advice_on(const Fault& fault, const ui::Texts& texts) const {
  Advice advice{texts(fault.is_misplaced ? "blocks.drill.misplaced" : "blocks.drill.too_many"), "", true};
  if (!fault.fewest) {
    if (is_its_place(player().practice.value_or(Practice()).wanted, fault.piece))
      return {texts("blocks.drill.too_soon"), texts("blocks.drill.spins_later"), true};
    advice.detail = texts("blocks.drill.came_back");
    return advice;
  }
  // A replay holds no keys.
  advice.detail = fault.is_misplaced || fault.keys == 0
                      ? texts("blocks.drill.fewest")
                      : texts("blocks.drill.keys_against", fault.keys, fault.fewest->size());
  for (const KeyPress press : *fault.fewest) advice.keys.push_back(line_of(press, texts));
  advice.keys.push_back(line_of({Verb::drop}, texts));
  return advice;
}

Advice Coach::advice(const ui::Texts& texts) const {
  if (run_.over()) return {};
  if (is_dead_end_) {
    const bool has_moved = player().counts.pieces > 0 || player().has_held;
    return {texts("blocks.drill.dead_end"),
            texts(has_moved ? "blocks.drill.take_back" : "blocks.drill.try_next", texts("blocks.caps.u"),
                  texts("blocks.drill.caps.n")),
            true};
  }
  if (fault_) return advice_on(*fault_, texts);
  if (hint_holds_) return {texts("blocks.drill.hold_first")};
  const Opener* opener = opener_of(run_.setup());
  const bool is_fresh = player().counts.pieces < (drill().counts_keys() ? 3 : 7);
  return {drill_name(run_.setup(), texts),
          !is_fresh ? ""
          : opener  ? texts(format("blocks.opener.{}.about", opener->id))
                    : texts(format("blocks.drill.{}.task", name_of(drill().type)))};
}

}  // namespace quarters::blocks
