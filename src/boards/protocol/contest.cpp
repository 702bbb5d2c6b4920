#include "boards/protocol/contest.hpp"

#include "core/content.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"
#include "core/setup_file.hpp"
#include "games/blocks/sim/sim.hpp"
#include "games/flap/sim/sim.hpp"
#include "games/tether/sim/sim.hpp"
#include "runner/calendar.hpp"
#include "runner/stored.hpp"

namespace quarters::boards {
namespace {

using Contests = std::vector<StandingContest>;

template <class G>
void add_contest(Contests& contests, const typename G::Setup& setup) {
  contests.push_back({format("{}-{}", G::info.name, setup.contest()), write_setup<G>(setup)});
}

template <class G>
void add_contests_under(Contests& contests, std::string_view folder) {
  for (const EmbeddedFile& file : content_under(folder))
    add_contest<G>(contests, read_setup<G>(file.bytes, file.name));
}

void add_blocks_mode(Contests& contests, blocks::Rules rules, blocks::Mode mode) {
  using blocks::Mode;
  blocks::Setup setup;
  setup.rules = rules;
  setup.mode = mode;
  if (setup.timed()) {
    for (const int lines : mode == Mode::sprint ? std::array{20, 40, 100} : std::array{10, 18, 100}) {
      setup.choose(blocks::Setting::lines, lines);
      add_contest<blocks::Sim>(contests, setup);
    }
    return;
  }
  const int levels = mode == Mode::endless || mode == Mode::marathon ? blocks::fastest_level : 1;
  for (; setup.level <= levels; ++setup.level) add_contest<blocks::Sim>(contests, setup);
}

Contests contests_of(std::string_view game) {
  Contests contests;
  if (game == "tether") add_contests_under<tether::Sim>(contests, "tether/");
  if (game == "flap") {
    for (const std::optional<int> gap : std::array<std::optional<int>, 4>{std::nullopt, 150, 120, 100})
      add_contest<flap::Sim>(contests, flap::standard_setup(gap));
  }
  if (game == "blocks") {
    using blocks::Mode;
    for (const blocks::Rules rules : {blocks::Rules::modern, blocks::Rules::classic}) {
      for (const Mode mode : {Mode::endless, Mode::sprint, Mode::cheese, Mode::marathon, Mode::ultra,
                              Mode::dig, Mode::master, Mode::survival}) {
        if (mode != Mode::master || rules == blocks::Rules::modern) add_blocks_mode(contests, rules, mode);
      }
    }
    add_contests_under<blocks::Sim>(contests, "blocks/puzzle-");
  }
  return contests;
}

// Tether's practice has the contest of its level.
bool is_practice(const Run& run) {
  bool practice = false;
  if (run.info().name == "tether")
    peek_at(run.setup_text(), [&](Fields& fields) { fields.optional("practice", practice); });
  return practice;
}

std::string board_named_by(const Run& run) { return format("{}-{}", run.info().name, run.contest()); }

}  // namespace

std::optional<Contest> contest_of(const Run& run) {
  if (run.info().name == "outpost") {
    int people = 0;
    for (int seat = 0; seat < run.players(); ++seat)
      people += run.is_computer(seat) || run.is_prop(seat) ? 0 : 1;
    if (people != 1 || !suits_gallery(run)) return std::nullopt;
    // The seed decides how the computer plays, so it is a part of the contest.
    return Contest{Contest::Kind::gallery, "outpost-" + hash_text(hash_bytes(run.setup_text()))};
  }
  if (is_practice(run)) return std::nullopt;
  if (!run.daily().empty())
    return Contest{Contest::Kind::daily, daily_board(run.info().name, run.daily()), run.daily()};
  const std::string board = board_named_by(run);
  if (standing_contest(board)) return Contest{Contest::Kind::standing, board};
  if (suits_gallery(run)) return Contest{Contest::Kind::gallery, board};
  return std::nullopt;
}

std::string daily_board(std::string_view game, std::string_view date) {
  return format("{}-daily-{}", game, date);
}

bool is_open(std::string_view date, std::int64_t now) {
  constexpr std::int64_t hour = 3600;
  return date == day_of(now - 12 * hour) || date == day_of(now) || date == day_of(now + 14 * hour);
}

std::span<const StandingContest> standing_contests(std::string_view game) {
  // Each is made when it is first asked for, on whichever thread.
  if (game == "tether") {
    static const Contests levels = contests_of(game);
    return levels;
  }
  static const Contests of_blocks = contests_of("blocks");
  static const Contests of_flap = contests_of("flap");
  if (game == "blocks") return of_blocks;
  return game == "flap" ? std::span(of_flap) : std::span<const StandingContest>();
}

const StandingContest* standing_contest(std::string_view board) {
  for (const StandingContest& contest : standing_contests(board.substr(0, board.find('-')))) {
    if (contest.board == board) return &contest;
  }
  return nullptr;
}

bool suits_gallery(const Run& run) {
  if (!run.daily().empty() || is_practice(run)) return false;
  const std::string_view game = run.info().name;
  return game == "outpost" || game == "tether" ||
         (game == "blocks" && run.contest().find("-puzzle-") != std::string::npos);
}

bool needs_a_win(const Run& run) { return run.info().name != "outpost"; }

}  // namespace quarters::boards
