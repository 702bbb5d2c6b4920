#pragma once

#include "games/tether/editor/draft.hpp"

// The changes that keys, buttons and drags make to what is selected.
namespace quarters::tether::edits {

Draft::Edit add(Shape shape);
// A key is for the first door that has none.
Draft::Edit add_key(Vec2 at);
Draft::Edit add_checkpoint(Vec2 at);
// A solid rectangle under everything, to carve corridors from.
Draft::Edit fill_field();

Draft::Edit move(Vec2 by);
Draft::Edit turn(Vec2 pivot, double degrees);
Draft::Edit scale(Vec2 pivot, double factor);
// The edit applies the change to each selected shape.
Draft::Edit reshape(std::function<void(Shape&)> change);
// The start and the goal stay.
Draft::Edit remove();

enum class Layer { bottom, lower, higher, top };
Draft::Edit reorder(Layer to);

// What is selected, as a level that holds nothing else.
Setup copy_of(const Setup& level, const Selection& selection);
Draft::Edit paste(Setup clip, Vec2 offset);
// The copies lie a little to one side.
Draft::Edit duplicate();

}  // namespace quarters::tether::edits
