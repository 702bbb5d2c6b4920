#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quarters::rooms {

inline constexpr std::size_t most_candidates = 12;
inline constexpr std::size_t fingerprint_bytes = 32;

// A UDP address at which a browser may be reached (RFC 8445).
struct Candidate {
  // Its own, its router's as a STUN server saw it, or a TURN server's.
  enum class Type { host, reflexive, relayed };
  // A browser hides its own address behind a random name, which only its own network can resolve.
  enum class Form { ip4, ip6, mdns };

  Type type = Type::host;
  Form form = Form::ip4;
  // 4 bytes for IPv4, and otherwise 16.
  std::string address;
  std::uint16_t port = 0;

  std::string address_text() const;
  // Whether the internet can send to it.
  bool is_public() const;
  // As in a session description. Browsers take lines with different numbers for different candidates.
  std::string line(int number) const;

  bool operator==(const Candidate&) const = default;
};

// All that differs between the session descriptions of two data channels (RFC 8839, RFC 8841).
struct Endpoint {
  std::string user_fragment;
  std::string password;
  // The SHA-256 of its certificate.
  std::string fingerprint;
  std::vector<Candidate> candidates;

  // Nothing if a part is missing. Candidates of other kinds, such as TCP, are left out.
  static std::optional<Endpoint> in(std::string_view description);

  // Whether the credentials are as RFC 8839 has them, so that they cannot add a line to a description.
  bool is_sound() const;
  bool has(Candidate::Type type) const;
  bool is_public() const;
  // These have no candidates, which are added one by one.
  std::string offer() const;
  std::string answer() const;

  bool operator==(const Endpoint&) const = default;
};

// Small letters, two for each byte.
std::string hex_of(std::string_view bytes);
std::optional<std::string> bytes_of_hex(std::string_view digits);

}  // namespace quarters::rooms
