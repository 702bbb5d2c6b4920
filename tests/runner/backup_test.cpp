#include "runner/backup.hpp"

#include "core/format.hpp"
#include "host/headless.hpp"
#include "runner/library.hpp"
#include "runner/scores.hpp"
#include "support/runs.hpp"

namespace quarters {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

class TwoStores : public testing::Test {
 protected:
  std::vector<std::string> texts_under(const std::string& folder, std::string_view ending = "") {
    std::vector<std::string> texts;
    for (const std::string& name : here.list(folder)) {
      if (name.ends_with(ending)) texts.push_back(here.read(name).value_or(""));
    }
    return texts;
  }

  // Twice, since the second time must add nothing.
  Merged import_theirs() {
    const std::string backup = backup_of(there, plan_backup(there).parts.front());
    Merged merged = restore_backup(here, backup, "backup", 100);
    const std::vector<std::string> names = here.list("");
    const Merged again = restore_backup(here, backup, "backup", 200);
    EXPECT_EQ(here.list(""), names);
    EXPECT_EQ(again.added + again.binned + again.not_stored, 0);
    return merged;
  }

  static void make_best(host::Storage& storage, const GameInfo& game, int score) {
    Scores(storage).offer(game, "a", score);
    Library library(storage, game.name);
    library.keep({.name = library.name_on(Shelf::best, "a"), .score = score},
                 format("{} {}", game.name, score));
  }

  static void play(host::Storage& storage, std::int64_t when) {
    Library library(storage, "g");
    library.keep({.name = library.next_name(Shelf::recent, "x"), .when = when}, std::to_string(when));
  }

  std::vector<std::int64_t> recent_times() {
    std::vector<std::int64_t> times;
    for (const Card& card : Library(here, "g").cards(Shelf::recent)) times.push_back(card.when);
    return times;
  }

