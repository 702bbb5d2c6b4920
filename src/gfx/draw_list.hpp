#pragma once

#include <cstdint>
#include <vector>

#include "core/coverage.hpp"
#include "gfx/image.hpp"

// All that a platform needs to show a frame: textured, coloured triangles in screen pixels.
namespace quarters::gfx {

struct Vertex {
  float x = 0;
  float y = 0;
  Color color;
  float u = 0;
  float v = 0;
};

struct Texture {
  // Never used again for another texture.
  int id = 0;
  Image image;
  // The rows that changed since the platform last took them.
  int changed_from = 0;
  int changed_to = 0;

  void mark_changed(int from, int to) {
    const bool was_clean = changed_from == changed_to;
    changed_from = was_clean ? from : std::min(changed_from, from);
    changed_to = was_clean ? to : std::max(changed_to, to);
  }
};

enum class Blend { normal, add };

struct Batch {
  Texture* texture = nullptr;
  Blend blend = Blend::normal;
  PixelBox clip;
  int first_index = 0;
  int index_count = 0;
};

struct DrawList {
  int width = 0;
  int height = 0;
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<Batch> batches;
  // Textures that no later frame will use.
  std::vector<int> released;
};

}  // namespace quarters::gfx
