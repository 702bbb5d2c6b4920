#include "fuzz/message_readers.hpp"

#include <stdexcept>

#include "rooms/direct/ice_servers.hpp"
#include "support/party.hpp"
#include "support/signals.hpp"
#include "support/small_outpost.hpp"

namespace quarters::test {
namespace {

constexpr double seconds_a_message = 0.4;

std::string_view take_message(std::string_view& bytes) {
  const std::string_view line = bytes.substr(0, bytes.find('\n'));
  bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
  return line;
}

std::vector<rooms::Plan> sample_plans() {
  std::vector<rooms::Plan> plans;
  for (const std::string& setup : {small_outpost(), std::string("blocks"), std::string("flap")}) {
    plans.push_back(Party::plan_of(setup));
    plans.emplace_back(plans.back()).is_paced = false;
  }
  return plans;
}

std::string sample_command(const rooms::Plan& plan) {
  return plan.style == Style::lockstep  ? R"({"do":"move","units":[1],"x":9,"y":2})"
         : plan.style == Style::streams ? R"({"do":"drop"})"
                                        : R"({"do":"flap"})";
}

// Whatever one guest says, the others must be able to read what the room makes of it.
struct CheckingPeer final : rooms::Peer {
  void send(rooms::SharedText text) override { rooms::news_in(*text); }
  void close() override { is_closed = true; }
  std::size_t unwritten() const override { return 0; }

  bool is_closed = true;
};

// A server that says one message each time that it is asked.
struct ScriptedNetwork final : host::Network {
  struct Line final : host::Socket {
    explicit Line(ScriptedNetwork& own) : network(own) {}

    void send(std::string /*message*/) override {}
    std::optional<std::string> receive() override { return std::exchange(network.next, std::nullopt); }
    std::optional<std::string> failure() const override { return std::nullopt; }

    ScriptedNetwork& network;
  };

  std::unique_ptr<host::Socket> connect(const std::string& /*address*/) override {
    return std::make_unique<Line>(*this);
  }

