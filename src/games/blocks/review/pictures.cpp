#include "games/blocks/review/pictures.hpp"

#include "games/blocks/art/cells.hpp"
#include "games/blocks/art/scenery.hpp"

namespace quarters::blocks {
namespace {

constexpr double rank_radius = 10;

}  // namespace

gfx::Color color_of_cost(double cost) { return gfx::mix(ui::gold, ui::alarm, saturate((cost - 2) / 6)); }

void draw_rank(gfx::Canvas& canvas, Vec2 centre, std::size_t rank, double cost) {
  canvas.circle(centre, rank_radius, color_of_cost(cost));
  canvas.text(std::to_string(rank + 1), centre,
              {.size = 13, .color = ui::night, .align = gfx::Align::centre});
}

void draw_placement(gfx::Canvas& canvas, const Theme& theme, const Player& player,
                    const std::optional<Piece>& piece, gfx::Color color, const Rect& area) {
  constexpr Rect stage{-0.4, -2, Well::width + 0.8, Well::height + 2.3};
  const double size = whole_cell_size(canvas, std::min(area.width / stage.width, area.height / stage.height));
  const auto scope = canvas.scope();
  canvas.clip(area);
  canvas.translate(canvas.snapped(area.centre() - stage.centre() * size));
  canvas.scale(size);
  draw_empty_well(canvas, theme, color);
  {
    // The stack steps back, so that the one piece stands out.
    const auto dimmed = canvas.scope();
    canvas.fade(0.5);
    draw_stack(canvas, theme, player.well);
  }
  if (!piece) return;
  Well after = player.well;
  after.lock(*piece);
  for (int y = 0; y < Well::height; ++y) {
    if (after.is_full(y)) canvas.rect({0, 1.0 * y, Well::width, 1}, theme.text.faded(0.25));
  }
  draw_piece(canvas, theme, *piece);
  draw_outline(canvas, *piece, theme.text, 0);
}

void draw_pieces_at_hand(gfx::Canvas& canvas, const Theme& theme, const ui::Texts& texts,
                         const Player& player, const Rect& area) {
  const std::string coming = letter_of(player.piece.value().kind) + player.next;
  const gfx::TextStyle style{.size = 12, .color = theme.dim_text};
  const std::string hold = player.hold ? texts("blocks.review.held") : "";
  const std::string queue = texts("blocks.review.queue");
  const double words = canvas.text_width(hold + queue, style.size);
  const double slots = static_cast<double>(coming.size()) + (player.hold ? 1.4 : 0);
  const double slot = std::min((area.width - words - 28) / slots, 1.4 * area.height);
  const double width = words + slots * slot + 4;
  canvas.round_rect(Rect::around(area.centre(), {width + 22, area.height}), 10, theme.well);

  Vec2 at = area.centre() - Vec2{width / 2, 0};
  const auto add_piece = [&](Kind kind) {
    draw_piece_at(canvas, theme, kind, at + Vec2{slot / 2, 0}, slot / 4.8);
    at.x += slot;
  };
  if (player.hold) {
    at.x += canvas.text(hold, at, style) + 2;
    add_piece(*player.hold);
    at.x += 0.4 * slot;
  }
  at.x += canvas.text(queue, at, style) + 2;
  for (const char letter : coming) add_piece(kind_of(letter));
}

void draw_time_line(gfx::Canvas& canvas, const Review& review, std::size_t shown, gfx::Color color,
                    const Rect& area) {
  const std::deque<Review::Turn>& turns = review.turns();
  const double floor = area.bottom() - 6;
  const double ranks_y = area.y + rank_radius + 4;
  const double height = floor - ranks_y - rank_radius;
  const double left = area.x + time_line_inset;
  const double right = area.right() - time_line_inset;
  const double step = (right - left) / std::max(static_cast<double>(turns.size()) - 1, 1.0);
  const auto x_of = [&](std::size_t index) { return left + step * static_cast<double>(index); };
  const auto top_of = [&](std::size_t index) {
    return floor - 1 - height * saturate(1 - 1.0 * turns[index].before.well.skyline() / Well::height);
  };
  const gfx::Color fill = color.faded(0.35);
  for (std::size_t index = 1; index < turns.size(); ++index) {
    canvas.quad({{{x_of(index - 1), top_of(index - 1)},
                  {x_of(index), top_of(index)},
                  {x_of(index), floor},
                  {x_of(index - 1), floor}}},
                {fill, fill, fill, fill});
  }
  const double bar = std::clamp(step - 1, 1.5, 4.0);
  for (std::size_t index = 0; index < turns.size(); ++index) {
    const double cost = turns[index].verdict.cost;
    const double tall = height * std::sqrt(cost / ruinous_cost);
    if (cost >= Review::least_mistake)
      canvas.rect({x_of(index) - bar / 2, floor - tall, bar, tall}, color_of_cost(cost));
  }
  canvas.line({x_of(shown), ranks_y}, {x_of(shown), floor}, {2, ui::ink});

  // Ranks that would overlap are pushed apart: first to the right, and then back from the edge.
  const std::vector<std::size_t>& mistakes = review.mistakes();
  std::vector<std::size_t> in_order = mistakes;
  std::sort(in_order.begin(), in_order.end());
  constexpr double apart = 2 * rank_radius + 3;
  double least_x = left;
  auto after = static_cast<double>(in_order.size());
  for (const std::size_t index : in_order) {
    const Vec2 at{std::min(std::max(x_of(index), least_x), right - --after * apart), ranks_y};
    least_x = at.x + apart;
    const double cost = turns[index].verdict.cost;
    canvas.line(at, {x_of(index), floor - height * std::sqrt(cost / ruinous_cost)},
                {1, color_of_cost(cost).faded(0.6)});
    if (index == shown) canvas.circle(at, rank_radius + 2, ui::ink);
    draw_rank(canvas, at,
              static_cast<std::size_t>(std::find(mistakes.begin(), mistakes.end(), index) - mistakes.begin()),
              cost);
  }
}

}  // namespace quarters::blocks
