// Two players do random things and swap backups. A model of what each has made is held against their screens.
// NOTHING_LOST_SEEDS sets how many seeds are tried.

#include <gmock/gmock.h>

#include "runner/library.hpp"
#include "shell/games.hpp"
#include "support/desk_user.hpp"
#include "support/obey.hpp"
#include "support/slow_build.hpp"
#include "support/small_outpost.hpp"

namespace quarters::shell {
namespace {

using testing::HasSubstr;
using ui::Key;

struct Belongings {
  // Saves go by the hash of their state, and levels by their names.
  std::set<std::string> saves;
  std::set<std::string> levels;
  // These may also be in the bin, or a draft.
  std::set<std::string> autosaves;
  std::set<std::string> unsaved_levels;
  std::set<std::string> deleted_levels;
  std::set<std::string> deleted_saves;
  std::map<std::string, std::string> names_of_saves;
  // By the setup.
  std::map<std::string, std::int64_t> bests;
};

class Profile : public test::DeskUser {
 public:
  Profile(Random& random, int& things_made) : random_(random), things_made_(things_made) {
    relaunch(options());
    app->change_settings([](Settings& settings) {
      settings.comfort = {.less_motion = true, .fewer_flashes = true};
      settings.music = 0;
    });
    frame();
  }

  std::string act(Profile& other) {
    const std::vector<std::pair<std::string, std::function<void()>>> actions{
        {"fly", [&] { fly(); }},
        {"stack", [&] { stack(); }},
        {"begin a long game", [&] { begin_long_game(); }},
        {"go on with one", [&] { load_a_save(); }},
        {"name a save", [&] { name_a_save(); }},
        {"delete a save", [&] { delete_a_save(); }},
        {"make a level", [&] { make_a_level(); }},
        {"rename a level", [&] { rename_a_level(); }},
        {"delete a level", [&] { delete_a_level(); }},
        {"put one back", [&] { put_back(); }},
        {"import", [&] { import_from(other); }}};
    const auto& [name, action] = actions[pick(actions.size())];
    now += 100;
    action();
    const bool is_killed = random_.below(3) == 0;
    if (is_killed) kill(options());
    go_to_menu();
    return name + (is_killed ? ", killed" : "");
  }

  void expect_all_within_reach() {
    expect_saves();
    expect_levels();
    expect_bests();
    EXPECT_TRUE(app->settings().comfort.fewer_flashes);
    EXPECT_THAT(outside.storage.list("damaged/"), testing::IsEmpty());
  }

 private:
  Options options() {
    return {.clock = [this] { return static_cast<std::int64_t>(now); }};
  }
  std::size_t pick(std::size_t count) {
    return static_cast<std::size_t>(random_.below(static_cast<int>(count)));
  }
  std::string new_name() { return format("thing{}x", ++things_made_); }
  const Run& shown() const { return *app->top().run(); }
  std::vector<Card> saves() { return Library(outside.storage, "outpost").cards(Shelf::saved); }

  void go_to_menu() {
    while (app->depth() > 0) app->go_up();
    frame();
  }

  // With no drawing, which would take most of the time.
  void pass(double seconds) {
    for (int i = 0; i < round_to_int(seconds * 10); ++i) app->input({.kind = Kind::key_up}, now += 0.1);
  }

  void note_score(const std::string& setup) {
    if (shown().unaided() && shown().result().score > has_.bests[setup])
      has_.bests[setup] = shown().result().score;
  }

  void fly() {
    const std::string setup = format(R"({{"game": "flap", "gap": {}}})", 490 + 10 * random_.below(2));
    open(setup);
    for (int flaps = 6 + random_.below(14); flaps > 0 && !shown().over(); --flaps) {
      press(Key::space);
      pass(0.5);
      note_score(setup);
    }
  }

  void stack() {
    const std::string setup = R"({"game": "blocks", "mode": "zen"})";
    open(setup);
    pass(4);
    for (int moves = 2 + random_.below(8); moves > 0; --moves) {
      press(random_.below(5) == 0 ? Key::u : Key::space);
      pass(0.1);
      note_score(setup);
    }
  }

  // Plays on, and then saves, pauses or does neither.
  void play_long_game(const std::string& autosave_it_replaces) {
    press(Key::f7);
    pass(11 + random_.below(30) / 10.0);
    const int ending = random_.below(3);
    if (ending == 0) {
      press(Key::f5);
      has_.saves.insert(shown().hash());
    } else if (ending == 1) {
      send({.kind = Kind::focus_lost});
      has_.autosaves.insert(shown().hash());
    }
    has_.autosaves.erase(autosave_it_replaces);
  }

