#pragma once

#include "core/json.hpp"
#include "core/json_tree.hpp"
#include "games/blocks/tbp/situation.hpp"

// The protocol's lines. In them y runs up from the floor, and a piece is placed by its true centre of
// turning.
namespace quarters::blocks::tbp {

// A line from the other side. What is not asked for is ignored, as the protocol wants. What is asked for
// throws an InputError if it is missing or unsound.
class Message {
 public:
  explicit Message(std::string_view line);

  std::string_view type() const { return text("type"); }
  // Empty if there is no such text.
  std::string_view text(std::string_view key) const;

  // Of `start`, `play` and `new_piece`.
  Situation situation() const;
  Move move() const;
  Kind piece() const;
  // Of `suggestion`. A move that cannot be read is left out, unless none can.
  std::vector<Move> moves() const;

 private:
  using Value = JsonTree::Value;

  const Value& member(const Value& object, std::string_view key, JsonTree::Type type) const;
  std::size_t name_in(const Value& value, std::string_view key, Names names) const;
  Kind kind_in(const Value& value, std::string_view key) const;
  int number_in(const Value& object, std::string_view key) const;
  Move move_in(const Value& move) const;
  std::string row_in(const Value& row) const;

  JsonTree tree_;
};

std::string message(std::string_view type, const Members& members = {});
std::string rules_message(const Setup& setup);
std::string start_message(const Setup& setup, const Player& player);
std::string play_message(const Move& move);
std::string suggestion_message(std::span<const Move> moves);

// "T east at 4, 1", as the protocol names it.
std::string words_for(const Move& move);

}  // namespace quarters::blocks::tbp
