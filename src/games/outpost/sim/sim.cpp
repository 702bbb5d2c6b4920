#include "games/outpost/sim/sim.hpp"

#include "core/format.hpp"
#include "core/hash.hpp"
#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/economy/construction.hpp"
#include "games/outpost/sim/economy/research.hpp"
#include "games/outpost/sim/economy/training.hpp"
#include "games/outpost/sim/fate.hpp"
#include "games/outpost/sim/movement/news.hpp"
#include "games/outpost/sim/obey.hpp"
#include "games/outpost/sim/opening.hpp"
#include "games/outpost/sim/powers/abilities.hpp"
#include "games/outpost/sim/report.hpp"
#include "games/outpost/sim/soundness.hpp"
#include "games/outpost/sim/turn.hpp"

namespace quarters::outpost {
namespace {

// Raise it whenever the code, rather than the table, changes the hash of tests/replays/outpost.json.
constexpr int code_revision = 4;

}  // namespace

static_assert(Resumable<Sim>);

Sim::Sim(const Setup& setup) : world_(opening_world(setup)), liveries_(liveries_of(setup.players)) {}

Sim::Sim(const Setup& setup, State state)
    : world_(resumed_world(setup, std::move(state))), liveries_(liveries_of(setup.players)) {}

std::string Sim::rules() {
  static const std::uint64_t of_tables = hash_fields([](Fields& fields) {
    for (int version = 1; version <= info.version; ++version) Ruleset::standard(version)->show(fields);
  });
  return format("{}-{}", code_revision, hash_text(of_tables));
}

const std::string& Sim::faction_of(int player) const {
  const std::string& named = world_.seat(player).faction;
  return named.empty() ? ruleset().factions.front() : named;
}

std::optional<Command> Sim::admit(int seat, Command command, Report<Event>& /*report*/) const {
  command.by_sight = may_touch_fog(world_, seat, command.unfolded());
  return command;
}

void Sim::apply(int player, const Command& command, Report<Event>& report) {
  if (state().over) return;
  obey(world_, player, command.unfolded());
  if (!world_.has_told(Happening::refused)) world_.state().players[player].habits.lately += {.commands = 1};
  spread_news(world_);
  for (const Event& event : world_.take_events()) {
    if (event.what == Happening::refused) report.refuse(player, reason_for(event));
    report.events.push_back(event);
  }
}

void Sim::step(Report<Event>& report) {
  if (state().over) return;
  run_tick(world_);
  for (const Event& event : world_.take_events()) {
    // A site can be lost while its worker is on the way.
    if (event.what == Happening::refused) report.refuse(event.player, reason_for(event));
    report.events.push_back(event);
  }
}

Status Sim::status_of(int index) const { return outpost::status_of(state(), index); }

Result Sim::result(int seat) const {
  return {status_of(seat), player(seat).score(), state().over, status_of(seat) == Status::won};
}

std::size_t Sim::checkpoint_bytes() const {
  // A thing's orders and route take about as much again, and each player has two bits for a tile of fog.
  const auto tiles =
      static_cast<std::size_t>(world_.grid().width()) * static_cast<std::size_t>(world_.grid().height());
  return 2 * things().size() * sizeof(Thing) + state().players.size() * tiles / 4;
}

void Sim::show(Fields& fields, ViewRequest request) const { show_world(fields, world_, request); }

Refusal Sim::why_not_make(int player, KindId kind) const {
  return check_means(world_, player, kind_of(kind));
}

Refusal Sim::why_not_build(int player, KindId kind, Vec2 centre) const {
  return check_site(world_, known_to(player), player, kind_of(kind), centre);
}

Refusal Sim::why_not_train(int player, int building, KindId kind) const {
  return check_training(world_, player, building, kind_of(kind));
}

Refusal Sim::why_not_research(int player, int building, UpgradeId upgrade) const {
  return check_research(world_, player, building, upgrade);
}

Refusal Sim::why_not_use(const Thing& user, AbilityId ability) const {
  return check_ability(world_, user, ability);
}

Rect Sim::site_of(int player, KindId kind, Vec2 centre) const {
  return site_for(known_to(player), kind_of(kind), centre);
}

}  // namespace quarters::outpost
