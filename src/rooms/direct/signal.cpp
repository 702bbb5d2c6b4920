#include "rooms/direct/signal.hpp"

#include <algorithm>
#include <array>

#include "core/bytes.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "rooms/direct/ice_servers.hpp"

namespace quarters::rooms {
namespace {

constexpr char signal_version = '1';
constexpr std::array<std::string_view, 2> signal_words{"invite", "code"};
constexpr std::size_t longest_message = 20'000;
// More than the largest has.
constexpr std::size_t most_signal_letters = 1600;
constexpr std::size_t most_signals = 32;
constexpr int checksum_bytes = 3;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_letter_or_digit(char letter) {
  return is_digit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

// Base64, with "z" and a letter in the place of these. Chat programs take the usual "-" and "_" for markup.
constexpr std::string_view escaped = "z+/";

std::string letters_of(std::string_view bytes) {
  std::string letters;
  for (const char letter : to_base64(bytes)) {
    const std::size_t index = escaped.find(letter);
    if (index != std::string_view::npos) letters += {'z', static_cast<char>('a' + index)};
    if (index == std::string_view::npos && letter != '=') letters += letter;
  }
  return letters;
}

// Whatever follows a signal makes more bytes, which are not read.
std::string bytes_of_letters(std::string_view letters) {
  std::string base64;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    if (letters[at] != 'z') {
      base64 += letters[at];
    } else if (++at < letters.size() && letters[at] >= 'a' && letters[at] <= 'c') {
      base64 += escaped[static_cast<std::size_t>(letters[at] - 'a')];
    } else {
      break;
    }
  }
  return from_base64(base64).value_or("");
}

// It covers the kind, so that no code passes for an invitation.
std::uint32_t checksum_of(Signal::Kind kind, std::string_view bytes) {
  return hash_bytes(static_cast<char>(kind) + std::string(bytes)) & 0xff'ffff;
}

void put_number(std::string& bytes, std::size_t number, int size) {
  for (int index = 0; index < size; ++index) bytes += static_cast<char>(number >> 8 * index & 0xff);
}

// A text of base64's letters. Its first byte has the length, and says whether all are hexadecimal digits, as
// Firefox's are.
void put_word(std::string& bytes, const std::string& word) {
  const std::optional<std::string> as_hex = bytes_of_hex(word);
  const bool is_hex = as_hex && hex_of(*as_hex) == word;
  put_number(bytes, word.size() * 2 + (is_hex ? 1 : 0), 1);
  bytes += is_hex ? *as_hex : from_base64(word + std::string(-word.size() % 4, 'A')).value_or("");
}

// Reads zeros once the bytes have run out, and remembers that.
class SignalReader {
 public:
  explicit SignalReader(std::string_view bytes) : bytes_(bytes) {}

  bool is_whole() const { return at_ <= bytes_.size(); }
  std::string_view so_far() const { return bytes_.substr(0, at_); }

  std::string bytes(std::size_t size) {
    std::string taken(bytes_.substr(std::min(at_, bytes_.size()), size));
    taken.resize(size);
    at_ += size;
    return taken;
  }

  std::uint32_t number(int size) {
    std::uint32_t number = 0;
    for (int index = 0; index < size; ++index)
      number |= std::uint32_t{static_cast<unsigned char>(bytes(1)[0])} << 8 * index;
    return number;
  }

  std::string word() {
    const std::size_t first = number(1);
    const std::size_t size = first / 2;
    return first % 2 == 1 ? hex_of(bytes(size / 2)) : to_base64(bytes((size + 3) / 4 * 3)).substr(0, size);
  }

