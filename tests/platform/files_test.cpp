#include "platform/desktop/files.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "core/format.hpp"

namespace quarters::desktop {
namespace {

class Files : public testing::Test {
 protected:
  Files() { storage.write("levels/a.json", "old"); }
  ~Files() override { std::filesystem::remove_all(folder); }

  // The system then stops any write at that size: with a signal that kills, or else with an error.
  static void leave_room_for(rlim_t bytes) {
    const rlimit limit{bytes, bytes};
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_CORE, &no_core);
  }

  [[noreturn]] void write_and_exit() {
    _exit(storage.write("levels/a.json", std::string(100'000, 'x')) ? 0 : 1);
  }

  void expect_nothing_lost() {
    EXPECT_EQ(storage.read("levels/a.json"), "old");
    EXPECT_THAT(storage.list(""), testing::ElementsAre("levels/a.json"));
  }

  std::filesystem::path folder = format("{}quarters-{}", testing::TempDir(), getpid());
  FileStorage storage{folder};
};

TEST_F(Files, AKillInTheMiddleOfAWriteLosesNothing) {
  EXPECT_EXIT((leave_room_for(1000), write_and_exit()), testing::KilledBySignal(SIGXFSZ), "");
  expect_nothing_lost();
}

TEST_F(Files, AFullDiskIsReportedAndLosesNothing) {
  EXPECT_EXIT((std::signal(SIGXFSZ, SIG_IGN), leave_room_for(1000), write_and_exit()),
              testing::ExitedWithCode(1), "");
  expect_nothing_lost();
}

TEST_F(Files, AReadOnlyFolderIsReportedAndLosesNothing) {
  const auto without_privileges = [&] {
    constexpr uid_t nobody = 65534;
    if (geteuid() == 0 && setuid(nobody) != 0) _exit(2);
    write_and_exit();
  };
  std::filesystem::permissions(folder / "levels", static_cast<std::filesystem::perms>(0555));
  EXPECT_EXIT(without_privileges(), testing::ExitedWithCode(1), "");
  std::filesystem::permissions(folder / "levels", std::filesystem::perms::owner_all);
  expect_nothing_lost();
}

}  // namespace
}  // namespace quarters::desktop
