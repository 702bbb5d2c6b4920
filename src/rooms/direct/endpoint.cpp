#include "rooms/direct/endpoint.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/format.hpp"
#include "core/text.hpp"
#include "runner/address.hpp"

namespace quarters::rooms {
namespace {

constexpr std::array<std::string_view, 3> candidate_types{"host", "srflx", "relay"};

std::optional<unsigned> number_in(std::string_view digits, int base, unsigned most) {
  unsigned number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
  const bool is_whole = error == std::errc{} && end == digits.data() + digits.size();
  return is_whole && number <= most ? std::optional(number) : std::nullopt;
}

// Numbers of one byte in decimal, or of two in hexadecimal. It stops before the first that is bad.
std::string bytes_of_groups(std::string_view text, char separator) {
  const bool is_wide = separator == ':';
  std::string bytes;
  for (const std::string_view group : split_at(text, separator)) {
    const std::optional<unsigned> number = number_in(group, is_wide ? 16 : 10, is_wide ? 0xffff : 0xff);
    if (!number) break;
    if (is_wide) bytes += static_cast<char>(*number >> 8);
    bytes += static_cast<char>(*number & 0xff);
  }
  return bytes;
}

std::string bytes_of_ip6(std::string_view text) {
  const std::size_t gap = text.find("::");
  if (gap == std::string_view::npos) return bytes_of_groups(text, ':');
  const std::string tail = bytes_of_groups(text.substr(gap + 2), ':');
  std::string bytes = bytes_of_groups(text.substr(0, gap), ':');
  bytes.resize(std::max(bytes.size() + tail.size(), std::size_t{16}) - tail.size());
  return bytes + tail;
}

// "foundation component transport priority address port typ type …"
std::optional<Candidate> candidate_in(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line);
  if (words.size() < 8 || words[1] != "1" || upper_case(words[2]) != "UDP") return std::nullopt;
  const std::optional<std::size_t> type = find_name(candidate_types, words[7]);
  const std::optional<unsigned> port = number_in(words[5], 10, 0xffff);
  if (!type || !port || *port == 0) return std::nullopt;

  Candidate candidate{.type = static_cast<Candidate::Type>(*type), .port = static_cast<std::uint16_t>(*port)};
  if (const std::string_view address = words[4]; address.ends_with(".local")) {
    std::string digits(address.substr(0, address.find('.')));
    std::erase(digits, '-');
    candidate.form = Candidate::Form::mdns;
    candidate.address = bytes_of_hex(digits).value_or("");
  } else if (address.find('.') == std::string_view::npos) {
    candidate.form = Candidate::Form::ip6;
    candidate.address = bytes_of_ip6(address);
  } else {
    candidate.address = bytes_of_groups(address, '.');
  }
  const bool is_whole = candidate.address.size() == (candidate.form == Candidate::Form::ip4 ? 4 : 16);
  return is_whole ? std::optional(candidate) : std::nullopt;
}

std::string description_of(const Endpoint& endpoint, std::string_view setup) {
  std::string fingerprint;
  for (const char byte : endpoint.fingerprint) fingerprint += ":" + upper_case(hex_of({&byte, 1}));
  return format(
      "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n"
      "m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\na=mid:0\r\n"
      "a=ice-options:trickle\r\na=ice-ufrag:{}\r\na=ice-pwd:{}\r\na=fingerprint:sha-256 {}\r\n"
      "a=setup:{}\r\na=sctp-port:5000\r\n",
      endpoint.user_fragment, endpoint.password, fingerprint.erase(0, 1), setup);
}

}  // namespace

std::string hex_of(std::string_view bytes) {
  std::string digits;
  for (const unsigned char byte : bytes) digits += format("{:02x}", byte);
  return digits;
}

std::optional<std::string> bytes_of_hex(std::string_view digits) {
  std::string bytes;
  for (std::size_t at = 0; at < digits.size(); at += 2) {
    const std::optional<unsigned> byte = number_in(digits.substr(at, 2), 16, 0xff);
    if (!byte || at + 1 == digits.size()) return std::nullopt;
    bytes += static_cast<char>(*byte);
  }
  return bytes;
}

