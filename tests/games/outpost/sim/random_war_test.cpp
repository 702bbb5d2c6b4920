#include <set>

#include "core/hash.hpp"
#include "games/outpost/sim/scene.hpp"

// Two full bases in fog, with every kind of thing, given orders at random.
namespace quarters::outpost::scenes {
namespace {

Scene random_war() {
  Scene scene(36, 20, 2);
  scene.setup.fog = true;
  scene.rock(17, 7, 2, 6);
  for (const int player : {0, 1}) {
    scene.setup.players[player] = {.minerals = 1500, .gas = 600};
    const auto put = [&](std::string_view kind, double x, double y) {
      scene.put(kind, player == 0 ? x : 36 - x, y, player);
    };
    put("headquarters", 2, 5.5);
    put("barracks", 2, 10.5);
    put("factory", 2, 15.5);
    put("academy", 7.5, 19);
    put("depot", 1.5, 19);
    put("depot", 12.5, 19);
    put("bunker", 13.5, 10);
    put("turret", 13, 1);
    put("geyser", 2, 1);
    put("refinery", 2, 1);
    put("minerals", 8, 0.5);
    scene.setup.things.back().amount = 40;
    put("geyser", 9, 3);
    double y = 5.5;
    for (const char* kind :
         {"worker", "worker", "worker", "rifleman", "rifleman", "flamer", "medic", "buggy", "tank"})
      put(kind, 9.5, y++);
  }
  scene.setup.players[0].upgrades = {scene.upgrade("deploy").id};
  return scene;
}

// Every field is filled, whether or not the verb uses it.
Command any_command(const Sim& sim, int player, Random& random) {
  const auto any_thing = [&]() -> const Thing& {
    return sim.things()[random.below(static_cast<int>(sim.things().size()))];
  };
  const auto any_id = [&] {
    return random.below(8) == 0 ? random.below(sim.state().next_id + 1) : any_thing().id;
  };
  Command command{.verb = static_cast<Verb>(random.below(static_cast<int>(Verb::surrender))),
                  .building = any_id(),
                  .kind = sim.ruleset().kinds[random.below(static_cast<int>(sim.ruleset().kinds.size()))].id,
                  .place = {random.real(-2, 38), random.real(-2, 22)},
                  .queue = random.below(3) == 0};
  if (random.below(4) == 0) command.place = any_thing().position;
  if (needs_target(command.verb) || random.below(2) == 0) command.target = any_id();
  if (command.verb == Verb::research || random.below(4) == 0)
    command.upgrade =
        sim.ruleset().upgrades[random.below(static_cast<int>(sim.ruleset().upgrades.size()))].id;
  if (random.below(4) == 0) command.index = random.between(-1, 5);
  for (const Thing& thing : sim.things()) {
    if (thing.player == player && thing.row().is_unit() && random.below(3) == 0)
      command.units.push_back(thing.id);
  }
  return command;
}

// Most random orders are refused, so it tries a few. A refused one must change nothing.
std::vector<Command> give_at_random(Scene& scene, int player, Random& random) {
  const Verb verb = any_command(scene.sim(), player, random).verb;
  std::vector<Command> given;
  for (int tries = 0; tries < 12; ++tries) {
    Command command = any_command(scene.sim(), player, random);
    command.verb = verb;
    if (needs_target(verb) && !command.target) continue;
    if (verb == Verb::research && !command.upgrade) continue;
    const std::uint64_t before = tries == 0 ? hash_of(scene.sim().state()) : 0;
    given.push_back(command);
    if (scene.give(command, player) == Refusal::none) break;
    EXPECT_TRUE(before == 0 || hash_of(scene.sim().state()) == before);
  }
  return given;
}

void play_at_random(Scene& scene, int ticks, Random& random) {
  for (int tick = 0; tick < ticks && !scene.run().over(); ++tick) {
    if (tick % 5 == 0) give_at_random(scene, tick % 2, random);
    scene.run().advance();
  }
}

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
    supply += thing.row().supply + (thing.trained() > 0 ? kind_of(thing.works->queue[0]).supply : 0);
    supply_cap += thing.done ? thing.row().provides : 0;
  }
  EXPECT_EQ(player.supply, supply);
  EXPECT_EQ(player.supply_cap, supply_cap);
  EXPECT_TRUE(player.minerals >= 0 && player.gas >= 0);
  return books;
}

