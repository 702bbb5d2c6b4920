#pragma once

#include <variant>

#include "rooms/protocol/plan.hpp"

// What a guest and a room say to each other. Each message is one JSON object, whose "type" is its name.
namespace quarters::rooms {

// It goes up with each release whose rules or messages differ.
inline constexpr int edition = 2;

// Copies of the program can share a room only if these are equal.
struct Build {
  int edition = 0;
  std::string rules;

  void describe(Fields& fields);
};

// A guest's first message.
struct Hello {
  static constexpr std::string_view type = "hello";
  Build build;
  // From the room's link. Without one, a new room is made.
  std::string key;
  // From an earlier `Welcome`, to be the same member again.
  std::string token;
  // The token counts only if that member is not connected, since it may be another window's.
  bool is_token_shared = false;
  std::string name;
  // Without one, the first that is free.
  std::optional<int> seat;
  bool is_program = false;
  // The game that it was in, and how many of its commands it has.
  int game = 0;
  int commands = 0;
  // For a terminal: the one game that it can show. It takes no seat in a room of another.
  std::string only_game;

  void describe(Fields& fields);
};

// The host picks the next game. The same from a room tells everyone of it.
struct Choose {
  static constexpr std::string_view type = "choose";
  Plan plan;
  // The host leaves, and the game starts when every seat is taken.
  bool hands_over = false;
  // It only makes room for those who have come or gone, so no one need say again that they are ready.
  bool is_same_game = false;

  void describe(Fields& fields);
};

// Takes a free seat, or none, between games.
struct Sit {
  static constexpr std::string_view type = "sit";
  std::optional<int> seat;
  bool is_ready = false;

  void describe(Fields& fields);
};

struct Rename {
  static constexpr std::string_view type = "rename";
  std::string name;

  void describe(Fields& fields);
};

// The host starts the game, once every seat is taken and the others are ready.
struct Begin {
  static constexpr std::string_view type = "begin";
  void describe(Fields& /*fields*/) {}
};

struct Remove {
  static constexpr std::string_view type = "remove";
  int member = 0;

  void describe(Fields& fields);
};

// The room fills in who said it.
struct Chat {
  static constexpr std::string_view type = "chat";
  std::string text;
  // Only these seats hear it. Without any, everyone does.
  std::vector<int> seats;
  int member = 0;

  void describe(Fields& fields);
};

// A player points out a place on the map. Like chat, it is no part of the game.
struct MapPing {
  static constexpr std::string_view type = "map_ping";
  double x = 0;
  double y = 0;
  // Only these seats hear of it.
  std::vector<int> seats;
  // The room fills in the sender's.
  int seat = 0;

  void describe(Fields& fields);
};

// The host lets anyone who asks the server find the room, or no longer.
struct Publish {
  static constexpr std::string_view type = "publish";
  bool is_listed = false;

  void describe(Fields& fields);
};

struct ListedRoom {
  std::string key;
  // The host's name, and the game's.
  std::string host;
  std::string game;
  int people = 0;
  bool is_playing = false;

  void describe(Fields& fields);
};

// In the place of `Hello`, it asks for the listed rooms which that build can join. The answer ends the
// connection.
struct RoomList {
  static constexpr std::string_view type = "room_list";
  Build build;
  std::vector<ListedRoom> rooms;

  void describe(Fields& fields);
};

// Commands of the sender's seat, which has none to add before the tick `until`. Where the room stamps
// commands, no tick counts.
struct Play {
  static constexpr std::string_view type = "play";
  int game = 0;
  int until = 0;
  std::vector<Relayed> commands;

  void describe(Fields& fields);
};

// In a race it is of the sender's own run. The room then fills in the seat, and tells everyone.
struct Hash {
  static constexpr std::string_view type = "hash";
  int game = 0;
  int tick = 0;
  std::string hash;
  int seat = 0;

  void describe(Fields& fields);
};

// The sender has nothing left to play in that game.
struct Done {
  static constexpr std::string_view type = "done";
  int game = 0;