  void begin_long_game() {
    // Each has a course of its own, so that no two have one hash.
    open(test::small_outpost(new_name()));
    test::obey(for_writing(shown()),
               format(R"({{"commands": [{{"do": "move", "units": [1], "x": {}, "y": 3}}]}})",
                      4 + things_made_ / 50.0),
               "line");
    play_long_game("");
  }

  static std::string hash_in(const std::string& replay) {
    std::string hash;
    peek_at(replay, [&](Fields& fields) { fields.required("hash", hash); });
    return hash;
  }

  std::string hash_of(const Card& save) {
    return hash_in(outside.storage.read(save.name + ".json").value_or(""));
  }

  // Opens the list of saves, and tells the row of any one.
  std::optional<std::size_t> any_save() {
    click("outpost.replays");
    click("library.saved");
    return saves().empty() ? std::nullopt : std::optional(pick(saves().size()));
  }

  void load_a_save() {
    const std::optional<std::size_t> row = any_save();
    if (!row) return;
    const Card save = saves()[*row];
    click(format("replay.{}", *row));
    ASSERT_EQ(shown().hash(), hash_of(save));
    play_long_game(save.is_autosave() ? hash_of(save) : "");
  }

  void name_a_save() {
    const std::optional<std::size_t> row = any_save();
    if (!row) return;
    const std::string hash = hash_of(saves()[*row]);
    has_.saves.insert(hash);
    click(format("edit.{}", *row));
    type(format("name.{}", *row), has_.names_of_saves[hash] = new_name());
  }

  void delete_a_save() {
    const std::optional<std::size_t> row = any_save();
    if (!row) return;
    const std::string hash = hash_of(saves()[*row]);
    click(format("edit.{}", *row));
    click(format("delete.{}", *row));
    has_.saves.erase(hash);
    has_.names_of_saves.erase(hash);
    has_.deleted_saves.insert(hash);
  }

  // Saves it, or leaves it as a draft.
  void name_the_level() {
    const std::string name = new_name();
    type("editor.name", name);
    const bool saves_it = random_.below(3) > 0;
    if (saves_it) click("editor.save");
    (saves_it ? has_.levels : has_.unsaved_levels).insert(name);
    if (!saves_it) wait(3, 2);
  }

  void make_a_level() {
    click("tether.entry.editor.entry");
    click("editor.new");
    name_the_level();
  }

  // Opens the shelf at the page of any level, and tells its stored name.
  std::optional<std::string> any_level() {
    click("tether.entry.editor.entry");
    click("tether.editor.shelf");
    const std::vector<std::string> names = outside.storage.list("levels/tether/");
    if (names.empty()) return std::nullopt;
    const std::string& name = names[pick(names.size())];
    for (std::size_t page = 0; page < names.size() && !widget(name); ++page) click("more");
    return name;
  }

  void rename_a_level() {
    const std::optional<std::string> stored = any_level();
    if (!stored) return;
    click(*stored);
    name_the_level();
  }

  void delete_a_level() {
    const std::optional<std::string> stored = any_level();
    if (!stored) return;
    std::string name;
    peek_at(outside.storage.read(*stored).value_or(""),
            [&](Fields& fields) { fields.optional("name", name); });
    click("delete " + *stored);
    click("really_delete " + *stored);
    has_.levels.erase(name);
    has_.deleted_levels.insert(name);
  }

  void put_back() {
    click("settings");
    click("bin");
    const std::vector<Bin::Entry> entries = Bin(outside.storage, 0).entries();
    const std::size_t row = pick(std::clamp<std::size_t>(entries.size(), 1, 30));
    // To put settings back is to choose them.
    if (!entries.empty() && entries[row].origin != "settings.json") click(format("restore.{}", row));
  }

  void import_from(Profile& other) {
    other.outside.files.clear();
    other.click("settings");
    other.click("export");
    if (other.widget("for_self")) other.click("for_self");
    other.go_to_menu();
    std::string backup = other.outside.files.begin()->second;
    // Their settings differ in what matters most.
    const std::string ours = R"(fewer_flashes\": true)";
    backup.replace(backup.find(ours), ours.size(), R"(fewer_flashes\": false)");
    app->receive({"backup.json", backup});

    const Belongings& theirs = other.has_;
    for (const auto set :
         {&Belongings::saves, &Belongings::levels, &Belongings::autosaves, &Belongings::unsaved_levels})
      (has_.*set).insert((theirs.*set).begin(), (theirs.*set).end());
    for (const auto& [setup, best] : theirs.bests) has_.bests[setup] = std::max(has_.bests[setup], best);
  }

