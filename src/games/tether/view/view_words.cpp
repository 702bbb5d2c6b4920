// What the view says round the field, and in the results.

#include "cabinet/slowed_mark.hpp"
#include "games/tether/art/palette.hpp"
#include "games/tether/view/medals.hpp"
#include "games/tether/view/view.hpp"

namespace quarters::tether {
namespace {

std::string time_text(std::int64_t ticks) { return ui::stopwatch_text(ticks, ticks_per_second); }

// Wraps the words and centres them under the room's top. Returns where they end.
double draw_lines(gfx::Canvas& canvas, const std::string& words, const Rect& room, gfx::TextStyle style) {
  style.align = gfx::Align::centre;
  double y = room.y;
  for (const std::string& line : canvas.typeface().wrap(words, room.width / style.size)) {
    canvas.text(line, {room.centre().x, y + style.size * 0.6}, style);
    y += style.size * 1.2;
  }
  return y;
}

// The largest size, up to that one, at which the words fit the room once they are wrapped.
double fitting_size(gfx::Canvas& canvas, const std::string& words, Vec2 room, double size) {
  const auto height = [&] {
    return 1.2 * size * static_cast<double>(canvas.typeface().wrap(words, room.x / size).size());
  };
  while (size > 6 && height() > room.y) --size;
  return size;
}

}  // namespace

// Ghosts and rivals are labelled, so that they are not taken for shapes to avoid.
void View::draw_ghost_tags(gfx::Canvas& canvas) const {
  constexpr double size = 12;
  std::vector<Rect> tags;
  const auto draw_tag = [&](const State& ghost, const std::string& words, double least_strength) {
    const Vec2 at = layout_.on_screen(ghost.string.front());
    const double width = canvas.text_width(words, size);
    Rect tag =
        Rect::around(layout_.screen().grown(-width / 2).nearest_to(at - Vec2{0, 24}), {width, size + 1});
    const auto is_covered = [&] {
      return std::any_of(tags.begin(), tags.end(),
                         [&](const Rect& other) { return !other.intersection(tag).empty(); });
    };
    for (int tries = 0; tries < 2 && is_covered(); ++tries) tag.y -= tag.height + 1;
    if (is_covered()) return;
    // It must neither seem to name the player's head nor hide a wall beside it.
    const auto scope = canvas.scope();
    canvas.fade(mix(least_strength, 1, smoothstep(50, 100, distance(at, layout_.on_screen(head())))));
    canvas.text(words, tags.emplace_back(tag).centre(),
                {.size = size,
                 .color = ghost_color.faded(0.8),
                 .align = gfx::Align::centre,
                 .outline = 1.5,
                 .outline_color = void_color});
  };
  if (ghost_) {
    const State& ghost = ghost_->sim().state();
    draw_tag(ghost,
             ghost.status == Status::won ? context_.texts("tether.ghost_won", time_text(ghost.ticks))
                                         : context_.texts("tether.ghost"),
             0);
  }
  for (const Racer& rival : context_.room.rivals) {
    const State& theirs = state_of(rival);
    draw_tag(theirs,
             theirs.status == Status::won ? format("{} {}", rival.name, time_text(theirs.ticks)) : rival.name,
             0.3);
  }
}

void View::draw_heading(gfx::Canvas& canvas) const {
  const Rect& screen = layout_.screen();
  const Rect& field = layout_.field_area();
  const double y = screen.y + Layout::heading_height / 2;
  const bool is_roomy = screen.width >= 900;
  const double clock_x = is_roomy ? screen.centre().x : screen.right() - 62;
  canvas.text(time_text(state().ticks), {clock_x, y},
              {.size = 28, .color = ui::ink, .align = gfx::Align::centre, .tabular = true});
  const double left = is_roomy ? std::clamp(field.x, screen.x + 150, clock_x - 300) : screen.x + 62;
  draw_name(canvas,
            Rect::between({left, screen.y + 4}, {clock_x - 58, screen.y + Layout::heading_height - 4}),
            is_roomy ? 20 : 16);
  if (is_roomy) {
    draw_medal_times(canvas, {std::max(field.right(), screen.centre().x + 300) - 210, y}, {78, 0});
  } else if (field.y > y + 55) {
    draw_medal_times(canvas, {screen.centre().x - 104, field.y - 22}, {82, 0});
  }
  draw_hint(canvas, {screen.x + 16, field.bottom() + 15, screen.width - 32, 0}, 15);
}

std::string View::best_line() const {
  if (!context_.best || level().practice) return "";
  return with_slowed_mark(context_.texts, context_.texts("score.best_is", time_text(*context_.best)),
                          was_best_slowed_);
}

// Draws the level's name, with the best time under it.
void View::draw_name(gfx::Canvas& canvas, const Rect& room, double largest) const {
  const std::string name = level_name(level(), campaign_level_, context_.texts);
  const double foot = best_line().empty() ? 0 : 16;
  const double size = fitting_size(canvas, name, room.size() - Vec2{0, foot}, largest);
  const std::vector<std::string> lines = canvas.typeface().wrap(name, room.width / size);
  double y = room.centre().y - (1.2 * size * static_cast<double>(lines.size()) + foot) / 2;
  for (const std::string& line : lines) {
    canvas.text(line, {room.x, y + 0.6 * size}, {.size = size, .color = gfx::lighter(wall_color(), 0.4)});
    y += 1.2 * size;
  }
  canvas.text(best_line(), {room.x, y + 9}, {.size = 12, .color = ui::gold});
}

void View::draw_sides(gfx::Canvas& canvas) const {
  const Rect& screen = layout_.screen();
  const Rect& field = layout_.field_area();
  const double width = field.x - screen.x - 20;
  const Rect left{screen.x + 10, screen.y + 76, width, 0};
  const Rect right{field.right() + 10, screen.y + 30, width, 0};
  const std::string name = level_name(level(), campaign_level_, context_.texts);
  const double below = draw_lines(
      canvas, name, left,
      {.size = fitting_size(canvas, name, {width, 120}, 16), .color = gfx::lighter(wall_color(), 0.4)});
  draw_hint(canvas, {left.x, below + 14, width, 0}, 13);
  canvas.text(time_text(state().ticks), right.centre(),
              {.size = 28, .color = ui::ink, .align = gfx::Align::centre, .tabular = true});
  draw_medal_times(canvas, right.centre() + Vec2{-22, 40}, {0, 26});
  canvas.text(best_line(), right.centre() + Vec2{0, 124},
              {.size = 13, .color = ui::gold, .align = gfx::Align::centre});
}

void View::draw_medal_times(gfx::Canvas& canvas, Vec2 first, Vec2 step) const {
  if (level().practice) {
    canvas.text(context_.texts("tether.practice"), first + step + Vec2{22, 0},
                {.size = 16, .color = ui::dim_ink, .align = gfx::Align::centre});
    return;
  }
  for (int rank = Medals::top_rank; level().medals && rank >= 1; --rank) {
    const int limit = level().medals->limit_for(rank);
    const bool in_reach = state().ticks <= limit;
    const Vec2 at = first + step * (Medals::top_rank - rank);
    draw_medal(canvas, at, 9, rank, in_reach);
    canvas.text(time_text(limit), at + Vec2{14, 0},
                {.size = 14, .color = ui::ink.faded(in_reach ? 0.9 : 0.3)});
  }
}

void View::draw_hint(gfx::Canvas& canvas, const Rect& room, double size) const {
  const ui::Texts& texts = context_.texts;
  std::string words = campaign_level_ ? texts("tether.hint." + campaign_level_->id) : "";
  if (must_take_hold() && state().status != Status::ready) words.clear();
  if (must_take_hold())
    words =
        texts("tether.two_sentences", texts(state().resting ? "tether.take_again" : "tether.take"), words);
  draw_lines(canvas, words, room, {.size = size, .color = must_take_hold() ? ui::ink : ui::dim_ink});
}

std::vector<Control> View::controls() const {
  if (!context_.texts.is_touch()) return {};
  return {{"tether.touch.drag", "tether.lead"}, {"tether.touch.lift", "tether.let_go"}};
}

Epilogue View::epilogue() const {
  if (state().status != Status::won) {
    const Vec2 touch = state().touched_at.value_or(head());
    return {
        .title = context_.texts(distance(touch, head()) < 4 ? "tether.head_touched" : "tether.tail_touched"),
        .keep_clear = layout_.on_screen(touch),
        .retry_takes_press = true};
  }

  Epilogue epilogue{.title = context_.texts(level().practice ? "tether.practice_done" : "tether.cleared"),
                    .retry_takes_press = true};
  if (campaign_level_ && campaign_level_ != &campaign().back() && !level().practice)
    epilogue.next_setup = (campaign_level_ + 1)->text;
  if (!level().medals || level().practice) return epilogue;
  epilogue.emblem = [medals = *level().medals, ticks = state().ticks](gfx::Canvas& canvas, const Rect& area) {
    for (int rank = 1; rank <= Medals::top_rank; ++rank) {
      const Vec2 at{area.centre().x + 70 * (rank - 2), area.y + 16};
      draw_medal(canvas, at, 15, rank, medals.earned_by(ticks) >= rank);
      canvas.text(time_text(medals.limit_for(rank)), at + Vec2{0, 26},
                  {.size = 12, .color = ui::dim_ink, .align = gfx::Align::centre});
    }
  };
  return epilogue;
}

}  // namespace quarters::tether