  std::optional<std::string> next;
};

}  // namespace

// A server has no one to catch an InputError.
void read_requests(std::string_view bytes) try {
  std::array<CheckingPeer, 4> peers;
  rooms::Hub hub({.new_secret = [count = 0]() mutable { return std::to_string(++count); }});
  double now = 0;
  while (!bytes.empty()) {
    const std::string_view line = take_message(bytes);
    if (line.empty()) {
      now += 20;
    } else {
      CheckingPeer& peer = peers.at(static_cast<unsigned char>(line[0]) % peers.size());
      if (std::exchange(peer.is_closed, false)) hub.open(peer, now);
      line.size() == 1 ? peer.close() : hub.receive(peer, line.substr(1), now);
    }
    hub.pass(now += seconds_a_message);
    for (CheckingPeer& peer : peers) {
      if (peer.is_closed) hub.lose(peer, now);
    }
  }
  hub.dismiss_all(now);
  hub.pass(now + 3600);
  if (hub.counts().rooms > 0) throw std::logic_error("a room has outlived its members");
} catch (const InputError& error) {
  throw std::logic_error(error.what());
}

std::vector<std::string> request_samples() {
  using namespace rooms;
  std::vector<std::string> samples;
  for (const Plan& plan : sample_plans()) {
    const std::vector<std::pair<int, Request>> talk{
        {0, Hello{.name = "Ada", .is_program = true}},
        {0, Choose{plan}},
        {1, Hello{.key = "a.1", .is_program = true}},
        {2, Hello{.key = "a.2"}},
        {1, Sit{1, true}},
        {0, Begin{}},
        {0, Play{1, 130, {{3, 0, sample_command(plan)}}}},
        {1, Play{1, 130}},
        {0, Hash{1, 0, "a"}},
        {1, Hash{1, 0, "b"}},
        {3, Hello{.key = "a.1", .token = "4", .game = 1, .commands = 1}},
        {3, AskForSave{}},
        {0, Save{1, "{}"}},
        {0, Pause{}},
        {0, Pause{false}},
        {2, Chat{"hello", {0}}},
        {2, Ping{1, {20}}},
        {0, MapPing{3, 4, {1}}},
        {0, Publish{true}},
        {2, QrCode{"a"}},
        {3, Desync{0, "x"}},
        {0, Done{1}},
        {0, Remove{3}},
        {2, RoomList{}},
        {0, Leave{}}};
    std::string& sample = samples.emplace_back();
    for (const auto& said : talk) sample += format("{}{}\n", said.first, text_of_request(said.second));
  }
  return samples;
}

void read_news(std::string_view bytes) {
  ScriptedNetwork network;
  double now = 0;
  rooms::Guest guest(network, starters(), {.link = {"http://server/", "a.1"}, .source = Source::program},
                     now);
  while (!bytes.empty()) {
    network.next = take_message(bytes);
    guest.pass(now += seconds_a_message);
    rooms::OnlineGame* game = guest.game();
    if (!game || !game->is_current()) continue;
    game->settle(game->shown().tick() + 20);
    game->shown().advance(20);
    game->shown().view({.player = game->seat_in_run()});
    if (game->plan().style == Style::race) game->racer(game->plan().seats.back());
    guest.flush(now);
  }
  if (guest.game()) guest.game()->record().replay();
}

std::vector<std::string> news_samples() {
  using namespace rooms;
  std::vector<std::string> samples;
  for (const Plan& plan : sample_plans()) {
    const std::string command = sample_command(plan);
    const std::unique_ptr<Run> other = open_plan(starters(), plan);
    other->advance(2);
    const std::vector<News> talk{Welcome{1, "3", "a.1", "a.2"},
                                 Choose{plan},
                                 Lobby{{{1, "Ada", 0, true, true}}, 1, true},
                                 Start{1, plan, 0},
                                 Ticks{{{1, 0, command}, {2, 1, command}}, {4, 5}, 5},
                                 Ping{0.3, {20}},
                                 Chat{"hello"},
                                 MapPing{3, 4},
                                 Hash{1, 2, "a", 1},
                                 AskForSave{},
                                 Save{1, other->replay(true), true, true},
                                 Desync{2, "x", 1},
                                 Pause{},
                                 QrCode{"", {"#."}},
                                 Ticks{{{6, 1, command}}, {9}, 9, false, true}};
    std::string& sample = samples.emplace_back();
    for (const News& news : talk) sample += text_of_news(news) + "\n";
  }
  return samples;
}

void read_signals(std::string_view bytes) {
  using namespace rooms;
  std::vector<Signal> signals = Signals::in(bytes).sound;
  // A fuzzer seldom meets the checksum, but it does get past it this way.
  if (const std::optional<Endpoint> endpoint = Endpoint::in(bytes))
    signals.push_back({.kind = Signal::Kind::code, .sender = {*endpoint}});
  for (const Signal& signal : signals) {
    const Endpoint& endpoint = signal.sender.endpoint;
    const Signals again = Signals::in(signal.text());
    if (again.sound.empty() || again.sound.front().sender != signal.sender)
      throw std::logic_error("a signal does not come back as it was");
    if (const std::string offer = endpoint.offer(); std::count(offer.begin(), offer.end(), '\n') != 14)
      throw std::logic_error("a signal adds to a description");
    for (const Candidate& candidate : endpoint.candidates) candidate.line(1);
    obstacle_between(endpoint, endpoint);
  }
  IceServers{std::string(bytes.substr(0, 200)), "user", "password"}.list();
}

std::vector<std::string> signal_samples() {
  return {"https://example.org/" + sample_invitation().text(), std::string(chromium_description),
          std::string(firefox_description), "turns:[::1]:443?transport=tcp, a.org", sample_code().text()};
}

}  // namespace quarters::test
