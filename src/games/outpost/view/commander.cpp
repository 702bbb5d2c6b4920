#include "games/outpost/view/commander.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/stage/sounds.hpp"

namespace quarters::outpost {
namespace {

std::vector<int> ids_of(const std::vector<const Thing*>& things) {
  std::vector<int> ids;
  ids.reserve(things.size());
  for (const Thing* thing : things) ids.push_back(thing->id);
  return ids;
}

Verb verb_for(const Kind& unit, const Thing* target) {
  if (!target) return Verb::move;
  if (target->is_enemy_of(viewer)) return unit.weapon ? Verb::attack : Verb::move;
  const Kind& kind = target->row();
  if (kind.is_resource()) return unit.load > 0 ? Verb::gather : Verb::move;
  const bool wants_work = kind.is_building() && (!target->done || target->hp < kind.hp);
  return unit.builds && wants_work ? Verb::repair : Verb::move;
}

}  // namespace

Commander::Commander(OutpostRun& run, const ViewContext& context, const Selection& selection,
                     Effects& effects, Notices& notices)
    : run_(run),
      sim_(run.sim()),
      context_(context),
      selection_(selection),
      effects_(effects),
      notices_(notices) {}

std::vector<Option> Commander::card() const {
  return context_.role == quarters::Role::player ? command_card(sim_, selection_) : std::vector<Option>();
}

std::optional<Option> Commander::pending() const {
  if (!pending_) return std::nullopt;
  for (const Option& option : card()) {
    if (option.verb == pending_->verb && option.kind == pending_->kind) return option;
  }
  return std::nullopt;
}

void Commander::choose(const Option& option) {
  pending_.reset();
  if (option.missing != Refusal::none) {
    notices_.refuse(option.missing, option.kind);
    return;
  }
  if (option.verb == Verb::attack || option.verb == Verb::build) {
    pending_ = option;
    context_.sounds.play(sounds::select);
    return;
  }
  const Thing* building = selection_.building();
  if (!give({.verb = option.verb,
             .units = ids_of(selection_.units()),
             .building = building ? building->id : 0,
             .kind = option.kind}))
    return;
  for (const Thing* unit : selection_.units()) effects_.mark(unit->position, {1.2, 1.2}, work_color);
  context_.sounds.play(option.verb == Verb::train ? sounds::work : sounds::move);
}

void Commander::aim_pending(const Aim& aim) {
  const std::optional<Option> option = pending();
  if (!option) return;
  if (option->verb == Verb::build) {
    build(option->kind, aim);
    return;
  }
  const bool at_enemy = aim.thing && aim.thing->is_enemy_of(viewer);
  give_aimed(Verb::attack, ids_of(selection_.units()),
             {aim.place, at_enemy ? aim.thing : nullptr, aim.queue});
  if (!aim.queue) pending_.reset();
}

void Commander::build(KindId kind, const Aim& aim) {
  const Rect site = kind_of(kind).footprint(aim.place);
  if (const Refusal refusal = sim_.why_not_build(viewer, kind, site.centre()); refusal != Refusal::none) {
    notices_.refuse(refusal, kind);
    return;
  }
  // The nearest worker goes, but not one that would leave a building half done.
  const auto cost = [&](const Thing* unit) {
    const bool busy = unit->is_ordered_to(Verb::build) || unit->is_ordered_to(Verb::repair);
    return std::tuple(!unit->row().builds, busy, distance(unit->position, site.centre()));
  };
  const std::vector<const Thing*> units = selection_.units();
  const Thing& builder =
      **std::min_element(units.begin(), units.end(), [&](auto* a, auto* b) { return cost(a) < cost(b); });
  // An order to gather never ends, so nothing can wait for it.
  const bool queue = aim.queue && !builder.is_ordered_to(Verb::gather);
  if (!give(
          {.verb = Verb::build, .units = {builder.id}, .kind = kind, .place = site.centre(), .queue = queue}))
    return;
  effects_.mark(site.centre(), site.size() * 1.3, work_color);
  context_.sounds.play(sounds::work);
  if (!aim.queue) pending_.reset();
}

void Commander::order(const Aim& aim) {
  const Thing* building = selection_.building();
  if (!building) {
    order_units(aim);
  } else if (trains_units(building->kind)) {
    give_aimed(Verb::rally, {}, aim);
  }
}

void Commander::order_units(const Aim& aim) {
  // In a mixed group each does what it can, and the rest go along.
  std::map<Verb, std::vector<int>> groups;
  for (const Thing* unit : selection_.units()) groups[verb_for(unit->row(), aim.thing)].push_back(unit->id);
  const int target = aim.thing ? aim.thing->id : 0;
  for (auto& [verb, units] : groups) {
    give_aimed(verb, std::move(units),
               {aim.place, verb == Verb::move ? nullptr : sim_.find(target), aim.queue});
  }
}

void Commander::give_aimed(Verb verb, std::vector<int> units, const Aim& aim) {
  Command command{.verb = verb, .units = std::move(units), .place = on_map(aim.place)};
  Rect marked = square_round(command.place, 0.55);
  if (aim.thing) {
    command.target = aim.thing->id;
    marked = aim.thing->box().grown(0.65);
  }
  if (const Thing* building = selection_.building()) {
    command.building = building->id;
  } else {
    command.queue = aim.queue;
  }
  if (!give(command)) return;

  const bool attacks = verb == Verb::attack;
  const bool works = verb == Verb::gather || verb == Verb::repair;
  effects_.mark(marked.centre(), marked.size(), attacks ? foe_color : works ? work_color : friend_color);
  context_.sounds.play(attacks ? sounds::attack : works ? sounds::work : sounds::move);
}

bool Commander::give(const Command& command) {
  if (context_.role != quarters::Role::player || run_.over()) return false;
  refused_ = false;
  run_.give(command, viewer);
  return !refused_;
}

void Commander::hear(const Event& event) {
  if (event.what == Happening::refused && event.player == viewer) refused_ = true;
}

Vec2 Commander::on_map(Vec2 place) const {
  // Sixteenths of a tile are exact in binary, and short in a replay.
  const Vec2 inside =
      Rect{0, 0, 1.0 * sim_.terrain().width(), 1.0 * sim_.terrain().height()}.grown(-0.25).nearest_to(place);
  return Vec2{std::round(inside.x * 16), std::round(inside.y * 16)} / 16;
}

}  // namespace quarters::outpost