  // What the bin's screen says, and the hashes of the replays that it lists.
  std::string in_the_bin() {
    go_to_menu();
    click("settings");
    click("bin");
    while (widget("more")) click("more");
    std::string listed = spoken();
    const std::vector<Bin::Entry> entries = Bin(outside.storage, 0).entries();
    for (std::size_t row = 0; row < entries.size(); ++row) {
      if (widget(format("restore.{}", row)))
        listed += hash_in(outside.storage.read(entries[row].name).value_or(""));
    }
    go_to_menu();
    return listed;
  }

  void expect_saves() {
    click("outpost.replays");
    click("library.saved");
    std::string listed = spoken();
    const std::vector<Card> cards = saves();
    for (std::size_t row = 0; row < cards.size(); ++row) {
      if (widget(format("replay.{}", row))) listed += hash_of(cards[row]);
    }
    for (const std::string& hash : has_.saves) EXPECT_THAT(listed, HasSubstr(hash));
    for (const auto& [hash, name] : has_.names_of_saves) EXPECT_THAT(listed, HasSubstr(name));
    listed += in_the_bin();
    for (const std::string& hash : has_.autosaves) EXPECT_THAT(listed, HasSubstr(hash));
    for (const std::string& hash : has_.deleted_saves) EXPECT_THAT(listed, HasSubstr(hash));
  }

  void expect_levels() {
    click("tether.entry.editor.entry");
    const std::string draft = spoken();
    click("tether.editor.shelf");
    std::string listed = spoken();
    for (std::size_t page = outside.storage.list("levels/tether/").size() / 7; page > 0 && widget("more");
         --page) {
      click("more");
      listed += spoken();
    }
    for (const std::string& name : has_.levels) EXPECT_THAT(listed, HasSubstr(name));
    listed += draft + in_the_bin();
    for (const std::string& name : has_.unsaved_levels) EXPECT_THAT(listed, HasSubstr(name));
    for (const std::string& name : has_.deleted_levels) EXPECT_THAT(listed, HasSubstr(name));
  }

  void expect_bests() {
    for (const auto& [setup, best] : has_.bests) {
      if (best == 0) continue;
      const auto fresh = open_run(starters(), setup, "setup").run;
      EXPECT_EQ(app->scores().best(fresh->info(), fresh->contest()), best) << setup;

      const Library library(outside.storage, fresh->info().name);
      const std::vector<Card> cards = library.cards(Shelf::best);
      const auto card = std::find_if(cards.begin(), cards.end(), [&](const Card& each) {
        return each.name == library.name_on(Shelf::best, fresh->contest());
      });
      ASSERT_NE(card, cards.end()) << setup;
      click(format("{}.replays", fresh->info().name));
      click("library.best");
      click(format("replay.{}", card - cards.begin()));
      press(Key::end);
      frame(0.001);
      EXPECT_EQ(std::pair(shown().result().score, shown().unaided()), std::pair(best, true)) << setup;
      EXPECT_EQ(shown().mismatch(), std::nullopt);
      go_to_menu();
    }
  }

  Random& random_;
  int& things_made_;
  Belongings has_;
};

TEST(NothingIsLost, WhateverTwoPlayersDo) {
  const char* asked = std::getenv("NOTHING_LOST_SEEDS");
  const int seeds = asked ? std::stoi(asked) : test::is_slow_build ? 1 : 3;
  for (int seed = 1; seed <= seeds; ++seed) {
    Random random(seed);
    int things_made = 0;
    std::array<Profile, 2> players{Profile(random, things_made), Profile(random, things_made)};
    std::string story = format("seed {}", seed);
    for (int step = 0; step < (test::is_slow_build && !asked ? 12 : 80); ++step) {
      const auto who = static_cast<std::size_t>(random.below(2));
      story += format("; {}: {}", who, players[who].act(players[1 - who]));
      players[who].expect_all_within_reach();
      ASSERT_FALSE(HasFailure()) << story;
    }
  }
}

}  // namespace
}  // namespace quarters::shell
