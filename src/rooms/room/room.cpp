#include "rooms/room/room.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "rooms/protocol/limits.hpp"

namespace quarters::rooms {
namespace {

constexpr double longest_empty_seconds = 30 * 60;
// A phone cuts its page off while its owner sends the link from another app.
constexpr double seconds_to_send_a_link = 5 * 60;

std::optional<Refusal> why_not_beside(const Build& ours, const Build& theirs) {
  if (theirs.edition != ours.edition)
    return theirs.edition < ours.edition ? Refusal::yours_older : Refusal::yours_newer;
  return theirs.rules == ours.rules ? std::nullopt : std::optional(Refusal::other_rules);
}

template <class List, class Test>
auto* first_where(List& list, Test test) {
  const auto found = std::find_if(list.begin(), list.end(), test);
  return found == list.end() ? nullptr : &*found;
}

}  // namespace

Room::Member* Room::member_at(const Peer& peer) {
  return first_where(members_, [&](const Member& member) { return member.peer == &peer; });
}

Room::Member* Room::member_numbered(int id) {
  return first_where(members_, [&](const Member& member) { return member.info.id == id; });
}

Room::Member* Room::member_in(int seat) {
  return first_where(members_, [&](const Member& member) { return member.info.seat == seat; });
}

std::optional<int> Room::free_seat() {
  if (!plan_) return std::nullopt;
  const int* seat = first_where(plan_->seats, [&](int each) { return !member_in(each); });
  return seat ? std::optional(*seat) : std::nullopt;
}

std::optional<Refusal> Room::why_not(const Hello& hello) {
  if (std::find(removed_.begin(), removed_.end(), hello.token) != removed_.end()) return Refusal::removed;
  if (members_.size() == most_members) return Refusal::full;
  if (plan_ && !hello.only_game.empty() && hello.only_game != plan_->game) return Refusal::other_game;
  if (hello.key == watch_key_) {
    const auto spectators =
        std::count_if(members_.begin(), members_.end(), [](const Member& each) { return each.is_spectator; });
    return static_cast<std::size_t>(spectators) < most_spectators ? std::nullopt
                                                                  : std::optional(Refusal::full);
  }
  if (hello.seat) {
    if (!plan_ || !plan_->index_of(*hello.seat)) return Refusal::no_such_seat;
    return member_in(*hello.seat) ? std::optional(Refusal::seat_taken) : std::nullopt;
  }
  // A person can wait in the lobby, and watch meanwhile.
  return hello.is_program && plan_ && !free_seat() ? std::optional(Refusal::full) : std::nullopt;
}

bool Room::admit(Peer& peer, const Hello& hello, std::string token, double now) {
  if (const auto refusal = why_not_beside(build_, hello.build)) return peer.refuse(*refusal), false;
  Member* member = first_where(members_, [&](const Member& each) { return each.token == hello.token; });
  if (member && member->peer && hello.is_token_shared) member = nullptr;
  if (member && member->peer) member->peer->refuse(Refusal::replaced);
  if (!member) {
    if (const auto refusal = why_not(hello)) return peer.refuse(*refusal), false;
    const bool is_spectator = hello.key == watch_key_;
    const std::optional<int> seat = is_spectator ? std::nullopt : hello.seat ? hello.seat : free_seat();
    const bool is_ready = hello.is_program || is_handed_over_;
    member = &members_.emplace_back(
        Member{.info = {++members_ever_, plain_line(hello.name, longest_name), seat, is_ready},
               .token = std::move(token),
               .is_spectator = is_spectator,
               .is_program = hello.is_program});
  }
  connect(*member, peer, hello);
  tell_lobby();
  if (game_ && is_playing() && game_->log.is_paused() && game_->paused_by != 0)
    peer.tell(Pause{true, game_->paused_by});
  pass(now);
  return true;
}

void Room::connect(Member& member, Peer& peer, const Hello& hello) {
  member.peer = &peer;
  member.info.is_connected = true;
  member.is_current = false;
  member.hashed_until = 0;
  const bool goes_on = game_ && hello.game == games_ && member.game == games_;
  member.game = goes_on ? games_ : 0;
  member.told = goes_on ? std::min(member.told, static_cast<std::size_t>(hello.commands)) : 0;
  peer.tell(Welcome{member.info.id, member.token, member.is_spectator ? "" : key_, watch_key_});
  if (plan_ && !is_playing()) peer.tell(Choose{*plan_});
}

void Room::receive(Peer& peer, Request request, double now) {
  Member* member = member_at(peer);
  if (!member) return;
  std::visit([&](auto& each) { this->obey(*member, each, now); }, request);
  if (is_unpaced() || !is_playing()) pass(now);
}

void Room::lose(const Peer& peer, double now) {
  Member* member = member_at(peer);
  if (!member) return;
  member->peer = nullptr;
  member->info.is_connected = false;
  member->lost_at = last_visit_ = now;
  tell_lobby();
}

void Room::drop(const Member& member) {
  members_.remove_if([id = member.info.id](const Member& each) { return each.info.id == id; });
  tell_lobby();
}

void Room::pass(double now) {
  if (now >= next_sweep_) {
    next_sweep_ = now + 1;
    const bool awaits_friends = members_ever_ == 1;
    const double patience = awaits_friends ? seconds_to_send_a_link : patience_seconds;
    // A seat is kept for as long as its game lasts.
    const auto is_gone = [&](const Member& member) {
      return !member.peer && now > member.lost_at + patience && !(is_playing() && member.info.seat);
    };
    if (members_.remove_if(is_gone) > 0) tell_lobby();
  }
  if (is_handed_over_ && is_ready_to_start()) start(now);
  if (game_) pass_game(*game_, now);
}

int Room::players_connected() const {
  const auto is_one = [](const Member& member) { return member.peer && member.info.seat; };
  return static_cast<int>(std::count_if(members_.begin(), members_.end(), is_one));
}

bool Room::is_abandoned(double now) const {
  if (std::any_of(members_.begin(), members_.end(), [](const Member& member) { return member.peer; }))
    return false;
  const bool awaits_players = is_handed_over_ && games_ == 0;
  return (members_.empty() && !awaits_players) || now > last_visit_ + longest_empty_seconds;
}

std::optional<ListedRoom> Room::listing_for(const Build& build) const {
  if (!is_listed_ || !can_start_ || why_not_beside(build_, build) || members_.size() == most_members)
    return std::nullopt;
  const Member* host = first_where(members_, [&](const Member& each) { return each.info.id == host_; });
  if (!host || !host->peer) return std::nullopt;
  return ListedRoom{key_, host->info.name, plan_ ? plain_line(plan_->game, longest_name) : "",
                    static_cast<int>(members_.size()), is_playing()};
}

std::size_t Room::bytes() const {
  return (plan_ ? plan_->text.size() : 0) + (game_ ? game_->log.bytes() : 0);
}

void Room::tell_all(const News& news) {
  const SharedText text = shared_text_of(news);
  for (const Member& member : members_) {
    if (member.peer) member.peer->send(text);
  }
}

// It also hands the room to the next in line when its host has gone.
void Room::tell_lobby() {
  if (!host_ || !member_numbered(*host_)) {
    const Member* heir = first_where(members_, [](const Member& member) { return !member.is_spectator; });
    host_ = heir && !is_handed_over_ ? std::optional(heir->info.id) : std::nullopt;
  }
  Lobby lobby{.host = host_, .is_playing = is_playing(), .is_listed = is_listed_};
  for (const Member& member : members_)
    lobby.members.emplace_back(member.info).only_watches = member.is_spectator || member.has_stood_up;
  tell_all(lobby);
}

void Room::obey(Member& member, Choose& choose, double now) {
  if (member.info.id != host_ || is_playing()) return;
  const Plan& plan = plan_.emplace(std::move(choose.plan));
  is_handed_over_ = choose.hands_over;
  tell_all(Choose{plan});
  for (Member& each : members_) {
    if (each.info.seat && !plan.index_of(*each.info.seat)) each.info.seat.reset();
    if (!choose.is_same_game) each.info.is_ready = each.is_program;
  }
  if (choose.hands_over) {
    Leave leave;
    return obey(member, leave, now);
  }
  for (Member& each : members_) {
    if (!each.info.seat && !each.is_spectator && !each.has_stood_up) each.info.seat = free_seat();
  }
  tell_lobby();
}

void Room::obey(Member& member, Sit& sit, double /*now*/) {
  if (member.is_spectator || is_playing() || !plan_) return;
  if (!sit.seat || (plan_->index_of(*sit.seat) && !member_in(*sit.seat))) member.info.seat = sit.seat;
  member.has_stood_up = !sit.seat;
  member.info.is_ready = sit.is_ready;
  tell_lobby();
}

void Room::obey(Member& member, Rename& rename, double /*now*/) {
  member.info.name = plain_line(rename.name, longest_name);
  tell_lobby();
}

void Room::obey(Member& member, Begin& /*begin*/, double now) {
  if (member.info.id == host_ && is_ready_to_start()) start(now);
}

void Room::obey(Member& member, Publish& publish, double /*now*/) {
  if (member.info.id == host_ && std::exchange(is_listed_, publish.is_listed) != publish.is_listed)
    tell_lobby();
}

void Room::obey(Member& member, Remove& remove, double /*now*/) {
  const Member* other = member_numbered(remove.member);
  if (member.info.id != host_ || !other || other == &member) return;
  if (other->peer) other->peer->refuse(Refusal::removed);
  removed_.push_back(other->token);
  if (removed_.size() > most_members) removed_.erase(removed_.begin());
  drop(*other);
}

void Room::obey(Member& member, Chat& chat, double /*now*/) {
  chat.member = member.info.id;
  chat.text = plain_line(chat.text, longest_chat);
  if (chat.text.empty()) return;
  const SharedText text = shared_text_of(chat);
  for (const Member& each : members_) {
    const bool is_meant = chat.seats.empty() || &each == &member ||
                          std::find(chat.seats.begin(), chat.seats.end(), each.info.seat) != chat.seats.end();
    if (each.peer && is_meant) each.peer->send(text);
  }
}

void Room::obey(Member& member, Ping& ping, double /*now*/) {
  if (!ping.round_trips.empty()) member.round_trip = ping.round_trips.front();
  ping.round_trips.clear();
  for (const Member& each : members_) ping.round_trips.push_back(each.round_trip);
  member.peer->tell(ping);
}

void Room::obey(Member& member, Leave& /*leave*/, double now) {
  last_visit_ = now;
  member.peer->close();
  drop(member);
}

}  // namespace quarters::rooms
