#include "ui/editing/workbench.hpp"

#include <cctype>
#include <utility>

#include "core/error_rows.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "runner/link.hpp"
#include "runner/store_names.hpp"

namespace quarters::ui {
namespace {

// A letter is not punctuation, a symbol, a space, or a mark that is invisible or turns the text round.
bool suits_a_file_name(char32_t point) {
  if (point < 0x80) return std::isalnum(static_cast<int>(point)) != 0;
  constexpr std::array<std::pair<char32_t, char32_t>, 8> unsuited{{{0x80, 0xbf},
                                                                   {0x61c, 0x61c},
                                                                   {0x2000, 0x2e7f},
                                                                   {0x3000, 0x3004},
                                                                   {0x3008, 0x3020},
                                                                   {0xd800, 0xf8ff},
                                                                   {0xfe00, 0xff65},
                                                                   {0xffe0, 0x1ffff}}};
  return point < 0x40000 && std::none_of(unsuited.begin(), unsuited.end(), [point](const auto& range) {
           return point >= range.first && point <= range.second;
         });
}

}  // namespace

std::string fingerprint(std::string_view text) { return hash_text(hash_bytes(text)); }

std::string file_stem(const std::string& title) {
  std::u32string stem;
  for (const char32_t typed : code_points(title).substr(0, 40)) {
    const char32_t point = half_width(typed);
    if (suits_a_file_name(point)) {
      stem += point >= U'A' && point <= U'Z' ? point - U'A' + U'a' : point;
    } else if (!stem.empty() && stem.back() != U'-') {
      stem += U'-';
    }
  }
  if (stem.ends_with(U'-')) stem.pop_back();
  return stem.empty() ? "untitled" : utf8_of(stem);
}

Workbench::Workbench(const host::Host& host, const Texts& texts, const Starter& game, Document& document,
                     std::function<void(std::string)> notify, std::function<std::int64_t()> now)
    : host_(host),
      texts_(texts),
      game_(game),
      document_(document),
      notify_(std::move(notify)),
      now_(std::move(now)) {}

std::string Workbench::folder() const { return format("levels/{}/", game_.info.name); }

std::string Workbench::free_shelf_name(const std::string& title) const {
  return free_name(host_.storage, format("{}{}.json", folder(), file_stem(title)));
}

void Workbench::attempt(const std::function<void()>& work) try { work(); } catch (const InputError& error) {
  notify_(texts_(error.phrase()));
}

void Workbench::expect_stored(bool is_stored) {
  if (!is_stored) throw InputError(errors::notice_not_stored());
}

void Workbench::begin(const host::File* file) {
  document_.on_change = [this] { keep_draft(); };
  const bool restored = restore_draft();
  shelve_other_drafts();
  if (!restored) open_blank();
  if (file && !(restored && upper_case(file->bytes) == upper_case(game_.info.name))) return open(*file);
  if (restored) notify_(texts_("editor.restored"));
}

void Workbench::replace(std::string_view text, std::string_view source, Home home) {
  // Read once before anything is shelved, so that a bad file changes nothing at all.
  document_.title_in(text, source);
  if (!is_saved_) {
    expect_stored(host_.storage.write(free_shelf_name(document_.title()), document_.text()));
    host_.storage.make_lasting();
    notify_(texts_("editor.shelved"));
  }
  document_.load(text, source);
  home_ = std::move(home);
  home_.hash = fingerprint(document_.text());
  has_saved_ = false;
  keep_draft();
}

void Workbench::open(const host::File& file) {
  // Another screen has listed the shelf.
  if (file.path.empty() && file.name.starts_with(folder()) && host_.storage.read(file.name) == file.bytes)
    return open_shelved(file.name);
  attempt([&] {
    if (const std::optional<std::string> text = document_.imported(file))
      return replace(*text, file.name, {});
    const Opened opened = open_run(std::span(&game_, 1), file.bytes, file.name);
    const std::optional<std::string> written =
        opened.is_replay ? std::nullopt
                         : document_.as_written(json_of(std::span(&game_, 1), file.bytes, file.name));
    const std::string text = written ? *written : opened.run->setup_text();
    // When the same file is opened again, as after a crash, the unsaved work on it is the newer.
    if (!is_saved_ && !file.path.empty() && file.path == home_.path && fingerprint(text) == home_.hash) {
      home_.stored_hash = fingerprint(file.bytes);
      keep_draft();
      return notify_(texts_("editor.restored"));
    }
    // Saving must never put a setup in the place of a replay or a link.
    const bool can_write_back = !file.path.empty() && !opened.is_replay && !is_link(file.bytes);
    replace(text, file.name,
            can_write_back ? Home{.path = file.path, .stored_hash = fingerprint(file.bytes)} : Home{});
  });
}

void Workbench::open_shelved(const std::string& name) {
  const std::string text = host_.storage.read(name).value_or("");
  attempt([&] {
    replace(with_first_version(text), name, {.shelf_name = name, .stored_hash = fingerprint(text)});
  });
}

void Workbench::open_blank() {
  attempt([&] { replace(document_.blank_text(), "blank", {}); });
}

std::string Workbench::playable_text() const {
  std::string text = document_.page_text();
  const std::string title = document_.title();
  open_run(std::span(&game_, 1), text, title.empty() ? texts_("editor.untitled") : title);
  return text;
}

bool Workbench::is_as_we_left_it(const std::string& stored) const {
  const std::string hash = fingerprint(stored);
  return hash == home_.stored_hash || hash == home_.hash;
}

bool Workbench::is_file_changed() const {
  const std::optional<std::string> now = home_.path.empty() ? std::nullopt : host_.desk.read_back(home_.path);
  return now && !is_as_we_left_it(*now);
}

void Workbench::settle_in(Home home, const std::string& text) {
  home_ = std::move(home);
  home_.hash = home_.stored_hash = fingerprint(text);
  has_saved_ = true;
  keep_draft();
  host_.storage.make_lasting();
}

void Workbench::save() {
  attempt([&] { home_.path.empty() ? save_to_shelf() : save_to_file(); });
}

void Workbench::save_to_file() {
  const std::string text = playable_text();
  const std::string old = host_.desk.read_back(home_.path).value_or(text);
  const std::string origin = format("{}{}.json", folder(), file_name());
  if (old != text && !is_as_we_left_it(old)) {
    if (!bin().keep(origin, old)) throw InputError(errors::editor_not_binned());
  } else if (old != text && !has_saved_) {
    bin().keep(origin, old);
  }
  host_.desk.write_back(home_.path, text);
  settle_in(home_, text);
  notify_(texts_("editor.saved_to", home_.path));
}

void Workbench::save_to_shelf() {
  const std::string text = document_.text();
  const std::optional<std::string> old =
      home_.shelf_name.empty() ? std::nullopt : host_.storage.read(home_.shelf_name);
  const bool is_theirs = old && *old != text && !is_as_we_left_it(*old);
  const bool replaces = old && !is_theirs && document_.title_in(*old, home_.shelf_name) == document_.title();
  const std::string name = replaces ? home_.shelf_name : free_shelf_name(document_.title());
  expect_stored(host_.storage.write(name, text));
  // Afterwards, so that a store that is nearly full has room for the new one.
  if (replaces && *old != text && !has_saved_) bin().keep(name, *old);
  settle_in({.shelf_name = name}, text);
  notify_(texts_(is_theirs          ? "editor.saved_beside_theirs"
                 : old && !replaces ? "editor.saved_beside_old"
                                    : "editor.saved_to",
                 texts_(format("{}.editor.shelf", game_.info.name))));
}

void Workbench::save_as(const std::string& title) {
  attempt([&] {
    if (title != document_.title()) document_.rename(title);
    const std::string name = free_shelf_name(document_.title());
    const std::string text = document_.text();
    expect_stored(host_.storage.write(name, text));
    settle_in({.shelf_name = name}, text);
    notify_(texts_("editor.saved_to", texts_(format("{}.editor.shelf", game_.info.name))));
  });
}

std::string Workbench::file_name() const { return file_stem(document_.title()); }

std::vector<Workbench::Shelved> Workbench::shelf() const {
  std::vector<Shelved> shelved;
  for (const std::string& name : host_.storage.list(folder())) {
    shelved.push_back({name});
    try {
      shelved.back().title = document_.title_in(host_.storage.read(name).value_or(""), name);
    } catch (const InputError&) {
      // A bad file is listed all the same, and opening it says what is wrong.
      shelved.back().title = name.substr(folder().size());
    }
  }
  return shelved;
}

void Workbench::remove_shelved(const std::string& name) {
  const bool is_open = name == home_.shelf_name;
  const bool has_room = (!is_open || is_saved_ || bin().keep(name, document_.text(), Bin::Cause::deleted)) &&
                        bin().discard(name);
  notify_(texts_(has_room ? "editor.binned" : "editor.not_binned"));
  if (!has_room || !is_open) return;
  is_saved_ = true;
  open_blank();
}

}  // namespace quarters::ui
