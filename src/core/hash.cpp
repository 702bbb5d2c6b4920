#include "core/hash.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <bit>
#include <cstring>

#include "core/format.hpp"

namespace quarters {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers are hashed as they lie in memory");

// The bytes pass through a small buffer, since a large state has megabytes of them.
class Hasher final : public Fields {
 public:
  Hasher() { XXH64_reset(&state_, 0); }

  std::uint64_t digest() {
    flush();
    return XXH64_digest(&state_);
  }

  bool enter(std::string_view key, Need /*need*/) override {
    add_bytes(key);
    add(':');
    return true;
  }
  void enter_item(std::size_t /*index*/) override {}
  void leave() override {}
  void begin_object() override { add('{'); }
  void end_object() override { add('}'); }
  std::size_t begin_list(std::size_t size, Limits /*limits*/) override {
    add(static_cast<std::uint64_t>(size));
    return size;
  }

  void end_list() override {}

  bool null(bool is_null) override {
    boolean(is_null);
    return is_null;
  }

  void boolean(bool& field) override { add(field ? 't' : 'f'); }
  void integer(std::int64_t& field, Limits /*limits*/) override { add(field); }
  // A file cannot tell -0 from 0, so the hash must not.
  void number(double& field, Limits /*limits*/) override { add(field + 0.0); }

  void text(std::string& field, Limits /*limits*/) override {
    add(static_cast<std::uint64_t>(field.size()));
    add_bytes(field);
  }

 private:
  template <class Number>
  void add(Number added) {
    if (used_ + sizeof added > buffer_.size()) flush();
    std::memcpy(buffer_.data() + used_, &added, sizeof added);
    used_ += sizeof added;
  }

  void add_bytes(std::string_view bytes) {
    if (used_ + bytes.size() > buffer_.size()) {
      flush();
      XXH64_update(&state_, bytes.data(), bytes.size());
    } else {
      std::copy(bytes.begin(), bytes.end(), buffer_.data() + used_);
      used_ += bytes.size();
    }
  }

  void flush() {
    XXH64_update(&state_, buffer_.data(), used_);
    used_ = 0;
  }

  XXH64_state_t state_{};
  std::array<char, 2048> buffer_{};
  std::size_t used_ = 0;
};

}  // namespace

std::uint64_t hash_bytes(std::string_view bytes) { return XXH64(bytes.data(), bytes.size(), 0); }

std::uint64_t hash_fields(const Members& members) {
  Hasher hasher;
  members(hasher);
  return hasher.digest();
}

std::string hash_text(std::uint64_t hash) { return format("{:016x}", hash); }

}  // namespace quarters
