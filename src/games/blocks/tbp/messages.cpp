#include "games/blocks/tbp/messages.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace quarters::blocks::tbp {
namespace {

using Type = JsonTree::Type;

constexpr std::array<std::string_view, 4> orientations{"north", "east", "south", "west"};
constexpr std::size_t board_rows = Well::height - Well::top;

[[noreturn]] void reject(std::string_view key, std::string_view expected) {
  throw InputError(english_only(format("{}: expected {}", key, expected)));
}

Cell upside_down(Cell cell) { return {cell.x, Well::height - 1 - cell.y}; }

// From our centre to the protocol's. Its pieces all turn about one of their cells, where our I and O turn
// about a corner.
Cell to_true_centre(Kind kind, int turns) {
  Cell sum;
  for (Cell cell : offsets_of(Rules::modern, kind, 0)) {
    for (int turn = 0; turn < turns; ++turn) cell = {-cell.y, cell.x};
    sum = sum - cell;
  }
  for (const Cell cell : offsets_of(Rules::modern, kind, turns)) sum = sum + cell;
  return {sum.x / 4, sum.y / 4};
}

Cell location_of(const Piece& piece) {
  return upside_down(piece.centre + to_true_centre(piece.kind, piece.turns));
}

void show_move(Fields& fields, const Move& move) {
  fields.object("location", [&] {
    fields.show("type", move.piece.kind);
    fields.show("orientation", std::string(orientations[static_cast<std::size_t>(move.piece.turns)]));
    fields.show("x", location_of(move.piece).x);
    fields.show("y", location_of(move.piece).y);
  });
  fields.show("spin", move.spin);
}

std::vector<Kind> kinds_of(std::string_view letters) {
  std::vector<Kind> kinds;
  for (const char letter : letters) kinds.push_back(kind_of(letter));
  return kinds;
}

std::string randomiser_name(const Setup& setup) {
  constexpr std::array names{"seven_bag", "general_bag", "uniform", "unknown"};
  return setup.queue.empty() ? names[static_cast<std::size_t>(setup.setting(Setting::randomiser))]
                             : "unknown";
}

void show_randomiser(Fields& fields, const Setup& setup, std::string bag) {
  const std::string name = randomiser_name(setup);
  const auto show_counts = [&](std::string_view key, const std::string& letters) {
    fields.object(key, [&] {
      for (const Kind kind : kinds_of(kind_letters))
        fields.show(name_of(kind), std::count(letters.begin(), letters.end(), letter_of(kind)));
    });
  };
  // The order in which they will come is a secret.
  std::sort(bag.begin(), bag.end());
  fields.show("type", name);
  if (name == "seven_bag") fields.show("bag_state", kinds_of(bag.empty() ? kind_letters : bag));
  if (name != "general_bag") return;
  const std::string filled = format("{0}{0}", kind_letters);
  show_counts("current_bag", bag.empty() ? filled : bag);
  show_counts("filled_bag", filled);
}

}  // namespace

Message::Message(std::string_view line) : tree_(line, JsonTree::Places::columns) {
  if (tree_.root().type != Type::object) throw InputError(english_only("expected a JSON object"));
}

std::string_view Message::text(std::string_view key) const {
  const Value* value = tree_.member(tree_.root(), key);
  return value && value->type == Type::text ? tree_.text(*value) : "";
}

const JsonTree::Value& Message::member(const Value& object, std::string_view key, Type type) const {
  constexpr std::array names{"null", "true or false", "a number", "a text", "a list", "an object"};
  const Value* value = tree_.member(object, key);
  if (!value || value->type != type) reject(key, names[static_cast<std::size_t>(type)]);
  return *value;
}

std::size_t Message::name_in(const Value& value, std::string_view key, Names names) const {
  const auto found = find_name(names, value.type == Type::text ? tree_.text(value) : "");
  if (!found) reject(key, "one of " + joined(names));
  return *found;
}

Kind Message::kind_in(const Value& value, std::string_view key) const {
  return static_cast<Kind>(name_in(value, key, names_of(Kind{})));
}

int Message::number_in(const Value& object, std::string_view key) const {
  const double number = member(object, key, Type::number).number;
  if (std::abs(number) > 1000 || number != std::floor(number)) reject(key, "a whole number up to 1000");
  return static_cast<int>(number);
}

