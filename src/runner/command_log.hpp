#pragma once

#include <optional>
#include <vector>

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/game.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace quarters {

// A command, with the seat that gave it and the tick at which it acts.
template <Game G>
struct Stamped {
  int tick = 0;
  int seat = 0;
  typename G::Command command;
  // A bot or the rules gave it, and would give it again. Files do not keep this.
  bool is_automatic = false;

  // As in a line of `drive`, with no tick. Returns the complaint if "do" is not one of the game's verbs.
  std::optional<Phrase> describe_command(Fields& fields, Limits seats) {
    const Names verbs = names_of(command.verb);
    std::string verb(verbs[static_cast<std::size_t>(command.verb)]);
    if (fields.reading() && !fields.has("do")) fields.fail(errors::json_missing("do"));
    fields.required("do", verb);
    if (fields.reading()) {
      const auto found = find_name(verbs, verb);
      if (!found) return errors::replay_unknown_command(in_quotes(verb), G::info.name, joined(verbs));
      command.verb = static_cast<decltype(command.verb)>(*found);
    }
    fields.sparse("player", seat, seats);
    command.describe(fields);
    return std::nullopt;
  }
};

// Commands in the order in which they act.
template <Game G>
struct CommandLog {
  std::vector<Stamped<G>> entries;

  // Whether the entries before `end` leave no room for another at the tick.
  bool is_full(std::size_t end, int tick) const {
    constexpr auto most = static_cast<std::size_t>(limits::commands_in_a_tick);
    return end >= most && entries[end - most].tick == tick;
  }

  // Under "commands", each as [tick, command]. Only the first `count` are written.
  void describe(Fields& fields, int seats, std::size_t count) {
    if (!fields.enter("commands", Fields::Need::optional)) return;
    count = fields.begin_list(count, {});
    for (std::size_t index = 0; index < count; ++index) {
      if (fields.reading()) entries.emplace_back();
      fields.enter_item(index);
      describe_entry(fields, seats, index);
      fields.leave();
    }
    fields.end_list();
    fields.leave();
  }

 private:
  void describe_entry(Fields& fields, int seats, std::size_t index) {
    Stamped<G>& entry = entries[index];
    fields.begin_list(2, sized(2, 2));
    fields.enter_item(0);
    fields.value(entry.tick, between(0, limits::ticks));
    fields.leave();
    if (index > 0 && entry.tick < entries[index - 1].tick) {
      fields.fail(errors::replay_command_order(entry.tick, entries[index - 1].tick));
    }
    if (is_full(index, entry.tick))
      fields.fail(errors::replay_crowded_tick(entry.tick, limits::commands_in_a_tick));
    fields.enter_item(1);
    fields.object([&] {
      if (const auto unknown = entry.describe_command(fields, between(0, seats - 1))) fields.fail(*unknown);
    });
    fields.leave();
    fields.end_list();
  }
};

}  // namespace quarters
