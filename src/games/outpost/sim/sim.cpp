#include "games/outpost/sim/sim.hpp"

#include "games/outpost/sim/accounts.hpp"
#include "games/outpost/sim/construction.hpp"
#include "games/outpost/sim/obey.hpp"
#include "games/outpost/sim/opening.hpp"
#include "games/outpost/sim/training.hpp"
#include "games/outpost/sim/turn.hpp"

namespace quarters::outpost {
namespace {

void show_thing(Fields& fields, const Thing& thing) {
  const Kind& kind = thing.row();
  fields.show("id", thing.id);
  fields.show("kind", thing.kind);
  fields.show("player", thing.player == nobody ? std::nullopt : std::optional(thing.player));
  fields.show("x", thing.position.x);
  fields.show("y", thing.position.y);
  if (!kind.is_resource()) fields.show("hp", thing.hp);
  if (kind.is_unit()) {
    fields.show("radius", kind.radius);
    fields.show("facing", thing.facing);
    if (thing.orders.empty()) {
      fields.show("order", std::string("idle"));
    } else {
      fields.show("order", thing.orders[0].verb);
    }
    if (kind.load > 0) fields.show("carrying", thing.carrying);
    return;
  }
  fields.show("width", kind.tiles.x);
  fields.show("height", kind.tiles.y);
  if (kind.is_resource()) {
    fields.show("amount", thing.amount);
  } else {
    fields.show("done", thing.done);
    fields.show("queue", thing.queue);
  }
}

}  // namespace

Sim::Sim(const Setup& setup) : world_(opening_world(setup)), seats_(setup.players) {}

Sim::Sim(const Setup& setup, State state) : world_(setup, std::move(state)), seats_(setup.players) {}

void Sim::apply(int player, const Command& command, Report<Event>& report) {
  if (state().over) return;
  obey(world_, player, command);
  for (const Event& event : world_.take_events()) {
    if (event.what == Happening::refused) report.refusals.push_back(reason_for(event));
    report.events.push_back(event);
  }
}

void Sim::step(Report<Event>& report) {
  if (state().over) return;
  run_tick(world_);
  for (const Event& event : world_.take_events()) {
    // A site can be lost while its worker is on the way. Only a person needs telling in words.
    const bool is_told = event.what == Happening::refused && seats_[event.player].control == Control::human;
    if (is_told) report.refusals.push_back(reason_for(event));
    report.events.push_back(event);
  }
}

Status Sim::status_of(int index) const {
  if (state().winner == index) return Status::won;
  return player(index).out ? Status::lost : Status::playing;
}

Result Sim::result() const {
  return {status_of(0), player(0).score(), state().over, status_of(0) == Status::won};
}

void Sim::show(Fields& fields, ViewRequest request) const {
  fields.show("winner", state().winner);
  int index = 0;
  fields.show_each("players", state().players, [&](const Player& shown) {
    fields.show("status", status_of(index++));
    fields.show("score", shown.score());
    fields.show("minerals", shown.minerals);
    fields.show("gas", shown.gas);
    fields.show("supply", shown.supply);
    fields.show("supply_cap", shown.supply_cap);
  });
  fields.show_each("things", things(), [&](const Thing& thing) { show_thing(fields, thing); });
  if (request.first) fields.show("terrain", terrain().rows());
}

Refusal Sim::why_not_make(int player, KindId kind) const {
  return check_means(state(), player, kind_of(kind));
}

Refusal Sim::why_not_build(int player, KindId kind, Vec2 centre) const {
  return check_site(world_, player, kind_of(kind), centre);
}

Refusal Sim::why_not_train(int player, int building, KindId kind) const {
  return check_training(world_, player, building, kind_of(kind));
}

}  // namespace quarters::outpost
