#pragma once

#include <algorithm>

#include "core/error_rows.hpp"
#include "core/json.hpp"
#include "runner/command_log.hpp"
#include "runner/source.hpp"

namespace quarters {

// The source of each seat, and the commands that have been given but have not yet acted.
template <Game G, BotFor<G> B>
class Seats {
 public:
  using Setup = typename G::Setup;

  // The setup must outlive it.
  Seats(const Setup& setup, int count) : setup_(setup), seats_(static_cast<std::size_t>(count)) {
    for (int seat = 0; seat < count; ++seat) {
      if (B::plays(setup, seat)) assign(seat, Source::bot);
    }
    setup_bots_ = bots_.size();
  }

  Source source_of(int seat) const { return at(seat).source; }
  bool has(Source source) const {
    return std::any_of(seats_.begin(), seats_.end(), [&](const Seat& seat) { return seat.source == source; });
  }

  void assign(int seat, Source source) {
    at(seat).source = source;
    const auto is_its_bot = [&](const Bot& bot) { return bot.seat == seat; };
    if (source == Source::bot && std::none_of(bots_.begin(), bots_.end(), is_its_bot))
      bots_.push_back({seat, B(setup_, seat)});
  }

  // Lets each bot think in turn, the setup's own first. `give` may change the sim for the next.
  template <class Give>
  void ask_bots(const G& sim, Give give) {
    for (Bot& bot : bots_) {
      if (source_of(bot.seat) != Source::bot || sim.result(0).over) continue;
      for (const auto& command : bot.mind.think(sim)) give(Stamped<G>{0, bot.seat, command, true});
    }
  }

  // The memory of the setup's own bots, so that a save goes on as the run would have.
  void describe_bots(Fields& fields) {
    if (setup_bots_ == 0 && !fields.reading()) return;
    fields.list("bots", setup_bots_, sized(setup_bots_, setup_bots_),
                [&](std::size_t index) { bots_[index].mind.describe(fields); });
  }

  void reset_bots() {
    for (Bot& bot : bots_) bot.mind = B(setup_, bot.seat);
  }

  // Holds a command until its tick.
  void queue(const Stamped<G>& entry) {
    queued_.push_back(entry);
    if (has(Source::connection)) unsent_.entries.push_back(entry);
  }

  void drop_queued() { queued_.clear(); }

  // The queued commands of the tick, in seat order.
  std::vector<Stamped<G>> take_batch(int tick) {
    if (queued_.empty()) return {};
    const auto due = std::stable_partition(queued_.begin(), queued_.end(),
                                           [&](const Stamped<G>& entry) { return entry.tick > tick; });
    std::vector<Stamped<G>> batch(due, queued_.end());
    queued_.erase(due, queued_.end());
    std::stable_sort(batch.begin(), batch.end(),
                     [](const auto& a, const auto& b) { return a.seat < b.seat; });
    return batch;
  }

  // Whether every connection has sent all that it has for the tick.
  bool have_settled(int tick) const {
    return std::all_of(seats_.begin(), seats_.end(), [&](const Seat& seat) {
      return seat.source != Source::connection || tick < seat.settled_until;
    });
  }

  // Tells the other end what has been given here, and that nothing more will come for the ticks before
  // `until`.
  std::string message(int until) {
    Message sent{.until = until, .log = std::exchange(unsent_, {})};
    for (int seat = 0; seat < count(); ++seat) {
      if (source_of(seat) != Source::connection) sent.seats.push_back(seat);
    }
    return write_json([&](Fields& fields) { sent.describe(fields, count()); });
  }

  // Throws an InputError, and changes nothing, if it speaks for a seat or a tick that is not open to it.
  void receive(std::string_view text) {
    Message got;
    read_json_line(text, "message", [&](Fields& fields) {
      got.describe(fields, count());
      const auto is_open = [&](int seat, int tick) {
        return source_of(seat) == Source::connection && tick >= at(seat).settled_until;
      };
      const auto is_sound = [&](const Stamped<G>& entry) {
        return std::count(got.seats.begin(), got.seats.end(), entry.seat) > 0 && entry.tick < got.until &&
               is_open(entry.seat, entry.tick);
      };
      if (!std::all_of(got.seats.begin(), got.seats.end(),
                       [&](int seat) { return is_open(seat, got.until); }) ||
          !std::all_of(got.log.entries.begin(), got.log.entries.end(), is_sound))
        fields.fail(errors::message_not_open());
    });
    queued_.insert(queued_.end(), got.log.entries.begin(), got.log.entries.end());
    for (const int seat : got.seats) at(seat).settled_until = got.until;
  }

 private:
  struct Seat {
    Source source = Source::person;
    // A connection has sent all its commands for the ticks before this.
    int settled_until = 0;
  };

  struct Bot {
    int seat;
    B mind;
  };

  struct Message {
    std::vector<int> seats;
    int until = 0;
    CommandLog<G> log;

    void describe(Fields& fields, int seat_count) {
      fields.required("seats", seats,
                      between(0, seat_count - 1).sized(0, static_cast<std::size_t>(seat_count)));
      fields.required("until", until, between(0, 2 * limits::ticks));
      log.describe(fields, seat_count, log.entries.size());
    }
  };

  int count() const { return static_cast<int>(seats_.size()); }
  Seat& at(int seat) { return seats_.at(static_cast<std::size_t>(seat)); }
  const Seat& at(int seat) const { return seats_.at(static_cast<std::size_t>(seat)); }

  const Setup& setup_;
  std::vector<Seat> seats_;
  // The bots that the setup seats come first.
  std::vector<Bot> bots_;
  std::size_t setup_bots_ = 0;
  std::vector<Stamped<G>> queued_;
  CommandLog<G> unsent_;
};

}  // namespace quarters
