#include "games/outpost/sim/random_war.hpp"

#include <set>

#include "core/json_difference.hpp"
#include "games/outpost/sim/fog/sight.hpp"

namespace quarters::outpost::scenes {
namespace {

void add_to(Cost& sum, Cost cost) { sum = {sum.minerals + cost.minerals, sum.gas + cost.gas}; }

// What a thing has had spent on it, with its queue and its research.
Cost worth_of(const Thing& thing, const Player& owner) {
  Cost worth = thing.row().cost();
  for (const KindId queued : thing.works->queue) add_to(worth, kind_of(queued).cost());
  if (thing.works->research) add_to(worth, owner.next_level_of(thing.works->research->upgrade).cost);
  return worth;
}

// All that a player has, less what it has mined. Only a loss in battle may change it.
Cost books_of(const Sim& sim, int index) {
  const Player& player = sim.player(index);
  Cost books{player.minerals - static_cast<int>(player.mined - player.gas_mined),
             player.gas - static_cast<int>(player.gas_mined)};
  add_to(books, player.repairs);
  for (const Upgrade& upgrade : sim.ruleset().upgrades) {
    for (int level = 0; level < player.level_of(upgrade.id); ++level)
      add_to(books, upgrade.levels[level].cost);
  }
  int supply = 0;
  int supply_cap = 0;
  for (const Thing& thing : sim.things()) {
    if (thing.player != index) continue;
    add_to(books, worth_of(thing, player));
    supply += thing.row().supply;
    for (std::size_t place = 0; place < thing.works->queue.size(); ++place)
      supply += thing.trained(place) > 0 ? thing.works->queue[place]->supply : 0;
    supply_cap += thing.done ? thing.row().provides : 0;
  }
  EXPECT_EQ(player.supply, supply);
  EXPECT_EQ(player.supply_cap, supply_cap);
  EXPECT_TRUE(player.minerals >= 0 && player.gas >= 0);
  return books;
}

// Holds each player's books against what has come and gone since the last time.
class Auditor {
 public:
  explicit Auditor(Scene& scene) : scene_(scene), before_(scene.sim().state()), books_(all_books()) {}

  testing::AssertionResult finds_nothing() {
    const std::array<Cost, 3> books = all_books();
    for (const int player : {0, 1, 2}) {
      // Of a fallen building's queue, some was begun and is lost, and the rest comes back.
      Cost least = books[player];
      Cost most = least;
      for (const Thing& thing : before_.things) {
        if (thing.player != player || scene_.sim().find(thing.id)) continue;
        add_to(most, worth_of(thing, before_.players[player]));
        add_to(least, was_cancelled(thing) ? Cost{} : thing.row().cost());
      }
      Cost was = books_[player];
      for (const Event& event : std::span(scene_.events).subspan(heard_))
        add_to(was, event.what == Happening::spawned && event.player == player ? event.kind->cost() : Cost{});
      if (was.minerals < least.minerals || was.minerals > most.minerals || was.gas < least.gas ||
          was.gas > most.gas)
        return testing::AssertionFailure()
               << "player " << player << " had " << to_json(was) << ", and has " << to_json(least);
    }
    before_ = scene_.sim().state();
    books_ = books;
    heard_ = scene_.events.size();
    return testing::AssertionSuccess();
  }

 private:
  std::array<Cost, 3> all_books() const {
    return {books_of(scene_.sim(), 0), books_of(scene_.sim(), 1), books_of(scene_.sim(), 2)};
  }
  bool was_cancelled(const Thing& thing) const {
    return !thing.done && before_.tick == scene_.sim().state().tick;
  }

