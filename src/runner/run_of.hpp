#pragma once

#include <map>

#include "core/setup_file.hpp"
#include "runner/forecast.hpp"
#include "runner/run.hpp"
#include "runner/seats.hpp"
#include "runner/timeline.hpp"

namespace quarters {

// A run of one game, as its view sees it: the sim to look at, commands in and events out.
template <Game G, BotFor<G> B>
class RunOf final : public Run {
 public:
  using Sim = G;
  using Setup = typename G::Setup;
  using Command = typename G::Command;
  using Event = typename G::Event;
  using Run::advance;
  using Run::result;

  explicit RunOf(Setup given) : timeline_(std::move(given)), seats_(setup(), sim().players()) {
    if constexpr (requires { setup().timed(); }) info_.timed = setup().timed();
    if constexpr (requires { setup().scores_seconds(); }) info_.scores_seconds = setup().scores_seconds();
    timeline_.on_refusal = [this](Refused refused) { hear(std::move(refused)); };
  }

  const Setup& setup() const { return timeline_.setup(); }
  const G& sim() const { return timeline_.sim(); }

  // A person's command. It is ignored during playback, and for a seat that no person has. It tells whether
  // the command was taken; the rules may still turn it down when it acts.
  bool give(const Command& command, int seat = 0) {
    return source_of(seat) == Source::person && submit_if_admitted({0, seat, command});
  }

  // Seats a program that is asked for its commands in each live tick, after the bots.
  void seat_program(int in_seat, std::function<std::vector<Command>(const G&)> think) {
    seat(in_seat, Source::program);
    ask_program_ = [this, in_seat, think = std::move(think)] {
      for (const Command& command : think(sim())) submit({0, in_seat, command});
    };
  }

  // The listener hears each event just after the command or tick that made it.
  void listen(std::function<void(const Event&)> listener) { timeline_.on_event = std::move(listener); }
  void stop_listening() override { listen(nullptr); }
  int delay() const { return delay_; }

  const GameInfo& info() const override { return info_; }
  std::string contest() const override {
    return daily().empty() ? setup().contest() : format("daily-{}-{}", daily(), setup().contest());
  }
  bool has_true_setup() const override {
    if constexpr (requires { setup().is_true(); }) return setup().is_true();
    return true;
  }
  const std::string& daily() const override { return setup().daily; }
  std::optional<std::string> rules_text() const override {
    if constexpr (requires(Fields & fields) { setup().rules().show(fields); })
      return write_json([this](Fields& fields) { setup().rules().show(fields); });
    return std::nullopt;
  }

  int players() const override { return sim().players(); }
  bool is_computer(int seat) const override { return B::plays(setup(), seat); }
  bool is_prop([[maybe_unused]] int seat) const override {
    if constexpr (requires { sim().is_prop(seat); }) return sim().is_prop(seat);
    return false;
  }
  Source source_of(int seat) const override { return seats_.source_of(seat); }
  void set_delay(int ticks) override { delay_ = ticks; }

  std::optional<Style> style() const override {
    if (!G::info.shares_a_screen) return Style::lockstep;
    if constexpr (requires { setup().goes_back(); }) {
      if (setup().goes_back()) return std::nullopt;
    }
    if constexpr (Streamed<G>) {
      if (sim().has_streams()) return Style::streams;
    }
    return players() == 1 ? std::optional(Style::race) : std::nullopt;
  }

  std::string setup_for([[maybe_unused]] int people) const override {
    Setup seated = setup();
    if constexpr (Streamed<G>) seated.seat_people(people);
    return write_setup<G>(seated, JsonLayout::one_line);
  }

  void expect(const Relayed& command) override {
    if (command.tick < tick()) return;
    if (const std::optional<Stamped<G>> entry = entry_of(command)) seats_.queue(*entry);
  }

  void forecast([[maybe_unused]] Run& whole, [[maybe_unused]] std::span<const int> untils,
                [[maybe_unused]] std::span<const Relayed> unconfirmed) override {
    if constexpr (Streamed<G>) forecast_from(static_cast<RunOf&>(whole), untils, unconfirmed);
  }

  std::function<void()> read_commands(Fields& fields, std::optional<int> seat) override {
    std::vector<Stamped<G>> entries;
    const int first = first_seat();
    const Limits seats = between(0, first + players() - 1);
    use_glossary_of(setup(), fields);
    fields.list("commands", 0, sized(0, limits::commands_in_a_tick), [&](std::size_t /*index*/) {
      Stamped<G>& entry = entries.emplace_back(Stamped<G>{.seat = first + seat.value_or(0)});
      if (const auto unknown = entry.describe_command(fields, seats)) throw InputError(*unknown);
      entry.seat -= first;
      if (!seat || entry.seat == *seat) return;
      const char* advice = relay() ? "" : "; to command others, drop --player";
      fields.fail_at("player", english_only(format("this program sits in seat {}{}", first + *seat, advice)));
    });
    return [this, seat, entries = std::move(entries)] {
      for (const Stamped<G>& entry : entries) seat ? submit_if_admitted(entry) : submit(entry);
    };
  }

