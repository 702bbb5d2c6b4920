#include <map>

#include "core/json_rows.hpp"
#include "games/outpost/sim/field.hpp"
#include "games/outpost/sim/fighting/damage.hpp"

namespace quarters::outpost::scenes {
namespace {

using testing::HasSubstr;

Setup modded(std::string_view mod, std::string_view more = "") {
  return read_setup<Sim>(format(R"({{"game": "outpost", {} "rules": {}}})", more, mod), "mod.json");
}

std::string text_of(const Ruleset& rules) {
  return write_json([&](Fields& fields) { rules.show(fields); });
}

TEST(OutpostMods, ChangeAKindAsAMergePatchWouldAndMakeOneLikeAnother) {
  const auto setup = modded(R"({"most_supply": 50, "kinds": [
      {"name": "tank", "hp": 400, "armour": null, "deploys": {"weapon": {"splash": null}}},
      {"name": "sniper", "like": "rifleman", "minerals": 100, "tint": "#FF8800", "scale": 1.2, "title": {"en": "Sniper"},
       "weapon": {"range": 7, "damage": 30}},
      {"name": "medic", "heals": null}]})");
  const Ruleset& rules = setup.rules();
  EXPECT_EQ(rules.most_supply, 50);
  Kind tank = kind_named("tank");
  tank.hp = 400;
  tank.armour = 0;
  tank.deploys->weapon.splash = 0;
  EXPECT_EQ(to_json(surely(rules.kind_named("tank"))), to_json(tank));
  Kind sniper = kind_named("rifleman");
  sniper.minerals = 100;
  sniper.tint = 0xff8800;
  sniper.scale = 1.2;
  sniper.title.en = "Sniper";
  sniper.weapon->range = 7;
  sniper.weapon->damage = 30;
  EXPECT_EQ(to_json(surely(rules.kind_named("sniper"))), to_json(sniper));
  EXPECT_FALSE(surely(rules.kind_named("medic")).heals);
  EXPECT_NE(kind_named("tank").hp, 400);
}

TEST(OutpostMods, TheWholeTableIsAModThatChangesNothing) {
  EXPECT_EQ(text_of(modded(text_of(table())).rules()), text_of(table()));
}

TEST(OutpostMods, TravelInAReplayAndNameTheirKindsInItsCommandsAndSnapshots) {
  Field field;
  field.mod(
      R"({"kinds": [{"name": "狙击手 \"<b>\"", "like": "rifleman", "ticks": 5}, {"name": "camp", "like": "barracks"}]})");
  const int camp = field.put("camp", 10, 9.5);
  EXPECT_EQ(field.train(camp, "狙击手 \"<b>\""), Refusal::none);
  field.play_until(Happening::trained, 6);
  for (const bool trusts : {false, true}) {
    const auto again = test::open_as<Match>(field.run().replay());
    if (trusts) again->trust_snapshots();
    again->seek(again->recorded_ticks());
    EXPECT_EQ(again->hash(), field.run().hash());
  }
}

TEST(OutpostMods, HaveABestOfTheirOwn) {
  EXPECT_NE(modded(R"({"kinds": [{"name": "tank", "hp": 400}]})").contest(), modded("{}").contest());
  EXPECT_EQ(modded("{}").contest(), modded("null").contest());
}

TEST(OutpostMods, AThingsHpIsLoweredToItsKinds) {
  const auto setup =
      modded(R"({"kinds": [{"name": "tank", "hp": 40}]})",
             R"("terrain": [".."], "things": [{"kind": "tank", "x": 1, "y": 0.5, "hp": 150}],)");
  EXPECT_EQ(Sim(setup).things()[0].hp, 40);
}

