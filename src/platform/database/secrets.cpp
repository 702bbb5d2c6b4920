#include "platform/database/secrets.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace quarters::database {
namespace {

void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("the system gives no random numbers");
}

}  // namespace

std::string digest_of(std::string_view text) {
  start_sodium();
  std::array<unsigned char, crypto_generichash_BYTES_MIN> hash{};
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(text.data()),
                     text.size(), nullptr, 0);
  std::array<char, 2 * hash.size() + 1> digits{};
  return sodium_bin2hex(digits.data(), digits.size(), hash.data(), hash.size());
}

std::string random_letters(std::size_t count) {
  start_sodium();
  constexpr std::string_view all = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  std::string letters(count, ' ');
  for (char& letter : letters) letter = all[randombytes_uniform(all.size())];
  return letters;
}

}  // namespace quarters::database
