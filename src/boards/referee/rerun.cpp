#include "boards/referee/rerun.hpp"

#include "boards/protocol/refusal.hpp"
#include "boards/referee/witnesses.hpp"
#include "catalogue/catalogue.hpp"
#include "core/hash.hpp"
#include "runner/stored.hpp"

namespace quarters::boards {
namespace {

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

// A run that is too short to be told by a stretch is known by all its commands, to the tick.
template <class G>
std::string print_of_whole(std::string course, std::vector<Stamped<G>> commands) {
  CommandLog<G> log{std::move(commands)};
  return hash_text(hash_fields([&](Fields& fields) {
    fields.required("course", course);
    log.describe(fields, log.entries.back().seat + 1, log.entries.size());
  }));
}

template <class Witness>
Rerun rerun_with(std::unique_ptr<Run> opened, std::string_view replay, int ticks, Turn turn) {
  using G = typename Witness::GameRun::Sim;
  auto& run = static_cast<typename Witness::GameRun&>(*opened);
  const int seat = run.own_seats().front();
  const std::vector<Stamped<G>> commands = commands_of<G>(replay, run.setup(), run.players(), seat);
  auto next = commands.begin();
  const auto take_due = [&] {
    std::vector<typename G::Command> due;
    for (; next != commands.end() && next->tick <= run.tick(); ++next) due.push_back(next->command);
    return due;
  };

  Witness witness;
  const auto follow = [&]([[maybe_unused]] const typename G::Command& command) {
    if constexpr (requires { &Witness::follow; }) witness.follow(command, run);
  };
  if constexpr (requires { &Witness::hear; })
    run.listen([&](const typename G::Event& event) { witness.hear(event, run); });
  if (turn == Turn::after_computers) {
    run.seat_program(seat, [&](const G& /*sim*/) {
      std::vector<typename G::Command> due = take_due();
      std::for_each(due.begin(), due.end(), follow);
      return due;
    });
  }

  for (bool is_last = false; !is_last && !run.over();) {
    // A record may end with commands whose tick has not run.
    is_last = run.tick() == ticks;
    if (turn == Turn::before_computers) {
      for (const auto& command : take_due()) {
        run.give(command, seat);
        if (run.take_refusals().empty()) follow(command);
      }
    }
    if (!is_last) run.advance();
    run.take_refusals();
  }
  run.stop_listening();

  // A day's run would also be a run of its mode, so the date is left out.
  const std::string course = format("{} {} {}", G::info.name, run.setup().contest(),
                                    Witness::seed_matters(run) ? run.setup().seed : 0);
  const Result result = run.result(seat);
  Fingerprints prints = witness.trail.fingerprints(course);
  if (prints.kept.empty() && next != commands.begin())
    prints.kept.push_back(print_of_whole<G>(course, {commands.begin(), next}));
  return {std::move(opened), result, std::move(prints)};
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
