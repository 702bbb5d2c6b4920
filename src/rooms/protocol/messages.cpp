#include "rooms/protocol/messages.hpp"

#include "core/error_rows.hpp"
#include "core/json.hpp"
#include "rooms/protocol/limits.hpp"

namespace quarters::rooms {
namespace {

constexpr Limits any_tick = between(0, limits::ticks);
constexpr Limits any_seat = between(0, most_seats - 1);
constexpr Limits any_number = between(0, 1e9);
constexpr Limits short_text = sized(0, 200);

// Each as [tick, seat, text].
void describe_commands(Fields& fields, std::vector<Relayed>& commands) {
  if ((!fields.reading() && commands.empty()) || !fields.enter("commands", Fields::Need::optional)) return;
  const auto item = [&](std::size_t index, auto& value, Limits limits) {
    fields.enter_item(index);
    fields.value(value, limits);
    fields.leave();
  };
  const std::size_t count = fields.begin_list(commands.size(), {});
  for (std::size_t index = 0; index < count; ++index) {
    Relayed& each = fields.reading() ? commands.emplace_back() : commands[index];
    fields.enter_item(index);
    fields.begin_list(3, sized(3, 3));
    item(0, each.tick, any_tick);
    item(1, each.seat, any_seat);
    item(2, each.command, sized(0, limits::drive_line_bytes));
    fields.end_list();
    fields.leave();
  }
  fields.end_list();
  fields.leave();
}

template <class... Messages>
void describe_message(Fields& fields, std::variant<Messages...>& message) {
  static constexpr std::array types{Messages::type...};
  std::size_t index = message.index();
  if (!fields.enter("type", Fields::Need::optional)) fields.fail(errors::json_missing("type"));
  fields.choice(index, types);
  fields.leave();
  if (fields.reading())
    ((Messages::type == types[index] ? void(message.template emplace<Messages>()) : void()), ...);
  std::visit([&](auto& each) { each.describe(fields); }, message);
}

template <class Message>
Message message_in(std::string_view text) {
  Message message;
  read_json_line(text, "message", [&](Fields& fields) { describe_message(fields, message); });
  return message;
}

}  // namespace

Names names_of(Refusal /*tag*/) {
  static constexpr std::array<std::string_view, 16> names{
      "unknown_room", "full",        "seat_taken",  "no_such_seat", "removed",         "replaced",
      "yours_older",  "yours_newer", "other_rules", "server_full",  "server_stopping", "bad_message",
      "too_fast",     "too_large",   "out_of_step", "other_game"};
  return names;
}

void Build::describe(Fields& fields) {
  fields.required("edition", edition, any_number);
  fields.required("rules", rules, short_text);
}

void Hello::describe(Fields& fields) {
  fields.required("build", build);
  fields.sparse("key", key, short_text);
  fields.sparse("token", token, short_text);
  fields.sparse("is_token_shared", is_token_shared);
  fields.sparse("name", name, short_text);
  fields.sparse("seat", seat, any_number);
  fields.sparse("is_program", is_program);
  fields.sparse("game", game, any_number);
  fields.sparse("commands", commands, any_number);
  fields.sparse("only_game", only_game, short_text);
}

void Choose::describe(Fields& fields) {
  fields.required("plan", plan);
  fields.sparse("hands_over", hands_over);
  fields.sparse("is_same_game", is_same_game);
}

void Sit::describe(Fields& fields) {
  fields.sparse("seat", seat, any_seat);
  fields.sparse("is_ready", is_ready);
}

void Rename::describe(Fields& fields) { fields.required("name", name, short_text); }

void Remove::describe(Fields& fields) { fields.required("member", member, any_number); }

void Chat::describe(Fields& fields) {
  fields.required("text", text, sized(0, 4 * longest_chat));
  fields.sparse("seats", seats, any_seat.sized(0, most_seats));
  fields.sparse("member", member, any_number);
}

void Play::describe(Fields& fields) {
  fields.required("game", game, any_number);
  fields.sparse("until", until, any_tick);
  describe_commands(fields, commands);
}

void Hash::describe(Fields& fields) {
  fields.required("game", game, any_number);
  fields.required("tick", tick, any_tick);
  fields.required("hash", hash, sized(0, 16));
  fields.sparse("seat", seat, any_seat);
}

void MapPing::describe(Fields& fields) {
  fields.required("x", x, between(0, 1e6));
  fields.required("y", y, between(0, 1e6));
  fields.sparse("seats", seats, any_seat.sized(0, most_seats));
  fields.sparse("seat", seat, any_seat);
}

void Publish::describe(Fields& fields) { fields.sparse("is_listed", is_listed); }

void ListedRoom::describe(Fields& fields) {
  fields.required("key", key, short_text);
  fields.sparse("host", host, short_text);
  fields.sparse("game", game, short_text);
  fields.sparse("people", people, between(0, most_members));
  fields.sparse("is_playing", is_playing);
}

void RoomList::describe(Fields& fields) {
  fields.required("build", build);
  fields.sparse("rooms", rooms, sized(0, most_listed));
}

void Done::describe(Fields& fields) { fields.required("game", game, any_number); }

void Save::describe(Fields& fields) {
  fields.required("game", game, any_number);
  fields.sparse("text", text);
  fields.sparse("is_for_desync", is_for_desync);
  fields.sparse("mends", mends);
}

void Desync::describe(Fields& fields) {
  fields.required("tick", tick, any_tick);
  fields.required("field", field, sized(0, 4 * longest_chat));
  fields.sparse("member", member, any_number);
  fields.sparse("ends_game", ends_game);
}

void Pause::describe(Fields& fields) {
  fields.optional("is_paused", is_paused);
  fields.sparse("member", member, any_number);
}

void Ping::describe(Fields& fields) {
  fields.required("time", time);
  fields.sparse("round_trips", round_trips, between(0, 60'000).sized(0, most_members));
}

void QrCode::describe(Fields& fields) {
  constexpr std::size_t widest = 177;
  fields.sparse("text", text, sized(0, longest_qr_text));
  fields.sparse("rows", rows, sized(0, widest));
}

void Welcome::describe(Fields& fields) {
  fields.required("member", member, any_number);
  fields.required("token", token, short_text);
  fields.sparse("key", key, short_text);
  fields.required("watch_key", watch_key, short_text);
}

void Refused::describe(Fields& fields) { fields.required("why", why); }

void MemberInfo::describe(Fields& fields) {
  fields.required("id", id, any_number);
  fields.required("name", name, short_text);
  fields.sparse("seat", seat, any_seat);
  fields.sparse("is_ready", is_ready);
  fields.sparse("is_connected", is_connected);
  fields.sparse("only_watches", only_watches);
}

void Lobby::describe(Fields& fields) {
  fields.required("members", members, sized(0, most_members));
  fields.sparse("host", host, any_number);
  fields.sparse("is_listed", is_listed);
  fields.sparse("is_playing", is_playing);
}

void Start::describe(Fields& fields) {
  fields.required("game", game, any_number);
  fields.required("plan", plan);
  fields.sparse("seat", seat, any_seat);
}

void Ticks::describe(Fields& fields) {
  describe_commands(fields, commands);
  fields.sparse("until", until, any_tick.sized(0, most_seats));
  fields.sparse("clock", clock, any_tick);
  fields.sparse("is_held", is_held);
  fields.sparse("is_last", is_last);
}

std::string text_of_request(const Request& request) {
  return write_json([&](Fields& fields) { describe_message(fields, for_writing(request)); });
}

std::string text_of_news(const News& news) {
  return write_json([&](Fields& fields) { describe_message(fields, for_writing(news)); });
}

Request request_in(std::string_view text) { return message_in<Request>(text); }
News news_in(std::string_view text) { return message_in<News>(text); }

}  // namespace quarters::rooms