  const GameInfo points{.name = "points"};
  const GameInfo time{.name = "time", .timed = true};
  host::MemoryStorage here;
  host::MemoryStorage there;
};

TEST_F(TwoStores, TheBetterScoreStandsWithItsReplayAndTheOtherReplayIsInTheBin) {
  for (const GameInfo& game : {points, time}) {
    make_best(here, game, 5);
    make_best(there, game, 9);
  }
  import_theirs();
  EXPECT_EQ(Scores(here).best(points, "a"), 9);
  EXPECT_EQ(Scores(here).best(time, "a"), 5);
  EXPECT_THAT(texts_under("replays/", ".json"), ElementsAre("points 9\n", "time 5\n"));
  EXPECT_EQ(Library(here, "points").cards(Shelf::best).at(0).score, 9);
  EXPECT_THAT(texts_under("bin/", ".json"), UnorderedElementsAre("points 5\n", "time 9\n"));
}

TEST_F(TwoStores, ABetterScoreWithNoReplayLeavesNoWorseGhost) {
  make_best(here, points, 5);
  Scores(there).offer(points, "a", 9);
  import_theirs();
  EXPECT_EQ(Scores(here).best(points, "a"), 9);
  EXPECT_THAT(here.list("replays/"), testing::IsEmpty());
  EXPECT_THAT(texts_under("bin/", ".json"), ElementsAre("points 5\n"));
}

TEST_F(TwoStores, BothLevelsThemesAndSavesAreKeptAndOurSettingsStay) {
  for (const char* name : {"levels/g/a.json", "g/themes/a.json", "replays/g/saved/auto.json",
                           "replays/g/saved/auto.card", "settings.json", "g/preferences.json"}) {
    here.write(name, "here");
    there.write(name, "there");
  }
  const Merged merged = import_theirs();
  EXPECT_EQ(std::pair(merged.added, merged.binned), std::pair(3, 2));
  for (const char* folder : {"levels/", "g/themes/"})
    EXPECT_THAT(texts_under(folder), UnorderedElementsAre("here", "there"));
  EXPECT_THAT(texts_under("replays/"), ElementsAre("there", "there", "here", "here"));
  EXPECT_EQ(here.read("settings.json"), "here");
  EXPECT_EQ(here.read("g/preferences.json"), "here");
  EXPECT_THAT(texts_under("bin/"), ElementsAre("there", "there"));
}

TEST_F(TwoStores, APlayerWhoHasChangedNoSettingKeepsTheUsualOnes) {
  make_best(here, points, 5);
  for (const char* name : {"settings.json", "g/preferences.json"}) there.write(name, "there");
  EXPECT_EQ(import_theirs().binned, 2);
  EXPECT_FALSE(here.read("settings.json") || here.read("g/preferences.json"));
}

TEST_F(TwoStores, TheirSaveIsKeptThoughOurAutosaveIsOfTheSameMoment) {
  here.write("replays/g/saved/auto-1.json", "same");
  there.write("replays/g/saved/0000001-a.json", "same");
  import_theirs();
  EXPECT_THAT(texts_under("replays/"), ElementsAre("same", "same"));
}

TEST_F(TwoStores, OurDraftStaysAndTheirsBecomesALevel) {
  here.write("drafts/g.json", R"({"text": "ours"})");
  there.write("drafts/g.json", R"({"shelf_name": "levels/g/a.json", "text": "theirs"})");
  import_theirs();
  EXPECT_EQ(here.read("drafts/g.json"), R"({"text": "ours"})");
  EXPECT_THAT(texts_under("levels/g/"), ElementsAre("theirs"));
}

TEST_F(TwoStores, TheirDraftChoosesNoFileForSaveToWrite) {
  there.write("drafts/g.json", R"({"path": "/home/them/level.json", "text": "theirs"})");
  import_theirs();
  EXPECT_THAT(here.list(""), ElementsAre("levels/g/draft.json"));
}

TEST_F(TwoStores, NoFileTakesThePlaceOfAFolderNorTheReverse) {
  for (const char* name : {"levels", "scores/g", "replays/g/best", "drafts", "settings.json/a.json"})
    there.write(name, "a");
  EXPECT_EQ(import_theirs().binned, 5);
  EXPECT_EQ(here.list(""), here.list("bin/"));
}

TEST_F(TwoStores, ImportedRunsPushOutNoneOfOurs) {
  for (int i = 0; i < 20; ++i) play(there, 5000 + i);
  for (int i = 0; i < 5; ++i) play(here, 1000 + i);
  import_theirs();
  play(here, 6000);
  EXPECT_EQ(recent_times().size(), 26);
}

TEST_F(TwoStores, TheOldestRunMakesRoomWhateverItsNumber) {
  for (int i = 0; i < 10; ++i) play(here, 5000 + i);
  for (int i = 0; i < 10; ++i) play(here, 1000 + i);
  play(here, 6000);
  EXPECT_THAT(recent_times(), testing::AllOf(testing::SizeIs(20), testing::Contains(5000),
                                             testing::Not(testing::Contains(1000))));
  // Even if the clock has been set back.
  play(here, 1);
  EXPECT_THAT(recent_times(), testing::Contains(1));
}

TEST_F(TwoStores, WhatALaterReleaseStoredIsNeverReplaced) {
  const std::string later = R"({"version": 99, "best": {"of": 3}})";
  const std::vector<std::string> names{"scores/points/a.json", "replays/points/best/a.card", "a.json"};
  for (const std::string& name : names) here.write(name, later);
  here.write("replays/points/best/a.json", "later");
  make_best(here, points, 5);
  make_best(there, points, 9);
  import_theirs();
  EXPECT_FALSE(save_stored(here, "a.json", [](Fields& fields) { fields.show("best", 1); }));
  for (const std::string& name : names) EXPECT_EQ(here.read(name), later) << name;
  EXPECT_EQ(here.read("replays/points/best/a.json"), "later");
  EXPECT_THAT(here.list("damaged/"), testing::IsEmpty());
}

TEST_F(TwoStores, ALargeStoreIsExportedInPartsThatEachOpen) {
  constexpr std::size_t limit = 8000;
  make_best(there, points, 9);
  for (const char* name : {"settings.json", "z/preferences.json"}) there.write(name, "there");
  for (int i = 0; i < 9; ++i) there.write(format("levels/g/{}.json", i), std::string(400 + i, '"'));
  there.write("levels/g/huge.json", std::string(limit / 2, '"'));
  const BackupPlan plan = plan_backup(there, limit);
  EXPECT_GT(plan.parts.size(), 2);
  EXPECT_THAT(plan.left_out, ElementsAre("levels/g/huge.json"));
  for (const std::vector<std::string>& part : plan.parts) {
    EXPECT_LE(backup_of(there, part).size(), limit);
    restore_backup(here, backup_of(there, part), "part", 0);
  }
  there.remove("levels/g/huge.json");
  EXPECT_EQ(here.list(""), there.list(""));
}

TEST_F(TwoStores, ManyFilesAreExportedInPartsAndTooManyAreRefused) {
  for (int i = 0; i <= 20'000; ++i) there.write(format("levels/g/{}.json", i), "");
  EXPECT_EQ(plan_backup(there).parts.size(), 5);
  EXPECT_THAT(test::error_of([&] { restore_backup(here, backup_of(there, there.list("")), "b.json", 0); }),
              testing::HasSubstr("at most 20000"));
}

TEST_F(TwoStores, ANameOutsideTheStorageIsRefusedBeforeAnythingIsStored) {
  for (const char* name : {"../a", "/a", "a/../../b", "a/", "c:a", "a\\\\b"}) {
    const std::string backup = format(
        R"({{"backup": 1, "files": [{{"name": "a", "text": ""}}, {{"name": "{}", "text": ""}}]}})", name);
    EXPECT_THAT(test::error_of([&] { restore_backup(here, backup, "b.json", 0); }),
                testing::HasSubstr("files[1].name"));
    EXPECT_THAT(here.list(""), testing::IsEmpty());
  }
}

TEST_F(TwoStores, WhatIsPutBackFromTheBinReplacesNothing) {
  Bin bin(here, 5);
  for (const char* name : {"levels/g/a.json", "settings.json"}) {
    here.write(name, "old");
    bin.discard(name);
    here.write(name, "new");
  }
  for (const Bin::Entry& entry : bin.entries()) EXPECT_TRUE(bin.restore(entry));
  EXPECT_THAT(texts_under("levels/"), UnorderedElementsAre("old", "new"));
  EXPECT_EQ(here.read("settings.json"), "old");
  EXPECT_THAT(texts_under("bin/"), ElementsAre("new"));
}

TEST_F(TwoStores, ABeatenBestIsPutBackAsARecentRunAndIsNoGhost) {
  for (const GameInfo& game : {points, time}) make_best(here, game, 5);
  Scores(there).offer(points, "a", 9);
  make_best(there, time, 3);
  import_theirs();
  Bin bin(here, 5);
  bin.discard("replays/time/best/a.json");
  for (const Bin::Entry& entry : bin.entries()) EXPECT_TRUE(bin.restore(entry));
  EXPECT_THAT(here.list("replays/points/best/"), testing::IsEmpty());
  EXPECT_THAT(texts_under("replays/time/best/", ".json"), ElementsAre("time 3\n"));
  for (const GameInfo& game : {points, time})
    EXPECT_EQ(Library(here, game.name).cards(Shelf::recent).at(0).score, 5);
}

TEST_F(TwoStores, WhatVersion1SetAsideIsInTheBin) {
  here.write("replaced/drafts/tether.json.0a1b2c", "draft");
  Bin bin(here, 5);
  ASSERT_EQ(bin.entries().size(), 1);
  bin.restore(bin.entries().front());
  EXPECT_THAT(here.list(""), ElementsAre("drafts/tether.json"));
}

}  // namespace
}  // namespace quarters
