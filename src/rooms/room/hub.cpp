#include "rooms/room/hub.hpp"

#include "core/error.hpp"
#include "rooms/protocol/limits.hpp"

namespace quarters::rooms {
namespace {

constexpr double seconds_to_say_hello = 10;
// A connection may send a burst, as after a stall, and then so much a second.
constexpr double burst_messages = 6000;
constexpr double messages_a_second = 200;
constexpr double burst_bytes = 3.0 * message_bytes;
constexpr double bytes_a_second = limits::mebibyte;

// What goes to everyone, or is read by people, counts for more.
double weight_of(const Request& request, const Room* room) {
  if (std::holds_alternative<Play>(request) || std::holds_alternative<Hash>(request))
    return room && room->is_unpaced() ? 0 : 1;
  if (std::holds_alternative<QrCode>(request)) return 1000;
  if (std::holds_alternative<Chat>(request) || std::holds_alternative<Rename>(request)) return 100;
  if (std::holds_alternative<MapPing>(request) || std::holds_alternative<Publish>(request)) return 20;
  return std::holds_alternative<Choose>(request) || std::holds_alternative<Sit>(request) ? 20 : 1;
}

}  // namespace

void Hub::open(Peer& peer, double now) {
  connections_[&peer] = {.opened = now, .messages = burst_messages, .bytes = burst_bytes, .filled = now};
}

std::size_t Hub::message_limit(Peer& peer) const {
  const auto found = connections_.find(&peer);
  return found != connections_.end() && found->second.room ? message_bytes : hello_bytes;
}

bool Hub::spend(Connection& connection, std::size_t bytes, double messages, double now) {
  const double seconds = now - std::exchange(connection.filled, now);
  connection.messages =
      std::min(connection.messages + seconds * messages_a_second, burst_messages) - messages;
  connection.bytes =
      std::min(connection.bytes + seconds * bytes_a_second, burst_bytes) - static_cast<double>(bytes);
  return connection.messages >= 0 && connection.bytes >= 0;
}

// When it is full, small messages still pass for a while, so that games which are under way can end. After
// that they pass only in rooms that have no more than their share.
bool Hub::has_space(const Room& room, std::size_t bytes) const {
  if (counts_.bytes <= options_.most_bytes) return true;
  return bytes <= hello_bytes && (counts_.bytes <= options_.most_bytes + options_.most_bytes / 2 ||
                                  room.bytes() <= options_.most_bytes / options_.most_rooms);
}

void Hub::receive(Peer& peer, std::string_view text, double now) {
  const auto found = connections_.find(&peer);
  if (found == connections_.end()) return;
  Connection& connection = found->second;
  ++counts_.messages;
  if (text.size() > message_limit(peer)) return expel(peer, Refusal::too_large, now);
  Request request;
  try {
    request = request_in(text);
  } catch (const InputError&) {
    return expel(peer, Refusal::bad_message, now);
  }
  const double weight = weight_of(request, connection.room);
  if (!spend(connection, weight > 0 || text.size() > hello_bytes ? text.size() : 0, weight, now))
    return expel(peer, Refusal::too_fast, now);
  const auto* play = std::get_if<Play>(&request);
  if (connection.room && (std::holds_alternative<Choose>(request) || (play && !play->commands.empty()))) {
    if (!has_space(*connection.room, text.size())) return expel(peer, Refusal::server_full, now);
    counts_.bytes += text.size();
  }

  if (const auto* code = std::get_if<QrCode>(&request); code && connection.room && options_.qr_rows) {
    peer.tell(QrCode{.rows = options_.qr_rows(code->text)});
  } else if (connection.room) {
    connection.room->receive(peer, std::move(request), now);
  } else if (const Hello* hello = std::get_if<Hello>(&request)) {
    greet(peer, connection, *hello, now);
  } else if (const RoomList* asked = std::get_if<RoomList>(&request)) {
    peer.tell(listed_for(asked->build));
    peer.close();
    return lose(peer, now);
  } else {
    return expel(peer, Refusal::bad_message, now);
  }
  has_paced_game_ = has_paced_game_ || (connection.room && connection.room->is_paced());
}

void Hub::greet(Peer& peer, Connection& connection, const Hello& hello, double now) {
  Room* room = nullptr;
  if (hello.key.empty()) {
    if (is_stopping_) return peer.refuse(Refusal::server_stopping);
    if (rooms_.size() >= options_.most_rooms || counts_.bytes > options_.most_bytes)
      return peer.refuse(Refusal::server_full);
    const auto new_key = [&] { return options_.name + "." + options_.new_secret(); };
    room = &rooms_.emplace_back(hello.build, new_key(), new_key(), now);
    by_key_[room->key()] = by_key_[room->watch_key()] = room;
    ++counts_.rooms_opened;
  } else if (const auto found = by_key_.find(hello.key); found != by_key_.end()) {
    room = found->second;
  } else {
    return peer.refuse(Refusal::unknown_room);
  }
  if (room->admit(peer, hello, options_.new_secret(), now)) connection.room = room;
}

// Those that are between games come first, and of those the newest.
RoomList Hub::listed_for(const Build& build) const {
  RoomList list{build};
  for (const bool is_playing : {false, true}) {
    for (auto room = rooms_.rbegin(); room != rooms_.rend() && list.rooms.size() < most_listed; ++room) {
      if (room->is_playing() != is_playing) continue;
      if (std::optional<ListedRoom> listed = room->listing_for(build))
        list.rooms.push_back(std::move(*listed));
    }
  }
  return list;
}

void Hub::expel(Peer& peer, Refusal why, double now) {
  ++counts_.limits_broken;
  peer.refuse(why);
  lose(peer, now);
}

void Hub::lose(Peer& peer, double now) {
  const auto lost = connections_.extract(&peer);
  if (!lost.empty() && lost.mapped().room) lost.mapped().room->lose(peer, now);
}

void Hub::pass(double now) {
  has_paced_game_ = false;
  const bool sweeps = now >= next_sweep_;
  for (Room& room : rooms_) {
    if (sweeps || room.is_due(now)) room.pass(now);
    has_paced_game_ = has_paced_game_ || room.is_paced();
  }
  if (sweeps) sweep(now);
}

void Hub::sweep(double now) {
  next_sweep_ = now + 0.25;
  std::vector<Peer*> silent;
  for (auto& [peer, connection] : connections_) {
    // Its member has left, or been replaced or removed, and the connection is closing.
    if (connection.room && !connection.room->has(*peer)) connection.room = nullptr;
    if (!connection.room && now > connection.opened + seconds_to_say_hello) silent.push_back(peer);
  }
  for (Peer* peer : silent) {
    peer->close();
    lose(*peer, now);
  }
  counts_.bytes = 0;
  rooms_.remove_if([&](const Room& room) {
    counts_.bytes += room.bytes();
    if (!room.is_abandoned(now)) return false;
    by_key_.erase(room.key());
    by_key_.erase(room.watch_key());
    return true;
  });
}

void Hub::stop() {
  is_stopping_ = true;
  for (Room& room : rooms_) room.stop_starting();
}

void Hub::dismiss_all(double now) {
  stop();
  for (const auto& connection : connections_) connection.first->refuse(Refusal::server_stopping);
  while (!connections_.empty()) lose(*connections_.begin()->first, now);
}

Hub::Counts Hub::counts() const {
  Counts counts = counts_;
  counts.connections = connections_.size();
  counts.rooms = rooms_.size();
  for (const Room& room : rooms_) counts.games += room.is_playing() && room.players_connected() > 0 ? 1 : 0;
  return counts;
}

}  // namespace quarters::rooms
