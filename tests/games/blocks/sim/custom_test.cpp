#include <set>

#include "games/blocks/sim/dealing.hpp"
#include "support/blocks_games.hpp"

namespace quarters::blocks::trials {
namespace {

using testing::HasSubstr;

std::unique_ptr<BlocksRun> custom(std::string_view settings, std::string_view more = R"("seed": 1)") {
  return start(format(R"({}, "custom": {{{}}})", more, settings));
}

const Piece& piece_of(const BlocksRun& run) { return player_of(run).piece.value(); }
const std::string squares = format(R"("queue": "{}")", std::string(400, 'O'));

TEST(BlocksCustom, LinesAndTimeEndAGame) {
  for (const int lines : {20, 100}) {
    const auto run = custom(format(R"("lines": {})", lines), R"("mode": "sprint", )" + squares);
    for (; !run->over(); run->advance()) play(*run, "[!<<!!>>!]!");
    EXPECT_EQ(run->result().status, Status::won);
    EXPECT_EQ(player_of(*run).lines, lines);
  }
  for (const auto& [mode, status] : {std::pair{"endless", Status::won}, {"sprint", Status::lost}}) {
    const auto run = custom(R"("seconds": 3)", format(R"("mode": "{}")", mode));
    run->advance(1000);
    EXPECT_EQ(run->tick(), 180);
    EXPECT_EQ(run->result().status, status);
  }
}

TEST(BlocksCustom, GravityIsInRowsASecond) {
  for (const auto& [rules, rows] :
       {std::pair{"modern", 0}, {"modern", 12}, {"classic", 0}, {"classic", 12}}) {
    const auto run = custom(format(R"("gravity": {})", rows), format(R"("rules": "{}", "level": 9)", rules));
    const int row = piece_of(*run).bottom();
    run->advance(60);
    EXPECT_EQ(piece_of(*run).bottom(), row + rows);
  }
}

TEST(BlocksCustom, UnderInstantGravityAPieceCannotCrossAGap) {
  const auto run = custom(R"("gravity": 1200)", R"("queue": "O", "board": ["##..######", "##..#####."])");
  run->advance();
  play(*run, "[");
  EXPECT_EQ(piece_of(*run).centre, (Cell{2, 19}));
}

TEST(BlocksCustom, TheLockAndEntryDelaysAreInTicks) {
  const auto run = custom(R"("lock_delay": 5, "entry_delay": 7)");
  play(*run, "V");
  run->advance(4);
  EXPECT_EQ(player_of(*run).counts.pieces, 0);
  run->advance(1 + 6);
  EXPECT_EQ(player_of(*run).counts.pieces, 1);
  EXPECT_FALSE(player_of(*run).piece);
  run->advance();
  EXPECT_TRUE(player_of(*run).piece);

  const auto patient = custom(R"("lock_delay": 0)");
  patient->advance(5000);
  EXPECT_EQ(player_of(*patient).counts.pieces, 0);
}

std::string first_pieces(const BlocksRun& run, std::size_t count) {
  Player player = player_of(run);
  std::string letters(1, letter_of(piece_of(run).kind));
  while (letters.size() < count) letters += letter_of(take_coming(run.setup(), player));
  return letters;
}

TEST(BlocksCustom, PreviewsChangeWhatIsShownButNotWhatComes) {
  const std::string usual = first_pieces(*custom(""), 30);
  for (const std::size_t previews : {0U, 1U, 6U}) {
    const auto run = custom(format(R"("previews": {})", previews));
    EXPECT_EQ(player_of(*run).next, usual.substr(1, previews));
    EXPECT_EQ(first_pieces(*run, 30), usual);
    play(*run, "h");
    EXPECT_EQ(letter_of(piece_of(*run).kind), usual[1]);
  }
}

TEST(BlocksCustom, EachRandomiserHasItsMark) {
  const auto pieces = [](std::string_view name) {
    return first_pieces(*custom(format(R"("randomiser": "{}")", name)), 1400);
  };
  const auto is_fair_in = [](const std::string& letters, std::size_t size) {
    for (std::size_t at = 0; at < letters.size(); at += size) {
      const std::string part = letters.substr(at, size);
      if (static_cast<std::size_t>(std::count(part.begin(), part.end(), 'T')) != size / 7) return false;
    }
    return true;
  };
  const auto repeats = [](const std::string& letters) {
    int count = 0;
    for (std::size_t at = 1; at < letters.size(); ++at) count += letters[at] == letters[at - 1] ? 1 : 0;
    return count;
  };
  EXPECT_TRUE(is_fair_in(pieces("bag"), 7));
  EXPECT_TRUE(is_fair_in(pieces("double_bag"), 14));
  EXPECT_FALSE(is_fair_in(pieces("double_bag"), 7));
  EXPECT_FALSE(is_fair_in(pieces("history"), 14));
  EXPECT_LT(repeats(pieces("history")), 30);
  EXPECT_NEAR(repeats(pieces("uniform")), 200, 50);
}

TEST(BlocksCustom, HoldAndHalfTurnsCanBeSwitchedOff) {
  const auto run = custom(R"("hold": false, "half_turns": "off")");
  play(*run, "hf");
  EXPECT_THAT(run->view(), HasSubstr(R"(["these rules have no hold","these rules have no flip"])"));
  EXPECT_THAT(run->view(), HasSubstr(R"("rotation":0)"));
  EXPECT_THAT(run->view(), HasSubstr(R"("can_hold":false)"));
}

std::set<std::pair<int, int>> cells_after(const std::optional<Moved>& moved, bool is_mirrored) {
  std::set<std::pair<int, int>> cells;
  for (const Cell cell : moved ? moved->piece.cells() : Cells{})
    cells.emplace(is_mirrored && moved ? Well::width - 1 - cell.x : cell.x, cell.y);
  return cells;
}

TEST(BlocksCustom, OnlySymmetricKicksTurnAnIAlikeInAMirror) {
  Random random(3);
  std::array<int, 2> differences{};
  for (int trial = 0; trial < 3000; ++trial) {
    std::vector<std::string> rows(8, std::string(Well::width, Well::empty));
    for (std::string& row : rows) {
      for (char& cell : row) cell = random.below(4) == 0 ? Well::garbage : Well::empty;
    }
    const Well well(rows);
    for (std::string& row : rows) std::reverse(row.begin(), row.end());
    const Piece piece{Kind::i, {random.below(9), random.between(12, 18)}, random.below(4)};
    const Piece image{Kind::i, {8 - piece.centre.x, piece.centre.y}, (4 - piece.turns) % 4};
    if (!well.fits(piece)) continue;
    for (const IKicks kicks : {IKicks::srs, IKicks::symmetric}) {
      const bool is_alike = cells_after(try_move(well, piece, Verb::cw, {kicks}), false) ==
                            cells_after(try_move(Well(rows), image, Verb::ccw, {kicks}), true);
      differences[static_cast<std::size_t>(kicks)] += is_alike ? 0 : 1;
    }
  }
  EXPECT_GT(differences[0], 0);
  EXPECT_EQ(differences[1], 0);
  EXPECT_EQ(custom(R"("i_kicks": "symmetric")")->sim().movement().i_kicks, IKicks::symmetric);
}

TEST(BlocksCustom, AFullHalfTurnKicksOffAWall) {
  for (const auto& [kicks, turns] : {std::pair{"simple", 1}, {"full", 3}}) {
    const auto run = custom(format(R"("half_turns": "{}")", kicks), R"("queue": "T")");
    play(*run, "c[f");
    EXPECT_EQ(piece_of(*run).turns, turns);
  }
}

TEST(BlocksCustom, WhichSpinsCountIsASetting) {
  const auto points = [](std::string_view spins, std::string_view position, std::string_view moves) {
    const auto run = custom(format(R"("spins": "{}")", spins), position);
    play(*run, moves);
    const std::int64_t before = player_of(*run).score;
    play(*run, "!");
    return player_of(*run).score - before;
  };
  const std::string_view s_slot = R"("queue": "S", "board": ["####..####", "###..#####", "#.########"])";
  EXPECT_EQ(points("t", s_slot, "c<Vc"), 300);
  EXPECT_EQ(points("all_mini", s_slot, "c<Vc"), 400);
  EXPECT_EQ(points("all", s_slot, "c<Vc"), 1200);
  const std::string_view t_slot = R"("queue": "T", "board": ["...#......", "###...####", "####.#####"])";
  EXPECT_EQ(points("all_mini", t_slot, "cVc"), 1200);
  EXPECT_EQ(points("none", t_slot, "cVc"), 300);
}

TEST(BlocksCustom, EachSetOfRulesHasItsOwnContestAndIsWrittenAsItWasRead) {
  std::set<std::string> contests;
  for (const Setting each : all_settings) {
    blocks::Setup setup;
    setup.mode = setup.offers(each) ? Mode::endless : Mode::versus;
    contests.insert(setup.contest());
    setup.choose(each, setup.usual(each) == 1 ? 0 : 1);
    contests.insert(setup.contest());
    EXPECT_EQ(read_setup<Sim>(write_setup<Sim>(setup), "setup"), setup) << name_of(each);
  }
  for (const char* versus : {R"("rounds": 2)", R"("boards": 3)", R"("seats": [0, 2, 3])"}) {
    const auto run = start(format(R"("mode": "versus", {})", versus));
    contests.insert(run->contest());
    EXPECT_EQ(read_setup<Sim>(run->setup_text(), "setup"), run->setup());
  }
  EXPECT_EQ(contests.size(), setting_count + 2 + 3);
  EXPECT_EQ(custom(R"("lines": 40, "hold": true)", R"("mode": "sprint")")->contest(), "modern-sprint-1");
  EXPECT_EQ(custom(R"("lines": 20)", R"("mode": "sprint")")->contest(), "modern-sprint-1-20-lines");
}

TEST(BlocksCustom, ABadValueGetsAnErrorThatNamesIt) {
  for (const Setting each : all_settings) {
    const std::string mode = format(R"("mode": "{}")", blocks::Setup().offers(each) ? "endless" : "versus");
    for (const std::string& bad :
         {std::to_string(range_of(each).most + 1), std::string("-2"), std::string(R"("x")")}) {
      EXPECT_THAT(error_of([&] { custom(format(R"("{}": {})", name_of(each), bad), mode); }),
                  HasSubstr(format("custom.{}: ", name_of(each))));
    }
  }
  const auto error = [](std::string_view fields) { return error_of([&] { start(fields); }); };
  EXPECT_THAT(error(R"("custom": {"cap": 4})"),
              HasSubstr(R"(custom.cap: it has no use in the mode "endless")"));
  EXPECT_THAT(error(R"("custom": {"gravty": 4})"), HasSubstr("gravty"));
  EXPECT_THAT(error(R"("mode": "cheese", "custom": {"lines": 0})"), HasSubstr("custom.lines: a race needs"));
  EXPECT_THAT(error(R"("hold": "T", "custom": {"hold": false})"),
              HasSubstr("hold: these rules have no hold"));
  EXPECT_THAT(error(R"("mode": "master", "rules": "classic")"), HasSubstr("rules: this mode needs modern"));
  EXPECT_THAT(error(R"("rounds": 2)"), HasSubstr(R"(rounds: it needs "mode": "versus")"));
  EXPECT_THAT(error(R"("mode": "versus", "boards": 17)"), HasSubstr("boards: "));
  EXPECT_THAT(error(R"("mode": "versus", "seats": [0])"), HasSubstr("seats: "));
  EXPECT_THAT(error(R"("mode": "versus", "seats": [0, 1], "opponent": 1)"), HasSubstr("opponent: "));
  EXPECT_THAT(error(R"("mode": "versus", "version": 1, "rounds": 2)"), HasSubstr(R"(it needs "version": 2)"));
}

}  // namespace
}  // namespace quarters::blocks::trials
