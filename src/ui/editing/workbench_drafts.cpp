// How a workbench keeps unsaved work, beside other copies and other versions of the program.

#include <utility>

#include "core/error.hpp"
#include "runner/stored.hpp"
#include "ui/editing/workbench.hpp"

namespace quarters::ui {

void Workbench::Draft::describe(Fields& fields) {
  int version = 1;
  describe_version(fields, "version", version, 1);
  fields.sparse("shelf_name", home.shelf_name);
  fields.sparse("shelf_hash", home.stored_hash);
  fields.sparse("path", home.path);
  fields.required("saved_hash", home.hash);
  fields.sparse("page", page);
  fields.sparse("hidden", hidden);
  fields.required("text", text);
}

std::string Workbench::draft_name() const {
  return format("drafts/{}{}.json", game_.info.name, draft_number_ == 1 ? "" : format("-{}", draft_number_));
}

std::optional<Workbench::Draft> Workbench::read_draft(const std::function<void(const Draft&)>& check) {
  for (;; ++draft_number_) {
    Draft draft;
    bool is_newer = false;
    // Checking inside the read has a draft that cannot be opened set aside like any damaged record.
    const bool is_sound = load_stored(host_.storage, draft_name(), [&](Fields& fields) {
      try {
        draft.describe(fields);
        check(draft);
      } catch (const InputError& error) {
        is_newer = is_of_newer_version(error);
        throw;
      }
    });
    if (!is_newer) return is_sound ? std::optional(std::move(draft)) : std::nullopt;
  }
}

bool Workbench::restore_draft() {
  const std::optional<Draft> draft = read_draft([this](const Draft& found) {
    document_.load(found.text, "text");
    document_.start_on(found.page);
    if (!found.hidden.empty()) document_.take_hidden(found.hidden);
  });
  draft_revision_ = host_.storage.revision(draft_name());
  if (!draft) return false;
  home_ = draft->home;
  is_saved_ = fingerprint(draft->text) == home_.hash;
  return true;
}

bool Workbench::shelve_draft(const Draft& draft) {
  const std::string title = document_.title_in(draft.text, "text");
  return host_.storage.write(free_shelf_name(title.empty() ? "draft" : title), draft.text);
}

// The drafts that were made while a newer version's draft was in the way.
void Workbench::shelve_other_drafts() {
  for (const std::string& name : host_.storage.list("drafts/")) {
    if (name == draft_name() || !name.starts_with(format("drafts/{}-", game_.info.name))) continue;
    bool is_shelved = false;
    load_stored(host_.storage, name, [&](Fields& fields) {
      Draft draft;
      draft.describe(fields);
      is_shelved = shelve_draft(draft);
    });
    if (is_shelved) host_.storage.remove(name);
  }
}

void Workbench::keep_draft() {
  Draft ours{home_, document_.text(), document_.page(), document_.hidden()};
  is_saved_ = fingerprint(ours.text) == home_.hash;
  bool is_kept = true;
  if (host_.storage.revision(draft_name()) != draft_revision_) {
    const std::optional<Draft> theirs =
        read_draft([this](const Draft& found) { document_.title_in(found.text, "text"); });
    is_kept = !theirs || theirs->text == ours.text || shelve_draft(*theirs);
  }
  if (is_kept) {
    // Pages that were pasted are worked through over several visits, even with no change.
    if (is_saved_ && !(home_.is_nowhere() && document_.pages() > 1)) {
      host_.storage.remove(draft_name());
    } else {
      is_kept = host_.storage.write(draft_name(), to_json(ours, JsonLayout::rows));
    }
    // Even if the write failed, what is there now is ours or is on the shelf, and must not be shelved again.
    draft_revision_ = host_.storage.revision(draft_name());
  }
  if (!is_kept && !std::exchange(has_warned_, true)) notify_(texts_("notice.not_stored"));
}

}  // namespace quarters::ui
