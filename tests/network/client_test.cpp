#include "platform/network/client.hpp"

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <thread>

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

// Takes one connection on loopback, says the text, and waits for the client to hang up.
host::HttpAnswer answer_from(const std::string& text, host::HttpRequest request,
                             std::string* heard = nullptr) {
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in place{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof place;
  auto* const as_any = reinterpret_cast<sockaddr*>(&place);
  EXPECT_EQ(bind(listener, as_any, size) + listen(listener, 1) + getsockname(listener, as_any, &size), 0);
  std::thread server([&] {
    const int line = accept(listener, nullptr, nullptr);
    std::string piece(4096, ' ');
    for (bool is_first = true;; is_first = false) {
      const ssize_t got = read(line, piece.data(), piece.size());
      if (got <= 0) break;
      if (heard) heard->append(piece, 0, static_cast<std::size_t>(got));
      if (is_first) send(line, text.data(), text.size(), MSG_NOSIGNAL);
    }
    close(line);
  });
  request.address = "http://127.0.0.1:" + std::to_string(ntohs(place.sin_port)) + "/api/?a=b";
  host::HttpAnswer answer = Client().ask(std::move(request));
  shutdown(listener, SHUT_RDWR);
  server.join();
  close(listener);
  return answer;
}

TEST(Requests, CarryTheirKeyAndBody) {
  std::string heard;
  const host::HttpAnswer answer =
      answer_from("HTTP/1.1 409 No\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nab\r\n1\r\nc\r\n0\r\n\r\n",
                  {.method = "POST", .key = "secret", .body = "{}"}, &heard);
  EXPECT_EQ(std::to_string(answer.status) + answer.body, "409abc");
  EXPECT_THAT(heard,
              testing::AllOf(StartsWith("POST /api/?a=b HTTP/1.1"), HasSubstr("Authorization: Bearer secret"),
                             testing::EndsWith("\r\n\r\n{}")));
}

TEST(Requests, EndAtARedirectALongAnswerOrTheirTime) {
  using Failure = host::HttpAnswer::Failure;
  EXPECT_EQ(answer_from("HTTP/1.1 307 Go\r\nLocation: /b\r\n\r\n", {}).failure, Failure::redirected);
  for (const std::string rest :
       {"Content-Length: 3\r\n\r\nabc", "\r\nabc", "Transfer-Encoding: chunked\r\n\r\n3\r\nabc\r\n"})
    EXPECT_EQ(answer_from("HTTP/1.1 200 OK\r\n" + rest, {.most_bytes = 2}).failure, Failure::too_large)
        << rest;
  EXPECT_EQ(answer_from("HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\na", {.seconds = 0.05}).failure,
            Failure::timed_out);
  EXPECT_EQ(answer_from("nonsense\r\n\r\n", {}).failure, Failure::unreachable);
  EXPECT_THAT(Client().ask({.address = "http://a b/"}).body, HasSubstr("bad host"));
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
