#include "runner/server_keys.hpp"

#include <gmock/gmock.h>

#include "core/error.hpp"
#include "core/json.hpp"
#include "host/headless.hpp"
#include "runner/bin.hpp"

namespace quarters {
namespace {

class Keys : public testing::Test, public host::Http {
 protected:
  std::unique_ptr<host::HttpCall> request(host::HttpRequest /*request*/) override { return nullptr; }
  std::string random_bytes(std::size_t count) override {
    if (meanwhile) std::exchange(meanwhile, nullptr)();
    std::string bytes(count, ++byte);
    return bytes;
  }

  const std::string club = "https://club.example/";
  host::MemoryStorage storage;
  ServerKeys keys{storage};
  char byte = '\xee';
  std::function<void()> meanwhile;
};

TEST(ServerAddresses, HaveOneSpelling) {
  for (const char* same : {"https://club.example/Games", " HTTPS://Club.Example:443/Games/index.html?a=/b#c"})
    EXPECT_EQ(server_address(same), "https://club.example/Games/");
  EXPECT_EQ(server_address("http://a:80"), "http://a/");
  EXPECT_EQ(server_address("http://[::1]:8080"), "http://[::1]:8080/");
  for (const char* odd : {"", "club.example", "file:///a", "http://", "http://:80", "http://a@b/",
                          "http://a\\b", "http://a/b\r\nc: d"})
    EXPECT_EQ(server_address(odd), std::nullopt) << odd;
}

TEST_F(Keys, AreMadeWhenFirstNeededAndOneForEachServer) {
  EXPECT_FALSE(keys.find(club));
  EXPECT_THAT(storage.list(""), testing::IsEmpty());
  const std::string secret = keys.obtain(club, *this).secret;
  EXPECT_THAT(secret, testing::MatchesRegex("(ef){32}"));
  EXPECT_EQ(keys.obtain(club, *this).secret, secret);
  EXPECT_NE(keys.obtain("http://club.example/", *this).secret, secret);
  EXPECT_EQ(keys.all().size(), 2);
}

TEST_F(Keys, TheOneThatAnotherProgramHasJustMadeStands) {
  std::string theirs;
  meanwhile = [&] { theirs = keys.obtain(club, *this).secret; };
  const std::string ours = keys.obtain(club, *this).secret;
  EXPECT_EQ(ours, theirs);
}

TEST_F(Keys, OfTwoTabsThatEachMadeOneTheOneWithANameStandsAndNeitherIsLost) {
  ServerKey first = keys.obtain(club, *this);
  storage.remove(ServerKeys::file_of(club));
  ServerKey second = keys.obtain(club, *this);
  first.name = "Ada";
  second.name = "Bo";
  keys.confirm(first, 1);
  keys.confirm(second, 2);
  EXPECT_EQ(keys.obtain(club, *this).secret, first.secret);
  EXPECT_THAT(storage.read(Bin(storage, 3).entries().front().name).value_or(""),
              testing::AllOf(testing::HasSubstr(second.secret), testing::HasSubstr("Bo")));
}

TEST_F(Keys, OneThatIsDamagedOrForAnotherServerIsNeitherUsedNorReplaced) {
  const std::string others = to_json(keys.obtain("https://other.example/", *this));
  std::string with_a_header = to_json(keys.obtain(club, *this));
  with_a_header.replace(with_a_header.find("f0f0"), 1, "\\n");
  for (const std::string& text : {others, with_a_header, std::string("{")}) {
    storage.write(ServerKeys::file_of(club), text);
    EXPECT_FALSE(keys.find(club));
    EXPECT_THROW(keys.obtain(club, *this), InputError);
    EXPECT_EQ(storage.read(ServerKeys::file_of(club)), text);
  }
}

TEST_F(Keys, OneThatCannotBeStoredIsNeverUsed) {
  // As a page does where storage is blocked: it remembers the text, but not for long.
  struct Forgetful final : host::MemoryStorage {
    bool write(const std::string& name, const std::string& text) override {
      return !MemoryStorage::write(name, text);
    }
  } forgetful;
  for (int time = 0; time < 2; ++time) EXPECT_THROW(ServerKeys(forgetful).obtain(club, *this), InputError);
}

}  // namespace
}  // namespace quarters
