#include "core/phrase.hpp"

#include <map>

#include "core/content.hpp"
#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/json.hpp"

namespace quarters {
namespace {

class EnglishWording final : public Phrase::Wording {
 public:
  EnglishWording() {
    constexpr std::string_view table = "texts/errors.json";
    std::vector<std::array<std::string, 3>> rows;
    read_json(content(table), table, [&](Fields& fields) { fields.required("texts", rows); });
    for (auto& row : rows) patterns_.emplace(std::move(row[0]), std::move(row[1]));
  }

  const std::string& pattern(std::string_view key) const override { return patterns_.at(std::string(key)); }

 private:
  std::map<std::string, std::string> patterns_;
};

bool is_beyond_ascii(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

}  // namespace

Phrase::Phrase(std::string text) : text_(std::move(text)) {}

Phrase::Phrase(const char* key, std::initializer_list<Argument> arguments) : key_(key) {
  for (const Argument& argument : arguments) {
    if (argument.phrase_) {
      arguments_.push_back(*argument.phrase_);
    } else {
      arguments_.push_back(
          Phrase(argument.is_number_ ? format("{}", argument.number_) : std::string(argument.text_)));
    }
  }
}

Phrase english_only(std::string text) { return Phrase(std::move(text)); }

Phrase Phrase::inside(Argument place) const { return errors::inside(place, *this); }

std::string_view Phrase::cause() const {
  return key_ == errors::inside.key ? arguments_.back().cause() : key_;
}

std::string Phrase::words(const Wording& wording) const {
  if (key_.empty()) return text_;
  std::string said;
  std::string_view rest = wording.pattern(key_);
  for (std::size_t at = rest.find('{'); at != std::string_view::npos; at = rest.find('{')) {
    const Phrase& argument = arguments_.at(static_cast<std::size_t>(rest.at(at + 1) - '0'));
    const std::string inner = argument.words(wording);
    std::string_view before = rest.substr(0, at);
    rest = rest.substr(at + 3);
    // The spaces that set a number or a name apart have no place between Chinese words.
    if (!argument.key_.empty()) {
      if (at > 1 && before.ends_with(' ') && is_beyond_ascii(before[at - 2]) &&
          is_beyond_ascii(inner.front()))
        before.remove_suffix(1);
      if (rest.size() > 1 && rest.starts_with(' ') && is_beyond_ascii(rest[1]) &&
          is_beyond_ascii(inner.back()))
        rest.remove_prefix(1);
    }
    said.append(before).append(inner);
  }
  return said.append(rest);
}

std::string Phrase::english() const {
  static const EnglishWording wording;
  return words(wording);
}

}  // namespace quarters
