#include "games/outpost/view/faction_desk.hpp"

namespace quarters::outpost {
namespace {

using testing::HasSubstr;

class OutpostAbilityKeys : public OutpostFactionDesk {
 protected:
  static constexpr const char* charged = R"({"first_energy": 1})";
  bool is_under(int id, std::string_view ability) const {
    return thing(id).powers->is_under(surely(run->sim().ruleset().ability_named(ability)).id);
  }
};

TEST_F(OutpostAbilityKeys, OneOnItselfNeedsItsResearchAndThenCoolsDown) {
  pitch({.things = ours("rifleman", {36, 33})});
  select({first});
  press_key_of("ability.sprint");
  EXPECT_TRUE(is_told("Needs research: Adrenaline (Academy)"));

  pitch({.things = ours("rifleman", {36, 33}) + ours("tank", {36, 35}),
         .player = R"(, "upgrades": ["adrenaline"])"});
  select({first, first + 1});
  press_key_of("ability.sprint");
  let_it_act();
  EXPECT_TRUE(is_under(first, "sprint"));
  EXPECT_GT(option("ability.sprint").cooling, 0.9);
  press_key_of("ability.sprint");
  EXPECT_TRUE(is_told("Not ready yet"));
  select({first});
  EXPECT_THAT(summary(), HasSubstr("Sprint"));
}

TEST_F(OutpostAbilityKeys, ASwitchShowsWhatItWillBeAndTurnsAllOnBeforeAnyOff) {
  pitch({.things = ours("ranger", {36, 33}) + ours("ranger", {36, 35}), .rules = charged});
  select({first});
  press_key_of("ability.camouflage");
  EXPECT_EQ(view->hud().find("ability.camouflage")->spoken, "Hide: on");
  press_key_of("ability.camouflage");
  let_it_act();
  EXPECT_FALSE(thing(first).is_cloaked());

  press_key_of("ability.camouflage");
  let_it_act();
  EXPECT_THAT(summary(), HasSubstr("Cloaked"));
  select({first, first + 1});
  for (const bool is_on : {true, false}) {
    press_button("ability.camouflage");
    let_it_act();
    EXPECT_EQ(std::pair(thing(first).is_cloaked(), thing(first + 1).is_cloaked()), std::pair(is_on, is_on));
  }
}

TEST_F(OutpostAbilityKeys, OneWithATargetWaitsForAFitOneAndPassesThroughOthers) {
  pitch({.faction = "vigil",
         .things = ours("cantor", {36, 33}) + one("medic", {33, 35}, them) + ours("glint", {33, 36}),
         .rules = charged});
  select({first});
  press_key_of("ability.still");
  click(point({36, 37}));
  EXPECT_TRUE(is_told("Still: choose an enemy."));
  click(sight_of(first + 1));
  let_it_act();
  EXPECT_TRUE(thing(first + 1).is_stunned());
  EXPECT_FALSE(view->parts().commander.pending());
}

TEST_F(OutpostAbilityKeys, WithoutEnergyItIsRefusedInWords) {
  pitch({.faction = "bloom", .things = ours("weaver", {36, 33}), .rules = R"({"first_energy": 0})"});
  select({first});
  press_key_of("ability.tangle");
  EXPECT_TRUE(is_told("Not enough energy"));
  EXPECT_THAT(summary(), HasSubstr("energy 0/"));
}

TEST_F(OutpostAbilityKeys, ABuildingAimsAtTheMinimap) {
  pitch({.things = ours("radar", {35, 34}), .rules = charged});
  click(sight_of(first));
  press_key_of("ability.scan");
  click(minimap().area().centre());
  let_it_act();
  ASSERT_EQ(run->sim().state().zones.size(), 1U);
  EXPECT_LT(distance(run->sim().state().zones[0].centre, {40, 30}), 1);
}

TEST_F(OutpostAbilityKeys, AFingerHoldsAndDragsToAimAndThinksBetterOverThePanel) {
  pitch({.faction = "bloom", .things = ours("weaver", {37, 34}), .rules = charged, .screen = {390, 844}});
  click(sight_of(first));
  press_button("ability.tangle");
  hold(point({38, 36}), panel().centre());
  let_it_act();
  EXPECT_THAT(run->sim().state().zones, IsEmpty());
  hold(point({38, 36}), point({41, 35}));
  let_it_act();
  ASSERT_EQ(run->sim().state().zones.size(), 1U);
  EXPECT_LT(distance(run->sim().state().zones[0].centre, {41, 35}), 0.2);
}

}  // namespace
}  // namespace quarters::outpost
