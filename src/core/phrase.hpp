#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace quarters {

// Words that are in no language yet: a key of content/texts/errors.json with its arguments. Make one by
// calling its row, as in `errors::map_row_width(2, 3)` for "error.map.row_width" (core/error_rows.hpp).
class Phrase {
 public:
  // A text, a number or another phrase. It only points to what it was made from.
  class Argument {
   public:
    Argument(const Phrase& phrase) : phrase_(&phrase) {}
    Argument(std::string_view text) : text_(text) {}
    Argument(const std::string& text) : text_(text) {}
    Argument(const char* text) : text_(text) {}
    Argument(char letter) = delete;
    template <class Number>
    requires std::is_arithmetic_v<Number> Argument(Number number)
        : number_(static_cast<double>(number)), is_number_(true) {}

   private:
    friend Phrase;

    const Phrase* phrase_ = nullptr;
    std::string_view text_;
    double number_ = 0;
    bool is_number_ = false;
  };

  // The rows of the table in one language.
  class Wording {
   public:
    virtual ~Wording() = default;
    virtual const std::string& pattern(std::string_view key) const = 0;
  };

  // "place: this"
  Phrase inside(Argument place) const;
  // The key of what is inside all the places. It is empty for `english_only`.
  std::string_view cause() const;

  std::string words(const Wording& wording) const;
  std::string english() const;

 private:
  template <std::size_t Arity>
  friend struct ErrorRow;
  friend Phrase english_only(std::string text);

  explicit Phrase(std::string text);
  Phrase(const char* key, std::initializer_list<Argument> arguments);

  // With no key it is `text_`, in every language.
  std::string_view key_;
  std::string text_;
  std::vector<Phrase> arguments_;
};

// For what no player reads: it is for the command line, a bot or a programmer, and needs no row.
Phrase english_only(std::string text);

template <std::size_t Arity>
struct ErrorRow {
  const char* key;

  template <class... Arguments>
  Phrase operator()(const Arguments&... arguments) const {
    static_assert(sizeof...(Arguments) == Arity, "the row takes another number of arguments");
    return Phrase(key, {Phrase::Argument(arguments)...});
  }
};

}  // namespace quarters