TEST(OutpostRandomWar, NeverBreaksTheAccountsOfMineralsGasOrSupply) {
  std::set<Happening> happened;
  for (int seed = 1; seed <= (test::is_slow_build ? 1 : 8); ++seed) {
    Random random(seed);
    Scene scene = random_war();
    std::array books{books_of(scene.sim(), 0), books_of(scene.sim(), 1)};
    for (int tick = 0; tick < 1300 && !scene.run().over(); ++tick) {
      if (tick % 5 == 0) give_at_random(scene, tick % 2, random);
      const State before = scene.sim().state();
      ASSERT_TRUE(scene.play_a_tick());
      for (const int player : {0, 1}) {
        Cost now = books_of(scene.sim(), player);
        const Cost kept = now;
        for (const Thing& thing : before.things) {
          if (thing.player == player && !scene.sim().find(thing.id))
            add_to(now, worth_of(thing, before.players[player]));
        }
        ASSERT_EQ(now, std::exchange(books[player], kept)) << "seed " << seed << ", tick " << tick;
      }
    }
    for (const Event& event : scene.events) happened.insert(event.what);
  }
  if (test::is_slow_build) return;
  EXPECT_THAT(happened, testing::IsSupersetOf({Happening::died, Happening::delivered, Happening::broke_ground,
                                               Happening::trained, Happening::healed, Happening::deployed,
                                               Happening::entered, Happening::unloaded}));
}

TEST(OutpostRandomWar, AStateThatIsWrittenAndReadAtEveryTickGoesOnAlike) {
  for (int seed = 1; seed <= (test::is_slow_build ? 1 : 2); ++seed) {
    Random random(seed);
    Scene scene = random_war();
    std::optional<Sim> restored(std::in_place, scene.setup);
    Report<Event> report;
    for (int tick = 0; tick < (test::is_slow_build ? 60 : 450); ++tick) {
      for (const Command& command :
           tick % 5 == 0 ? give_at_random(scene, tick % 2, random) : std::vector<Command>{}) {
        if (const auto admitted = restored->admit(tick % 2, command, report))
          restored->apply(tick % 2, *admitted, report);
      }
      restored.emplace(scene.setup, state_from(to_json(restored->state()), scene.rules()));
      scene.run().advance();
      restored->step(report);
      ASSERT_EQ(hash_of(restored->state()), hash_of(scene.sim().state()))
          << "seed " << seed << ", tick " << tick;
    }
  }
}

TEST(OutpostRandomWar, ASavedGameWithComputerPlayersGoesOnAsItWouldHave) {
  const char* setup =
      R"({"game": "outpost", "seed": 3, "players": [{"control": "hard"}, {"control": "normal"}]})";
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
      test::open_as<Match>(under_later_rules(replay, R"({"kinds": [{"name": "rifleman", "speed": 0.11}]})"));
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
  static constexpr std::array words{"tank",  "bunker", "geyser", "worker", "refinery", "gather",
                                    "build", "enter",  "deploy", "heal",   "mining"};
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
        sim.emplace(scene.setup, state_from(damaged(damaged(json, random), random), scene.rules()));
      } catch (const InputError&) {
        ++refused;
        continue;
      }
      Report<Event> report;
      for (int tick = 0; tick < 30; ++tick) {
        sim->apply(tick % 2, any_command(*sim, tick % 2, random), report);
        sim->step(report);
      }
      const std::string later = to_json(sim->state());
      EXPECT_EQ(test::error_of([&] { return Sim(scene.setup, state_from(later, scene.rules())); }),
                "no error");
      ++played;
    }
  }
  EXPECT_GT(refused, 0);
  EXPECT_GT(played, 0);
}

}  // namespace
}  // namespace quarters::outpost::scenes
