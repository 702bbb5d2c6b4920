#include "boards/referee/rerun.hpp"

#include "boards/protocol/refusal.hpp"
#include "boards/referee/trail.hpp"
#include "catalogue/catalogue.hpp"
#include "games/blocks/bot/bot.hpp"
#include "games/flap/bot/bot.hpp"
#include "games/outpost/bot/bot.hpp"
#include "games/tether/bot/bot.hpp"
#include "runner/run_of.hpp"
#include "runner/stored.hpp"

namespace quarters::boards {
namespace {

// Each game has a witness, which hears its events, sees each tick's end, and makes a trail of what matters.

// Each flap, by the time since the first.
struct FlapWitness {
  using GameRun = RunOf<flap::Sim, flap::Bot>;

  void hear(const flap::Event& event, const GameRun& run) {
    if (event.kind != flap::Event::Kind::flapped || std::exchange(last, run.tick()) == run.tick()) return;
    if (trail.size() == 0) first = run.tick();
    trail.add({run.tick() - first});
  }
  void see(const GameRun& /*run*/) {}
  static bool seed_matters(const GameRun& /*run*/) { return true; }

  Trail trail;
  int first = 0;
  int last = -1;
};

// Each change in the head's pace or bearing, to the pixel.
struct TetherWitness {
  using GameRun = RunOf<tether::Sim, tether::Bot>;

  void hear(const tether::Event& /*event*/, const GameRun& /*run*/) {}
  void see(const GameRun& run) {
    const tether::State& state = run.sim().state();
    if (state.status == Status::ready) return;
    const Cell now = cell_at(state.string.front() + Vec2{0.5, 0.5});
    const Cell move = now - std::exchange(head, now);
    if (std::exchange(step, move) != move) trail.add({state.ticks, now.x, now.y});
  }
  static bool seed_matters(const GameRun& /*run*/) { return false; }

  Trail trail;
  Cell head;
  Cell step;
};

// Where each piece locked, however fast. Many find the same places for a puzzle or an opening, so a short run
// is told by its timing too.
struct BlocksWitness {
  using GameRun = RunOf<blocks::Sim, blocks::Bot>;
  static constexpr std::size_t longest_opening = 20;

  void hear(const blocks::Event& event, const GameRun& run) {
    if (event.type != blocks::Event::Type::dropped && event.type != blocks::Event::Type::landed) return;
    std::array<std::int64_t, 4> places{};
    const blocks::Cells cells = event.piece.cells();
    std::transform(cells.begin(), cells.end(), places.begin(),
                   [](Cell cell) { return cell.y * 100 + cell.x; });
    std::sort(places.begin(), places.end());
    trail.add({places[0], places[1], places[2], places[3]});
    timed_trail.add({places[0], places[1], places[2], places[3], run.tick()});
  }
  void see(const GameRun& /*run*/) {}
  static bool seed_matters(const GameRun& run) { return run.setup().mode != blocks::Mode::puzzle; }

  Trail trail;
  Trail timed_trail;
};

// When the score changed, and when the game ended.
struct OutpostWitness {
  using GameRun = RunOf<outpost::Sim, outpost::Bot>;

  void hear(const outpost::Event& /*event*/, const GameRun& /*run*/) {}
  void see(const GameRun& run) {
    if (!seat) seat = run.own_seats().front();
    const std::int64_t now = run.result(*seat).score;
    if (std::exchange(score, now) != now || run.over()) trail.add({run.tick(), now});
    if (run.over()) trail.mark_command();
  }
  static bool seed_matters(const GameRun& /*run*/) { return true; }

  Trail trail;
  std::optional<int> seat;
  std::int64_t score = 0;
};

template <class G>
std::vector<Stamped<G>> commands_of(std::string_view replay, const typename G::Setup& setup, int seats,
                                    int seat) {
  CommandLog<G> log;
  const bool is_read = peek_at(replay, [&](Fields& fields) {
    use_glossary_of(setup, fields);
    log.describe(fields, seats, 0);
  });
  if (!is_read) throw RefusalError(Refusal::changed_setup);
  std::erase_if(log.entries, [&](const Stamped<G>& entry) { return entry.seat != seat; });
  return std::move(log.entries);
}

template <class Witness>
Rerun rerun_with(std::unique_ptr<Run> opened, std::string_view replay, int ticks, Turn turn) {
  using G = typename Witness::GameRun::Sim;
  auto& run = static_cast<typename Witness::GameRun&>(*opened);
  const int seat = run.own_seats().front();
  const std::vector<Stamped<G>> commands = commands_of<G>(replay, run.setup(), run.players(), seat);
  auto next = commands.begin();
  const auto take_due = [&](const G& /*sim*/) {
    std::vector<typename G::Command> due;
    for (; next != commands.end() && next->tick <= run.tick(); ++next) due.push_back(next->command);
    return due;
  };

  Witness witness;
  std::vector<Trail*> trails{&witness.trail};
  if constexpr (requires { witness.timed_trail; }) trails.push_back(&witness.timed_trail);
  run.listen([&](const typename G::Event& event) { witness.hear(event, run); });
  if (turn == Turn::after_computers) run.seat_program(seat, take_due);

  std::int64_t score = run.result(seat).score;
  for (bool is_last = false; !is_last && !run.over();) {
    const auto given_before = next;
    // A record may end with commands whose tick has not run.
    is_last = run.tick() == ticks;
    if (turn == Turn::before_computers) {
      for (const auto& command : take_due(run.sim())) run.give(command, seat);
    }
    if (!is_last) run.advance();
    run.take_refusals();
    witness.see(run);
    const bool has_scored = std::exchange(score, run.result(seat).score) != run.result(seat).score;
    for (Trail* trail : trails) {
      if (next != given_before) trail->mark_command();
      if (has_scored) trail->mark_score();
    }
  }
  run.stop_listening();

  const bool has_own_places =
      Witness::seed_matters(run) && witness.trail.size() > BlocksWitness::longest_opening;
  // A day's run would also be a run of its mode, so the date is left out.
  const std::string course = format("{} {} {}", G::info.name, run.setup().contest(),
                                    Witness::seed_matters(run) ? run.setup().seed : 0);
  std::vector<std::string> fingerprints =
      (has_own_places ? trails.front() : trails.back())->fingerprints(course, score);
  const Result result = run.result(seat);
  return {std::move(opened), result, std::move(fingerprints)};
}

}  // namespace

Rerun rerun(std::string_view setup, std::string_view replay, int ticks, Turn turn) {
  std::unique_ptr<Run> run = open_run(starters(), setup, "setup").run;
  const std::string_view game = run->info().name;
  if (game == "flap") return rerun_with<FlapWitness>(std::move(run), replay, ticks, turn);
  if (game == "tether") return rerun_with<TetherWitness>(std::move(run), replay, ticks, turn);
  if (game == "blocks") return rerun_with<BlocksWitness>(std::move(run), replay, ticks, turn);
  return rerun_with<OutpostWitness>(std::move(run), replay, ticks, turn);
}

}  // namespace quarters::boards
