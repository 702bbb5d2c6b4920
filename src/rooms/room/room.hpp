#pragma once

#include <list>

#include "rooms/room/game_log.hpp"
#include "rooms/room/hash_check.hpp"
#include "rooms/room/peer.hpp"

namespace quarters::rooms {

// A group of people and the games that they play. It has no sockets, no clock and no sim: messages and times,
// in seconds, go in, and messages come out.
class Room {
 public:
  Room(Build build, std::string key, std::string watch_key, double now)
      : build_(std::move(build)), key_(std::move(key)), watch_key_(std::move(watch_key)), last_visit_(now) {}

  const std::string& key() const { return key_; }
  const std::string& watch_key() const { return watch_key_; }

  // Tells whether it has welcomed the peer, or refused it. A new member gets the token.
  bool admit(Peer& peer, const Hello& hello, std::string token, double now);
  void receive(Peer& peer, Request request, double now);
  // The connection has gone, but its member may come back.
  void lose(const Peer& peer, double now);
  void pass(double now);
  // From now on no game starts.
  void stop_starting() { can_start_ = false; }

  bool is_playing() const { return game_ && !game_->log.is_over(); }
  // Whether its programs set the pace, so that they may send as fast as they like.
  bool is_unpaced() const { return game_ && is_playing() && !game_->log.plan().is_paced; }
  bool is_paced() const { return is_playing() && !is_unpaced(); }
  // Whether its game has anything for `pass` to do that cannot wait for its next tick.
  bool is_due(double now) const { return game_ && is_playing() && !game_->log.is_between_ticks(now); }
  bool has(const Peer& peer) { return member_at(peer) != nullptr; }
  int players_connected() const;
  // No one is left, or has been here for a long time.
  bool is_abandoned(double now) const;
  // Nothing unless its host has listed it, and that build can come in.
  std::optional<ListedRoom> listing_for(const Build& build) const;
  // About what its texts take in memory.
  std::size_t bytes() const;

 private:
  struct Member {
    MemberInfo info;
    std::string token;
    Peer* peer = nullptr;
    double lost_at = 0;
    int round_trip = 0;
    // It came by the link for watching.
    bool is_spectator = false;
    // It has chosen to watch, and is given no seat.
    bool has_stood_up = false;
    bool is_program = false;
    // The game whose start it has been told, and how many of that game's commands.
    int game = 0;
    std::size_t told = 0;
    // The last game that it was in, whether or not it still has that.
    int last_game = 0;
    // It has had all the news that the others have.
    bool is_current = false;
    bool is_done = false;
    // The tick of its last hash on this connection, which shows that its copy keeps up.
    int hashed_until = 0;
    int pauses = 0;
    int desyncs = 0;
  };

  // A member who waits for another's save.
  struct Wish {
    int member = 0;
    // 0 until one has been asked.
    int donor = 0;
    double since = 0;
    // Set if it is to name a desync.
    std::optional<HashCheck::Dissent> dissent;
    bool is_sent = false;
  };

  struct Game {
    GameLog log;
    HashCheck hashes;
    std::vector<Wish> wishes;
    double last_asked = -1e9;
    int paused_by = 0;
    double paused_at = 0;
  };

  // room.cpp: members and the lobby.
  Member* member_at(const Peer& peer);
  Member* member_numbered(int id);
  Member* member_in(int seat);
  std::optional<Refusal> why_not(const Hello& hello);
  std::optional<int> free_seat();
  void connect(Member& member, Peer& peer, const Hello& hello);
  void drop(const Member& member);
  void tell_all(const News& news);
  void tell_lobby();
  void obey(Member& member, Choose& choose, double now);
  void obey(Member& member, Sit& sit, double now);
  void obey(Member& member, Rename& rename, double now);
  void obey(Member& member, Begin& begin, double now);
  void obey(Member& member, Remove& remove, double now);
  void obey(Member& member, Chat& chat, double now);
  void obey(Member& member, Leave& leave, double now);
  void obey(Member& member, Ping& ping, double now);
  void obey(Member& member, Publish& publish, double now);
  // The hub answers these.
  static void obey(Member& /*member*/, RoomList& /*list*/, double /*now*/) {}
  static void obey(Member& /*member*/, QrCode& /*code*/, double /*now*/) {}
  static void obey(Member& member, Hello& /*hello*/, double /*now*/) {
    member.peer->refuse(Refusal::bad_message);
  }

  // room_game.cpp: the game that is being played.
  bool is_ready_to_start();
  void start(double now);
  // Null unless the member has a seat in that game, and it goes on.
  Game* game_of(const Member& member, int number);
  static bool is_waited_for(const Member& member, double now);
  void pass_game(Game& game, double now);
  void send_log(const Game& game, bool has_news, double now);
  void obey(Member& member, Play& play, double now);
  void obey(Member& member, Done& done, double now);
  void obey(Member& member, Pause& pause, double now);
  void obey(Member& member, MapPing& ping, double now);

  // room_saves.cpp: hashes, and saves for those who are late or out of step.
  void check_hashes(Game& game, double now);
  void ask_for_saves(Game& game, double now);
  void report(Game& game, const HashCheck::Dissent& dissent, int tick, const std::string& field);
  void pass_on_race_hash(Member& member, const GameLog& log, Hash& hash);
  void obey(Member& member, Hash& hash, double now);
  void obey(Member& member, AskForSave& ask, double now);
  void obey(Member& member, Save& save, double now);
  void obey(Member& member, Desync& desync, double now);

  Build build_;
  std::string key_;
  std::string watch_key_;
  // In the order in which they came.
  std::list<Member> members_;
  int members_ever_ = 0;
  // The tokens of those whom the host has removed, so that one who was away at the time is told too.
  std::vector<std::string> removed_;
  std::optional<int> host_;
  // It has no host, and starts by itself.
  bool is_handed_over_ = false;
  bool can_start_ = true;
  bool is_listed_ = false;
  std::optional<Plan> plan_;
  int games_ = 0;
  // It stays after its end, for those who are still catching up.
  std::optional<Game> game_;
  double last_visit_;
  double next_sweep_ = 0;
};

}  // namespace quarters::rooms
