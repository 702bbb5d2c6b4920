#include "core/file_kind.hpp"

#include <initializer_list>

#include "core/error_rows.hpp"
#include "core/text.hpp"

namespace quarters {
namespace {

using namespace std::string_view_literals;

struct Signature {
  FileKind kind;
  std::string_view bytes;
  std::size_t at = 0;
};

constexpr auto signatures = std::to_array<Signature>({
    {FileKind::picture, "\x89PNG"},
    {FileKind::picture, "\xFF\xD8\xFF"},
    {FileKind::picture, "GIF87a"},
    {FileKind::picture, "GIF89a"},
    {FileKind::picture, "WEBPVP8", 8},
    {FileKind::picture, "ftypheic", 4},
    {FileKind::picture, "ftypavif", 4},
    {FileKind::picture, "II*\0"sv},
    {FileKind::picture, "MM\0*"sv},
    {FileKind::document, "[Content_Types].xml", 30},
    {FileKind::document, "mimetypeapplication/vnd.oasis", 30},
    {FileKind::document, "\xD0\xCF\x11\xE0"},
    {FileKind::document, "{\\rtf"},
    {FileKind::archive, "PK\3\4"},
    {FileKind::archive, "PK\5\6"},
    {FileKind::archive, "\x1F\x8B"},
    {FileKind::archive, "7z\xBC\xAF"},
    {FileKind::archive, "Rar!\x1A"},
    {FileKind::archive, "\xFD\x37zXZ"},
    {FileKind::archive, "ustar\0"sv, 257},
    {FileKind::pdf, "%PDF-"},
    {FileKind::wide_text, "\xFF\xFE"},
    {FileKind::wide_text, "\xFE\xFF"},
    {FileKind::wide_text, "{\0"sv},
});

bool has_part(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool is_binary(std::string_view start) {
  return std::any_of(start.begin(), start.end(),
                     [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < 0x1A); });
}

// A message may begin with a bracket too.
bool begins_a_list(std::string_view text) {
  const std::string_view rest = trimmed(text.substr(1));
  return text.starts_with('[') && text.ends_with(']') && rest.find_first_of("{[\"]-0123456789") == 0;
}

}  // namespace

FileKind kind_of_file(std::string_view bytes) {
  for (const Signature& signature : signatures) {
    if (bytes.size() > signature.at && bytes.substr(signature.at).starts_with(signature.bytes))
      return signature.kind;
  }
  const std::string_view text = trimmed(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  if (text.empty()) return FileKind::empty;
  const bool has_comment = text.starts_with("//") || text.starts_with("/*");
  if (text.starts_with('{') || (has_comment && has_part(text, "{"))) return FileKind::json;

  const std::string start = upper_case(text.substr(0, 1000));
  if (is_binary(start)) return text.starts_with("BM") ? FileKind::picture : FileKind::unknown;
  if (text.starts_with('<') &&
      (has_part(start, "HTML>") || has_part(start, "<HTML") || has_part(start, "<!DOCTYPE HTML")))
    return FileKind::web_page;
  if (text.starts_with('<') && has_part(start, "<SVG")) return FileKind::picture;
  if (begins_a_list(text)) return FileKind::other_json;
  // A setup with something before it, or without its first bracket.
  if (has_part(start, R"("GAME":)")) return FileKind::json;
  if (has_part(start, "115@") || has_part(start, "110@")) return FileKind::fumen;
  return start.starts_with("TYPE") && has_part(start, "OCTILE") ? FileKind::map : FileKind::words;
}

FileKind kind_of_json(const Fields& fields) {
  const auto has_any = [&](std::initializer_list<std::string_view> keys) {
    return std::any_of(keys.begin(), keys.end(), [&](std::string_view key) { return fields.has(key); });
  };
  if (has_any({"replay", "setup"})) return FileKind::replay;
  if (has_any({"game", "Game", "shapes", "terrain", "things", "board", "seed"})) return FileKind::setup;
  if (fields.has("backup")) return FileKind::backup;
  if (has_any({"style", "backdrop", "well", "text", "dim_text", "highlight", "danger", "frames", "I", "O",
               "T", "S", "Z", "J", "L", "rubbish", "empty", "ghost"})) {
    return FileKind::theme;
  }
  return FileKind::other_json;
}

Phrase what_it_is(FileKind kind) {
  switch (kind) {
    case FileKind::empty: return errors::file_empty();
    case FileKind::picture: return errors::kind_picture();
    case FileKind::archive: return errors::kind_archive();
    case FileKind::pdf: return errors::kind_pdf();
    case FileKind::web_page: return errors::kind_web_page();
    case FileKind::document: return errors::kind_document();
    case FileKind::wide_text: return errors::kind_wide_text();
    case FileKind::fumen: return errors::kind_fumen();
    case FileKind::map: return errors::kind_map();
    case FileKind::words: return errors::kind_words();
    case FileKind::unknown: return errors::kind_unknown();
    case FileKind::setup: return errors::kind_setup();
    case FileKind::replay: return errors::kind_replay();
    case FileKind::backup: return errors::kind_backup();
    case FileKind::theme: return errors::kind_theme();
    case FileKind::json:
    case FileKind::other_json: break;
  }
  return errors::kind_other_json();
}

}  // namespace quarters
