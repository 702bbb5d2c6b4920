#include "platform/desktop/files.hpp"

#include <gmock/gmock.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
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

  [[noreturn]] void write_without_privileges() {
    constexpr uid_t nobody = 65534;
    if (geteuid() == 0 && setuid(nobody) != 0) _exit(2);
    write_and_exit();
  }
  void permit(const char* name, int mode) const {
    std::filesystem::permissions(folder / name, static_cast<std::filesystem::perms>(mode));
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

TEST_F(Files, OnlyWhatIsJottedDoesNotWaitForTheDisk) {
  // Any flush then kills the process.
  const auto forbid_flushes = [] {
    std::array<sock_filter, 4> rule{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                     BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fsync, 0, 1),
                                     BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
                                     BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
    const sock_fprog filter{rule.size(), rule.data()};
    leave_room_for(RLIM_INFINITY);
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
      _exit(2);
  };
  EXPECT_EXIT((forbid_flushes(), write_and_exit()), testing::KilledBySignal(SIGSYS), "");
  EXPECT_EXIT((forbid_flushes(), _exit(storage.jot("replays/a.json", "best") ? 0 : 1)),
              testing::ExitedWithCode(0), "");
  EXPECT_EQ(storage.read("replays/a.json"), "best");
}

TEST_F(Files, AnEmptiedBinLeavesNoFolders) {
  for (const char* name : {"bin/1/levels/a.json", "bin/1/levels/b.json"}) storage.write(name, "old");
  storage.remove("bin/1/levels/a.json");
  EXPECT_EQ(storage.read("bin/1/levels/b.json"), "old");
  storage.remove("bin/1/levels/b.json");
  EXPECT_TRUE(std::filesystem::is_empty(folder / "bin"));
}

TEST_F(Files, AFullDiskIsReportedAndLosesNothing) {
  EXPECT_EXIT((std::signal(SIGXFSZ, SIG_IGN), leave_room_for(1000), write_and_exit()),
              testing::ExitedWithCode(1), "");
  expect_nothing_lost();
}

TEST_F(Files, AReadOnlyFolderIsReportedAndLosesNothing) {
  permit("levels", 0555);
  permit("levels/a.json", 0666);
  EXPECT_EXIT(write_without_privileges(), testing::ExitedWithCode(1), "");
  permit("levels", 0700);
  expect_nothing_lost();
}

TEST_F(Files, OneThatIsProtectedOrCannotBeReadIsNotReplaced) {
  permit("levels", 0777);
  for (const int mode : {0444, 0222}) {
    permit("levels/a.json", mode);
    EXPECT_EXIT(write_without_privileges(), testing::ExitedWithCode(1), "");
  }
  permit("levels/a.json", 0666);
  expect_nothing_lost();
  EXPECT_EXIT(write_without_privileges(), testing::ExitedWithCode(0), "");
}

TEST_F(Files, APrivateOneStaysPrivate) {
  permit("levels/a.json", 0600);
  write_file(folder / "levels/a.json", "new");
  EXPECT_EQ(storage.read("levels/a.json"), "new");
  EXPECT_EQ(static_cast<int>(std::filesystem::status(folder / "levels/a.json").permissions()), 0600);
}

TEST_F(Files, ASecretIsPrivateEvenWhileItIsWritten) {
  const auto mode_of = [](const std::filesystem::path& file) {
    return static_cast<int>(std::filesystem::status(file).permissions());
  };
  for (const char* name : {"keys/a.json", "ice_servers.json", "together.json", "bin/1/keys/a.json",
                           "damaged/ice_servers.json.1"}) {
    storage.write(name, "first");
    EXPECT_EQ(mode_of(folder / name), 0600) << name;
  }
  permit("levels/a.json", 0644);
  write_file(folder / "levels/a.json", "a backup", Readers::owner);
  EXPECT_EQ(mode_of(folder / "levels/a.json"), 0600);

  EXPECT_EXIT((leave_room_for(1000), storage.write("keys/a.json", std::string(100'000, 'x'))),
              testing::KilledBySignal(SIGXFSZ), "");
  std::vector<int> modes;
  for (const auto& file : std::filesystem::directory_iterator(folder / "keys"))
    modes.push_back(mode_of(file));
  EXPECT_THAT(modes, testing::ElementsAre(0600, 0600));
}

TEST_F(Files, WhatAKillLeftIsClearedAwayButAWriteInProgressIsNot) {
  const auto files_there = [&] {
    return std::distance(std::filesystem::directory_iterator(folder / "levels"), {});
  };
  const auto kill_a_write = [&] {
    EXPECT_EXIT((leave_room_for(1000), write_and_exit()), testing::KilledBySignal(SIGXFSZ), "");
    EXPECT_EQ(files_there(), 3);
  };
  storage.write(format("levels/b.json.{}.part", getpid()), "half");
  kill_a_write();
  expect_nothing_lost();
  EXPECT_EQ(files_there(), 2);
  kill_a_write();
  write_file(folder / "levels/a.json", "new");
  EXPECT_EQ(files_there(), 2);
}

TEST_F(Files, AWriteThroughLinksIsWholeOrNotAtAllAndKeepsThem) {
  std::filesystem::rename(folder / "levels/a.json", folder / "true.json");
  std::filesystem::create_symlink("true.json", folder / "between");
  std::filesystem::create_symlink("../between", folder / "levels/a.json");
  EXPECT_EXIT((leave_room_for(1000), write_and_exit()), testing::KilledBySignal(SIGXFSZ), "");
  EXPECT_EQ(storage.read("true.json"), "old");

  write_file(folder / "levels/a.json", "new");
  EXPECT_EQ(storage.read("true.json"), "new");
  storage.remove("true.json");
  write_file(folder / "levels/a.json", "anew");
  EXPECT_EQ(storage.read("true.json"), "anew");
  EXPECT_TRUE(std::filesystem::is_symlink(folder / "levels/a.json"));
}

TEST_F(Files, ALinkedFolderIsListedButNoCircleIsFollowed) {
  FileStorage inner(folder / "store");
  inner.write("settings.json", "{}");
  std::filesystem::create_directory_symlink("../levels", folder / "store/levels");
  for (const auto& [name, target] :
       {std::pair("self", "."), {"back", "../store"}, {"round", ".."}, {"all", "/"}})
    std::filesystem::create_directory_symlink(target, folder / "levels" / name);
  EXPECT_THAT(inner.list(""), testing::ElementsAre("levels/a.json", "settings.json"));
  EXPECT_THAT(inner.list("levels/"), testing::ElementsAre("levels/a.json"));
}

TEST_F(Files, ALinkThatLeadsNowhereIsLeftOutOfTheList) {
  std::filesystem::create_symlink("loop", folder / "levels/loop");
  expect_nothing_lost();
}

TEST_F(Files, AnotherCopysWriteChangesTheRevisionAndAReadDoesNot) {
  const std::uint64_t ours = storage.revision("levels/a.json");
  storage.read("levels/a.json");
  EXPECT_EQ(storage.revision("levels/a.json"), ours);
  FileStorage(folder).write("levels/a.json", "new");
  EXPECT_THAT(storage.revision("levels/a.json"), testing::Not(testing::AnyOf(ours, 0U)));
  EXPECT_EQ(storage.revision("levels/b.json"), 0U);
}

}  // namespace
}  // namespace quarters::desktop
