#pragma once

#include <deque>
#include <functional>
#include <map>

#include "audio/jukebox.hpp"
#include "games/outpost/art/sheet.hpp"
#include "games/outpost/art/stage.hpp"
#include "games/outpost/sim/sim.hpp"
#include "gfx/particles.hpp"

namespace quarters::outpost {

// What flashes, flies, smokes and sounds in the world. It draws on the stage.
class Effects {
 public:
  Effects(const Sim& sim, const std::function<Rect()>& sight, audio::Jukebox& sounds)
      : sim_(sim), sight_(sight), sounds_(sounds) {}

  void hear(const Event& event);
  // Once a tick: sparks from work, and smoke from damage.
  void watch();
  // Rings that close on where an order was given.
  void mark(Vec2 place, Vec2 size, gfx::Color color);
  void animate(double seconds);

  void draw_on_ground(gfx::Canvas& canvas) const;
  void draw_in_air(gfx::Canvas& canvas) const;
  void draw_numbers(gfx::Canvas& canvas) const;

 private:
  // Effects of one sort, each of which lasts a while.
  template <class Item>
  class Passing {
   public:
    void add(const Item& item, double seconds, double delay = 0) {
      if (entries_.size() >= most) entries_.pop_front();
      entries_.push_back({item, seconds, -delay});
    }
    void age(double seconds) {
      for (Entry& entry : entries_) entry.age += seconds;
      std::erase_if(entries_, [](const Entry& entry) { return entry.age >= entry.seconds; });
    }
    // The visit also gets how far along the item is, from 0 to 1.
    template <class Visit>
    void each(Visit visit) const {
      for (const Entry& entry : entries_) {
        if (entry.age >= 0) visit(entry.item, entry.age / entry.seconds);
      }
    }

   private:
    static constexpr std::size_t most = 400;
    struct Entry {
      Item item;
      double seconds;
      double age;
    };
    std::deque<Entry> entries_;
  };

  struct Puff {
    Vec2 at;
    Vec2 drift;
    double radius;
    gfx::Color from;
    gfx::Color to;
    // Of its edge, as a share of its radius.
    double softness = 0.7;
  };
  struct Flash {
    Vec2 at;
    double radius;
    gfx::Color color;
  };
  struct Tracer {
    Vec2 from;
    Vec2 to;
  };
  struct Marker {
    Rect oval;
    gfx::Color color;
  };
  struct Number {
    Vec2 at;
    int amount;
  };
  struct Wreck {
    Look look;
    Vec2 place;
  };

  void shoot(const Event& shot);
  void destroy(const Event& death);
  void raise_dust(const Kind& kind, Vec2 place);
  void spark(Vec2 at, gfx::Color color, int count);
  void smoulder(const Thing& building);
  Vec2 scatter(Vec2 reach);
  bool in_sight(Vec2 place) const { return sight_().grown(3).contains(place); }
  void play_at(const audio::Sound& sound, Vec2 place);

  const Sim& sim_;
  const std::function<Rect()>& sight_;
  audio::Jukebox& sounds_;
  Random random_;
  double clock_ = 0;
  std::map<const audio::Sound*, double> quiet_until_;

  gfx::Particles particles_;
  Passing<Puff> puffs_;
  Passing<Flash> flashes_;
  Passing<Tracer> tracers_;
  Passing<Marker> markers_;
  Passing<Number> numbers_;
  Passing<Wreck> wrecks_;
};

}  // namespace quarters::outpost
