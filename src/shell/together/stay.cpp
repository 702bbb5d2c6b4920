#include "shell/together/stay.hpp"

#include "core/hash.hpp"
#include "runner/drive.hpp"
#include "shell/games.hpp"
#include "shell/together/direct/parts.hpp"
#include "shell/together/profile.hpp"
#include "shell/together/standings.hpp"

namespace quarters::shell {
namespace {

constexpr std::size_t most_lines = 50;
constexpr double seconds_between_keeps = 120;
// A racer who has not set off by then is not waited for.
constexpr int longest_start_seconds = 20;

host::Network& network_of(const Transport& transport, const App& app) {
  if (transport.carrier) return *transport.carrier;
  return transport.caller ? *transport.caller : app.network();
}

rooms::Guest::Options fitted_to(const Transport& transport, rooms::Guest::Options options) {
  options.bears_silence = transport.carrier || transport.caller;
  return options;
}

}  // namespace

Stay::Stay(App& app, rooms::Guest::Options options, Transport transport)
    : app_(app),
      transport_(std::move(transport)),
      address_(options.link.address),
      guest_(network_of(transport_, app), starters(), fitted_to(transport_, std::move(options)),
             app.seconds()),
      now_(app.seconds()) {
  guest_.before_run_goes = [this] {
    keep();
    playthrough_.reset();
    if (before_run_goes) before_run_goes();
  };
}

Stay::~Stay() {
  try {
    keep();
  } catch (...) {
    app_.expect_stored(false);
  }
}

std::string Stay::link() const {
  if (guest_.welcome().token.empty()) return "";
  return guest_.welcome().key.empty() ? watch_link() : rooms::RoomLink{address_, guest_.welcome().key}.text();
}

const rooms::MemberInfo* Stay::member_numbered(int id) const {
  const std::vector<rooms::MemberInfo>& members = guest_.lobby().members;
  const auto found = std::find_if(members.begin(), members.end(),
                                  [&](const rooms::MemberInfo& each) { return each.id == id; });
  return found == members.end() ? nullptr : &*found;
}

std::string Stay::name_of(const rooms::MemberInfo& member) const {
  return member.name.empty() ? app_.texts()("together.nameless", member.id) : member.name;
}

std::string Stay::name_of(int member) const {
  const rooms::MemberInfo* found = member_numbered(member);
  return name_of(found ? *found : rooms::MemberInfo{member});
}

std::string Stay::name_in_seat(int seat) const {
  const std::string& name = players_.at(static_cast<std::size_t>(seat));
  return name.empty() ? app_.texts()("together.nameless", seat + 1) : name;
}

std::vector<Racer> Stay::rivals() const {
  rooms::OnlineGame& game = *guest_.game();
  std::vector<Racer> rivals;
  for (const int seat : game.plan().seats) {
    if (game.plan().style == Style::race && seat != game.followed())
      rivals.push_back({&game.racer(seat), name_in_seat(seat)});
  }
  return rivals;
}

std::string Stay::state_of(const rooms::MemberInfo& member) const {
  const ui::Texts& texts = app_.texts();
  if (!member.is_connected) return texts("together.away");
  if (!member.seat) return texts(member.only_watches ? "together.watches" : "together.waits");
  if (guest_.lobby().is_playing) return texts("together.plays");
  return texts(member.id == guest_.lobby().host ? "together.is_host"
               : member.is_ready                ? "together.is_ready"
                                                : "together.not_ready");
}

std::string_view Stay::what_is_awaited() const {
  const std::optional<rooms::Plan>& plan = guest_.plan();
  const rooms::Lobby& lobby = guest_.lobby();
  if (!plan) return "together.no_game";
  for (const int seat : plan->seats) {
    const auto member = std::find_if(lobby.members.begin(), lobby.members.end(),
                                     [&](const rooms::MemberInfo& each) { return each.seat == seat; });
    if (member == lobby.members.end()) return "together.awaits_player";
    if (!member->is_connected || (!member->is_ready && member->id != lobby.host))
      return "together.awaits_ready";
  }
  return "";
}

bool Stay::takes_setup(std::string_view text, std::string_view source) {
  // The lobby may close the screen that this came from, and the text with it.
  const auto take = on_setup;
  if (take) take(std::string(text), std::string(source));
  return take != nullptr;
}

bool Stay::takes_signals(const rooms::Signals& signals) {
  const ui::Texts& texts = app_.texts();
  const rooms::Signal* invitation = signals.last(rooms::Signal::Kind::invitation);
  if (carrier()) {
    app_.notify(words_for(texts, carrier()->take(signals)));
  } else if (invitation && is_direct() && rooms::key_of(*invitation) == guest_.welcome().key &&
             !is_cut_off()) {
    app_.notify(texts("direct.still_connected"));
  } else {
    app_.notify(
        texts(invitation || signals.sound.empty() ? "direct.leave_first" : "direct.code_is_for_host"));
  }
  return true;
}

std::string_view Stay::connection_trouble() const {
  if (transport_.caller && transport_.caller->is_quiet()) return "direct.quiet";
  return guest_.is_connected() ? "" : "together.reconnecting";
}

void Stay::keep_in_touch(double now) {
  if (failure_ || is_cut_off()) return;
  now_ = now;
  if (transport_.carrier) transport_.carrier->pass(now);
  if (transport_.caller) transport_.caller->pass(now);
  try {
    guest_.pass(now);
  } catch (const InputError& error) {
    failure_ = error.phrase();
  }
  const int transport_state =
      carrier() ? carrier()->revision() : static_cast<int>(connection_trouble().size());
  bool has_changed = std::exchange(transport_state_, transport_state) != transport_state;
  has_changed |= std::exchange(revision_, guest_.revision()) != guest_.revision() || failure_ || is_cut_off();
  if (has_changed) follow_lobby();
  if (has_changed && carrier()) tell_of_friends();
  for (const rooms::News& notice : guest_.take_notices()) hear(notice);
  if (const rooms::MemberInfo* own = own_member();
      own && !guest_.lobby().is_playing && std::exchange(is_ready_for_next, false) && own->seat)
    guest_.send(rooms::Sit{own->seat, true});
  if (rooms::OnlineGame* game = guest_.game(); game && game->is_current()) follow_game(*game);
  guest_.flush(now);
  if (is_cut_off()) keep();
  if (has_changed && on_change) on_change();
  // The lobby shows them, and a game's screen does not.
  if (!on_time && round_trips_ != guest_.round_trips()) {
    round_trips_ = guest_.round_trips();
    app_.redraw();
  }
}

void Stay::hear(const rooms::News& notice) {
  const ui::Texts& texts = app_.texts();
  if (const auto* code = std::get_if<rooms::QrCode>(&notice)) {
    qr_rows_ = code->rows;
  } else if (const auto* chat = std::get_if<rooms::Chat>(&notice)) {
    lines_.push_back({texts(chat->seats.empty() ? "together.said" : "together.said_to_team",
                            name_of(chat->member), chat->text),
                      now_});
    if (chat->member != guest_.welcome().member) app_.sounds().play(ui::focus_sound);
  } else if (const auto* pause = std::get_if<rooms::Pause>(&notice)) {
    paused_by_ = pause->is_paused ? std::optional(pause->member) : std::nullopt;
    paused_at_ = now_;
    if (paused_by_ == guest_.welcome().member) ++own_pauses_;
  } else if (const auto* ping = std::get_if<rooms::MapPing>(&notice)) {
    if (on_map_ping) on_map_ping(*ping);
  } else if (const auto* hash = std::get_if<rooms::Hash>(&notice)) {
    lines_.push_back({texts("together.race_differs", name_in_seat(hash->seat), hash->tick), now_, true});
  } else if (const auto* desync = std::get_if<rooms::Desync>(&notice)) {
    const char* key = desync->ends_game ? "together.desync_ended" : "together.desync_mended";
    lines_.push_back({texts(key, name_of(desync->member), desync->tick, desync->field), now_, true});
    if (desync->ends_game) app_.notify(lines_.back().text);
  }
  if (lines_.size() > most_lines) lines_.pop_front();
}

void Stay::follow_lobby() {
  // A room in this page cannot be come back to, and a friend in another tab must not find the host's token.
  if (guest_.is_connected() && !carrier() && !std::exchange(has_asked_for_code_, true)) {
    if (!is_direct()) guest_.send(rooms::QrCode{link().substr(0, rooms::longest_qr_text)});
    Profile profile = Profile::load(app_.host().storage);
    profile.link = link();
    profile.token = guest_.welcome().token;
    profile.save(app_.host().storage);
  }
  // One who comes back is told again of a pause that is still on.
  if (!guest_.lobby().is_playing || !guest_.is_connected()) paused_by_.reset();
  if (!guest_.lobby().is_playing) own_pauses_ = 0;
  // The server may never come back.
  if (std::exchange(was_connected_, guest_.is_connected()) && (!guest_.is_connected() || failure_)) keep();

  const rooms::OnlineGame* game = guest_.game();
  if (!game) return;
  const bool is_new = std::exchange(game_, game->number()) != game->number();
  if (is_new) {
    players_.assign(rooms::most_seats, "");
    seated_.assign(rooms::most_seats, 0);
    recent_name_.clear();
    kept_at_.reset();
    next_keep_ = now_ + seconds_between_keeps;
  }
  if (!is_new && !guest_.lobby().is_playing) return;
  for (const rooms::MemberInfo& member : guest_.lobby().members) {
    if (!member.seat) continue;
    players_[static_cast<std::size_t>(*member.seat)] = name_of(member);
    seated_[static_cast<std::size_t>(*member.seat)] = member.id;
  }
  if (game->plan().style != Style::race) game->shown().set_names(players_);
}

void Stay::tell_of_friends() {
  const std::vector<int> before = std::exchange(present_, {});
  for (const rooms::MemberInfo& member : guest_.lobby().members) {
    if (member.is_connected) {
      present_.push_back(member.id);
    } else if (std::find(before.begin(), before.end(), member.id) != before.end()) {
      lines_.push_back({app_.texts()("direct.friend_cut_off", name_of(member)), now_, true});
    }
  }
  const auto all = carrier()->invitations();
  const auto failures = std::count_if(all.begin(), all.end(), [](const rooms::Carrier::Invitation* each) {
    return each->stage == rooms::Carrier::Invitation::Stage::failed;
  });
  if (std::exchange(failures_, failures) < failures)
    lines_.push_back({app_.texts()("direct.see_failure"), now_, true});
}

void Stay::follow_game(rooms::OnlineGame& game) {
  if (const Run& kept = game.record(); !playthrough_ && game.seat() && cabinet_of(kept).saves)
    playthrough_.emplace(app_, cabinet_of(kept), kept, std::nullopt);
  // The screen may put another run in the place of the one that is shown.
  if (on_time) on_time();
  Run& run = game.shown();
  if (!on_time) {
    // No screen shows it, but the others must not wait.
    const int last = game.is_behind() ? game.reach() : limits::ticks;
    for (const auto has_time = app_.time_limit(10);
         run.tick() < last && !run.is_waiting() && !run.over() && has_time();)
      run.advance();
  }
  run.take_refusals();
  if (game.plan().style == Style::race && game.seat() && run.result().status == Status::ready &&
      run.tick() > longest_start_seconds * game.plan().ticks_per_second)
    game.retire();
  if (game.has_ended()) keep();
  if (now_ > next_keep_) begin_keeping(Haste::in_play);
  if (keeping_) work_on_keeping(app_.time_limit(1));
  if (game.has_ended() && game.is_closed() && std::exchange(last_counted_, game.number()) != game.number())
    count_points(game);
}

void Stay::count_points(rooms::OnlineGame& game) {
  ++games_counted_;
  for (const RoomStanding& standing : standings_in(game))
    points_[seated_.at(static_cast<std::size_t>(standing.seat))] += standing.beaten;
  app_.redraw();
}

void Stay::keep() {
  begin_keeping(Haste::none);
  work_on_keeping([] { return true; });
}

void Stay::work_on_keeping(const std::function<bool()>& has_time) {
  if (!keeping_) return;
  do {
    keeping_->step();
  } while (!keeping_->is_done() && has_time());
  if (!keeping_->is_done()) return;
  app_.expect_stored(keeping_->is_stored());
  keeping_.reset();
}

void Stay::begin_keeping(Haste haste) {
  next_keep_ = now_ + seconds_between_keeps;
  const rooms::OnlineGame* game = guest_.game();
  if (!game || !game->is_current() || game->number() != game_) return;
  Run& run = game->record();
  if (std::exchange(kept_at_, run.mark()) == run.mark() || run.tick() == game->plan().first_tick) return;
  const Cabinet& cabinet = cabinet_of(run);
  const auto keep_recent = [this, &cabinet, card = card_for(cabinet, run, app_.texts(), "", app_.now())](
                               const std::string& replay, Haste how) mutable {
    Library library(app_.host().storage, cabinet.name());
    if (recent_name_.empty())
      recent_name_ = library.next_name(Shelf::recent, hash_text(hash_bytes(replay)).substr(0, 6));
    card.name = recent_name_;
    return library.keep(card, replay, how);
  };
  std::deque<Scorekeeper::Store> stores{keep_recent,
                                        playthrough_ && !run.over() ? playthrough_->autosave("") : nullptr};
  std::erase(stores, nullptr);
  keeping_.emplace(run, std::move(stores), haste);
  app_.record(run);
  if (playthrough_ && run.over()) app_.expect_stored(playthrough_->finish());
}

bool Stay::may_switch_pause() const {
  if (!guest_.game() || !guest_.game()->seat() || guest_.game()->has_ended()) return false;
  if (!paused_by_) return own_pauses_ < rooms::pauses_a_game;
  return paused_by_ == guest_.welcome().member || now_ > paused_at_ + rooms::own_pause_seconds;
}

bool Stay::is_playing() const {
  const rooms::OnlineGame* game = guest_.game();
  if (!game || !game->seat() || game->has_ended() || game->is_behind()) return false;
  const Result result = game->shown().result(game->seat_in_run().value_or(0));
  return !result.over && (game->plan().style != Style::lockstep || result.status != Status::lost);
}

std::string_view Stay::cost_of_leaving() const {
  if (failure_ || is_cut_off()) return "";
  if (is_carried_here() && guest_.lobby().members.size() > 1) return "together.leaving_ends";
  return is_playing() ? "together.leaving_loses" : "";
}

void Stay::give_up() {
  rooms::OnlineGame* game = guest_.game();
  if (!is_playing() || !game->is_current()) return;
  if (game->plan().style == Style::race) return game->retire();
  const std::string line = format(R"({{"commands": [{{"do": "{}"}}]}})", cabinet_of(game->shown()).giving_up);
  read_drive_line(game->shown(), line, "leaving", game->seat()).give_commands();
}

void Stay::leave() {
  // A seat that was lost is kept for a new invitation, and a room in this page closes with it.
  if (carrier() || (is_cut_off() && !has_host_left())) return;
  // Where the room goes with this program, the others are left a save in which no one has given up.
  if (!is_carried_here() && !is_cut_off()) give_up();
  Profile profile = Profile::load(app_.host().storage);
  if (profile.token == guest_.welcome().token && !profile.token.empty()) {
    profile.link.clear();
    profile.token.clear();
    profile.save(app_.host().storage);
  }
  guest_.leave(now_);
  app_.network().poll();
}

}  // namespace quarters::shell
