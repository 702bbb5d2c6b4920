#pragma once

#include <deque>

#include "rooms/guest/guest.hpp"
#include "shell/app.hpp"
#include "shell/play/keeping.hpp"
#include "shell/play/playthrough.hpp"
#include "shell/together/transport.hpp"

namespace quarters::shell {

// A person's time in a room, from the lobby through all its games: what has been said, who is who, and the
// keeping of replays and saves. The screens share it.
class Stay final : public Company {
 public:
  struct Line {
    std::string text;
    double at = 0;
    // The room said it, and not a person.
    bool is_notice = false;
  };

  Stay(App& app, rooms::Guest::Options options, Transport transport = {});
  ~Stay() override;

  void keep_in_touch(double now) override;
  bool takes_setup(std::string_view text, std::string_view source) override;
  bool takes_signals(const rooms::Signals& signals) override;

  // The lobby is told when anything has changed, and the game's screen each time that time passes.
  std::function<void()> on_change;
  std::function<void(std::string_view text, std::string_view source)> on_setup;
  std::function<void()> on_time;
  std::function<void()> before_run_goes;
  std::function<void(const rooms::MapPing&)> on_map_ping;
  // The screen that has set those three.
  const Screen* shown_by = nullptr;
  // It says so as soon as the game has ended for everyone.
  bool is_ready_for_next = false;

  rooms::Guest& guest() { return guest_; }
  const rooms::Guest& guest() const { return guest_; }
  double now() const { return now_; }
  // Why it cannot go on.
  const std::optional<Phrase>& failure() const { return failure_; }
  // Empty until the room has answered. A spectator has only the link for watching.
  std::string link() const override;
  std::string watch_link() const { return rooms::RoomLink{address_, guest_.welcome().watch_key}.text(); }
  const std::string& address() const { return address_; }
  const std::vector<std::string>& qr_rows() const { return qr_rows_; }
  bool is_carried_here() const { return transport_.hosting || transport_.carrier; }
  // Whether a page carries the room, with no server.
  bool is_direct() const { return transport_.carrier || transport_.caller; }
  // Null unless this page does.
  rooms::Carrier* carrier() const { return transport_.carrier.get(); }
  // The connection to the host's page has ended, and only a new invitation makes another.
  bool is_cut_off() const {
    return transport_.caller && transport_.caller->stage() != rooms::Caller::Stage::connected;
  }
  bool has_host_left() const {
    return is_cut_off() && transport_.caller->stage() == rooms::Caller::Stage::dismissed;
  }
  // The key of a text that says what is wrong with the connection; empty if nothing.
  std::string_view connection_trouble() const;

  const rooms::MemberInfo* own_member() const { return member_numbered(guest_.welcome().member); }
  bool is_host() const { return guest_.is_connected() && guest_.lobby().host == guest_.welcome().member; }
  std::string name_of(const rooms::MemberInfo& member) const;
  // By seat, for the latest game. It keeps those who have left.
  const std::vector<std::string>& players() const { return players_; }
  std::string name_in_seat(int seat) const;
  // In a race, everyone but the one whose run is shown, as far as their runs are known by now.
  std::vector<Racer> rivals() const;
  // Such as "Ready".
  std::string state_of(const rooms::MemberInfo& member) const;
  // A key of the text table. It is empty if the game can start.
  std::string_view what_is_awaited() const;
  // A point for each player beaten, in all the games that this copy has seen end.
  int points_of(int member) const { return points_.contains(member) ? points_.at(member) : 0; }
  int points_in_seat(int seat) const { return points_of(seated_.at(static_cast<std::size_t>(seat))); }
  int games_counted() const { return games_counted_; }

  const std::deque<Line>& lines() const { return lines_; }
  // Who has paused the game.
  const std::optional<int>& paused_by() const { return paused_by_; }
  // Whether the room would let this player pause, or end the pause that is on.
  bool may_switch_pause() const;
  std::string name_of(int member) const;

  // Stores the latest game's replay, and a save of it if it is a long one that has not ended.
  void keep();
  // The same, over as many frames as it takes.
  void begin_keeping(Haste haste);
  void work_on_keeping(const std::function<bool()>& has_time);
  // Whether that has left a save to go on from.
  bool has_save() const {
    return playthrough_ && !playthrough_->save_of_now().empty() && !guest_.game()->has_ended();
  }
  // Whether this person has a seat in the game, and is not out of it.
  bool is_playing() const;
  // The key of a text that says what leaving would cost; empty if nothing.
  std::string_view cost_of_leaving() const;
  void give_up();
  // Gives up the game that is being played, and the seat.
  void leave();

 private:
  const rooms::MemberInfo* member_numbered(int id) const;
  void hear(const rooms::News& notice);
  void follow_lobby();
  void tell_of_friends();
  void follow_game(rooms::OnlineGame& game);
  void count_points(rooms::OnlineGame& game);

  App& app_;
  Transport transport_;
  std::string address_;
  rooms::Guest guest_;
  double now_;
  int revision_ = -1;
  std::vector<int> round_trips_;
  std::optional<Phrase> failure_;
  bool has_asked_for_code_ = false;
  // What the screens were last told of the transport.
  int transport_state_ = 0;
  // Where this page carries the room: the members who were last seen connected, and the invitations that
  // have failed.
  std::vector<int> present_;
  std::ptrdiff_t failures_ = 0;
  std::vector<std::string> qr_rows_;
  std::deque<Line> lines_;
  std::optional<int> paused_by_;
  double paused_at_ = 0;
  int own_pauses_ = 0;

  // The number of the game that the rest is about.
  int game_ = 0;
  std::vector<std::string> players_;
  std::vector<int> seated_;
  std::map<int, int> points_;
  int last_counted_ = 0;
  int games_counted_ = 0;

  std::optional<Playthrough> playthrough_;
  std::optional<Keeping> keeping_;
  std::string recent_name_;
  std::optional<Mark> kept_at_;
  double next_keep_ = 0;
  bool was_connected_ = false;
};

}  // namespace quarters::shell
