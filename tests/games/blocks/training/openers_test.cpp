#include "games/blocks/training/openers.hpp"

#include <set>

#include "games/blocks/position/fumen_text.hpp"
#include "games/blocks/training/building.hpp"
#include "games/blocks/training/fumen_opener.hpp"
#include "games/blocks/training/perfect_clears.hpp"
#include "support/blocks_games.hpp"
#include "support/slow_build.hpp"

namespace quarters::blocks {
namespace {

using quarters::test::error_of;
using testing::HasSubstr;
using Rows = std::vector<std::string>;

// Plays the drill by its hints, through the game's commands. Returns its clears, such as "T2 T3" or "1 1 PC".
std::string clears_by_hints(const Setup& setup) {
  Sim sim(read_setup<Sim>(write_setup<Sim>(setup), "drill"));
  Report<Event> report;
  for (int pieces = 0; pieces < 100 && !sim.result().over; ++pieces) {
    const std::optional<DrillStep> step =
        setup.has_last_piece() ? way_to_clear(setup, sim.player()) : way_to_build(setup, sim.player()).step;
    if (!step) return "stuck";
    sim.apply(0, Command::place({step->piece.cells(), step->holds}), report);
  }
  if (sim.result().status != Status::won || sim.player().practice.value().faults > 0) return "failed";
  std::string clears;
  for (const Event& event : report.events) {
    if (event.type != Event::Type::scored || event.clear.rows == 0) continue;
    if (event.clear.spin == Spin::full) clears += format("T{} ", event.clear.rows);
    if (event.clear.empties_well) clears += "PC ";
  }
  return clears;
}

bool is_of_bags(const std::string& queue) {
  for (std::size_t at = 0; at < queue.size(); at += 7) {
    const std::string bag = queue.substr(at, 7);
    if (std::set(bag.begin(), bag.end()).size() != 7) return false;
  }
  return true;
}

TEST(BlocksOpeners, EachIsBuiltFromBagsBothWaysRoundAndGivesWhatItPromises) {
  const std::map<std::string, std::string> promised{{"tki", "T2 "},          {"mko", "T2 "},
                                                    {"pco", "PC "},          {"dt", "T2 T3 "},
                                                    {"albatross", "T2 T3 "}, {"hachispin", "T1 T3 "}};
  ASSERT_EQ(openers().size(), promised.size());
  for (const Opener& opener : openers()) {
    SCOPED_TRACE(opener.id);
    EXPECT_THAT(clears_by_hints(opener.setup), testing::EndsWith(promised.at(opener.id)));
    std::set<std::string> queues;
    const int seeds = quarters::test::is_slow_build ? 2 : 20;
    for (int seed = 1; seed <= seeds; ++seed) {
      const blocks::Setup setup =
          OpenerMaker(seed % 2 == 0 ? mirrored_opener(opener.setup) : opener.setup, seed).finish();
      EXPECT_EQ(opener_of(setup), &opener);
      EXPECT_TRUE(is_of_bags(setup.queue)) << setup.queue;
      EXPECT_THAT(clears_by_hints(setup), testing::EndsWith(promised.at(opener.id))) << setup.queue;
      queues.insert(setup.queue);
    }
    EXPECT_GT(queues.size(), seeds / 2);
  }
}

TEST(BlocksOpeners, ALongSearchIsSpreadOverFramesAndKeepsTheQueueIfItFails) {
  blocks::Setup setup = openers().front().setup;
  setup.drill.pages = {
      Rows(4, "IIIIIIII.."),
      {"OO........", "OO........", "..........", "..........", "..........", "..........", ".........."}};
  OpenerMaker maker(setup, 1);
  maker.work();
  EXPECT_FALSE(maker.made());
  EXPECT_EQ(maker.finish().queue, setup.queue);
}

TEST(BlocksOpeners, AQueueThatCannotBuildItIsADeadEnd) {
  blocks::Setup setup = openers().front().setup;
  setup.queue = "TJZSOLI";
  EXPECT_TRUE(way_to_build(setup, Sim(setup).player()).is_dead_end);
}

struct DrawnPage {
  Rows rows;
  // The column of an I that is placed flat on the floor, or that many rows above it.
  std::optional<Cell> flat_i{};
};

std::string fumen_of(const std::vector<DrawnPage>& pages) {
  constexpr int cells = 240;
  constexpr std::string_view letters = ".ILOZTJS#";
  const auto field_of = [](const Well& well) {
    std::string field;
    for (int y = -3; y < Well::height; ++y) field += well.row_text(y);
    return field + "..........";
  };
  FumenWriter writer;
  Well before;
  for (const DrawnPage& page : pages) {
    Well well(page.rows);
    const std::string from = field_of(before);
    const std::string to = field_of(well);
    for (std::size_t at = 0; at < to.size(); ++at)
      writer.number(static_cast<int>(letters.find(to[at]) + 8 - letters.find(from[at])) * cells, 2);
    const Cell centre = page.flat_i.value_or(Cell{});
    writer.number(4 * cells * 32 + (page.flat_i ? 1 + 8 * 2 + 32 * ((22 - centre.y) * 10 + centre.x) : 0), 3);
    if (page.flat_i) well.lock({Kind::i, {centre.x, 19 - centre.y}});
    well.remove_full_rows();
    before = well;
  }
  return writer.text();
}

TEST(BlocksFumenOpener, GreyCellsAreTheBoardAndEachPageAsksForWhatIsNew) {
  const Rows first{"OO........", "OO########"};
  for (const Rows& second : {Rows{"##IIII...."}, Rows{"OOIIII....", "OO########"}}) {
    const FumenOpener opener = opener_from_fumen("see " + fumen_of({{first}, {second}}), "test");
    EXPECT_EQ(opener.setup.board, Rows{"..########"});
    EXPECT_EQ(opener.setup.drill.pages, (std::vector<Rows>{{"OO........", "OO........"}, {"..IIII...."}}));
    EXPECT_FALSE(opener.cut_short);
    EXPECT_EQ(clears_by_hints(opener.setup), "");
  }
}

TEST(BlocksFumenOpener, PagesOfOnePieceMakeOnePageAndNeedNotComeFromBags) {
  const FumenOpener opener = opener_from_fumen(
      fumen_of({{{}, Cell{1, 0}}, {{"IIII......"}, Cell{5, 0}}, {{"IIIIIIII.."}, Cell{1, 1}}}), "test");
  EXPECT_EQ(opener.setup.drill.pages, (std::vector<Rows>{{"IIII......", "IIIIIIII.."}}));
  EXPECT_EQ(clears_by_hints(opener.setup), "");
}

TEST(BlocksFumenOpener, ATInASlotMustSpinInUnlessItCannot) {
  const auto clears = [](const Rows& rows) {
    return clears_by_hints(opener_from_fumen(fumen_of({{rows}}), "test").setup);
  };
  EXPECT_EQ(clears({"L..ZZ.S...", "LTTTZZSSOO", "LLTIIIISOO"}), "T2 ");
  EXPECT_EQ(clears({"IIII......", "TTT#######", "#T########"}), "PC ");
}

TEST(BlocksFumenOpener, APieceThatAClearedRowCutsInTwoIsBuilt) {
  const std::string fumen = fumen_of({{{"OO########", "IIII######", "OO########"}}});
  EXPECT_EQ(clears_by_hints(opener_from_fumen(fumen, "test").setup), "PC ");
}

TEST(BlocksFumenOpener, AColouredStackUnderAPieceIsTheBoard) {
  const FumenOpener opener = opener_from_fumen(fumen_of({{{"TTS....ZZL"}, Cell{4, 0}}}), "test");
  EXPECT_EQ(opener.setup.board, Rows{"TTS....ZZL"});
}

TEST(BlocksFumenOpener, WhatCannotBeBuiltNamesThePageAndTheCause) {
  const auto error = [](const Rows& rows) {
    return error_of([&] { opener_from_fumen(fumen_of({{rows}}), "mine.txt"); });
  };
  EXPECT_THAT(error({"####......"}), HasSubstr("mine.txt: page 1: it has no coloured piece"));
  EXPECT_THAT(error({"LLL......."}), HasSubstr("page 1: it has 3 cells of L"));
  EXPECT_THAT(error({"IIII......", ".........."}), HasSubstr("page 1: no order"));
  EXPECT_THAT(error({"#####.....", "IIII#....."}), HasSubstr("page 1: no order"));

  const Rows first{"IIII......"};
  for (const auto& [second, cause] :
       {std::pair(Rows{"......IIII"}, "page 2: it does not go on"),
        std::pair(Rows{"....OO....", "....OO....", "OO........", "OO........", "IIII......"},
                  "page 2: no order")}) {
    const FumenOpener opener = opener_from_fumen(fumen_of({{first}, {second}}), "test");
    EXPECT_EQ(opener.setup.drill.pages.size(), 1);
    EXPECT_THAT(InputError(opener.cut_short.value()).what(), HasSubstr(cause));
  }
}

TEST(BlocksPerfectClears, EachIsSeededAndIsSolvedByItsHints) {
  for (int pieces = ClearMaker::fewest_pieces; pieces <= ClearMaker::most_pieces; ++pieces) {
    std::set<Rows> boards;
    const int seeds = quarters::test::is_slow_build ? 2 : 5;
    for (int seed = 1; seed <= seeds; ++seed) {
      const blocks::Setup setup = ClearMaker(pieces, seed).finish();
      EXPECT_EQ(pieces_to_clear(setup), pieces);
      EXPECT_THAT(clears_by_hints(setup), testing::EndsWith("PC "));
      if (seed == 1) {
        EXPECT_EQ(ClearMaker(pieces, seed).finish(), setup);
      }
      boards.insert(setup.board);
    }
    EXPECT_GT(boards.size(), 1);
  }
}

}  // namespace
}  // namespace quarters::blocks