std::string Candidate::address_text() const {
  std::string text = hex_of(address);
  if (form == Form::mdns) {
    for (const std::size_t at : {20, 16, 12, 8}) text.insert(at, "-");
    return text + ".local";
  }
  if (form == Form::ip6) {
    for (std::size_t at = 28; at > 0; at -= 4) text.insert(at, ":");
    return text;
  }
  text.clear();
  for (const unsigned char byte : address) text += format(".{}", byte);
  return text.erase(0, 1);
}

bool Candidate::is_public() const {
  const std::string host = form == Form::ip6 ? "[" + address_text() + "]" : address_text();
  return type != Type::host || !public_address("http://" + host).empty();
}

std::string Candidate::line(int number) const {
  // RFC 8445, section 5.1.2: the type counts most, and then the order.
  constexpr std::array preferences{126, 100, 1};
  const auto index = static_cast<std::size_t>(type);
  const int priority = preferences.at(index) << 24 | (0xffff - number % 0xffff) << 8 | 0xff;
  return format("candidate:{} 1 udp {} {} {} typ {}{}", number, priority, address_text(), port,
                candidate_types.at(index), type == Type::host ? "" : " raddr 0.0.0.0 rport 9");
}

std::optional<Endpoint> Endpoint::in(std::string_view description) {
  Endpoint endpoint;
  std::vector<Candidate>& candidates = endpoint.candidates;
  for (const std::string_view line : split_at(description, '\n')) {
    const std::string_view name = line.substr(0, line.find(':') + 1);
    const std::string_view value = trimmed(line.substr(name.size()));
    if (name == "a=ice-ufrag:") endpoint.user_fragment = value;
    if (name == "a=ice-pwd:") endpoint.password = value;
    if (name == "a=fingerprint:" && upper_case(value).starts_with("SHA-256 ")) {
      std::string digits(value.substr(8));
      std::erase(digits, ':');
      endpoint.fingerprint = bytes_of_hex(digits).value_or("");
    }
    const std::optional<Candidate> candidate = name == "a=candidate:" ? candidate_in(value) : std::nullopt;
    if (candidate && std::find(candidates.begin(), candidates.end(), *candidate) == candidates.end()) {
      // A machine with many networks must leave room for what a server has found.
      const auto is_alike = [&](const Candidate& each) { return each.type == candidate->type; };
      const auto alike = std::count_if(candidates.begin(), candidates.end(), is_alike);
      const std::size_t share = most_candidates / (candidate->type == Candidate::Type::host ? 2 : 4);
      if (static_cast<std::size_t>(alike) < share) candidates.push_back(*candidate);
    }
  }
  return endpoint.is_sound() ? std::optional(endpoint) : std::nullopt;
}

bool Endpoint::is_sound() const {
  const auto is_credential = [](std::string_view text, std::size_t least) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    return text.size() >= least && text.size() <= 100 &&
           text.find_first_not_of(letters) == std::string_view::npos;
  };
  return is_credential(user_fragment, 4) && is_credential(password, 22) &&
         fingerprint.size() == fingerprint_bytes && candidates.size() <= most_candidates;
}

bool Endpoint::has(Candidate::Type type) const {
  return std::any_of(candidates.begin(), candidates.end(),
                     [&](const Candidate& each) { return each.type == type; });
}

bool Endpoint::is_public() const {
  return std::any_of(candidates.begin(), candidates.end(),
                     [](const Candidate& each) { return each.is_public(); });
}

// The side that offers is the last to hear from the other, minutes later, so it begins the DTLS handshake
// (RFC 8842). If the other side began it, that would time out meanwhile.
std::string Endpoint::offer() const { return description_of(*this, "active"); }
std::string Endpoint::answer() const { return description_of(*this, "passive"); }

}  // namespace quarters::rooms
