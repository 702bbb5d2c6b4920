#pragma once

#include <span>
#include <string_view>

#include "gfx/atlas.hpp"
#include "gfx/typeface.hpp"

namespace quarters::gfx {

// One colour, or a gradient from the top of a shape to its bottom.
struct Paint {
  Color top;
  Color bottom;

  constexpr Paint(Color color) : top(color), bottom(color) {}
  constexpr Paint(Color upper, Color lower) : top(upper), bottom(lower) {}
};

struct Pen {
  double width = 1;
  Color color = white;
  // The width of the fade at each edge; never less than a pixel.
  double blur = 0;
};

enum class Align { left, centre, right };

struct TextStyle {
  double size = 16;
  Color color = white;
  Align align = Align::left;
  // Gives digits one width, so that a running number stands still.
  bool tabular = false;
  // Zero for none.
  double outline = 0;
  Color outline_color = black;
};

// A part of a texture, and where its top left corner goes on the screen. Both are in pixels.
struct Stamp {
  float x = 0;
  float y = 0;
  std::uint16_t left = 0;
  std::uint16_t top = 0;
  std::uint16_t width = 0;
  std::uint16_t height = 0;
  Color tint = white;
};

// A line of text as it was drawn, in pixels.
struct DrawnText {
  std::string line;
  Rect letters;
  Rect clip;
  double opacity = 1;
  // The triangles from this index of the draw list on lie over it.
  std::size_t next_index = 0;
};

// Clockwise from the x axis, as `rotate` takes it. Not for a sim: its last digit depends on the platform.
double degrees_of(Vec2 way);

// Draws into a DrawList. Coordinates are in units, which the transform turns into screen pixels; edges
// are smoothed and pictures baked in those pixels, so everything is sharp at any size.
class Canvas {
 public:
  explicit Canvas(host::Glyphs& system_glyphs) : typeface_(system_glyphs) {}

  void begin(int width, int height, double pixels_per_unit);
  // Begins a drawing that no platform will see, so the atlas drops nothing for it.
  void start_over(int width, int height, double pixels_per_unit);
  const DrawList& list() const { return list_; }
  // Fills the log anew with each drawing's texts, so that a test can tell whether they can be read.
  void log_texts(std::vector<DrawnText>* log) { text_log_ = log; }
  Atlas& atlas() { return atlas_; }
  Typeface& typeface() { return typeface_; }

 private:
  struct State {
    Vec2 origin;
    // Where the unit x axis points, in pixels; the y axis is perpendicular to it.
    Vec2 axis{1, 0};
    PixelBox clip;
    double opacity = 1;
    Blend blend = Blend::normal;
  };

 public:
  // Puts the transform, clip, opacity and blend back when it goes out of scope.
  class [[nodiscard]] Scope {
   public:
    explicit Scope(Canvas& canvas) : canvas_(canvas), saved_(canvas.state_) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { canvas_.state_ = saved_; }

   private:
    Canvas& canvas_;
    State saved_;
  };

  Scope scope() { return Scope(*this); }
  void translate(Vec2 by) { state_.origin = to_pixels(by); }
  void scale(double by) { state_.axis = state_.axis * by; }
  void rotate(double degrees);
  void clip(const Rect& area);
  void fade(double opacity) { state_.opacity *= saturate(opacity); }
  void blend(Blend mode) { state_.blend = mode; }

  double pixels_per_unit() const { return length(state_.axis); }
  Vec2 to_pixels(Vec2 point) const { return state_.origin + rotated(point, state_.axis); }
  Vec2 from_pixels(Vec2 pixel) const;
  // Moved to the nearest pixel corner.
  Vec2 snapped(Vec2 point) const;
  Rect snapped(const Rect& area) const {
    return Rect::between(snapped(area.top_left()), snapped(area.bottom_right()));
  }
  // What the clip leaves, in units.
  Rect visible() const;

  // These two have hard edges, so neighbours meet without a seam.
  void rect(const Rect& area, Paint paint);
  void quad(const std::array<Vec2, 4>& corners, const std::array<Color, 4>& colors);

  // Every edge must be in sight of the points' mean: convex shapes and stars are.
  void polygon(std::span<const Vec2> points, Paint paint, double blur = 0);
  void round_rect(const Rect& area, double radius, Paint paint, double blur = 0);
  void oval(const Rect& area, Paint paint, double blur = 0);
  void circle(Vec2 centre, double radius, Paint paint) {
    oval(Rect::around(centre, {2 * radius, 2 * radius}), paint);
  }
  // Brightest at the centre and gone at the radius.
  void glow(Vec2 centre, double radius, Color color);

  // A line has round ends.
  void line(Vec2 from, Vec2 to, Pen pen);
  // A polyline has flat ends.
  void polyline(std::span<const Vec2> points, Pen pen) { stroke(points, pen, false); }
  void loop(std::span<const Vec2> points, Pen pen) { stroke(points, pen, true); }
  void round_frame(const Rect& area, double radius, Pen pen);
  void ring(const Rect& oval_area, Pen pen);
  // Clockwise from the x axis, in degrees.
  void arc(Vec2 centre, double radius, double from, double to, Pen pen);

  // Pixel for pixel, with its origin on the pixel corner nearest to `at`.
  void sprite(const Sprite& picture, Vec2 at, Color tint = white);
  // Stretched over the area, and turned with the transform.
  void sprite(const Sprite& picture, const Rect& area, Color tint = white);
  // Thousands of small pictures at once, each enlarged by `stretch`. The transform and the fade do not apply.
  void stamps(Texture& texture, std::span<const Stamp> all, float stretch = 1);

  // One line, with `at.y` at the middle of its capitals. Returns its width.
  double text(std::string_view line, Vec2 at, const TextStyle& style);
  double text_width(std::string_view line, double size, bool tabular = false);

 private:
  void use(Texture* texture);
  void use_plain();
  std::uint32_t add_vertex(Vec2 pixel, Color color, Vec2 uv = {Atlas::white_spot, Atlas::white_spot});
  void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);
  void add_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d);
  void add_sprite(const Sprite& picture, const std::array<Vec2, 4>& pixels, Color tint);
  void sprite_at_pixel(const Sprite& picture, Vec2 pixel, Color tint);
  void stroke(std::span<const Vec2> points, Pen pen, bool closed);
  void add_arc(Contour& points, Vec2 centre, Vec2 radii, double from, double to) const;
  Contour round_contour(const Rect& area, double radius) const;
  Contour oval_contour(const Rect& area) const;
  void glyphs(std::u32string_view points, Vec2 pen, double em, bool tabular, Color color);
  double advance(std::u32string_view points, std::size_t index, bool tabular);

  Atlas atlas_;
  Typeface typeface_;
  DrawList list_;
  State state_;
  std::vector<DrawnText>* text_log_ = nullptr;
};

}  // namespace quarters::gfx
