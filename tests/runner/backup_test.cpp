#include "runner/backup.hpp"

#include "core/format.hpp"
#include "host/headless.hpp"
#include "runner/scores.hpp"
#include "support/runs.hpp"

namespace quarters {
namespace {

std::vector<std::string> texts_under(host::Storage& storage, const std::string& folder) {
  std::vector<std::string> texts;
  for (const std::string& name : storage.list(folder)) texts.push_back(storage.read(name).value_or(""));
  return texts;
}

TEST(Backup, TheBetterScoreStands) {
  const GameInfo points{.name = "points"};
  const GameInfo time{.name = "time", .timed = true};
  host::MemoryStorage here;
  host::MemoryStorage there;
  for (const GameInfo& game : {points, time}) {
    Scores(here).offer(game, "a", 5);
    Scores(there).offer(game, "a", 9);
  }
  restore_backup(here, backup_of(there), "backup");
  EXPECT_EQ(Scores(here).best(points, "a"), 9);
  EXPECT_EQ(Scores(here).best(time, "a"), 5);
}

TEST(Backup, NothingOnEitherSideIsLostAndASecondImportAddsNothing) {
  host::MemoryStorage here;
  host::MemoryStorage there;
  for (const char* name : {"levels/a.json", "replays/b.json", "replays/b.card", "settings.json"}) {
    here.write(name, "here");
    there.write(name, "there");
  }
  for (int round = 0; round < 2; ++round) {
    restore_backup(here, backup_of(there), "backup");
    EXPECT_THAT(texts_under(here, "levels/"), testing::UnorderedElementsAre("here", "there"));
    EXPECT_THAT(texts_under(here, "replays/"), testing::ElementsAre("there", "there", "here", "here"));
    EXPECT_EQ(here.read("settings.json"), "there");
    EXPECT_THAT(texts_under(here, "replaced/"), testing::ElementsAre("here"));
  }
}

TEST(Backup, ANameOutsideTheStorageIsRefusedBeforeAnythingIsStored) {
  for (const char* name : {"../a", "/a", "a/../../b", "a/", "c:a", "a\\\\b"}) {
    host::MemoryStorage storage;
    const std::string backup = format(
        R"({{"backup": 1, "files": [{{"name": "a", "text": ""}}, {{"name": "{}", "text": ""}}]}})", name);
    EXPECT_THAT(test::error_of([&] { restore_backup(storage, backup, "b.json"); }),
                testing::HasSubstr("files[1].name"));
    EXPECT_THAT(storage.list(""), testing::IsEmpty());
  }
}

}  // namespace
}  // namespace quarters