TEST(OutpostMods, ABadOneIsToldWhereAndWhy) {
  const std::vector<std::pair<std::string_view, std::string_view>> faults{
      {R"([])", "rules: expected an object"},
      {R"({"kind": []})", R"(rules: unknown key "kind")"},
      {R"({"kinds": [{"hp": 1}]})", R"(rules.kinds[0]: the key "name" is missing)"},
      {R"({"kinds": [{"name": "tnak", "hp": 1}]})", R"(rules.kinds[0]: there is no kind "tnak")"},
      {R"({"kinds": [{"name": "tank"}, {"name": "medic", "hpp": null}]})",
       R"(rules.kinds[1]: unknown key "hpp")"},
      {R"({"kinds": [{"name": "tank", "hp": 0}]})", "rules.kinds[0].hp: 0 is"},
      {R"({"kinds": [{"name": "tank", "hp": null}]})", R"(rules.kinds[0]: the key "hp" is missing)"},
      {R"({"kinds": [{"name": "tank", "weapon": {"cooldown": 0}}]})", "rules.kinds[0].weapon.cooldown: 0 is"},
      {R"({"kinds": [{"name": "medic", "weapon": {"range": 1}}]})",
       R"(rules.kinds[0].weapon: the key "cooldown" is missing)"},
      {R"({"kinds": [{"name": "a", "like": "a"}]})", R"(rules.kinds[0].like: "a" must be listed before)"},
      {R"({"kinds": [{"name": "a", "like": "b"}, {"name": "b", "like": "a"}]})", "rules.kinds[0].like"},
      {R"({"kinds": [{"name": "tank", "like": "medic"}]})", R"(rules.kinds[0].like: "tank" exists already)"},
      {R"({"kinds": [{"name": "tank", "role": "building"}]})", "rules.kinds[0].role: a kind cannot change"},
      {R"({"kinds": [{"name": "tank", "from": "medic"}]})", "rules.kinds[0].from: medic is not a building"},
      {R"({"kinds": [{"name": "tank", "abilities": ["fly"]}]})", "rules.kinds[0].abilities[0]"},
      {R"({"kinds": [{"name": "tank", "faction": "elves"}]})", "rules.kinds[0].faction"},
      {R"({"kinds": [{"name": "tank", "tint": "#12345g"}]})", "rules.kinds[0].tint: expected a colour"},
      {R"({"kinds": [{"name": "tank", "key": "F1"}]})", "rules.kinds[0].key: expected one letter"},
      {R"({"kinds": [{"name": "tank", "model": "tnak"}]})", R"(rules.kinds[0].model: unknown value "tnak")"},
      {R"({"kinds": [{"name": "tank", "model": "depot"}]})", "rules.kinds[0].model"},
      {R"({"abilities": [{"name": "scan", "model": "radar"}]})", "rules.abilities[0].model"},
      {R"({"kinds": [{"name": "tank", "radius": 1}]})", "rules.kinds[0].radius: a unit that walks"},
      {R"({"kinds": [{"name": "worker", "flies": true}]})", "rules.kinds[0].flies"},
      {R"({"kinds": [{"name": "geyser", "tiles": [2, 2]}]})", "rules: refinery: stands_on: geyser must be"},
      {R"({"kinds": [{"name": "minerals", "tiles": [4, 4]}]})", "rules: the minerals at"},
      {R"({"factions": ["bloom"]})", "rules: worker: faction"},
      {R"({"upgrades": [{"name": "luck", "from": "academy"}]})",
       R"(rules.upgrades[0]: the key "levels" is missing)"},
      {R"({"abilities": [{"name": "glow", "aim": "switch"}]})",
       R"(rules.abilities[0]: the key "effect" is missing)"},
  };
  for (const auto& fault : faults)
    EXPECT_THAT(test::error_of([&] { return modded(fault.first); }),
                HasSubstr(format("mod.json: {}", fault.second)));
}

TEST(OutpostMods, AnEditorPatchesOneRowAndLeavesTheRest) {
  std::string mod = with_row_value("", "kinds", "tank", "weapon.range", "9");
  mod = with_row_value(mod, "kinds", "medic", "heals", "null");
  mod = with_row_value(mod, "kinds", "Tank", "hp", "7");
  EXPECT_EQ(mod, R"({"kinds":[{"name":"tank","weapon":{"range":9},"hp":7},{"name":"medic","heals":null}]})");
  mod = with_row_value(with_row_value(mod, "kinds", "tank", "weapon.range", ""), "kinds", "medic", "", "");
  EXPECT_EQ(mod, R"({"kinds":[{"name":"tank","hp":7}]})");
  EXPECT_EQ(with_row_value(mod, "kinds", "tank", "hp", ""), "");
}

TEST(OutpostMods, StartsSaysWhatAMapBeginsWith) {
  const auto setup = modded(R"({"kinds": [{"name": "worker", "starts": 2}, {"name": "tank", "starts": 3},
                                            {"name": "barracks", "starts": 1}]})");
  std::map<std::string, int> counts;
  for (const ThingSetup& thing : setup.things) counts[thing.kind->name] += thing.player == 1 ? 1 : 0;
  EXPECT_EQ(counts["worker"], 2);
  EXPECT_EQ(counts["tank"], 3);
  EXPECT_EQ(counts["barracks"], 1);
  EXPECT_EQ(write_setup<Sim>(setup.under(setup.version, setup.mod())), write_setup<Sim>(setup));
}