 private:
  std::string_view bytes_;
  std::size_t at_ = 0;
};

std::optional<Signal> signal_in(Signal::Kind kind, std::string_view letters) {
  const std::string bytes = bytes_of_letters(letters);
  SignalReader reader(bytes);
  Signal signal{kind, reader.number(3)};
  Endpoint& endpoint = signal.sender.endpoint;
  endpoint.user_fragment = reader.word();
  endpoint.password = reader.word();
  endpoint.fingerprint = reader.bytes(fingerprint_bytes);
  const std::uint32_t counts = reader.number(1);
  if (counts / 16 > static_cast<std::uint32_t>(Trouble::no_relay)) return std::nullopt;
  signal.sender.trouble = static_cast<Trouble>(counts / 16);
  endpoint.candidates.resize(counts % 16);
  for (Candidate& candidate : endpoint.candidates) {
    const std::uint32_t sort = reader.number(1);
    if (sort >= 9) return std::nullopt;
    candidate.type = static_cast<Candidate::Type>(sort / 3);
    candidate.form = static_cast<Candidate::Form>(sort % 3);
    candidate.address = reader.bytes(candidate.form == Candidate::Form::ip4 ? 4 : 16);
    candidate.port = static_cast<std::uint16_t>(reader.number(2));
  }
  if (kind == Signal::Kind::invitation) {
    signal.room = reader.word();
    signal.build.edition = static_cast<int>(reader.number(1));
    signal.build.rules = reader.word();
    signal.server = reader.bytes(reader.number(1));
  }
  const std::uint32_t checksum = checksum_of(kind, reader.so_far());
  const bool is_sound = reader.number(checksum_bytes) == checksum && reader.is_whole() &&
                        endpoint.is_sound() &&
                        std::all_of(signal.room.begin(), signal.room.end(), is_letter_or_digit) &&
                        (signal.server.empty() || is_host_and_port(signal.server));
  return is_sound ? std::optional(signal) : std::nullopt;
}

}  // namespace

std::string Signal::text() const {
  const Endpoint& endpoint = sender.endpoint;
  std::string bytes;
  put_number(bytes, number, 3);
  put_word(bytes, endpoint.user_fragment);
  put_word(bytes, endpoint.password);
  bytes += endpoint.fingerprint;
  put_number(bytes, static_cast<std::size_t>(sender.trouble) * 16 + endpoint.candidates.size(), 1);
  for (const Candidate& candidate : endpoint.candidates) {
    put_number(bytes, static_cast<std::size_t>(candidate.type) * 3 + static_cast<std::size_t>(candidate.form),
               1);
    bytes += candidate.address;
    put_number(bytes, candidate.port, 2);
  }
  if (kind == Kind::invitation) {
    put_word(bytes, room);
    put_number(bytes, static_cast<std::size_t>(build.edition), 1);
    put_word(bytes, build.rules);
    put_number(bytes, server.size(), 1);
    bytes += server;
  }
  put_number(bytes, checksum_of(kind, bytes), checksum_bytes);
  return (kind == Kind::invitation ? "#" : "") +
         std::string(signal_words.at(static_cast<std::size_t>(kind))) + signal_version + '-' +
         letters_of(bytes);
}

// The room checks the whole of it later.
Build brief(const Build& build) { return {build.edition % 256, build.rules.substr(0, 4)}; }

// A line may have been broken anywhere, and quoted, so only letters and digits are looked at.
Signals Signals::in(std::string_view text) {
  text = text.substr(0, longest_message);
  std::string letters;
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_letter_or_digit(text[at])) continue;
    letters += text[at];
    places.push_back(at);
  }

  Signals found;
  std::size_t tries = 0;
  for (std::size_t at = 0; at < letters.size() && tries < most_signals; ++at) {
    for (const Signal::Kind kind : {Signal::Kind::invitation, Signal::Kind::code}) {
      const std::string_view word = signal_words.at(static_cast<std::size_t>(kind));
      const std::size_t digit = at + word.size();
      // A phone gives a message a capital letter.
      if (digit >= letters.size() || !is_digit(letters[digit]) ||
          upper_case(letters.substr(at, word.size())) != upper_case(word))
        continue;
      ++tries;
      const std::optional<Signal> signal =
          letters[digit] == signal_version ? signal_in(kind, letters.substr(digit + 1, most_signal_letters))
                                           : std::nullopt;
      if (signal) found.sound.push_back(*signal);
      // Neither "invite 2 friends" nor a stretch of another link is a bad one.
      const bool starts_word = places[at] == 0 || !is_letter_or_digit(text[places[at] - 1]);
      const std::string_view rest = text.substr(places[at] + word.size());
      const std::string_view start = rest.substr(std::min<std::size_t>(rest.size(), 2), 8);
      const bool is_meant = starts_word && start.size() == 8 && rest[0] == letters[digit] && rest[1] == '-' &&
                            std::all_of(start.begin(), start.end(), is_letter_or_digit);
      if (!signal && is_meant) (letters[digit] > signal_version ? found.has_newer : found.has_damaged) = true;
    }
  }
  return found;
}

const Signal* Signals::last(Signal::Kind kind) const {
  const auto found =
      std::find_if(sound.rbegin(), sound.rend(), [&](const Signal& each) { return each.kind == kind; });
  return found == sound.rend() ? nullptr : &*found;
}

}  // namespace quarters::rooms
