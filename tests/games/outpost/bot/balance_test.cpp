#include <gmock/gmock.h>

#include "games/outpost/bot/mix.hpp"
#include "support/outpost_duels.hpp"
#include "support/outpost_fights.hpp"
#include "support/outpost_rules.hpp"
#include "support/slow_build.hpp"

// Samples of what bench/games/outpost/balance_bench.cpp measures.
namespace quarters::outpost::fights {
namespace {

using testing::Contains;
using testing::Not;

TEST(OutpostMatchups, AreTheSameFromBothSides) {
  for (const Kind& one : table().kinds) {
    for (const KindId other : good_against(table(), one)) {
      EXPECT_TRUE(Fighter{&one}.can_hit(*other)) << one.name << " cannot hit " << other->name;
      EXPECT_THAT(weak_against(table(), one), Not(Contains(other)));
      if (one.builds) continue;
      EXPECT_THAT(weak_against(table(), *other), Contains(one.id)) << one.name << ", " << other->name;
    }
  }
}

TEST(OutpostMatchups, EverySoldierIsGoodAgainstSomethingAndWeakAgainstSomething) {
  for (const Kind& kind : table().kinds) {
    if (kind.builds) continue;
    EXPECT_EQ(good_against(table(), kind).empty(), !kind.weapon) << kind.name;
    EXPECT_EQ(weak_against(table(), kind).empty(), !kind.weapon) << kind.name;
  }
}

TEST(OutpostMatchups, FollowAModAndStayInBoundsUnderAnAbsurdOne) {
  const outpost::Setup setup = duels::skirmish(default_map, 1, {Control::hard}).under(game_info.version, R"({
    "least_damage": 0,
    "kinds": [{"name": "mite", "hp": 1000}, {"name": "warden", "minerals": 0, "speed": 0, "armour": 1000000},
              {"name": "tank", "minerals": 1000000, "weapon": {"damage": 0}}]})");
  const Ruleset& rules = setup.rules();
  EXPECT_LT(edge_of(table(), kind_named("mite"), kind_named("flamer")), 0);
  EXPECT_GT(edge_of(rules, surely(rules.kind_named("mite")), surely(rules.kind_named("flamer"))), 0);
  for (const Kind& one : rules.kinds) {
    for (const Kind& other : rules.kinds)
      EXPECT_LE(std::abs(edge_of(rules, one, other)), 1) << one.name << ", " << other.name;
  }
}

TEST(OutpostMatchups, NoSoldierOfTheTableBeatsNearlyEverything) {
  opponent::Edges edges;
  for (const Kind& kind : table().kinds) {
    if (kind.job != Job::soldier) continue;
    EXPECT_LT(edges.merit_of(table(), kind).mean, 0.6) << kind.name;
  }
}

TEST(OutpostBalance, InfantryBeatsBuggiesAndTurretsAndLosesToThemToo) {
  const Arena arena;
  const auto edge = [&](std::string_view one, std::string_view other) {
    return arena.fight({arena.rules().kind_named(one)}, {arena.rules().kind_named(other)}, Ground::open);
  };
  EXPECT_GT(edge("rocketeer", "buggy"), 0);
  EXPECT_GT(edge("ranger", "turret"), 0);
  EXPECT_LT(edge("rifleman", "buggy"), 0);
  EXPECT_LT(edge("flamer", "turret"), 0);
}

TEST(OutpostBalance, EveryKindWinsAndLosesAFifthOfItsFightsAsTheGuideSays) {
  if (test::is_slow_build) GTEST_SKIP() << "a thousand fights need an optimised build";
  const Arena arena;
  League league = whole_league(arena);
  for (const Fighter fighter : arena.fighters()) {
    if (fighter.kind->job == Job::worker) continue;
    const Record& record = league.all[title_of(fighter)];
    EXPECT_GE(std::min(record.won(), record.lost()), 0.2) << title_of(fighter);
  }
  EXPECT_GE(claims_of_the_guide(arena, league).won(), 0.9);
}

TEST(OutpostBalance, EachPairingOfFactionsIsPlayedToAnEnd) {
  if (test::is_slow_build) GTEST_SKIP() << "whole games need an optimised build";
  const std::vector<std::string>& factions = table().factions;
  for (std::size_t one = 0; one < factions.size(); ++one) {
    const int seed = 1 + 2 * static_cast<int>(one);
    duels::Bout bout(
        duels::duel(seed, {.faction = factions[one]}, {.faction = factions[(one + 1) % factions.size()]}));
    bout.play_to(40 * duels::minute);
    EXPECT_TRUE(bout.winner()) << factions[one];
    for (const int player : {0, 1}) EXPECT_GT(bout.sim.player(player).destroyed, 0) << factions[one];
  }
}

}  // namespace
}  // namespace quarters::outpost::fights
