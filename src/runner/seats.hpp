#pragma once

#include <algorithm>
#include <map>

#include "runner/command_log.hpp"
#include "runner/source.hpp"

namespace quarters {

// The source of each seat, and the commands that have been given but have not yet acted.
template <Game G, BotFor<G> B>
class Seats {
 public:
  using Setup = typename G::Setup;

  // The setup must outlive it.
  Seats(const Setup& setup, int count)
      : setup_(setup), sources_(static_cast<std::size_t>(count), Source::person) {
    for (int seat = 0; seat < count; ++seat) {
      if (B::plays(setup, seat)) assign(seat, Source::bot);
    }
    setup_bots_ = bots_.size();
  }

  Source source_of(int seat) const { return sources_.at(static_cast<std::size_t>(seat)); }
  bool has(Source source) const {
    return std::find(sources_.begin(), sources_.end(), source) != sources_.end();
  }

  void assign(int seat, Source source) {
    sources_.at(static_cast<std::size_t>(seat)) = source;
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
    use_glossary_of(setup_, fields);
    fields.list("bots", setup_bots_, sized(setup_bots_, setup_bots_),
                [&](std::size_t index) { bots_[index].mind.describe(fields); });
  }

  void reset_bots() {
    for (Bot& bot : bots_) bot.mind = B(setup_, bot.seat);
  }

  // Holds a command until its tick.
  void queue(const Stamped<G>& entry) { queued_[entry.tick].push_back(entry); }
  // The seat's queued commands, in order.
  std::vector<Stamped<G>> queued_for(int seat) const {
    std::vector<Stamped<G>> entries;
    for (const auto& batch : queued_) {
      std::copy_if(batch.second.begin(), batch.second.end(), std::back_inserter(entries),
                   [&](const Stamped<G>& entry) { return entry.seat == seat; });
    }
    return entries;
  }
  void drop_queued() { queued_.clear(); }

  // The queued commands of the tick, in seat order.
  std::vector<Stamped<G>> take_batch(int tick) {
    if (queued_.empty() || queued_.begin()->first > tick) return {};
    std::vector<Stamped<G>> batch = std::move(queued_.begin()->second);
    queued_.erase(queued_.begin());
    std::stable_sort(batch.begin(), batch.end(),
                     [](const auto& a, const auto& b) { return a.seat < b.seat; });
    return batch;
  }

 private:
  struct Bot {
    int seat;
    B mind;
  };

  const Setup& setup_;
  std::vector<Source> sources_;
  // The bots that the setup seats come first.
  std::vector<Bot> bots_;
  std::size_t setup_bots_ = 0;
  // By tick.
  std::map<int, std::vector<Stamped<G>>> queued_;
};

}  // namespace quarters
