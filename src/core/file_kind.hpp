#pragma once

#include <string_view>

#include "core/fields.hpp"
#include "core/phrase.hpp"

// Tells what a file is that someone has brought, so that a refusal can say so.
namespace quarters {

enum class FileKind {
  // It is meant as a JSON object, though it may be broken.
  json,
  empty,
  picture,
  archive,
  pdf,
  web_page,
  document,
  wide_text,
  fumen,
  map,
  words,
  unknown,
  // The kinds of JSON.
  setup,
  replay,
  backup,
  theme,
  other_json,
};

// By how it begins. Of the kinds of JSON it tells only a list, which is none of ours.
FileKind kind_of_file(std::string_view bytes);
// By the keys of the object that is being read.
FileKind kind_of_json(const Fields& fields);

// "it is a picture"
Phrase what_it_is(FileKind kind);

}  // namespace quarters