  Scene& scene_;
  State before_;
  std::array<Cost, 3> books_;
  std::size_t heard_ = 0;
};

TEST(OutpostRandomWar, NeverBreaksTheAccountsOfMineralsGasOrSupply) {
  std::set<Happening> happened;
  std::set<std::string> used;
  for (int seed = 1; seed <= (test::is_slow_build ? 1 : 9); ++seed) {
    Random random(seed);
    Scene scene = random_war(seed);
    Auditor auditor(scene);
    for (int tick = 0; tick < (test::is_slow_build ? 500 : 1300) && !scene.run().over(); ++tick) {
      if (is_time_to_order(tick)) {
        give_at_random(scene, whose_turn(tick), random);
        ASSERT_TRUE(auditor.finds_nothing()) << "seed " << seed << ", the command of tick " << tick;
      }
      ASSERT_TRUE(scene.play_a_tick()) << "seed " << seed;
      ASSERT_TRUE(auditor.finds_nothing()) << "seed " << seed << ", tick " << tick;
    }
    for (const Event& event : scene.events) {
      happened.insert(event.what);
      if (event.what == Happening::used) used.insert(event.ability.value_or(AbilityId{})->name);
    }
  }
  if (test::is_slow_build) return;
  EXPECT_THAT(happened, testing::IsSupersetOf({Happening::died, Happening::delivered, Happening::broke_ground,
                                               Happening::finished, Happening::trained, Happening::healed,
                                               Happening::deployed, Happening::entered, Happening::unloaded,
                                               Happening::chained, Happening::struck}));
  EXPECT_EQ(used.size(), table().abilities.size());
}

TEST(OutpostRandomWar, AStateThatIsWrittenAndReadAtEveryTickGoesOnAlike) {
  for (int seed = 1; seed <= (test::is_slow_build ? 1 : 3); ++seed) {
    Random random(seed);
    Scene scene = random_war(seed);
    const auto& setup = scene.run().setup();
    std::optional<Sim> restored(std::in_place, setup);
    Report<Event> report;
    for (int tick = 0; tick < (test::is_slow_build ? 60 : 600); ++tick) {
      const int player = whose_turn(tick);
      for (const Command& command :
           is_time_to_order(tick) ? give_at_random(scene, player, random) : std::vector<Command>{}) {
        if (const auto admitted = restored->admit(player, command, report))
          restored->apply(player, *admitted, report);
      }
      restored.emplace(setup, state_from(to_json(restored->state()), scene.rules()));
      scene.run().advance();
      restored->step(report);
      ASSERT_EQ(first_difference(to_json(restored->state()), to_json(scene.sim().state())), std::nullopt)
          << "seed " << seed << ", tick " << tick;
    }
  }
}

// Worked out from the rules as the manual gives them, and not from the sim's fog. Eyes are in the middle of a
// tile.
bool might_see(const Sim& sim, const Thing& unit, bool must_detect) {
  const World& world = sim.world();
  const auto is_within = [&](Vec2 centre, double radius) {
    return distance(centre, unit.position) < radius + 1.5;
  };
  for (const Zone& zone : sim.state().zones) {
    if (zone.player == 0 && zone.ability->reveals && is_within(zone.centre, zone.ability->radius))
      return true;
  }
  for (const Glimpse& glimpse : sim.state().glimpses) {
    if (!must_detect && glimpse.team == 0 && is_within(glimpse.centre, glimpse.radius)) return true;
  }
  return std::any_of(sim.things().begin(), sim.things().end(), [&](const Thing& eye) {
    const Kind& kind = eye.row();
    if (!is_within(eye.position, kind.sight)) return false;
    if (kind.role == Role::tower) return !must_detect && (holders_of(world, eye) & 1) != 0;
    if (eye.player != 0 || must_detect) return eye.player == 0 && kind.detects;
    return kind.flies || unit.row().flies || world.height_at(eye.position) >= world.height_at(unit.position);
  });
}

TEST(OutpostRandomWar, ShowsASeatNothingThatIsOutOfSightAboveItInsideOrCloaked) {
  std::array<int, 2> seen_cloaked_and_not{};
  for (int seed = 1; seed <= (test::is_slow_build ? 1 : 6); ++seed) {
    Random random(seed);
    Scene scene = random_war(seed);
    for (int round = 0; round < (test::is_slow_build ? 60 : 250); ++round) {
      give_at_random(scene, round % 3, random);
      // Seat 0 looks round in the first tick of every four.
      scene.run().advance();
      const std::string view = scene.run().view({.player = 0});
      for (const Thing& unit : scene.sim().things()) {
        if (unit.player == 0 || !unit.row().is_unit() ||
            view.find(format(R"({{"id":{},)", unit.id)) == std::string::npos)
          continue;
        ++seen_cloaked_and_not[unit.is_cloaked() ? 0 : 1];
        ASSERT_TRUE(unit.inside == 0 && might_see(scene.sim(), unit, false) &&
                    (!unit.is_cloaked() || might_see(scene.sim(), unit, true)))
            << "seed " << seed << ", tick " << scene.run().tick() << ", " << unit.row().name;
      }
      scene.run().advance(3);
    }
  }
  EXPECT_GT(seen_cloaked_and_not[test::is_slow_build ? 1 : 0], 0);
}

TEST(OutpostRandomWar, ASavedGameWithComputerPlayersGoesOnAsItWouldHave) {
  const char* setup =
      R"({"game": "outpost", "seed": 3, "players": [{"control": "hard", "faction": "bloom"}, {"control": "normal", "faction": "vigil"}]})";
  const int end = test::is_slow_build ? 100 : 2400;
  const auto unbroken = test::open_as<Match>(setup);
  unbroken->advance(end);
  auto saved = test::open_as<Match>(setup);
  Random random(1);
  while (saved->tick() < end) {
    saved->advance(std::min(random.between(1, end / 4), end - saved->tick()));
    saved = test::open_as<Match>(saved->replay());
    saved->trust_snapshots();
    saved->seek(saved->recorded_ticks());
  }
  EXPECT_EQ(saved->hash(), unbroken->hash());
}

TEST(OutpostRandomWar, AReplayPlaysToItsEndFromItsSnapshotsAfterASpeedHasChanged) {
  Random random(5);
  Scene scene = random_war();
  play_at_random(scene, test::is_slow_build ? 100 : 1600, random);
  const std::string replay = scene.run().replay();
  const auto same = test::open_as<Match>(replay);
  same->finish_playback();
  EXPECT_EQ(same->mismatch(), std::nullopt);
  EXPECT_FALSE(same->leans_on_snapshots());

  const auto later =
      test::open_as<Match>(under_later_rules(replay, R"({"name": "rifleman", "speed": 0.11})"));
  later->finish_playback();
  EXPECT_TRUE(later->leans_on_snapshots());
  EXPECT_FALSE(later->unaided());
  EXPECT_EQ(later->tick(), scene.run().tick());
  EXPECT_EQ(later->hash(), scene.run().hash());
}

// Puts another value in the place of one, or drops a key.
std::string damaged(std::string json, Random& random) {
  static constexpr std::array numbers{"0",  "1",   "-1",    "2",    "7",      "12",   "19",
                                      "23", "0.5", "35.99", "1000", "999999", "1e300"};
  static constexpr std::array words{"tank",  "bunker",   "geyser", "worker", "refinery", "gather",
                                    "build", "enter",    "deploy", "heal",   "mining",   "ferry",
                                    "heart", "boulders", "use",    "drop",   "flare",    "camouflage"};
  const std::size_t colon = json.find(':', random.below(static_cast<int>(json.size())));
  const std::size_t first = colon == std::string::npos ? colon : json.find_first_not_of('[', colon + 1);
  if (first == std::string::npos || json[first] == '{') return json;
  const std::size_t end = json.find_first_of(",]}", first);
  if (first == colon + 1 && json[end] == ',' && random.below(5) == 0) {
    const std::size_t key = json.rfind('"', colon - 2);
    return json.erase(key, end + 1 - key);
  }
  const std::string value = json[first] == '"' ? format("\"{}\"", words[random.below(words.size())])
                                               : numbers[random.below(numbers.size())];
  return json.replace(first, end - first, value);
}

TEST(OutpostRandomWar, ADamagedStateIsRefusedOrPlaysOn) {
  Random random(2);
  Scene scene = random_war();
  int refused = 0;
  int played = 0;
  for (int round = 0; round < (test::is_slow_build ? 1 : 12); ++round) {
    play_at_random(scene, 100, random);
    const std::string json = to_json(scene.sim().state());
    for (int trial = 0; trial < (test::is_slow_build ? 25 : 40); ++trial) {
      std::optional<Sim> sim;
      try {
        sim.emplace(scene.run().setup(), state_from(damaged(damaged(json, random), random), scene.rules()));
      } catch (const InputError&) {
        ++refused;
        continue;
      }
      Report<Event> report;
      for (int tick = 0; tick < 30; ++tick) {
        sim->apply(tick % 3, any_command(*sim, tick % 3, random), report);
        sim->step(report);
      }
      const std::string later = to_json(sim->state());
      EXPECT_EQ(test::error_of([&] { return Sim(scene.run().setup(), state_from(later, scene.rules())); }),
                "no error");
      ++played;
    }
  }
  EXPECT_GT(refused, 0);
  EXPECT_GT(played, 0);
}

// A figure at or near an end of its range, for a row that has it.
std::string wild_row(const Kind& kind, Random& random) {
  static const std::vector<std::string> owned{
      R"("hp": 1)",
      R"("hp": 1e6, "regrows": 1e6)",
      R"("ticks": 1, "minerals": 0, "gas": 0, "supply": 0)",
      R"("minerals": 1e6, "gas": 1e6, "bounty": 1e6)",
      R"("sight": 0)",
      R"("sight": 64, "detects": true)",
      R"("cloaked": true)",
      R"("hero": true)",
      R"("weapon": null)",
      R"("shield": 1e6)",
      R"("provides": 1000)",
      R"("needs": "barrow")",
      R"("energy": 1e6, "abilities": ["step", "flare", "camouflage", "broadside"])",
      R"("abilities": ["sprint", "still", "scan", "mend"], "upgrades": ["plating", "swift_legs", "long_spit"])",
      R"("heals": {"hp": 1e6, "range": 32, "notice": 0})",
      R"("heals": {"hp": 1, "range": 3, "shields": true})",
      R"("weapon": {"damage": 1e6, "range": 0.1, "cooldown": 1, "bursts": true, "splash": 5, "hurts_friends": true})",
      R"("weapon": {"damage": 0, "range": 32, "least_range": 32, "cooldown": 1e6, "hits": "air"})",
      R"("weapon": {"damage": 9, "range": 9, "cooldown": 1, "chains": 8, "inflicts": "still", "hits": "both"})"};
  static const std::vector<std::string> units{
      R"("speed": 0)",
      R"("speed": 0.3, "thrives": true)",
      R"("radius": 0.25)",
      R"("radius": 0.95)",
      R"("carries": 32)",
      R"("flies": true, "builds": false, "repairs": false, "load": 0)",
      R"("flies": false, "radius": 0.5)",
      R"("flies": false, "radius": 0.4, "builds": true, "repairs": true, "load": 1000, "infantry": true)",
      R"("deploys": {"ticks": 1, "cloaks": true, "weapon": {"range": 5, "cooldown": 1}})"};
  static const std::vector<std::string> buildings{R"("at_once": 8)",
                                                  R"("grows": "from_builder")",
                                                  R"("grows": "alone", "ticks": 1)",
                                                  R"("shelters": 32, "adds_range": 32)",
                                                  R"("spreads": 16, "needs_power": true, "summons": true)",
                                                  R"("takes_deliveries": true)"};
  const auto& patches = random.below(2) == 0 ? owned : kind.is_unit() ? units : buildings;
  return format(R"({{"name": "{}", {}}})", kind.name, one_of(patches, random));
}

TEST(OutpostRandomWar, NoModBreaksTheGameOrItsSaves) {
  for (int seed = 1; seed <= (test::is_slow_build ? 2 : 20); ++seed) {
    Random random(seed);
    std::string rows;
    for (int count = 0; count < 80; ++count) {
      const Kind& kind = one_of(table().kinds, random);
      if (!kind.is_neutral()) rows += (rows.empty() ? "" : ", ") + wild_row(kind, random);
    }
    Scene scene(1, 1);
    scene.setup = random_war(seed).setup;
    scene.setup.players[2].control = Control::hard;
    scene.mod(format(R"({{"first_energy": 1, "kinds": [{}]}})", rows));
    for (int round = 0; round < (test::is_slow_build ? 4 : 12); ++round) {
      play_at_random(scene, 40, random);
      const std::string json = to_json(scene.sim().state());
      ASSERT_EQ(test::error_of([&] { return Sim(scene.run().setup(), state_from(json, scene.rules())); }),
                "no error")
          << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace quarters::outpost::scenes
