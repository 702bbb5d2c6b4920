#pragma once

#include "learning/outpost/commanding.hpp"

// The actions of the whole game: each is one command, spelled as a number for each of its parts.
namespace quarters::learning::for_outpost {

// The rows in the table of things.
inline constexpr int most_rows = 512;

// Each but `group`, `x`, `y` and `queue` counts from 1, and has 0 for none.
enum class Choice { verb, actor, group, target, x, y, kind, upgrade, ability, queue };

// The number of values of each choice.
std::vector<int> order_choices(const Ruleset& rules, Cell tiles);

// 0 for none, and for a verb that no action has.
int number_of_verb(Verb verb);

// `ids` are those of the table's rows, the seat's own first.
std::optional<Command> order_of(const Sim& sim, int seat, std::span<const int> ids, const double* action);

// Flags each value that some order could use now. It does not say which go together.
void mask_orders(const Sim& sim, int seat, std::span<const int> ids, std::span<const int> choices,
                 std::int8_t* mask);

}  // namespace quarters::learning::for_outpost
