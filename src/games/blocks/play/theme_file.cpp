#include <cstdlib>

#include "core/content.hpp"
#include "core/error_rows.hpp"
#include "core/file_kind.hpp"
#include "core/setup_file.hpp"
#include "core/text.hpp"
#include "games/blocks/play/theme.hpp"
#include "games/blocks/sim/well.hpp"
#include "runner/stored.hpp"

namespace quarters::blocks {
namespace {

gfx::Color parse_color(Fields& fields, std::string_view key, const std::string& text) {
  if (text.size() != 7 || text[0] != '#' ||
      text.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos)
    fields.fail_at(key, errors::theme_colour(in_quotes(text)));
  return gfx::rgb(static_cast<std::uint32_t>(std::strtoul(text.c_str() + 1, nullptr, 16)));
}

void read_color(Fields& fields, std::string_view key, gfx::Color& color) {
  if (!fields.has(key)) return;
  std::string text;
  fields.required(key, text);
  color = parse_color(fields, key, text);
}

// Latin letters and signs, box drawing, blocks and shapes. No control character may reach a terminal.
bool is_one_column_wide(char32_t point) {
  return (point >= 0x20 && point < 0x7f) || (point >= 0xa1 && point <= 0xff && point != 0xad) ||
         (point >= 0x2500 && point <= 0x25fc);
}

void read_cell(Fields& fields, std::string_view key, CellLook& look) {
  if (!fields.has(key)) return;
  fields.object(key, [&] {
    read_color(fields, "color", look.color);
    fields.optional("pattern", look.pattern);
    fields.optional("text", look.text);
    const std::u32string points = code_points(look.text);
    if (points.size() != 2 || !std::all_of(points.begin(), points.end(), is_one_column_wide))
      fields.fail_at("text", errors::theme_letters(in_quotes(look.text)));
  });
}

void read_over(Theme& theme, Fields& fields) {
  int version = 1;
  describe_version(fields, "version", version, 1);
  fields.optional("style", theme.style);
  read_color(fields, "backdrop", theme.backdrop);
  read_color(fields, "well", theme.well);
  read_color(fields, "text", theme.text);
  read_color(fields, "dim_text", theme.dim_text);
  read_color(fields, "highlight", theme.highlight);
  read_color(fields, "danger", theme.danger);

  std::vector<std::string> frames;
  fields.optional("frames", frames, sized(1, 99));
  if (!frames.empty()) theme.frames.clear();
  for (const std::string& frame : frames) theme.frames.push_back(parse_color(fields, "frames", frame));

  for (std::size_t kind = 0; kind < kind_letters.size(); ++kind)
    read_cell(fields, kind_letters.substr(kind, 1), theme.pieces[kind]);
  read_cell(fields, "rubbish", theme.garbage);
  read_cell(fields, "empty", theme.empty);
  read_cell(fields, "ghost", theme.ghost);
}

}  // namespace

Names names_of(CellStyle /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"bevel", "flat", "outline"};
  return names;
}

Names names_of(Pattern /*tag*/) {
  static constexpr std::array<std::string_view, 9> names{"none",    "dot",     "ring",     "cross", "plus",
                                                         "stripes", "diamond", "triangle", "checks"};
  return names;
}

const CellLook& Theme::cell(char letter) const {
  const std::size_t kind = kind_letters.find(letter);
  return kind < pieces.size() ? pieces[kind] : letter == Well::empty ? empty : garbage;
}

Theme read_theme(std::string_view text, std::string_view source) {
  Theme theme{.file = std::string(text)};
  read_json(content("themes/dark.json"), "dark.json", [&](Fields& fields) { read_over(theme, fields); });
  FileKind kind = FileKind::theme;
  try {
    read_json(text, source, [&](Fields& fields) {
      kind = kind_of_json(fields);
      read_over(theme, fields);
    });
  } catch (const InputError& error) {
    // With a colour in it, it may be a theme whose keys are all misspelt.
    const bool may_be_one = kind == FileKind::other_json && text.find("\"#") != std::string_view::npos;
    if (kind == FileKind::theme || may_be_one || is_of_newer_version(error)) throw;
    throw InputError(errors::advice_wants_theme(what_it_is(kind))).inside(source);
  }
  return theme;
}

}  // namespace quarters::blocks
