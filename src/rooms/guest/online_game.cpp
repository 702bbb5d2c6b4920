#include "rooms/guest/online_game.hpp"

#include "core/error.hpp"
#include "core/json_difference.hpp"
#include "rooms/guest/planning.hpp"

namespace quarters::rooms {
namespace {

// These keep any guest under the room's limit on messages.
constexpr double seconds_between_orders = 0.01;
constexpr double seconds_between_flushes = 1.0 / 30;
// One who joins later than this asks for another player's save, rather than play it all through.
constexpr int seconds_worth_a_save = 60;
// A board must not pass the deadline of an attack that it has yet to hear of, which is two seconds.
constexpr double longest_forecast_seconds = 1.9;

}  // namespace

OnlineGame::OnlineGame(std::span<const Starter> games, Start start, Source source, Send send)
    : games_(games),
      start_(std::move(start)),
      source_(source),
      send_(std::move(send)),
      clock_(plan().ticks_per_second, plan().first_tick),
      until_(plan().seats.size(), plan().first_tick),
      promised_(plan().first_tick),
      sent_until_(promised_) {
  if (!plan().index_of(seat().value_or(-1))) start_.seat.reset();
  const bool is_race = plan().style == Style::race;
  if (seat() && (is_race || (plan().style == Style::streams && plan().is_paced))) {
    own_ = open_plan(games_, plan());
    own_->join({.send = [this](Relayed command) { return take(std::move(command)); },
                .acts_at_once = true,
                .sends_owed = !is_race,
                .after_tick =
                    [this, is_race] {
                      if (is_race && plan().is_paced) note_hash(*own_, followed(), unsent_hashes_);
                    },
                .first_seat = is_race ? seat().value_or(0) : 0});
    // It is played against others, and so keeps no best.
    own_->set_aided();
    for (int each = 0; each < own_->players(); ++each)
      own_->seat(each, each == seat_in_run() ? source_ : Source::connection);
  }
  if (!is_race || !seat()) adopt(open_plan(games_, plan()));
}

void OnlineGame::adopt(std::unique_ptr<Run> run) {
  run->join({.send = [this](Relayed command) { return take(std::move(command)); },
             .sends_owed = plan().style == Style::streams && plan().is_paced,
             .after_tick = [this] { report_hash(); }});
  for (const int each : run->seats_of(Source::person))
    run->seat(each, each == seat() && !has_stream() ? source_ : Source::connection);
  whole_ = std::move(run);
  behind_.reset();
  fed_ = 0;
}

int OnlineGame::until_of(int seat) const { return until_[plan().index_of(seat).value_or(0)]; }
int OnlineGame::settled() const { return *std::min_element(until_.begin(), until_.end()); }

bool OnlineGame::take(Relayed command) {
  if (is_closed_ || !is_current() ||
      (has_stream() && (command.tick < promised_ || (is_held_ && source_ == Source::person))))
    return false;
  if (!has_stream()) command.tick = promised_;
  command.seat = seat().value_or(0);
  unconfirmed_.push_back(std::move(command));
  return true;
}

void OnlineGame::report_hash() {
  const int interval = seconds_between_hashes * plan().ticks_per_second;
  // Hashes of long ago, from catching up, are of no use to the room.
  if (seat() && whole_->tick() % interval == 0 && whole_->tick() + 4 * interval > settled())
    send_(Hash{number(), whole_->tick(), whole_->hash()});
}

void OnlineGame::feed(Run& run, std::optional<int> racer, std::size_t first) const {
  for (const Relayed& each : std::span(log_).subspan(first)) {
    if (!racer && plan().index_of(each.seat)) run.expect(each);
    if (racer == each.seat) run.expect({each.tick, 0, each.command});
  }
}

void OnlineGame::note_hash(const Run& run, int racer, Hashes& hashes) const {
  constexpr int most_hashes = 8;
  const int interval = seconds_between_hashes * plan().ticks_per_second;
  if ((run.tick() % interval != 0 && !run.over()) || run.tick() + most_hashes * interval < until_of(racer))
    return;
  hashes[run.tick()] = run.hash();
  if (std::ssize(hashes) > most_hashes) hashes.erase(hashes.begin());
}

void OnlineGame::report_race_hashes() {
  // A command can end a run between two ticks.
  if (own_->over() && !has_said_done_ && plan().is_paced) note_hash(*own_, followed(), unsent_hashes_);
  while (!unsent_hashes_.empty() && unsent_hashes_.begin()->first <= until_of(followed())) {
    const auto confirmed = unsent_hashes_.extract(unsent_hashes_.begin());
    send_(Hash{number(), confirmed.key(), confirmed.mapped()});
  }
}

const Run& OnlineGame::racer(int seat) {
  Racer& racer = racers_[seat];
  if (!racer.run) {
    racer.run = open_plan(games_, plan());
    racer.run->join({.after_tick = [this, seat, &racer] { note_hash(*racer.run, seat, racer.hashes); }});
    racer.run->seat(0, Source::connection);
  }
  feed(*racer.run, seat, std::exchange(racer.fed, log_.size()));
  racer.run->settle(until_of(seat));
  racer.run->advance(limits::ticks);
  return *racer.run;
}

bool OnlineGame::differs_from(const Hash& theirs) {
  if (theirs.game != number() || !racers_.contains(theirs.seat) || theirs.tick > until_of(theirs.seat))
    return false;
  const Run& run = racer(theirs.seat);
  Racer& known = racers_[theirs.seat];
  const auto ours = known.hashes.find(theirs.tick);
  // Only a run's end has a hash between the intervals.
  const bool ends_elsewhere =
      theirs.tick > run.tick() || theirs.tick % (seconds_between_hashes * plan().ticks_per_second) != 0;
  const bool differs = run.over() && run.tick() == theirs.tick ? run.hash() != theirs.hash
                       : ours != known.hashes.end()            ? ours->second != theirs.hash
                                                               : ends_elsewhere;
  return differs && !std::exchange(known.has_differed, true);
}

void OnlineGame::follow(int racer) {
  if (seat() || plan().style != Style::race || !plan().index_of(racer)) return;
  followed_ = racer;
  adopt(open_plan(games_, plan()));
  follow_log();
}

void OnlineGame::watch_from_behind(bool is_behind) {
  behind_.reset();
  if (!is_behind || plan().style != Style::lockstep) return;
  behind_ = open_run(games_, whole_->replay(), "room").run;
  behind_->trust_snapshots();
  behind_->seek(std::min(reach(), whole_->tick()));
  behind_->join({});
  for (const int each : behind_->seats_of(Source::person)) behind_->seat(each, Source::connection);
  // Its record has the rest.
  for (const Relayed& each : log_) {
    if (each.tick >= whole_->tick() && plan().index_of(each.seat)) behind_->expect(each);
  }
  follow_log();
}

int OnlineGame::reach() const {
  if (has_stream()) return reach_;
  if (plan().style == Style::race) return until_of(followed_);
  return behind_ ? std::max(settled() - plan().watch_delay * plan().ticks_per_second, plan().first_tick)
                 : settled();
}

void OnlineGame::hear(Ticks ticks, double now) {
  std::move(ticks.commands.begin(), ticks.commands.end(), std::back_inserter(log_));
  if (ticks.until.empty()) return;
  const int confirmed_before = until_of(seat().value_or(0));
  for (std::size_t index = 0; index < until_.size(); ++index)
    until_[index] = std::max(until_[index], ticks.until[std::min(index, ticks.until.size() - 1)]);
  clock_.hear(ticks.clock.value_or(settled()), ticks.is_held, now);
  is_held_ = ticks.is_held;
  is_closed_ = ticks.is_last;
  if (!std::exchange(has_heard_, true) && plan().style != Style::race && !is_closed_ &&
      settled() > plan().first_tick + seconds_worth_a_save * plan().ticks_per_second) {
    awaits_save_ = true;
    send_(AskForSave{});
  }
  if (is_closed_) awaits_save_ = false;
  if (seat() && !plan().is_stamped_by_room()) confirm(confirmed_before);
  follow_log();
}

// The room drops what comes too late. A race then goes back, and plays what the room has logged.
void OnlineGame::confirm(int confirmed_before) {
  const int confirmed = until_of(seat().value_or(0));
  std::vector<Relayed> logged;
  std::copy_if(log_.begin() + static_cast<std::ptrdiff_t>(compared_), log_.end(), std::back_inserter(logged),
               [&](const Relayed& each) { return each.seat == seat(); });
  compared_ = log_.size();
  const auto open = std::partition_point(unconfirmed_.begin(), unconfirmed_.end(),
                                         [&](const Relayed& each) { return each.tick < confirmed; });
  const bool is_as_given = std::equal(logged.begin(), logged.end(), unconfirmed_.begin(), open);
  unconfirmed_.erase(unconfirmed_.begin(), open);
  promised_ = std::max(promised_, confirmed);
  sent_until_ = std::max(sent_until_, confirmed);
  if (plan().style != Style::race) return;

  if (!is_as_given) {
    std::erase_if(unconfirmed_, [&](const Relayed& each) { return each.tick >= promised_; });
    own_->cut_back_to(own_->start_of(std::min(confirmed_before, own_->tick())));
    unsent_hashes_.erase(unsent_hashes_.upper_bound(own_->tick()), unsent_hashes_.end());
    logged.insert(logged.end(), unconfirmed_.begin(), unconfirmed_.end());
    for (const Relayed& each : logged) own_->expect({each.tick, 0, each.command});
  }
  if (own_->tick() >= promised_ || has_retired_) return;
  own_->settle(promised_);
  own_->advance(limits::ticks);
}

void OnlineGame::follow_log() {
  if (!whole_ || !is_current()) return;
  const bool is_race = plan().style == Style::race;
  if (behind_) feed(*behind_, std::nullopt, fed_);
  feed(*whole_, is_race ? std::optional(followed_) : std::nullopt, std::exchange(fed_, log_.size()));
  whole_->settle(is_race ? until_of(followed_) : settled());
  if (behind_) {
    behind_->settle(reach());
    whole_->advance(limits::ticks);
    whole_->take_refusals();
  }
  if (!has_stream()) return;
  std::vector<int> untils(static_cast<std::size_t>(whole_->players()));
  for (const int each : plan().seats) untils[static_cast<std::size_t>(each)] = until_of(each);
  own_->forecast(*whole_, untils, unconfirmed_);
  whole_->take_refusals();
}

void OnlineGame::follow_clock(double now, double round_trip) {
  if (!has_stream() || !is_current()) return;
  int reach = is_closed_ || has_retired_ ? 0 : plan().is_paced ? clock_.due(now, round_trip) : allowed_;
  if (whole_)
    reach = std::min(reach,
                     whole_->tick() + static_cast<int>(longest_forecast_seconds * plan().ticks_per_second));
  own_->settle(reach_ = reach);
}

void OnlineGame::settle(int until) {
  int& limit = has_stream() ? allowed_ : promised_;
  if (!plan().is_paced) limit = std::max(limit, std::min(until, limits::ticks));
}

void OnlineGame::flush(double now, bool is_last) {
  if (!seat() || !is_current() || is_closed_) return;
  if (plan().is_stamped_by_room()) {
    if (!unconfirmed_.empty() && (is_last || now >= next_flush_)) {
      send_(Play{number(), 0, std::exchange(unconfirmed_, {})});
      next_flush_ = now + seconds_between_orders;
    }
  } else {
    if (has_stream()) promised_ = std::max(promised_, own_->tick() + (is_last && plan().is_paced ? 1 : 0));
    Play play{number(), promised_};
    std::copy_if(unconfirmed_.begin(), unconfirmed_.end(), std::back_inserter(play.commands),
                 [&](const Relayed& each) { return each.tick >= sent_until_ && each.tick < promised_; });
    if (promised_ > sent_until_ && (is_last || !plan().is_paced || now >= next_flush_)) {
      send_(play);
      sent_until_ = promised_;
      next_flush_ = now + seconds_between_flushes;
    }
  }
  if (plan().style == Style::race) report_race_hashes();
  if (has_ended() && !std::exchange(has_said_done_, true)) send_(Done{number()});
}

bool OnlineGame::has_ended() const {
  if (!is_current()) return false;
  if (whole_) return whole_->over() || (is_closed_ && whole_->is_waiting());
  return is_closed_ || has_retired_ || (own_->over() && until_of(seat().value_or(0)) >= own_->tick());
}

void OnlineGame::reconnected() {
  sent_until_ = until_of(seat().value_or(0));
  has_said_done_ = false;
  if (awaits_save_) send_(AskForSave{});
}

void OnlineGame::share_save() const {
  Save save{number(), whole_ && is_current() ? whole_->replay(true) : ""};
  // Quotes may double its size on the way.
  if (save.text.size() > message_bytes / 2) save.text.clear();
  send_(save);
}

void OnlineGame::name_desync(Run& theirs) {
  theirs.join({.sends_owed = plan().style == Style::streams && plan().is_paced});
  feed(theirs, std::nullopt, 0);
  theirs.settle(settled());
  theirs.advance(whole_->tick() - theirs.tick());
  whole_->advance(theirs.tick() - whole_->tick());
  send_(Desync{whole_->tick(), first_difference(whole_->state_json(), theirs.state_json()).value_or("")});
}

void OnlineGame::hear(const Save& save) {
  if (save.game != number() || !whole_ || plan().style == Style::race ||
      (!awaits_save_ && !save.is_for_desync))
    return;
  const bool is_wanted = std::exchange(awaits_save_, false) || save.mends;
  try {
    std::unique_ptr<Run> theirs = open_at_end(games_, save.text);
    if (theirs->setup_text() == whole_->setup_text() && theirs->tick() <= settled()) {
      if (save.is_for_desync) {
        const std::unique_ptr<Run> copy = open_at_end(games_, save.text);
        for (const int each : copy->seats_of(Source::person)) copy->seat(each, Source::connection);
        name_desync(*copy);
      }
      if (is_wanted) adopt(std::move(theirs));
    }
  } catch (const InputError&) {
    // The log alone leads to the same game, only more slowly.
    if (save.is_for_desync) send_(Desync{whole_->tick()});
  }
  follow_log();
}

}  // namespace quarters::rooms
