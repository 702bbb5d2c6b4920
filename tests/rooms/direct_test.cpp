#include <gmock/gmock.h>

#include "core/random.hpp"
#include "rooms/direct/caller.hpp"
#include "rooms/direct/carrier.hpp"
#include "rooms/direct/ice_servers.hpp"
#include "rooms/protocol/limits.hpp"
#include "support/signals.hpp"
#include "support/simulated_browsers.hpp"

namespace quarters::rooms {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Endpoint, KeepsTheUdpCandidatesOfADescriptionAndWritesThemAgain) {
  std::vector<std::string> lines;
  for (const std::string_view description : {test::chromium_description, test::firefox_description}) {
    const Endpoint endpoint = Endpoint::in(description).value();
    for (const Candidate& candidate : endpoint.candidates) lines.push_back(candidate.line(1));
    const std::size_t fingerprint = description.find("a=fingerprint");
    EXPECT_THAT(endpoint.offer(), HasSubstr(std::string(description.substr(fingerprint, 119))));
  }
  EXPECT_THAT(
      lines,
      ElementsAre("candidate:1 1 udp 2130706175 0e606f58-fe94-4feb-898e-fab1b15082dd.local 44051 typ host",
                  "candidate:1 1 udp 1694498559 203.0.113.10 44051 typ srflx raddr 0.0.0.0 rport 9",
                  HasSubstr(" 2001:0db8:0000:0000:0000:0000:00ff:0001 44052 typ srflx"),
                  HasSubstr(" 203.0.113.1 55843 typ relay"), HasSubstr("5418.local 52661 typ host")));
  EXPECT_FALSE(Endpoint::in("v=0\r\na=ice-ufrag:abcd\r\n"));
}

TEST(Signals, AreShortAndComeBackWhole) {
  const Signal invitation = test::sample_invitation();
  const Signal code = test::sample_code();
  EXPECT_THAT(code.text(), testing::MatchesRegex("code1-[A-Za-z0-9]{100,115}"));
  EXPECT_THAT(invitation.text(), testing::MatchesRegex("#invite1-[A-Za-z0-9]{150,210}"));
  for (const Signal& signal : {invitation, code}) {
    const Signal read = Signals::in(signal.text()).sound.at(0);
    EXPECT_EQ(
        std::tie(read.kind, read.number, read.sender, read.room, read.build.rules, read.server),
        std::tie(signal.kind, signal.number, signal.sender, signal.room, signal.build.rules, signal.server));
  }
}

TEST(Signals, SurviveWhatChatProgramsDo) {
  const std::string code = test::sample_code().text();
  const std::string link = "https://games.example/code1/" + test::sample_invitation().text();
  for (const std::string& whole : {code, link}) {
    std::vector<std::string> texts{"“" + whole + "”.", "Bo: my code 1 is " + whole + ". See you at 9",
                                   "`" + whole + "`zzz", "[" + whole.substr(0, 50) + "…](" + whole + ")",
                                   "C" + code.substr(1)};
    for (const std::size_t width : {1, 3, 31, 72}) {
      std::string& wrapped = texts.emplace_back();
      for (std::size_t at = 0; at < whole.size(); at += width)
        wrapped += whole.substr(at, width) + (width == 31 ? "\u200b " : "\r\n> ");
    }
    for (const std::string& text : texts) EXPECT_EQ(Signals::in(text).sound.size(), 1U) << text;
  }
  EXPECT_EQ(Signals::in("> " + link + "\n" + code).sound.size(), 2U);
}

TEST(Signals, ThatAreCutOffOrChangedAreKnownForThat) {
  const std::string code = test::sample_code().text();
  for (std::size_t at = 14; at + 1 < code.size(); ++at) {
    std::string changed = code;
    changed[at] = changed[at] == 'Q' ? 'R' : 'Q';
    for (const std::string& text : {changed, code.substr(0, at)})
      EXPECT_TRUE(Signals::in(text).sound.empty() && Signals::in(text).has_damaged) << text;
  }
  EXPECT_TRUE(Signals::in("code2-" + code.substr(6)).has_newer);
  EXPECT_TRUE(Signals::in("invite1-" + code.substr(6)).has_damaged);
  for (const char* text : {"", "invite 2 friends to play", "the code 1-2-3", "#1.AAcode1-abcdefghijk"})
    EXPECT_TRUE(Signals::in(text).empty()) << text;
}

TEST(Signals, NameNothingButAHostAsTheirServer) {
  Signal invitation = test::sample_invitation();
  for (const char* server : {"a b", "a\r\nb", "a/b", "a:0", "a:70000", "a:", "[::1", "a?transport=tcp"}) {
    invitation.server = server;
    EXPECT_TRUE(Signals::in(invitation.text()).sound.empty()) << server;
  }
}

