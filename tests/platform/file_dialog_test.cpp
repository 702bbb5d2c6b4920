#include "platform/desktop/file_dialog.hpp"

#include <unistd.h>

#include "platform/desktop/files.hpp"
#include "platform/desktop/process.hpp"
#include "support/runs.hpp"

namespace quarters::desktop {
namespace {

class FileDialogs : public testing::Test {
 protected:
  FileDialogs() {
    std::filesystem::create_directories(folder);
    std::filesystem::current_path(folder);
    setenv("PATH", format("{}:{}", folder.string(), old_path).c_str(), 1);
  }
  ~FileDialogs() override {
    setenv("PATH", old_path.c_str(), 1);
    std::filesystem::current_path(old_folder);
    std::filesystem::remove_all(folder);
  }

  // It notes its arguments, a line each, and then runs the script.
  static void stand_in_for_zenity(std::string_view script) {
    write_file("zenity", format("#!/bin/sh\nprintf '%s\\n' \"$@\" >arguments\n{}\n", script));
    std::filesystem::permissions("zenity", std::filesystem::perms::owner_all);
  }

  std::optional<std::string> save_as(std::string_view name) {
    std::optional<std::string> chosen;
    dialog.choose_new(name, [&](const std::string& path) { chosen = path; });
    while (dialog.is_open()) dialog.poll();
    return chosen;
  }

  std::filesystem::path folder = format("{}quarters-dialog-{}", testing::TempDir(), getpid());
  std::filesystem::path old_folder = std::filesystem::current_path();
  std::string old_path = environment_variable("PATH");
  FileDialog dialog;
};

TEST_F(FileDialogs, ANameIsOneArgumentAndIsNeverRun) {
  stand_in_for_zenity("echo /tmp/copy.json");
  for (const std::string name : {"a';touch MARK;'.json", "$(touch MARK) `touch MARK` \"主题\".json"}) {
    EXPECT_EQ(save_as(name), "/tmp/copy.json");
    EXPECT_THAT(read_file("arguments"), testing::EndsWith("\n--filename=" + name + "\n"));
    EXPECT_FALSE(std::filesystem::exists("MARK"));
  }
}

TEST_F(FileDialogs, TheWholeAnswerIsThePath) {
  stand_in_for_zenity("echo /tmp/two; echo lines.json");
  EXPECT_EQ(save_as("a.json"), "/tmp/two\nlines.json");
}

TEST_F(FileDialogs, CancellingChoosesNothing) {
  stand_in_for_zenity("echo a warning; exit 1");
  EXPECT_EQ(save_as("a.json"), std::nullopt);
}

TEST_F(FileDialogs, AMissingOrBrokenZenityIsReported) {
  stand_in_for_zenity("exit 127");
  EXPECT_THAT(test::error_of([&] { save_as("a.json"); }), testing::HasSubstr("need zenity"));
  setenv("PATH", (folder / "empty").c_str(), 1);
  EXPECT_THAT(test::error_of([&] { save_as("a.json"); }), testing::HasSubstr("need zenity"));
  EXPECT_FALSE(dialog.is_open());
}

}  // namespace
}  // namespace quarters::desktop