Move Message::move_in(const Value& move) const {
  const Value& location = member(move, "location", Type::object);
  const Kind kind = kind_in(member(location, "type", Type::text), "type");
  const auto turns =
      static_cast<int>(name_in(member(location, "orientation", Type::text), "orientation", orientations));
  const Cell centre = upside_down({number_in(location, "x"), number_in(location, "y")});
  const Value* spin = tree_.member(move, "spin");
  return {{kind, centre - to_true_centre(kind, turns), turns},
          spin ? static_cast<Spin>(name_in(*spin, "spin", names_of(Spin{}))) : Spin::none};
}

std::string Message::row_in(const Value& row) const {
  if (row.type != Type::list || row.size != Well::width) reject("board", "rows of 10 cells");
  std::string letters;
  for (std::size_t x = 0; x < row.size; ++x) {
    const Type type = tree_.item(row, x).type;
    if (type != Type::null && type != Type::text) reject("board", "cells that are null or a letter");
    letters += type == Type::null ? Well::empty : Well::garbage;
  }
  return letters;
}

Situation Message::situation() const {
  const Value& root = tree_.root();
  const Value& board = member(root, "board", Type::list);
  if (board.size > board_rows) reject("board", "40 rows");
  std::vector<std::string> rows;
  for (std::size_t y = board.size; y-- > 0;) rows.push_back(row_in(tree_.item(board, y)));

  Situation situation{Well(rows)};
  const Value& queue = member(root, "queue", Type::list);
  for (std::size_t index = 0; index < queue.size; ++index)
    situation.queue += letter_of(kind_in(tree_.item(queue, index), "queue"));
  if (const Value* hold = tree_.member(root, "hold"); hold && hold->type != Type::null)
    situation.hold = kind_in(*hold, "hold");
  if (tree_.member(root, "combo")) situation.streak.combo = std::max(number_in(root, "combo"), 0);
  // Some games send the length of the chain.
  const Value* chain = tree_.member(root, "back_to_back");
  if (chain && (chain->type == Type::boolean || chain->type == Type::number) && chain->number > 0)
    situation.streak.difficult = 1;
  return situation;
}

Move Message::move() const { return move_in(member(tree_.root(), "move", Type::object)); }

Kind Message::piece() const { return kind_in(member(tree_.root(), "piece", Type::text), "piece"); }

std::vector<Move> Message::moves() const {
  const Value& list = member(tree_.root(), "moves", Type::list);
  std::vector<Move> moves;
  std::exception_ptr first_mistake;
  for (std::size_t index = 0, mistakes = 0; index < list.size && mistakes < 100; ++index) {
    try {
      moves.push_back(move_in(tree_.item(list, index)));
    } catch (const InputError&) {
      if (mistakes++ == 0) first_mistake = std::current_exception();
    }
  }
  if (moves.empty() && first_mistake) std::rethrow_exception(first_mistake);
  return moves;
}

std::string message(std::string_view type, const Members& members) {
  return write_json([&](Fields& fields) {
    fields.show("type", std::string(type));
    if (members) members(fields);
  });
}

std::string rules_message(const Setup& setup) {
  return message("rules", [&](Fields& fields) { fields.show("randomizer", randomiser_name(setup)); });
}

std::string start_message(const Setup& setup, const Player& player) {
  std::vector<std::array<std::optional<std::string>, Well::width>> board(board_rows);
  for (std::size_t y = 0; y < board_rows; ++y) {
    for (int x = 0; x < Well::width; ++x) {
      const char letter = player.well.at(upside_down({x, static_cast<int>(y)}));
      if (letter != Well::empty)
        board[y][static_cast<std::size_t>(x)] = std::string(1, letter == Well::garbage ? 'G' : letter);
    }
  }
  return message("start", [&](Fields& fields) {
    fields.show("hold", player.hold);
    fields.show("queue", kinds_of(Situation::of(player).queue));
    fields.show("combo", player.streak.combo);
    fields.show("back_to_back", player.streak.difficult > 0);
    fields.show("board", board);
    fields.object("randomizer", [&] { show_randomiser(fields, setup, player.bag); });
  });
}

std::string play_message(const Move& move) {
  return message("play", [&](Fields& fields) { fields.object("move", [&] { show_move(fields, move); }); });
}

std::string suggestion_message(std::span<const Move> moves) {
  return message("suggestion", [&](Fields& fields) {
    fields.show_each("moves", moves, [&](const Move& move) { show_move(fields, move); });
  });
}

std::string words_for(const Move& move) {
  const Cell at = location_of(move.piece);
  return format("{} {} at {}, {}", name_of(move.piece.kind),
                orientations[static_cast<std::size_t>(move.piece.turns)], at.x, at.y);
}

}  // namespace quarters::blocks::tbp
