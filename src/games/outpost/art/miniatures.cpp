#include "games/outpost/art/miniatures.hpp"

#include "games/outpost/art/bakes.hpp"
#include "games/outpost/art/guise.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/shrinking.hpp"

namespace quarters::outpost {
namespace {

constexpr int miniature_page_width = 1024;
// In pixels a tile. A denser screen gets them stretched.
constexpr double finest_miniatures = 40;

art::Pose pose_for(const Kind& unit, int facing, Miniatures::Frame frame) {
  using art::Gait;
  switch (frame) {
    case Miniatures::left_foot: return {facing, Gait::walking, 1};
    case Miniatures::right_foot:
      return {facing, Gait::walking, art::frames_in(guise_of(unit).model, Gait::walking) * 3 / 4};
    case Miniatures::acting: return {facing, Gait::acting};
    case Miniatures::deployed: return {.facing = facing, .deployed = art::deploying_steps};
    case Miniatures::fallen: return {facing, Gait::dying, art::dying_frames - 1};
    default: return {facing};
  }
}

}  // namespace

std::uint64_t Miniatures::fresh_identity() {
  static std::uint64_t last = 0;
  return ++last;
}

void Miniatures::begin_frame(gfx::Canvas& canvas, const Ruleset& rules, BakeBudget budget) {
  const double scale = std::min(canvas.pixels_per_unit(), finest_miniatures);
  const int height = scale <= 13 ? 512 : scale <= 26 ? 1024 : 2048;
  bool is_blank = false;
  page_ = &canvas.atlas().get(gfx::sprite_key("outpost.miniatures", identity_, height), [&] {
    is_blank = true;
    return gfx::Picture{{miniature_page_width, height}};
  });
  stretch_ = static_cast<float>(canvas.pixels_per_unit() / scale);
  budget_ = budget;
  is_first_frame_ = scale_ == 0;
  micros_ = budget == BakeBudget::none ? 0 : budget == BakeBudget::little ? 1200 : 2400;
  if (std::exchange(scale_, scale) != scale || is_blank) start_afresh(rules);
}

void Miniatures::start_afresh(const Ruleset& rules) {
  slots_.assign(index_of(rules.kinds.size(), 0, 0, 0), {});
  wishes_.clear();
  shelves_.clear();
  free_row_ = 0;
  spot_ = place(art::paint_spot(std::max(1.2, 0.52 * scale_)));
  strip_ = place({{round_to_int(0.8 * scale_) + 1, round_to_int(scale_ / 20) + 1, gfx::white}});
}

gfx::Stamp Miniatures::place(const art::Picture& picture) {
  const gfx::Image& image = picture.image;
  const int height = (image.height + 3) / 4 * 4;
  Cell& corner = shelves_.try_emplace(height, Cell{miniature_page_width, 0}).first->second;
  if (corner.x + image.width > miniature_page_width) {
    if (free_row_ + height > page_->source.height || image.width > miniature_page_width) return {};
    corner = {0, std::exchange(free_row_, free_row_ + height)};
  }
  page_->retouch(corner, image);
  const auto whole = [](int pixels) { return static_cast<std::uint16_t>(pixels); };
  const int left = std::exchange(corner.x, corner.x + image.width);
  return {static_cast<float>(-picture.origin.x),
          static_cast<float>(-picture.origin.y),
          whole(left),
          whole(corner.y),
          whole(image.width),
          whole(image.height)};
}

bool Miniatures::paint(const Wish& wish, bool is_urgent) {
  const Look look{.kind = wish.kind, .pose = pose_for(*wish.kind, wish.facing, wish.frame)};
  const int baked_at = scale_ <= 24 ? 24 : 48;
  const bool is_baked = kept_bake(look, baked_at) != nullptr;
  const bool must = budget_ == BakeBudget::plenty && (is_first_frame_ || wish.frame == standing);
  if (micros_ <= 0 && !must && !(is_urgent && is_baked)) return false;
  micros_ -= (is_baked ? 30 : 900) * baked_at / 24;
  // The smallest are a little larger than life.
  const double ratio = (scale_ < 10 ? 1.2 : 1) * scale_ / baked_at;
  const double lift = wish.frame == fallen ? 0 : altitude_of(*wish.kind) * art::rise * baked_at;
  const gfx::Stamp stamp = place(art::shrunk(bake_of(look, baked_at), team_color(wish.livery), ratio, lift));
  if (stamp.width == 0) return false;
  slot_of(wish) = {stamp, Slot::painted};
  for (int frame = left_foot; wish.frame == standing && frame < fallen; ++frame) {
    Slot& other = slots_[index_of(wish.kind->index, wish.livery, wish.facing, frame)];
    if (other.state == Slot::stand_in) other.stamp = stamp;
  }
  return true;
}

gfx::Stamp Miniatures::stand_in_for(const Wish& wish) {
  if (wish.frame == fallen) return {};
  if (wish.frame != standing) return of(*wish.kind, wish.livery, wish.facing, standing);
  for (const int turn : {1, 7, 2, 6, 3, 5, 4}) {
    const Slot& other = slot_of({wish.kind, wish.livery, (wish.facing + turn) % art::facings, standing});
    if (other.state != Slot::unknown) return other.stamp;
  }
  if (!are_pips() && paint(wish, true)) return slot_of(wish).stamp;
  return place(art::paint_pip(*wish.kind, team_color(wish.livery), scale_));
}

void Miniatures::fill(const Kind& unit, int livery, int facing, Frame frame) {
  const Wish wish{unit.id, livery, facing, frame};
  if (!are_pips() && (frame == standing || budget_ == BakeBudget::plenty) && paint(wish, false)) return;
  const gfx::Stamp stamp = stand_in_for(wish);
  if (slot_of(wish).state == Slot::painted) return;
  slot_of(wish) = {stamp, Slot::stand_in};
  if (!are_pips()) frame == standing ? wishes_.push_front(wish) : wishes_.push_back(wish);
}

void Miniatures::catch_up() {
  for (; micros_ > 0 && !wishes_.empty(); wishes_.pop_front()) paint(wishes_.front(), false);
}

}  // namespace quarters::outpost