TEST(OutpostMods, OneOfVersion1MayUseTodaysPictures) {
  Scene scene(10, 10);
  scene.mod(R"({"kinds": [{"name": "tank", "model": "brute"}]})");
  EXPECT_EQ(scene.kind("tank").model, "brute");
}

TEST(OutpostMods, ALeastRangeHoldsForAUnitThatWalksToo) {
  Field field;
  field.mod(R"({"kinds": [{"name": "rifleman", "weapon": {"least_range": 2}}]})");
  const int rifleman = field.put("rifleman", 10, 10);
  const int close = field.put("depot", 12.5, 10, 1);
  const int clear = field.put("depot", 10.5, 15, 1);
  field.aim(Verb::attack, {rifleman}, close);
  field.run().advance(2 * seconds);
  EXPECT_TRUE(field[rifleman].orders.empty());
  EXPECT_EQ(field.lost_by(close), 0);
  EXPECT_GT(field.lost_by(clear), 0);
}

TEST(OutpostMods, AnArmedShelterFiresAtItsOwnPace) {
  Field field;
  field.mod(R"({"kinds": [{"name": "bunker", "weapon": {"damage": 1, "range": 6, "cooldown": 100}}]})");
  const int bunker = field.put("bunker", 10.5, 10);
  const int rifleman = field.put("rifleman", 8, 10);
  field.put("barracks", 16, 10.5, 1);
  field.aim(Verb::enter, {rifleman}, bunker);
  field.run().advance(250);
  const auto is_its_own = [&](const Event& event) {
    return event.what == Happening::shot && event.thing == bunker;
  };
  EXPECT_EQ(std::count_if(field.events.begin(), field.events.end(), is_its_own), 3);
  EXPECT_GT(field.count(Happening::shot), 10);
}

TEST(OutpostHeroes, AreOneAtATimeAndGainRanksAndBounties) {
  Field field;
  field.mod(R"({"kills_a_rank": 2, "rank_damage": 0.5, "kinds": [
      {"name": "chief", "like": "rifleman", "hero": true, "weapon": {"damage": 10}},
      {"name": "medic", "hp": 1, "bounty": 7}]})");
  const int chief = field.put("chief", 10, 10);
  const int ours = field.put("barracks", 5, 20);
  const int theirs = field.put("barracks", 50, 20, 1);
  field.put_block("medic", {13, 9}, {1, 3}, 1);
  EXPECT_EQ(field.train(ours, "chief"), Refusal::only_one);
  const Command train{.verb = Verb::train, .building = theirs, .kind = field.kind("chief").id};
  EXPECT_EQ(field.give(train, 1), Refusal::none);
  EXPECT_EQ(field.give(train, 1), Refusal::only_one);

  field.play_until(Happening::promoted, 5 * seconds);
  EXPECT_EQ(field.player().minerals, 5014);
  EXPECT_EQ(damage_of(field.sim().state(), field[chief], surely(field[chief].weapon())), 15);
}

TEST(OutpostChampions, EachFactionStartsWithAHeroWhoseAbilityWorks) {
  for (const std::string& faction : table().factions) {
    const auto setup =
        modded(built_in_mod("champions").mod(), format(R"("players": [{{"faction": "{}"}}],)", faction));
    Sim sim(setup);
    Report<Event> report;
    const Thing hero = sim.things().back();
    ASSERT_TRUE(hero.row().hero) << faction;
    for (int tick = 0; tick < 15 * seconds; ++tick) sim.step(report);
    // A leap needs open ground on one side or another.
    for (const Vec2 way : {Vec2{3, 0}, {-3, 0}, {0, 3}, {0, -3}})
      sim.apply(0,
                {.verb = Verb::use,
                 .units = {hero.id},
                 .place = hero.position + way,
                 .ability = hero.row().abilities[0]},
                report);
    EXPECT_THAT(report.events, testing::Contains(testing::Field(&Event::what, Happening::used))) << faction;
  }
}

}  // namespace
}  // namespace quarters::outpost::scenes
