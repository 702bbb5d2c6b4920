#include "platform/network/client.hpp"

#include <gmock/gmock.h>

#include "core/timing.hpp"
#include "platform/network/address.hpp"
#include "platform/network/site.hpp"
#include "rooms/protocol/room_link.hpp"

namespace quarters::network {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class OwnServer : public testing::Test {
 protected:
  OwnServer() {
    setenv("QUARTERS_HOST_ON", "127.0.0.1", 1);
    hosting = client.host();
    address = rooms::RoomLink::at(hosting->address()).socket_address();
  }

  // The first message that holds the words, or else why none did.
  std::string hear(host::Socket& socket, std::string_view words) {
    for (const double end = seconds_now() + 30; seconds_now() < end; client.wait(0.01)) {
      while (const std::optional<std::string> text = socket.receive()) {
        if (text->find(words) != std::string::npos) return *text;
      }
      if (const std::optional<std::string> failure = socket.failure()) return "failed: " + *failure;
    }
    return "nothing";
  }

  std::unique_ptr<host::Socket> enter(Client& through, const std::string& key = "") const {
    std::unique_ptr<host::Socket> socket = through.connect(address);
    socket->send(rooms::text_of_request(rooms::Hello{.key = key}));
    return socket;
  }

  Client client;
  std::unique_ptr<host::Hosting> hosting;
  std::string address;
};

TEST_F(OwnServer, ListensOnlyWhileItHostsAndTellsThoseWhoAreLeft) {
  EXPECT_THAT(hosting->address(), StartsWith("http://127.0.0.1:"));
  EXPECT_NE(client.host()->address(), hosting->address());
  const std::unique_ptr<host::Socket> guest = enter(client);
  EXPECT_THAT(hear(*guest, "welcome"), HasSubstr("watch_key"));
  hosting.reset();
  EXPECT_THAT(hear(*guest, "refused"), HasSubstr("server_stopping"));
  EXPECT_EQ(hear(*enter(client), "welcome"), "failed: Connection refused");
}

TEST_F(OwnServer, ASocketThatIsDestroyedStillWritesWhatItWasGiven) {
  const std::unique_ptr<host::Socket> stayer = enter(client);
  const std::string key = std::get<rooms::Welcome>(rooms::news_in(hear(*stayer, "welcome"))).key;
  {
    Client other;
    const std::unique_ptr<host::Socket> leaver = enter(other, key);
    while (!leaver->receive() && !leaver->failure()) other.wait(0.01);
    for (const char* words : {"one", "two", "goodbye"})
      leaver->send(rooms::text_of_request(rooms::Chat{words}));
  }
  EXPECT_THAT(hear(*stayer, "goodbye"), HasSubstr("chat"));
}

TEST_F(OwnServer, SaysThatItKeepsNothing) {
  const host::HttpAnswer answer = client.ask({.address = hosting->address() + "api/"});
  EXPECT_EQ(answer.status, 501);
  EXPECT_THAT(answer.body, HasSubstr("keeps_nothing"));
}

TEST_F(OwnServer, IsFoundByName) {
  address.replace(address.find("127.0.0.1"), 9, "localhost");
  // This one goes while its name is being looked up.
  Client().connect(address);
  EXPECT_THAT(hear(*enter(client), "welcome"), HasSubstr("watch_key"));
}

TEST(Addresses, AnOddOneIsRefused) {
  for (const char* odd :
       {"", "ws:", "ws://", "ws:///a", "http://a/", "ws://:80/", "ws://a:/", "ws://a:0", "ws://a:65616",
        "ws://a:8x", "ws://[::1/", "ws://::1/", "ws://[]/", "ws://me@a/", "ws://a/\r\nb: c"})
    EXPECT_FALSE(Address::in(odd)) << odd;
  EXPECT_THAT(Client().connect("")->failure().value_or(""), HasSubstr("bad host or port"));
  const auto parts = [](const char* text) {
    const Address address = Address::in(text).value();
    return address.host + " " + address.port + " " + address.path;
  };
  EXPECT_EQ(parts("wss://[::1]"), "::1 443 /");
  EXPECT_EQ(parts("ws://a:8025?b#c"), "a 8025 /?b");
}

TEST(Origins, OnlyTheServersOwnPagesAndThoseThatAreAllowedEnter) {
  const ServerOptions options{.address = "https://games.example/q/", .origins = {"https://friend.example"}};
  const auto enters = [&](const char* origin, const char* host) {
    return may_enter("/rooms", origin, host, options);
  };
  EXPECT_TRUE(enters("", "anything.example"));
  EXPECT_TRUE(enters("http://192.168.1.7:8026", "192.168.1.7:8026"));
  EXPECT_TRUE(enters("http://attic.local:8025", "attic.local:8025"));
  EXPECT_TRUE(enters("https://games.example", "127.0.0.1:8025"));
  EXPECT_TRUE(enters("http://localhost:8025", "games.example"));
  EXPECT_FALSE(enters("http://localhost.evil.example", "games.example"));
  EXPECT_TRUE(enters("https://friend.example", "games.example"));
  for (const char* other : {"null", "http://games.example", "https://games.example.evil.example",
                            "https://friend.example:444", "https://friend.exam", "http://192.168.1.8:8026"})
    EXPECT_FALSE(enters(other, "192.168.1.7:8026")) << other;
  EXPECT_FALSE(enters("http://rebound.example:8025", "rebound.example:8025"));
}

}  // namespace
}  // namespace quarters::network
