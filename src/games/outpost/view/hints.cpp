#include "games/outpost/view/hints.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/view/symbols.hpp"

namespace quarters::outpost {
namespace {

template <class Test>
bool any_own(const Sim& sim, Test test) {
  return std::any_of(sim.things().begin(), sim.things().end(),
                     [&](const Thing& thing) { return thing.player == viewer && test(thing); });
}

}  // namespace

Hints::Hints(const Sim& sim, const Selection& selection, const ui::Texts& texts, audio::Jukebox& sounds)
    : sim_(sim), selection_(selection), texts_(texts), surface_(sounds, ui::Surface::Keys::ignore) {
  watch();
}

bool Hints::has(std::string_view kind, bool finished) const {
  const KindId id = kind_named(kind).id;
  return any_own(sim_, [&](const Thing& thing) { return thing.kind == id && (thing.done || !finished); });
}

bool Hints::has_selected(std::string_view kind) const {
  const std::vector<const Thing*> things = selection_.things();
  return std::any_of(things.begin(), things.end(), [&](const Thing* thing) {
    return thing->player == viewer && thing->row().name == kind;
  });
}

bool Hints::is_behind_us(Step step) const {
  const bool has_base = has("worker") && has("headquarters");
  const auto any_ordered = [&](Verb verb) {
    return any_own(sim_, [&](const Thing& thing) { return thing.is_ordered_to(verb); });
  };
  const bool training = any_own(sim_, [](const Thing& thing) { return !thing.queue.empty(); });
  switch (step) {
    case Step::mine: return !has_base || any_ordered(Verb::gather);
    case Step::train_worker: return !has_base || training || has("depot") || has("barracks");
    case Step::build_depot: return !has_base || has("depot") || has("barracks");
    case Step::build_barracks: return !has_base || has("barracks");
    case Step::train_rifleman: return !has("barracks") || has("rifleman");
    case Step::attack: return sim_.players() == 1 || !has("rifleman") || any_ordered(Verb::attack);
    case Step::done: break;
  }
  return false;
}

void Hints::watch() {
  while (step_ != Step::done && is_behind_us(step_)) step_ = static_cast<Step>(static_cast<int>(step_) + 1);
}

std::string_view Hints::current() const {
  switch (step_) {
    case Step::mine: return has_selected("worker") ? "outpost.hint.mine" : "outpost.hint.select";
    case Step::train_worker: return "outpost.hint.worker";
    case Step::build_depot: return "outpost.hint.depot";
    case Step::build_barracks: return "outpost.hint.barracks";
    case Step::train_rifleman: return has("barracks", true) ? "outpost.hint.rifleman" : "outpost.hint.scroll";
    case Step::attack: return "outpost.hint.attack";
    case Step::done: break;
  }
  return {};
}

void Hints::draw(gfx::Canvas& canvas, const Rect& area, bool by_touch) {
  const std::string key(current());
  if (key.empty()) {
    hide();
    return;
  }
  const std::string text = texts_(by_touch && texts_.has(key + "_touch") ? key + "_touch" : key);
  constexpr double size = 15;
  constexpr double trimmings = 2 * 14 + 10 + 22;
  const double width = std::min(canvas.text_width(text, size) + 2, area.width - trimmings);

  const auto paint_close = [](gfx::Canvas& on, const Rect& box, ui::Attention attention) {
    draw_cross(on, box.centre(), 4, attention.focused ? ui::ink : ui::dim_ink);
  };
  const auto paint_pill = [](gfx::Canvas& on, const Rect& box, ui::Attention) {
    on.round_rect(box, 14, soot.faded(0.84));
    on.round_frame(box, 14, {1.2, crystal_color.faded(0.55)});
  };
  ui::Widget pill =
      ui::row({ui::label(text, size).width(width),
               ui::picture(paint_close).width(22).on_press("no_hints", [this] { step_ = Step::done; })})
          .gap(10)
          .padding(14, 8)
          .painted(paint_pill);
  surface_.show(ui::column({ui::spacer(), ui::row({ui::spacer(), std::move(pill), ui::spacer()})}), area,
                canvas);
}

}  // namespace quarters::outpost