TEST(IceServers, AreReadAsPeopleWriteThem) {
  const auto urls = [](const IceServers& servers) {
    std::string all;
    for (const host::IceServer& server : servers.list()) all += server.url + server.password + " ";
    return all;
  };
  EXPECT_EQ(urls({}), "");
  EXPECT_EQ(urls({"a.org, STUN://[2001:db8::1]:99"}), "stun:a.org stun:[2001:db8::1]:99 ");
  EXPECT_EQ(urls({"a.org:99 turns:b.org:443", "u", "!"}),
            "stun:a.org:99 turn:a.org:99! stun:b.org turns:b.org:443! ");
  EXPECT_EQ(urls({"turn:a.org"}), "stun:a.org ");
  EXPECT_TRUE(IceServers{"turn:a.org"}.lacks_password());
  EXPECT_EQ(IceServers{"a.org https://b.org"}.bad_address(), "https://b.org");
  EXPECT_EQ(IceServers{"a b c d e"}.bad_address(), "e");
}

// A room in one page, and a friend who speaks the protocol itself.
class Carried : public testing::Test {
 protected:
  Carried() {
    own->send(text_of_request(Hello{}));
    pass();
    key = std::get<Welcome>(news_in(own->receive().value())).key;
  }

  void pass(int times = 1) {
    for (int time = 0; time < times; ++time) {
      browsers.pass(0.05);
      carrier.pass(browsers.now);
      for (Caller& caller : callers) caller.pass(browsers.now);
    }
  }

  Carrier::Verdict invite() {
    carrier.invite(key, {});
    pass();
    const Caller& caller = callers.emplace_back(browsers.add(), carrier.invitations().back()->signal,
                                                std::vector<host::IceServer>(), browsers.now);
    const Carrier::Verdict verdict = carrier.take(Signals::in(caller.code().text()));
    pass();
    return verdict;
  }

  // All that the room says to a new friend who says those things.
  std::string answer_to(const std::vector<std::string>& messages) {
    invite();
    const std::unique_ptr<host::Socket> socket = callers.back().connect("");
    for (const std::string& message : messages) socket->send(message);
    std::string heard;
    for (int time = 0; time < 25; ++time) {
      pass();
      while (const std::optional<std::string> message = socket->receive()) heard += *message;
    }
    return heard;
  }

  test::SimulatedBrowsers browsers;
  Carrier carrier{browsers.add(), {}, 0};
  std::unique_ptr<host::Socket> own = carrier.connect("");
  std::string key;
  std::list<Caller> callers;
};

TEST_F(Carried, AMessageOfMegabytesGoesInChunksAsTheChannelHasRoom) {
  std::string text(3 * Wire::chunk_bytes * 64, 'a');
  Random random;
  for (std::size_t at = 0; at < text.size(); at += 1000) text[at] = static_cast<char>(random.next());
  auto& browser = browsers.add();
  Wire near(browser.open({}, ""));
  Wire far(browser.open({}, Endpoint::in(near.channel().description())->offer()));
  near.channel().accept(Endpoint::in(far.channel().description())->answer());
  for (Wire* wire : {&near, &far}) wire->channel().add_candidate("host");
  for (const std::string& message : {text, std::string(), text + "é"})
    near.send(std::make_shared<const std::string>(message));
  std::vector<std::string> received;
  for (int time = 0; time < 20; ++time) {
    browsers.pass(0.01);
    near.pump();
    while (auto message = far.receive(message_bytes, 0)) received.push_back(std::move(*message));
  }
  EXPECT_TRUE((received == std::vector<std::string>{text, "", text + "é"}));
  EXPECT_EQ(near.queued(), 0U);

  near.channel().send("\1short");
  browsers.pass(0.01);
  EXPECT_FALSE(far.receive(message_bytes, 0));
  EXPECT_EQ(far.fault(), Wire::Fault::bad_chunk);
}

TEST_F(Carried, AFriendIsHeldToAServersLimitsAndMakesNoRoom) {
  const std::string hello = text_of_request(Hello{.key = key});
  EXPECT_THAT(answer_to({std::string(hello_bytes + 1, ' ')}), HasSubstr("too_large"));
  EXPECT_THAT(answer_to({hello, std::string(message_bytes + 1, ' ')}), HasSubstr("too_large"));
  EXPECT_THAT(answer_to({hello, "{"}), HasSubstr("bad_message"));
  EXPECT_THAT(answer_to({text_of_request(Hello{})}), HasSubstr("server_full"));
  std::vector flood(70, text_of_request(Chat{"hello"}));
  flood.front() = hello;
  EXPECT_THAT(answer_to(flood), HasSubstr("too_fast"));
  for (const Caller& caller : callers) EXPECT_EQ(caller.stage(), Caller::Stage::dismissed);
  EXPECT_THAT(answer_to({hello}), testing::Not(HasSubstr("refused")));
}

TEST_F(Carried, HasPlacesForSevenFriends) {
  for (int count = 0; count < most_friends; ++count) EXPECT_EQ(invite(), Carrier::Verdict::taken);
  EXPECT_EQ(invite(), Carrier::Verdict::full);
  callers.pop_front();
  pass();
  EXPECT_EQ(carrier.take(Signals::in(callers.back().code().text())), Carrier::Verdict::taken);
}

}  // namespace
}  // namespace quarters::rooms
