// A small program of its own, which unpacks the large one. Browsers can only undo gzip, and LZMA is about a
// quarter smaller.

#include <emscripten.h>
#include <lzma/LzmaDec.h>

#include <cstdlib>

namespace {

// The properties, and a length that xz leaves unsaid.
constexpr std::size_t header_size = LZMA_PROPS_SIZE + 8;

}  // namespace

/// Whether `packed` is a whole .lzma file of exactly `size` bytes, which then lie at `out`.
extern "C" EMSCRIPTEN_KEEPALIVE bool unpack(const Byte* packed, std::size_t packed_size, Byte* out,
                                            std::size_t size) {
  if (packed_size < header_size) return false;
  ISzAlloc memory{[](void*, std::size_t bytes) { return std::malloc(bytes); },
                  [](void*, void* block) { std::free(block); }};
  std::size_t read = packed_size - header_size;
  std::size_t written = size;
  ELzmaStatus status{};
  LzmaDecode(out, &written, packed + header_size, &read, packed, LZMA_PROPS_SIZE, LZMA_FINISH_END, &status,
             &memory);
  return status == LZMA_STATUS_FINISHED_WITH_MARK && written == size;
}
