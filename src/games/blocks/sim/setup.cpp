#include "games/blocks/sim/setup.hpp"

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "games/blocks/sim/wanted.hpp"

namespace quarters::blocks {
namespace {

// Puts the text in capitals, and returns the complaint if it has a letter that is not allowed.
std::optional<Phrase> check_letters(std::string& text, std::string_view allowed) {
  text = upper_case(text);
  const std::size_t at = text.find_first_not_of(allowed);
  if (at == std::string::npos) return std::nullopt;
  return errors::blocks_letter(at + 1, in_quotes(utf8_of(code_points(text.substr(at)).substr(0, 1))),
                               allowed);
}

std::optional<Phrase> check_rows(std::vector<std::string>& rows, std::string_view marks) {
  for (std::size_t index = 0; index < rows.size(); ++index) {
    std::string& row = rows[index];
    std::optional<Phrase> complaint = check_letters(row, format("{}{}", marks, kind_letters));
    if (!complaint && row.size() != Well::width) {
      complaint = errors::blocks_row_width(row.size(), Well::width);
    }
    if (complaint) return complaint->inside(errors::place_row(index + 1));
  }
  return std::nullopt;
}

std::optional<Phrase> check_typed_page(Drill::Page& page) {
  if (std::optional<Phrase> complaint = check_rows(page, std::string{Well::empty, spin_mark}))
    return complaint;
  return check_page(page);
}

void check_drill(const Setup& setup, Fields& fields) {
  if (!setup.drill.counts_keys() && setup.rules == Rules::classic)
    fields.fail_at("rules", errors::blocks_needs_modern());
  if (setup.drills(Drill::Type::finesse) && !setup.board.empty())
    fields.fail_at("board", errors::blocks_drill_has_no_board());
}

void check_position(Setup& setup, Fields& fields) {
  if (const auto complaint = check_letters(setup.queue, kind_letters)) fields.fail_at("queue", *complaint);
  if (const auto complaint = check_rows(setup.board, ".#")) fields.fail_at("board", *complaint);
  if (!setup.hold || setup.is_on(Setting::hold)) return;
  fields.fail_at("hold",
                 setup.rules == Rules::classic ? errors::blocks_no_hold() : errors::blocks_hold_off());
}

void complete_puzzle(Setup& setup, Fields& fields) {
  if (!setup.is_set_position()) {
    // The mode's name alone gives a sample.
    setup.board = {"###....###", "###....###"};
    setup.queue = "JJ";
  }
  if (setup.queue.empty()) fields.fail(errors::blocks_no_queue());
  if (setup.goal == Goal{}) setup.goal.empty = true;
  if (setup.goal.spins_needed() > 0 && setup.rules == Rules::classic)
    fields.fail_at("goal", errors::blocks_no_spins());
  if (setup.goal.spins_needed() > 0 && setup.setting(Setting::spins) == static_cast<int>(Spins::none))
    fields.fail_at("goal", errors::blocks_spins_off());
}

std::string hash_of_position(Setup setup) {
  return hash_text(hash_fields([&](Fields& fields) {
    fields.required("queue", setup.queue);
    fields.required("board", setup.board);
    fields.required("hold", setup.hold);
    fields.required("goal", setup.goal);
  }));
}

// The short form has one strength for seat 0, and one for all the others.
void describe_seats(Setup& setup, Fields& fields) {
  std::vector<int>& seats = setup.seats;
  const bool is_short = std::equal(seats.begin() + 2, seats.end(), seats.begin() + 1);
  if (fields.reading() ? fields.has("seats") : !is_short) {
    for (const std::string_view key : {"opponent", "strength", "boards"}) {
      if (fields.has(key)) fields.fail_at(key, errors::blocks_seats_twice());
    }
    return fields.required("seats", seats, between(0, strongest).sized(2, most_boards));
  }
  int boards = setup.players();
  fields.optional("opponent", seats[1], between(0, strongest));
  fields.sparse("strength", seats[0], between(0, strongest));
  if (fields.reading() || boards > 2) fields.optional("boards", boards, between(2, most_boards));
  seats.resize(static_cast<std::size_t>(boards), int{seats[1]});
}

bool is_custom(const Setup& setup) {
  return std::any_of(all_settings.begin(), all_settings.end(),
                     [&](Setting each) { return setup.is_changed(each); });
}

void describe_custom(Setup& setup, Fields& fields) {
  if (fields.reading() ? !fields.has("custom") : !is_custom(setup)) return;
  fields.object("custom", [&] {
    for (const Setting each : all_settings) {
      if (fields.reading() ? !fields.has(name_of(each)) : !setup.is_changed(each)) continue;
      if (!setup.offers(each))
        fields.fail_at(name_of(each), errors::blocks_not_offered(name_of(setup.mode), name_of(setup.rules)));
      int value = setup.setting(each);
      describe_setting(fields, each, value);
      if (each == Setting::lines && value == 0 && setup.timed())
        fields.fail_at("lines", errors::blocks_no_goal());
      if (fields.reading()) setup.choose(each, value);
    }
  });
}

void describe_versus(Setup& setup, Fields& fields) {
  for (const std::string_view key : {"boards", "seats", "rounds", "custom"}) {
    if (!setup.is_match() && fields.has(key))
      fields.fail_at(key, errors::blocks_needs_version(rules_version));
  }
  describe_seats(setup, fields);
  if (fields.reading() || setup.rounds > 1) fields.optional("rounds", setup.rounds, between(1, most_rounds));
}

// What tells a contest from the mode's usual one. A length alone is spelled out.
std::string variant_of(Setup setup) {
  const bool is_duel = setup.mode != Mode::versus || (setup.players() == 2 && setup.rounds == 1);
  std::string length =
      setup.is_changed(Setting::lines) ? format("-{}-lines", setup.setting(Setting::lines)) : "";
  setup.choose(Setting::lines, setup.usual(Setting::lines));
  if (is_duel && !is_custom(setup)) return length;
  return length + "-rules-" + hash_text(hash_fields([&](Fields& fields) {
           describe_custom(setup, fields);
           if (!is_duel) describe_versus(setup, fields);
         }));
}

}  // namespace

Names names_of(Mode /*tag*/) {
  static constexpr std::array<std::string_view, 12> names{"endless", "marathon", "sprint",   "ultra",
                                                          "dig",     "zen",      "puzzle",   "versus",
                                                          "cheese",  "master",   "survival", "drill"};
  return names;
}

Names names_of(SpinKind /*tag*/) {
  static constexpr std::array<std::string_view, 4> names{"mini", "single", "double", "triple"};
  return names;
}

Names names_of(Drill::Type /*tag*/) {
  static constexpr std::array<std::string_view, 4> names{"finesse", "stacking", "opener", "perfect_clear"};
  return names;
}

int ticks_per_piece(int strength) {
  constexpr std::array<int, strongest> ticks{120, 60, 40, 30, 20, 15, 12, 10};
  return ticks[static_cast<std::size_t>(strength - 1)];
}

bool Goal::counts_spin(const Clear& clear) const {
  if (clear.rows == 0 || clear.spin == Spin::none) return false;
  return !spin ||
         spin == (clear.spin == Spin::mini ? SpinKind::mini : static_cast<SpinKind>(std::min(clear.rows, 3)));
}

void Goal::describe(Fields& fields) {
  fields.sparse("lines", lines, goal_limits);
  fields.sparse("spins", spins, goal_limits);
  fields.sparse("spin", spin);
  fields.sparse("empty", empty);
}

void Drill::describe(Fields& fields) {
  fields.optional("type", type);
  if (counts_keys()) fields.optional("pieces", pieces, between(1, 10'000));
  if (type != Type::opener) return;
  fields.required("pages", pages, sized(1, most_pages));
  for (std::size_t index = 0; fields.reading() && index < pages.size(); ++index) {
    if (const std::optional<Phrase> complaint = check_typed_page(pages[index]))
      fields.fail_at("pages", complaint->inside(errors::place_page(index + 1)));
  }
}

std::optional<int> Setup::lines_to_win() const {
  return digs() || !is_on(Setting::lines) ? std::nullopt : std::optional(setting(Setting::lines));
}

void Setup::seat_people(int count) {
  if (count < 2) return;
  if (mode == Mode::endless && !is_custom(*this) && !is_set_position()) mode = Mode::versus;
  if (is_match() && std::count(seats.begin(), seats.end(), 0) != count)
    seats.assign(static_cast<std::size_t>(count), 0);
}

void Setup::describe(Fields& fields) {
  fields.sparse("name", name, sized(0, longest_name));
  fields.optional("rules", rules);
  fields.optional("mode", mode);
  fields.optional("level", level, level_limits);
  fields.optional("queue", queue, sized(0, longest_queue));
  fields.sparse("hold", hold);
  fields.optional("board", board, sized(0, Well::height));

  const auto check_mode = [&](std::string_view key, Mode only) {
    if (mode != only && fields.has(key)) fields.fail_at(key, errors::blocks_needs_mode(name_of(only)));
  };
  check_mode("goal", Mode::puzzle);
  check_mode("drill", Mode::drill);
  for (const std::string_view key : {"opponent", "strength", "boards", "seats", "rounds"})
    check_mode(key, Mode::versus);
  if (mode == Mode::puzzle) fields.optional("goal", goal);
  if (mode == Mode::drill) fields.optional("drill", drill);
  if (mode == Mode::versus) describe_versus(*this, fields);
  describe_custom(*this, fields);
  if (!fields.reading()) return;

  // Setups that play alike then compare as equal.
  if (mode != Mode::versus) version = rules_version;
  if (mode == Mode::master && rules == Rules::classic) fields.fail_at("rules", errors::blocks_needs_modern());
  check_position(*this, fields);
  if (mode == Mode::drill) check_drill(*this, fields);
  if (has_last_piece()) complete_puzzle(*this, fields);
}

std::string Setup::contest() const {
  std::string contest = format("{}-{}-{}", name_of(rules), name_of(mode), level);
  if (mode == Mode::versus) contest += seats[1] == 0 ? "-friend" : format("-bot-{}", seats[1]);
  contest += variant_of(*this);
  if (is_set_position()) contest += "-" + hash_of_position(*this);
  return contest;
}

}  // namespace quarters::blocks
