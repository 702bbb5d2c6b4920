#include "core/hash.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>

#include "core/format.hpp"

namespace quarters {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers are hashed as they lie in memory");

class Hasher final : public Fields {
 public:
  std::uint64_t digest() const { return hash_bytes(bytes_); }

  bool enter(std::string_view key, Need /*need*/) override {
    bytes_.append(key).push_back(':');
    return true;
  }

  void enter_item(std::size_t /*index*/) override {}
  void leave() override {}
  void begin_object() override { bytes_ += '{'; }
  void end_object() override { bytes_ += '}'; }

  std::size_t begin_list(std::size_t size, Limits /*limits*/) override {
    add(static_cast<std::uint64_t>(size));
    return size;
  }

  void end_list() override {}

  bool null(bool is_null) override {
    boolean(is_null);
    return is_null;
  }

  void boolean(bool& field) override { bytes_ += field ? 't' : 'f'; }
  void integer(std::int64_t& field, Limits /*limits*/) override { add(field); }
  // A file cannot tell -0 from 0, so the hash must not.
  void number(double& field, Limits /*limits*/) override { add(field + 0.0); }

  void text(std::string& field, Limits /*limits*/) override {
    add(static_cast<std::uint64_t>(field.size()));
    bytes_ += field;
  }

 private:
  template <class Number>
  void add(Number added) {
    bytes_.append(reinterpret_cast<const char*>(&added), sizeof added);
  }

  std::string bytes_;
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
