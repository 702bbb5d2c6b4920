#include "games/outpost/control/commander.hpp"

#include <map>

#include "games/outpost/bot/situation.hpp"
#include "games/outpost/control/regiments.hpp"
#include "games/outpost/control/wording.hpp"
#include "games/outpost/sim/economy/construction.hpp"
#include "games/outpost/sim/fighting/healing.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"
#include "games/outpost/sim/movement/nearest.hpp"
#include "games/outpost/sim/obey.hpp"
#include "games/outpost/sim/powers/abilities.hpp"
#include "games/outpost/stage/expected_orders.hpp"
#include "games/outpost/stage/nature.hpp"

namespace quarters::outpost {
namespace {

// The first of several buildings does not wait for a worker that only gathers.
bool only_gathers(const std::vector<Order>& orders) {
  return orders.size() == 1 && orders[0].verb == Verb::gather;
}

// A laden worker that is sent to a headquarters gathers from the nearest source, so it delivers first.
const Thing* source_to_go_back_to(const Viewpoint& viewpoint, const Thing& worker, const Thing* target) {
  if (worker.carrying == 0 || !target || target->player != worker.player || !target->row().takes_deliveries)
    return nullptr;
  Things sources = viewpoint.known().things();
  std::erase_if(sources, [&](const Thing* thing) {
    return worker.cargo == Resource::gas
               ? thing->player != worker.player || !thing->done || thing->under == 0
               : !thing->row().is_resource() || thing->row().yields != Resource::minerals;
  });
  if (sources.empty()) return nullptr;
  return nearest_to(viewpoint.sim.world().ground_known_to(worker), target->position, sources);
}

Rect mark_for(const Aim& aim, Vec2 place) {
  return aim.thing ? aim.thing->box().grown(std::max(0.65, aim.thing->row().radius + 0.2))
                   : square_round(place, 0.55);
}

bool is_a_crowd(const Viewpoint& viewpoint, const std::vector<int>& units) {
  constexpr std::size_t largest_squad = 48;
  return viewpoint.is_at_a_battle() && units.size() > largest_squad;
}

Things enemies_known_to(const Viewpoint& viewpoint) {
  Things enemies = viewpoint.known().things();
  std::erase_if(enemies, [&](const Thing* thing) { return !thing->is_enemy_of(viewpoint.seat); });
  return enemies;
}

bool will_be_used_up(const std::vector<Order>& orders) {
  return std::any_of(orders.begin(), orders.end(), [](const Order& order) {
    return order.verb == Verb::build && order.kind->grows == Growth::from_builder;
  });
}

// Those that can begin it and would leave the least half done, the nearest in a line first.
Things freest_builders(Things units, KindId kind, Vec2 place, std::span<const Command> delayed) {
  const auto load = [&](const Thing* unit) {
    const std::vector<Order> orders = expected_orders(*unit, delayed);
    const auto jobs = std::count_if(orders.begin(), orders.end(), [](const Order& order) {
      return order.verb == Verb::build || order.verb == Verb::repair;
    });
    return std::tuple(!can_begin(unit->row(), *kind), will_be_used_up(orders), jobs);
  };
  const auto best = std::min_element(units.begin(), units.end(), [&](const Thing* a, const Thing* b) {
    return std::pair(load(a), distance(a->position, place)) <
           std::pair(load(b), distance(b->position, place));
  });
  std::iter_swap(units.begin(), best);
  std::erase_if(units, [&, least = load(units.front())](const Thing* unit) { return load(unit) != least; });
  return units;
}

}  // namespace

// Only the nearest count, since the middle of a long line lies to the side of those on its flank.
bool is_a_retreat(const Things& units, Things enemies, Vec2 place) {
  constexpr double depth = 10;
  if (enemies.empty()) return false;
  const Vec2 from = opponent::mean_place_of(units);
  const double least = distance(from, opponent::nearest_to(from, enemies)->position);
  std::erase_if(enemies, [&](const Thing* enemy) { return distance(from, enemy->position) > least + depth; });
  return dot(place - from, opponent::mean_place_of(enemies) - from) < 0;
}

Verb verb_for(const Thing& unit, const Thing* target) {
  if (!target || target == &unit) return Verb::move;
  if (target->is_enemy_of(unit.player) || target->row().role == Role::obstacle) return Verb::attack;
  const Kind& own = unit.row();
  const Kind& kind = target->row();
  const bool is_ours = target->player == unit.player && target->done;
  if (own.load > 0 && (kind.is_resource() || (is_ours && target->under != 0))) return Verb::gather;
  if (own.repairs && can_be_repaired_by(unit.player, *target) && (!target->done || target->hp < kind.hp))
    return Verb::repair;
  if (is_ours && can_board(own, kind)) return Verb::enter;
  if (!own.heals || !kind.is_unit() || !can_heal(unit, *target)) return Verb::move;
  return (own.heals->shields ? target->shield < kind.shield : target->hp < kind.hp) ? Verb::heal : Verb::move;
}

gfx::Color color_of(Verb verb) {
  if (verb == Verb::attack) return foe_color;
  if (verb == Verb::use) return staging::energy_color;
  if (verb == Verb::patrol) return crystal_color;
  return verb == Verb::gather || verb == Verb::repair || verb == Verb::build ? work_color : friend_color;
}

Commander::Commander(OutpostRun& run, const Viewpoint& viewpoint, const ViewContext& context,
                     const Selection& selection, Effects& effects, Notices& notices)
    : run_(run),
      sim_(run.sim()),
      viewpoint_(viewpoint),
      context_(context),
      selection_(selection),
      effects_(effects),
      notices_(notices) {}

Commander::Choice Commander::choice() const {
  return choice_.selection == selection_.revision() ? choice_ : Choice{.selection = selection_.revision()};
}

std::vector<Option> Commander::card() const {
  return card_.get(viewpoint_,
                   [&] { return command_card(viewpoint_, selection_, choice().page, delayed()); });
}

std::optional<Option> Commander::pending() const {
  const std::string id = choice().pending;
  if (id.empty()) return std::nullopt;
  for (const Option& option : card()) {
    if (option.id() == id) return option;
  }
  return std::nullopt;
}

bool Commander::back_out() {
  const bool was_pending = pending().has_value();
  // The card has turned back by itself if its last worker has gone.
  const std::vector<Option> options = card();
  const bool was_away = !options.empty() && options.back().page == CardPage::orders;
  choice_ = {};
  return was_pending || was_away;
}

void Commander::end_queueing() {
  if (choice_.is_repeating) choice_ = {};
}

void Commander::choose(const Option& option, bool shift) {
  choice_ = {.selection = selection_.revision(), .page = option.page.value_or(choice().page)};
  if (option.missing != Refusal::none) {
    notices_.refuse(complaint(context_.texts, viewpoint_, option));
  } else if (option.page || option.needs_aim()) {
    if (!option.page) choice_.pending = option.id();
    context_.sounds.play(viewpoint_.voice().select);
  } else {
    carry_out(option, shift);
  }
}

Things Commander::doers_of(const Option& option) const {
  return option.ability ? users_of(selection_, *option.ability) : selection_.units();
}

void Commander::carry_out(const Option& option, bool shift) {
  if (is_for_units(option.verb)) {
    const Command command{.verb = option.verb,
                          .units = ids_of(doers_of(option)),
                          .queue = shift && option.verb != Verb::stop,
                          .ability = option.ability.value_or(AbilityId{}),
                          .on = !option.is_on};
    if (!give(command)) return;
    for (const Thing* doer : doers_of(option)) effects_.mark(doer->position, {1.2, 1.2}, work_color);
    context_.sounds.play(viewpoint_.voice().move);
  } else if (option.verb == Verb::unload) {
    for (const int id : ids_of(selection_.ours())) {
      if (!sim_.find(id)->hold->passengers.empty()) press({.verb = Verb::unload, .building = id});
    }
  } else {
    const KindId kind = option.kind.value_or(KindId{});
    press({.verb = option.verb, .building = option.building, .kind = kind, .upgrade = option.upgrade});
    for (int more = 1; shift && option.verb == Verb::train && more < sim_.ruleset().longest_queue; ++more) {
      for (const Option& next : card()) {
        if (next.kind == kind && next.missing == Refusal::none)
          give({.verb = Verb::train, .building = next.building, .kind = kind});
      }
    }
  }
}

void Commander::press(const Command& command) {
  if (give(command))
    context_.sounds.play(command.verb == Verb::cancel ? viewpoint_.voice().move : viewpoint_.voice().work);
}

void Commander::ping(Vec2 place) {
  if (notices_.call_team(place)) give({.verb = Verb::ping, .place = on_map(place)});
}

void Commander::aim_pending(const Aim& aim) {
  const std::optional<Option> option = pending();
  if (!option) return;
  const Verb verb = option->verb;
  if (option->needs_thing() && !aim.thing) return notices_.refuse(prompt_for(context_.texts, *option));

  const bool takes_target =
      option->needs_thing() || (verb == Verb::attack && aim.thing && is_meant_for(*aim.thing));
  const bool is_given = option->kind ? build(*option->kind, aim)
                        : verb == Verb::rally
                            ? rally(aim)
                            : send({.verb = verb,
                                    .units = ids_of(doers_of(*option)),
                                    .ability = option->ability.value_or(AbilityId{})},
                                   {aim.place, takes_target ? aim.thing : nullptr, aim.queue});
  if (!is_given) return;
  choice_.proposal.reset();
  choice_.is_repeating = true;
  if (!aim.queue) end_queueing();
}

bool Commander::is_meant_for(const Thing& thing) const {
  const std::optional<Option> option = pending();
  if (option && option->ability) return acts_on(**option->ability, viewpoint_.seat, thing);
  if (option && (option->needs_thing() || option->verb == Verb::attack))
    return check_target(thing, viewpoint_.seat, option->verb) == Refusal::none;
  // Friends are seldom meant, and stand in the way of what is.
  if (!thing.row().is_unit()) return false;
  if (thing.is_enemy_of(viewpoint_.seat)) return true;
  const Things units = selection_.units();
  return std::any_of(units.begin(), units.end(),
                     [&](const Thing* unit) { return verb_for(*unit, &thing) == Verb::enter; });
}

const Thing& Commander::builder_for(KindId kind, Vec2 place) const {
  const Things builders = freest_builders(selection_.units(), kind, place, delayed());
  if (builders.size() == 1) return *builders.front();
  return *nearest_to(sim_.world().ground_known_to(*builders.front()), place, builders);
}

Placement Commander::placement_for(KindId kind, const Aim& aim) const {
  // This is asked in every frame, so it makes no search for the walks.
  const Thing& builder = *freest_builders(selection_.units(), kind, aim.place, delayed()).front();
  Placement placement =
      placement_at(viewpoint_, context_.texts, kind, aim.place, aim.queue ? 0 : builder.id, delayed());
  if (placement.objection.empty() && aim.queue && will_be_used_up(expected_orders(builder, delayed())))
    placement.objection = context_.texts("outpost.site.used_up", title_of(context_.texts, builder.kind));
  return placement;
}

bool Commander::build(KindId kind, const Aim& aim) {
  const Placement placement = placement_for(kind, aim);
  if (!placement.objection.empty()) {
    notices_.refuse(placement.objection);
    return false;
  }
  const Thing& builder = builder_for(kind, aim.place);
  if (!give({.verb = Verb::build,
             .units = {builder.id},
             .kind = kind,
             .place = placement.site.centre(),
             .queue = aim.queue && !only_gathers(expected_orders(builder, delayed()))}))
    return false;
  acknowledge(Verb::build, placement.site.grown(0.4));
  return true;
}

void Commander::order(const Aim& aim) {
  if (!selection_.buildings().empty()) {
    rally(aim);
    return;
  }
  // In a mixed group each does what it can, and the rest go along.
  std::map<std::pair<Verb, int>, std::vector<int>> groups;
  for (const Thing* unit : selection_.units()) {
    // A transport waits for those who are sent to board it.
    if (unit == aim.thing && unit->row().carries > 0 && is_meant_for(*unit)) continue;
    const Verb verb = verb_for(*unit, aim.thing);
    const Thing* source = verb == Verb::move ? source_to_go_back_to(viewpoint_, *unit, aim.thing) : nullptr;
    const int target = source ? source->id : verb == Verb::move ? 0 : aim.thing->id;
    groups[{source ? Verb::gather : verb, target}].push_back(unit->id);
  }
  for (const auto& [task, ids] : groups) {
    // From afar it is easy to miss the enemy, and a crowd that only walks into them is cut down without a
    // shot.
    const bool fights = task.first == Verb::move && is_a_crowd(viewpoint_, ids) &&
                        !is_a_retreat(selection_.units(), enemies_known_to(viewpoint_), aim.place);
    send({.verb = fights ? Verb::attack : task.first, .units = ids},
         {aim.place, viewpoint_.known().find(task.second), aim.queue});
  }
}

bool Commander::send(Command command, const Aim& aim) {
  command.place = on_map(aim.place);
  command.queue = aim.queue;
  const Rect marked = mark_for(aim, command.place);
  // In a big battle, a click on one of the enemy means all who are there.
  const bool is_at_large = command.verb == Verb::attack && is_a_crowd(viewpoint_, command.units);
  if (aim.thing && !is_at_large) command.target = aim.thing->id;
  const bool travels =
      command.verb == Verb::move || command.verb == Verb::patrol || command.verb == Verb::attack;
  const bool is_an_army = travels && !command.target && command.units.size() > largest_regiment;
  if (!(is_an_army ? send_regiments(command) : give(command))) return false;
  acknowledge(command.verb, marked);
  return true;
}

bool Commander::send_regiments(Command command) {
  bool is_given = false;
  for (Regiment& regiment : regiments_of(sim_, command.units, command.place)) {
    command.units = std::move(regiment.units);
    command.place = on_map(regiment.place);
    if (!give(command)) continue;
    is_given = true;
    effects_.mark(command.place, {0.7, 0.7}, color_of(command.verb));
  }
  return is_given;
}

bool Commander::rally(const Aim& aim) {
  Command command{.verb = Verb::rally, .place = on_map(aim.place)};
  const Rect marked = mark_for(aim, command.place);
  if (aim.thing) command.target = aim.thing->id;
  bool is_given = false;
  for (const int id : ids_of(selection_.buildings())) {
    command.building = id;
    if (has_rally_point(sim_.find(id)->row()) && give(command)) is_given = true;
  }
  if (is_given) acknowledge(Verb::rally, marked);
  return is_given;
}

void Commander::acknowledge(Verb verb, const Rect& marked) {
  const gfx::Color color = color_of(verb);
  effects_.mark(marked.centre(), marked.size(), color);
  notices_.ping({.place = marked.centre(), .color = color, .is_small = true});
  context_.sounds.play(verb == Verb::attack  ? viewpoint_.voice().attack
                       : color == work_color ? viewpoint_.voice().work
                                             : viewpoint_.voice().move);
}

bool Commander::give(const Command& command) {
  if (!viewpoint_.commands) return false;
  refused_ = false;
  if (!run_.give(command, viewpoint_.seat) || refused_) return false;
  if (run_.delay() == 0) return true;
  const auto acted = static_cast<std::ptrdiff_t>(given_.size() - delayed().size());
  given_.erase(given_.begin(), given_.begin() + acted);
  due_ticks_.erase(due_ticks_.begin(), due_ticks_.begin() + acted);
  given_.push_back(command);
  due_ticks_.push_back(run_.tick() + run_.delay());
  return true;
}

std::span<const Command> Commander::delayed() const {
  const auto first =
      std::find_if(due_ticks_.begin(), due_ticks_.end(), [&](int due) { return due >= run_.tick(); });
  return std::span(given_).subspan(static_cast<std::size_t>(first - due_ticks_.begin()));
}

void Commander::forget_delayed() {
  given_.clear();
  due_ticks_.clear();
}

void Commander::hear(const Event& event) {
  if (event.what == Happening::refused && event.player == viewpoint_.seat) refused_ = true;
}

Vec2 Commander::on_map(Vec2 place) const {
  // Sixteenths of a tile are exact in binary, and short in a replay.
  const Vec2 inside = Rect::between({}, viewpoint_.map_size()).grown(-0.25).nearest_to(place);
  return Vec2{std::round(inside.x * 16), std::round(inside.y * 16)} / 16;
}

}  // namespace quarters::outpost