  Result result(int seat) const override { return sim().result(seat); }
  Mark mark() const override { return timeline_.mark(); }
  int recorded_ticks() const override { return timeline_.recorded_ticks(); }
  bool over() const override { return timeline_.over(); }
  void forgo_keeping() override { timeline_.forgo_keeping(); }
  void expect_rewinds() override {
    expects_rewinds_ = true;
    begin_remembering_bots();
  }
  void trust_snapshots() override { timeline_.snapshots().trust_all(); }
  bool leans_on_snapshots() const override { return timeline_.leans_on_snapshots(); }

  Mark start_of(int at_tick) const override {
    const auto& log = timeline_.log();
    const auto first =
        std::partition_point(log.begin(), log.end(), [&](const auto& entry) { return entry.tick < at_tick; });
    return {at_tick, static_cast<std::size_t>(first - log.begin())};
  }

  void advance() override {
    if (is_waiting() || over()) return;
    timeline_.advance([this] {
      if (remembers_bots_ && tick() % Timeline<G>::ticks_between_checkpoints == 0) remember_bots();
      for (const Stamped<G>& entry : seats_.take_batch(tick())) timeline_.play(entry);
      seats_.ask_bots(sim(), [&](const Stamped<G>& entry) { submit(entry); });
      if (ask_program_ && !over()) ask_program_();
      give_owed_commands();
    });
    if (relay() && relay()->after_tick) relay()->after_tick();
  }

 private:
  bool submit(Stamped<G> entry) {
    if (playing_back() || over()) return false;
    if (relay()) return submit_in_room(*relay(), entry);
    entry.tick = tick() + delay_;
    if (delay_ > 0) {
      seats_.queue(entry);
    } else {
      timeline_.play(entry);
    }
    return true;
  }

  bool submit_in_room(const Relay& room, const Stamped<G>& entry) {
    const bool is_known_to_all = is_computer(entry.seat);
    if (!is_known_to_all) {
      const auto describe_alone = [&](Fields& fields) {
        Stamped<G>{.command = entry.command}.describe_command(fields, {});
      };
      if (!room.send || !room.send({tick(), entry.seat, write_json(describe_alone)})) return false;
    }
    if (is_known_to_all || room.acts_at_once) timeline_.play(entry);
    return true;
  }

  std::optional<Stamped<G>> entry_of(const Relayed& relayed) const try {
    if (relayed.seat < 0 || relayed.seat >= players()) return std::nullopt;
    Stamped<G> entry;
    bool is_known = false;
    read_json_line(relayed.command, "command", [&](Fields& fields) {
      use_glossary_of(setup(), fields);
      is_known = !entry.describe_command(fields, between(0, 0));
    });
    return is_known ? std::optional(Stamped<G>{relayed.tick, relayed.seat, entry.command}) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }

  void forecast_from(RunOf& whole, std::span<const int> untils,
                     std::span<const Relayed> unconfirmed) requires Streamed<G> {
    const int own = own_seats().front();
    // People's events are told as their boards are played ahead.
    whole.listen([&](const Event& event) {
      if (timeline_.on_event && (is_computer(event.player) || whole.over())) timeline_.on_event(event);
    });
    whole.advance(limits::ticks);
    whole.listen(nullptr);

    if (whole.over()) return timeline_.replace(whole.sim(), whole.tick());

    G ahead = whole.sim();
    Report<Event> news;
    told_until_.resize(untils.size());
    for (std::size_t index = 0; index < untils.size(); ++index) {
      const auto seat = static_cast<int>(index);
      if (seat == own || is_computer(seat)) continue;
      const int told_until = std::exchange(told_until_[index], untils[index]);
      play_ahead(ahead, whole.tick(), {seat, whole.seats_.queued_for(seat), untils[index], told_until}, news);
    }
    // Our own board comes last, so that it knows of every attack. Its events were told as it was played.
    const int own_tick = std::max({tick(), whole.tick(), untils[static_cast<std::size_t>(own)]});
    Stream<G> ours{own, whole.seats_.queued_for(own), own_tick, own_tick + 1};
    for (const Relayed& command : unconfirmed) {
      if (const auto entry = entry_of(command)) ours.commands.push_back(*entry);
    }
    play_ahead(ahead, whole.tick(), ours, news);
    ahead.go_on_alone(own, own_tick);
    timeline_.replace(std::move(ahead), own_tick);
    for (const Event& event : news.events) {
      if (timeline_.on_event) timeline_.on_event(event);
    }
  }

