#include "boards/protocol/contest.hpp"

#include <gmock/gmock.h>

#include "boards/protocol/short_link.hpp"
#include "catalogue/catalogue.hpp"
#include "games/blocks/play/rule_wording.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::boards {
namespace {

std::string board_for(std::string_view setup) {
  return contest_of(*open_run(starters(), setup, "setup").run).value_or(Contest{.board = "none"}).board;
}

// Servers have stored their entries under these.
TEST(Contests, KeepTheirNames) {
  EXPECT_EQ(board_for("flap"), "flap-modern");
  EXPECT_EQ(board_for(R"({"game": "flap", "rules": "classic", "seed": 9})"), "flap-classic-100");
  EXPECT_EQ(board_for(R"({"game": "flap", "daily": "2027-01-31"})"), "flap-daily-2027-01-31");
  EXPECT_EQ(board_for("tether"), "tether-267f5cf4a6782736");
  EXPECT_EQ(board_for(R"({"game": "blocks", "mode": "marathon", "level": 20})"), "blocks-modern-marathon-20");
  for (const char* setup :
       {R"({"game": "blocks", "mode": "zen"})", R"({"game": "blocks", "mode": "versus"})",
        R"({"game": "flap", "players": 2})", R"({"game": "outpost", "players": [{}, {}]})"})
    EXPECT_EQ(board_for(setup), "none") << setup;
}

TEST(Contests, EachLengthInTheMenuOfBlocksHasOne) {
  for (const blocks::Mode mode : {blocks::Mode::sprint, blocks::Mode::cheese}) {
    for (const int lines : blocks::lengths_of(mode)) {
      blocks::Setup setup;
      setup.mode = mode;
      setup.choose(blocks::Setting::lines, lines);
      EXPECT_EQ(board_for(write_setup<blocks::Sim>(setup)), "blocks-" + setup.contest());
    }
  }
}

TEST(Contests, ADaysIsOpenWhileItIsThatDayAnywhere) {
  constexpr std::int64_t new_year = 1'798'761'600;
  constexpr std::int64_t hour = 3600;
  EXPECT_FALSE(is_open("2027-01-01", new_year - 14 * hour - 1));
  for (const int hours : {-14, 0, 11, 35})
    EXPECT_TRUE(is_open("2027-01-01", new_year + hours * hour)) << hours;
  EXPECT_FALSE(is_open("2027-01-01", new_year + 36 * hour));
}

TEST(ShortLinks, AreFoundInAMessageButNotInASetup) {
  const auto found = [](std::string_view text) { return ShortLink::in(text).value_or(ShortLink{}).text(); };
  EXPECT_EQ(found("Beat this: https://a.example/q/index.html?x#s=Kd8a1xQp0ZbT!"),
            "https://a.example/q/#s=Kd8a1xQp0ZbT");
  EXPECT_FALSE(ShortLink::in(R"({"game": "tether", "name": "https://a.example/#s=Kd8a1xQp0ZbT"})"));
  EXPECT_FALSE(ShortLink::in("https://a.example/#s=../../rooms/a"));
}

}  // namespace
}  // namespace quarters::boards
