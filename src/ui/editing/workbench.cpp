#include "ui/editing/workbench.hpp"

#include <cctype>
#include <utility>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "runner/link.hpp"
#include "runner/stored.hpp"

namespace quarters::ui {
namespace {

std::string fingerprint(std::string_view text) { return hash_text(hash_bytes(text)); }

}  // namespace

std::string file_stem(const std::string& title) {
  std::string stem;
  for (const char letter : title.substr(0, 40)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < 128 && std::isalnum(byte) != 0) {
      stem += static_cast<char>(std::tolower(byte));
    } else if (!stem.empty() && stem.back() != '-') {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem.empty() ? "untitled" : stem;
}

Workbench::Workbench(const host::Host& host, const Texts& texts, const Starter& game, Document& document,
                     std::function<void(std::string)> notify)
    : host_(host), texts_(texts), game_(game), document_(document), notify_(std::move(notify)) {}

std::string Workbench::folder() const { return format("levels/{}/", game_.info.name); }
std::string Workbench::draft_name() const { return format("drafts/{}.json", game_.info.name); }

void Workbench::attempt(const std::function<void()>& work) try { work(); } catch (const InputError& error) {
  notify_(error.what());
}

void Workbench::begin(const host::File* file) {
  document_.on_change = [this] { keep_draft(); };
  const bool restored = restore_draft();
  if (!restored) open_blank();
  if (file && !(restored && upper_case(file->bytes) == upper_case(game_.info.name))) return open(*file);
  if (restored) notify_(texts_("editor.restored"));
}

Members Workbench::draft_record(Home& home, std::string& text) {
  return [&home, &text](Fields& fields) {
    int version = 1;
    describe_version(fields, "version", version, 1);
    fields.sparse("shelf_name", home.shelf_name);
    fields.sparse("shelf_hash", home.shelf_hash);
    fields.sparse("path", home.path);
    fields.required("saved_hash", home.hash);
    fields.required("text", text);
  };
}

bool Workbench::restore_draft() {
  Home home;
  std::string text;
  draft_revision_ = host_.storage.revision(draft_name());
  // Loading inside the read has a draft that cannot be opened set aside like any damaged record.
  const bool restored = load_stored(host_.storage, draft_name(), [&](Fields& fields) {
    draft_record(home, text)(fields);
    document_.load(text, "text");
  });
  if (restored) home_ = home;
  is_saved_ = !restored;
  return restored;
}

bool Workbench::shelve_foreign_draft() {
  Home home;
  std::string text;
  if (host_.storage.revision(draft_name()) == draft_revision_ ||
      !load_stored(host_.storage, draft_name(), draft_record(home, text))) {
    return true;
  }
  return host_.storage.write(free_shelf_name("draft"), text);
}

void Workbench::keep_draft() {
  std::string text = document_.text();
  is_saved_ = fingerprint(text) == home_.hash;
  bool is_kept = shelve_foreign_draft();
  if (is_kept) {
    if (is_saved_) {
      host_.storage.remove(draft_name());
    } else {
      is_kept = save_stored(host_.storage, draft_name(), draft_record(home_, text));
    }
    // Even if the write failed, what is there now is ours or is on the shelf, and must not be shelved again.
    draft_revision_ = host_.storage.revision(draft_name());
  }
  if (!is_kept && !std::exchange(has_warned_, true)) notify_(texts_("notice.not_stored"));
}

void Workbench::replace(std::string_view text, std::string_view source, Home home) {
  // Read once before anything is shelved, so that a bad file changes nothing at all.
  document_.title_in(text, source);
  if (!is_saved_) {
    shelve(free_shelf_name(document_.title()), document_.text());
    notify_(texts_("editor.shelved"));
  }
  document_.load(text, source);
  home_ = std::move(home);
  home_.hash = fingerprint(document_.text());
  keep_draft();
}

void Workbench::open(const host::File& file) {
  attempt([&] {
    const std::string setup = document_.setup_in(file);
    const Opened opened = open_run(std::span(&game_, 1), setup, file.name);
    const std::string text = opened.run->setup_text();
    // The same file again, as after a crash: the unsaved work on it is the newer.
    if (!is_saved_ && !file.path.empty() && file.path == home_.path && fingerprint(text) == home_.hash) {
      return notify_(texts_("editor.restored"));
    }
    // Saving must never put a setup in the place of a replay, a link or an imported file.
    const bool can_write_back = !opened.is_replay && !is_link(file.bytes) && setup == file.bytes;
    replace(text, file.name, {.path = can_write_back ? file.path : ""});
  });
}

void Workbench::open_shelved(const std::string& name) {
  const std::string text = host_.storage.read(name).value_or("");
  attempt([&] { replace(text, name, {.shelf_name = name, .shelf_hash = fingerprint(text)}); });
}

void Workbench::open_blank() {
  attempt([&] { replace(document_.blank_text(), "blank", {}); });
}

std::string Workbench::playable_text() const {
  std::string text = document_.text();
  const std::string title = document_.title();
  open_run(std::span(&game_, 1), text, title.empty() ? texts_("editor.untitled") : title);
  return text;
}

void Workbench::shelve(const std::string& name, const std::string& text) {
  if (!host_.storage.write(name, text)) throw InputError(texts_("notice.not_stored"));
}

std::string Workbench::free_shelf_name(const std::string& title) const {
  std::string name = format("{}{}.json", folder(), file_stem(title));
  for (int copy = 2; host_.storage.revision(name) != 0; ++copy)
    name = format("{}{}-{}.json", folder(), file_stem(title), copy);
  return name;
}

bool Workbench::is_ours_on_the_shelf() const {
  if (home_.shelf_name.empty()) return false;
  const std::optional<std::string> stored = host_.storage.read(home_.shelf_name);
  return !stored || fingerprint(*stored) == home_.shelf_hash;
}

void Workbench::save() {
  attempt([&] {
    const std::string text = home_.path.empty() ? document_.text() : playable_text();
    if (home_.path.empty()) {
      const std::string name = is_ours_on_the_shelf() ? home_.shelf_name : free_shelf_name(document_.title());
      shelve(name, text);
      home_.shelf_name = name;
      home_.shelf_hash = fingerprint(text);
    } else {
      host_.desk.write_back(home_.path, text);
    }
    home_.hash = fingerprint(text);
    keep_draft();
    notify_(texts_("editor.saved_to",
                   home_.path.empty() ? texts_(format("{}.editor.shelf", game_.info.name)) : home_.path));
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
      // It is listed all the same, and opening it says what is wrong.
      shelved.back().title = name.substr(folder().size());
    }
  }
  return shelved;
}

void Workbench::remove_shelved(const std::string& name) {
  host_.storage.remove(name);
  if (name != home_.shelf_name) return;
  home_ = {};
  keep_draft();
}

}  // namespace quarters::ui