  bool submit_if_admitted(Stamped<G> entry) {
    if constexpr (requires(Report<Event> report) { sim().admit(0, entry.command, report); }) {
      if (playing_back() || over()) return false;
      Report<Event> report;
      std::optional<Command> admitted = sim().admit(entry.seat, entry.command, report);
      for (Refused& refused : report.refusals) hear(std::move(refused));
      for (const Event& event : report.events) {
        if (timeline_.on_event) timeline_.on_event(event);
      }
      if (!admitted) return false;
      entry.command = std::move(*admitted);
    }
    return submit(std::move(entry));
  }

  // They follow from the state, so they need no delay.
  void give_owed_commands() {
    if constexpr (requires { sim().owed(0); }) {
      for (int seat = 0; seat < players(); ++seat) {
        const bool are_sent =
            relay() && relay()->sends_owed && !(is_computer(seat) && source_of(seat) == Source::bot);
        if (are_sent && source_of(seat) == Source::connection) continue;
        for (const Command& command : sim().owed(seat))
          are_sent ? void(submit({0, seat, command, true})) : timeline_.play({0, seat, command, true});
      }
    }
  }

  void remember_bots() {
    bot_memories_[mark()] = write_json([this](Fields& fields) { seats_.describe_bots(fields); });
  }

  void assign(int seat, Source source) override {
    seats_.assign(seat, source);
    begin_remembering_bots();
  }

  void begin_remembering_bots() {
    remembers_bots_ = (expects_rewinds_ || seats_.has(Source::program)) && seats_.has(Source::bot) &&
                      delay_ == 0 && !relay();
    bot_memories_.clear();
    if (remembers_bots_ && !playing_back()) remember_bots();
  }

  void go_back_to(Mark target) override {
    seats_.drop_queued();
    seats_.reset_bots();
    bot_memories_.erase(bot_memories_.upper_bound(target), bot_memories_.end());
    if (bot_memories_.empty()) {
      timeline_.cut_back_to(target);
      if (remembers_bots_) remember_bots();
      return;
    }

    // The bots think their way from their last memory to the target, and the others' commands are given
    // again.
    const Mark from = bot_memories_.rbegin()->first;
    read_json(bot_memories_.rbegin()->second, "bots",
              [this](Fields& fields) { seats_.describe_bots(fields); });
    const std::span since =
        std::span(timeline_.log()).subspan(from.commands, target.commands - from.commands);
    const std::vector<Stamped<G>> given(since.begin(), since.end());
    timeline_.cut_back_to(from);
    timeline_.quietly([&] {
      for (const Stamped<G>& entry : given) {
        if (entry.is_automatic) continue;
        advance(entry.tick - tick());
        timeline_.play(entry);
      }
      advance(target.tick - tick());
    });
  }

  bool go_to(int to_tick, const std::function<bool()>& has_time) override {
    if (tick() > recorded_ticks()) timeline_.close_record();
    return timeline_.seek(to_tick, has_time);
  }

  void describe(Part part, Fields& fields) override {
    if (part == Part::setup) describe_setup(fields, G::info, for_writing(setup()));
    if (part == Part::state) timeline_.describe_state(fields);
    if (part == Part::log) timeline_.describe_log(fields);
    if (part == Part::bots) seats_.describe_bots(fields);
    if (part != Part::snapshots && part != Part::last_snapshot) return;
    timeline_.snapshots().finish_drafts();
    if (!fields.reading() && !playing_back()) timeline_.keep_last_snapshot();
    part == Part::snapshots ? timeline_.snapshots().describe(fields)
                            : timeline_.snapshots().show_last(fields);
  }

  Members freeze() override { return timeline_.freeze(); }
  Snapshots& snapshots() override { return timeline_.snapshots(); }
  void describe_commands(Fields& fields, std::size_t first, std::size_t count) override {
    const std::span some = std::span(timeline_.log()).subspan(first, count);
    use_glossary_of(setup(), fields);
    CommandLog<G>{{some.begin(), some.end()}}.describe(fields, players(), count);
  }

  void show(Fields& fields, ViewRequest request) const override { sim().show(fields, request); }
  void begin_playback(int ticks) override { timeline_.begin_playback(ticks); }
  std::optional<int> last_logged_tick() const override {
    return timeline_.log().empty() ? std::nullopt : std::optional(timeline_.log().back().tick);
  }

  GameInfo info_ = G::info;
  Timeline<G> timeline_;
  Seats<G, B> seats_;
  int delay_ = 0;
  // In a forecast, the tick up to which each seat's events have been told.
  std::vector<int> told_until_;
  std::function<void()> ask_program_;
  bool expects_rewinds_ = false;
  bool remembers_bots_ = false;
  std::map<Mark, std::string> bot_memories_;
};

}  // namespace quarters
