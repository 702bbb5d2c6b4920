#include "games/outpost/sim/field.hpp"
#include "games/outpost/sim/random_war.hpp"

namespace quarters::outpost::scenes {
namespace {

using testing::HasSubstr;
using testing::Not;

class OutpostCloaks : public testing::TestWithParam<bool>, public Field {
 protected:
  OutpostCloaks() : Field(GetParam()) { mod(with_dummies); }
};

TEST_P(OutpostCloaks, AnUndetectedUnitIsNeitherShownNorNamedNorShot) {
  const int tank = put("tank", 10, 10);
  const int barracks = put("barracks", 10, 20);
  const int shade = put("shade", 11.5, 10, 1);
  play_until(Happening::shot, 2 * seconds);
  EXPECT_GT(lost_by(tank), 0);
  EXPECT_EQ(lost_by(shade), 0);
  EXPECT_THAT(view_of(0), Not(HasSubstr("shade")));
  EXPECT_THAT(view_of(1), HasSubstr(R"("cloaked":true)"));
  EXPECT_EQ(aim(Verb::attack, {tank}, shade), Refusal::no_such_thing);
  EXPECT_EQ(send(Verb::stop, {shade}, {}), Refusal::no_such_thing);
  EXPECT_EQ(give({.verb = Verb::rally, .building = barracks, .target = shade}), Refusal::no_such_thing);

  // Its victim's player hears of the attack, but not of the attacker.
  std::vector<Happening> heard;
  for (const Event& event : events) {
    if (event.what == Happening::refused || !sim().known_to(0).notices(event)) continue;
    heard.push_back(event.what);
    EXPECT_TRUE(event.thing == tank && event.other == 0 && event.to == event.at);
  }
  EXPECT_THAT(heard, testing::UnorderedElementsAre(Happening::under_attack, Happening::struck));
}

TEST_P(OutpostCloaks, ADetectorShowsItUpOnlyWithinItsSight) {
  const int rifleman = put("rifleman", 30, 10);
  const int drifter = put("drifter", 5, 10);
  const int glint = put("glint", 32, 10, 1);
  run().advance(seconds);
  EXPECT_FALSE(sees(glint));
  send(Verb::move, {drifter}, {28, 10});
  play_until(Happening::shot, 20 * seconds);
  EXPECT_TRUE(sees(glint));
  EXPECT_EQ((*this)[rifleman].foe, glint);
  EXPECT_LT(distance((*this)[drifter].position, (*this)[glint].position), kind("drifter").sight + 1);
}

TEST_P(OutpostCloaks, AScanShowsItUpForAWhile) {
  const int radar = put("radar", 5, 5);
  const int shade = put("shade", 45, 10, 1);
  EXPECT_EQ(use("scan", {radar}, {44, 11}), Refusal::none);
  play_until(seconds / 2, [&] { return sees(shade); });
  EXPECT_THAT(view_of(0), HasSubstr(R"("zones":[{"ability":"scan","player":0,"x":44,"y":11,)"));
  EXPECT_GT(play_until(ability("scan").lasts + seconds, [&] { return !sees(shade); }),
            ability("scan").lasts - seconds);
}

TEST_P(OutpostCloaks, CamouflageIsSwitchedAndRunsOut) {
  mod(R"({"first_energy": 1, "kinds": [{"name": "ranger", "energy": 30, "weapon": null}],
          "abilities": [{"name": "camouflage", "energy": 10, "upkeep": 0.25}]})");
  const int ranger = put("ranger", 10, 10);
  put("medic", 13, 10, 1);
  EXPECT_EQ(use("camouflage", {ranger}), Refusal::none);
  EXPECT_EQ(use("camouflage", {ranger}), Refusal::not_ready);
  run().advance(8);
  EXPECT_FALSE(sees(ranger, 1));
  EXPECT_EQ((*this)[ranger].powers->energy, 18);
  give({.verb = Verb::use, .units = {ranger}, .ability = ability("camouflage").id, .on = false});
  play_until(6, [&] { return sees(ranger, 1); });

  use("camouflage", {ranger});
  EXPECT_GT(play_until(Happening::switched_off, 2 * seconds), seconds);
  EXPECT_EQ(use("camouflage", {ranger}), Refusal::too_little_energy);
}

TEST_P(OutpostCloaks, AThornbackIsHiddenOnlyOnceItHasBurrowed) {
  grant("burrow");
  const int thornback = put("thornback", 10, 10);
  put("medic", 18.5, 10, 1);
  send(Verb::deploy, {thornback}, {});
  run().advance(seconds / 2);
  EXPECT_TRUE(sees(thornback, 1));
  play_until(10 * seconds, [&] { return !sees(thornback, 1); });
  send(Verb::undeploy, {thornback}, {});
  play_until(8, [&] { return sees(thornback, 1); });
}

TEST_P(OutpostCloaks, ABuilderFindsAHiddenEnemyOnItsSiteAndDoesNotPushItOff) {
  mod(R"({"kinds": [{"name": "shade", "weapon": null}]})");
  const int worker = put("worker", 10, 10);
  const int shade = put("shade", 20, 10, 1);
  EXPECT_EQ(build(worker, "depot", {20.5, 10}), Refusal::none);
  EXPECT_GT(play_until(Happening::refused, 10 * seconds), seconds);
  EXPECT_EQ(events.back().refusal, Refusal::no_room);
  EXPECT_EQ((*this)[shade].position, (Vec2{20, 10}));
  EXPECT_EQ(player().minerals, 5000);
}

// All that seat 0 is told in answer to random commands, while an enemy that it cannot detect goes about.
std::string told_with_a_spy_at(Vec2 place, bool fog) {
  Field field(fog);
  const Ids ours{field.put("rifleman", 10, 10), field.put("worker", 12, 14), field.put("ranger", 9, 6),
                 field.put("kestrel", 14, 8), field.put("zeppelin", 6, 14)};
  const int barracks = field.put("barracks", 4, 20.5);
  const int spy = field.put("glint", place.x, place.y, 1);
  field.mod(with_dummies);
  field.give({.verb = Verb::patrol, .units = {spy}, .place = {place.y, place.x}}, 1);
  Random random(1);
  std::string told;
  for (int round = 0; round < 60; ++round) {
    Command command = any_command(field.sim(), 0, random);
    command.place = {random.real(5, 20), random.real(5, 20)};
    command.building = random.below(2) == 0 ? barracks : spy;
    command.units = {random.below(6) == 0 ? spy : one_of(ours, random)};
    command.target = spy;
    if (command.verb == Verb::research) continue;
    field.give(command);
    field.run().advance(3);
    told += field.view_of(0);
  }
  for (const Event& event : field.events)
    told += field.sim().known_to(0).notices(event) ? reason_for(event) + "." : "";
  return told;
}

TEST_P(OutpostCloaks, WhereACloakedUnitIsMakesNoDifferenceToWhatItsEnemyIsTold) {
  EXPECT_EQ(told_with_a_spy_at({11, 13}, GetParam()), told_with_a_spy_at({28, 26}, GetParam()));
}

INSTANTIATE_TEST_SUITE_P(WithFogAndWithout, OutpostCloaks, testing::Bool());

}  // namespace
}  // namespace quarters::outpost::scenes