  void describe(Fields& fields);
};

// From a guest who is far behind, and from the room to one who is not.
struct AskForSave {
  static constexpr std::string_view type = "ask_for_save";
  void describe(Fields& /*fields*/) {}
};

struct Save {
  static constexpr std::string_view type = "save";
  int game = 0;
  // A brief replay; empty if none is to be had.
  std::string text;
  // The receiver's hash was not that of the others, and it should say how its game differs from this one.
  bool is_for_desync = false;
  // It should then go on from this one.
  bool mends = false;

  void describe(Fields& fields);
};

// A guest says where its game differed, and the room tells everyone.
struct Desync {
  static constexpr std::string_view type = "desync";
  int tick = 0;
  // Empty if the two games could not be compared.
  std::string field;
  int member = 0;
  // There is no majority to say which game is right. If there is, the member goes on from theirs.
  bool ends_game = false;

  void describe(Fields& fields);
};

// A player stops the room's clock or starts it again, and the room tells everyone.
struct Pause {
  static constexpr std::string_view type = "pause";
  bool is_paused = true;
  int member = 0;

  void describe(Fields& fields);
};

// The room sends it back.
struct Ping {
  static constexpr std::string_view type = "ping";
  // By the guest's clock, in seconds.
  double time = 0;
  // In milliseconds: the guest's own, and in the answer each member's, in the lobby's order.
  std::vector<int> round_trips;

  void describe(Fields& fields);
};

// A guest asks for the QR code of a text, so that the page need not carry the library.
struct QrCode {
  static constexpr std::string_view type = "qr_code";
  std::string text;
  // "#" is a dark square. There are none if the server cannot make them.
  std::vector<std::string> rows;

  void describe(Fields& fields);
};

struct Leave {
  static constexpr std::string_view type = "leave";
  void describe(Fields& /*fields*/) {}
};

using Request = std::variant<Hello, Choose, Sit, Rename, Begin, Remove, Chat, Play, Hash, Done, AskForSave,
                             Save, Desync, Pause, Ping, QrCode, Leave, MapPing, Publish, RoomList>;

struct Welcome {
  static constexpr std::string_view type = "welcome";
  int member = 0;
  std::string token;
  // A spectator is not told the players' key.
  std::string key;
  std::string watch_key;

  void describe(Fields& fields);
};

enum class Refusal {
  unknown_room,
  full,
  seat_taken,
  no_such_seat,
  removed,
  replaced,
  yours_older,
  yours_newer,
  other_rules,
  server_full,
  server_stopping,
  bad_message,
  too_fast,
  too_large,
  out_of_step,
  other_game,
};
Names names_of(Refusal tag);

// The last message of a connection.
struct Refused {
  static constexpr std::string_view type = "refused";
  Refusal why = Refusal::unknown_room;

  void describe(Fields& fields);
};

struct MemberInfo {
  int id = 0;
  std::string name;
  std::optional<int> seat;
  bool is_ready = false;
  bool is_connected = false;
  // It wants no seat.
  bool only_watches = false;

  void describe(Fields& fields);
};

struct Lobby {
  static constexpr std::string_view type = "lobby";
  std::vector<MemberInfo> members;
  std::optional<int> host;
  bool is_playing = false;
  bool is_listed = false;

  void describe(Fields& fields);
};

struct Start {
  static constexpr std::string_view type = "start";
  // From 1.
  int game = 0;
  Plan plan;
  // The receiver's.
  std::optional<int> seat;

  void describe(Fields& fields);
};

// The next commands of the log.
struct Ticks {
  static constexpr std::string_view type = "ticks";
  std::vector<Relayed> commands;
  // For each of the plan's seats, or one for all: its commands before this tick have all been sent. It is
  // empty while more of the log is to come.
  std::vector<int> until;
  // The ticks that are due, if that differs from `until`.
  std::optional<int> clock;
  // The clock stands still, for a count or a pause.
  bool is_held = false;
  // The game has ended.
  bool is_last = false;

  void describe(Fields& fields);
};

using News = std::variant<Welcome, Refused, Lobby, Choose, Start, Ticks, Chat, AskForSave, Save, Desync,
                          Pause, Ping, QrCode, Hash, MapPing, RoomList>;

std::string text_of_request(const Request& request);
std::string text_of_news(const News& news);
// These two throw an InputError for anything else.
Request request_in(std::string_view text);
News news_in(std::string_view text);

}  // namespace quarters::rooms
