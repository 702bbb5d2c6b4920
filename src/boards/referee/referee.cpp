#include "boards/referee/referee.hpp"

#include "boards/protocol/contest.hpp"
#include "boards/referee/built_in.hpp"
#include "boards/referee/rerun.hpp"
#include "catalogue/catalogue.hpp"
#include "core/format.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "core/timing.hpp"
#include "runner/link.hpp"
#include "runner/stored.hpp"

namespace quarters::boards {
namespace {

// Everyone who looks through the gallery opens its setups, to draw them.
constexpr double most_micros_to_open_an_item = 1e6;

template <class Body>
Body body_of(const Case& heard) try {
  return from_json<Body>(heard.body, "request");
} catch (const InputError& error) {
  throw RefusalError(Refusal::bad_request, error.what());
}

std::string link_within(std::size_t bytes, std::string_view json) {
  std::string link = link_to_file(json);
  if (link.size() > bytes) throw RefusalError(Refusal::too_large);
  return link;
}

template <class Value>
Value value_in(std::string_view json, std::string_view key) {
  Value value{};
  peek_at(json, [&](Fields& fields) { fields.optional(key, value); });
  return value;
}

Verdict judge_share(const Share& share) {
  const std::string json = with_newest_version(starters(), json_of(starters(), share.text, "text"));
  const std::unique_ptr<Run> run = open_run(starters(), json, "text").run;
  return {.text = link_within(upload_bytes, json),
          .game = std::string(run->info().name),
          .title = plain_line(value_in<std::string>(run->setup_text(), "name"), longest_title)};
}

std::string true_setup_of(const Run& sent, const Contest& contest, const Case& heard,
                          const DailySetup& daily_setup) {
  if (contest.kind == Contest::Kind::daily) {
    if (!is_open(contest.date, heard.now)) throw RefusalError(Refusal::day_closed);
    std::string setup = daily_setup(sent.info().name, contest.date);
    if (setup != sent.setup_text()) throw RefusalError(Refusal::changed_setup);
    return setup;
  }
  const StandingContest* standing = standing_contest(contest.board);
  // Where the seed is a part of the contest, it is a part of the board's name.
  const Seeding seeding{.forced = value_in<std::int64_t>(sent.setup_text(), "seed")};
  return open_run(starters(), standing ? standing->setup : heard.setup, "setup", seeding).run->setup_text();
}

Verdict judge_submission(const Submission& submission, const Case& heard, const DailySetup& daily_setup) {
  const std::string json = json_of(starters(), submission.replay, "replay");
  const std::unique_ptr<Run> sent = open_replay(starters(), json, "replay");
  const std::optional<Contest> contest = contest_of(*sent);
  if (!contest) throw RefusalError(Refusal::no_board);
  const bool is_programs = submission.program || sent->note(program_note) != 0;
  if (!is_programs && (!sent->unaided() || sent->note(slowed_note) > 0)) throw RefusalError(Refusal::aided);
  if (contest->kind == Contest::Kind::gallery && heard.setup.empty())
    return {.is_of_gallery = true, .board = contest->board};

  const std::string setup = true_setup_of(*sent, *contest, heard, daily_setup);
  const auto claimed = value_in<std::optional<std::string>>(json, "hash");
  const auto is_as_claimed = [&](const Rerun& again) {
    return !claimed || upper_case(*claimed) == upper_case(again.run->hash());
  };
  Rerun again = rerun(setup, json, sent->recorded_ticks(), Turn::before_computers);
  // A replay does not say which of a tick's commands the computers had seen.
  if (!is_as_claimed(again) && is_programs && sent->players() > 1)
    again = rerun(setup, json, sent->recorded_ticks(), Turn::after_computers);
  if (!is_as_claimed(again)) throw RefusalError(Refusal::not_as_recorded);
  if (!again.result.counts) throw RefusalError(Refusal::unfinished);

  if (is_programs) {
    again.run->set_aided();
    again.run->set_note(program_note, 1);
  }
  return {.is_of_gallery = contest->kind == Contest::Kind::gallery,
          .text = link_within(upload_bytes, again.run->replay(true)),
          .game = std::string(sent->info().name),
          .name = submission.name,
          .board = contest->board,
          .programs = is_programs,
          .score = again.result.score,
          .timed = again.run->info().timed,
          .fingerprints = std::move(again.fingerprints.kept),
          .sought = std::move(again.fingerprints.sought)};
}

bool wins(std::string_view replay, const Run& level) {
  if (replay.empty()) return false;
  const std::string json = json_of(starters(), replay, "replay");
  const std::unique_ptr<Run> sent = open_replay(starters(), json, "replay");
  return sent->info().name == level.info().name &&
         rerun(level.setup_text(), json, sent->recorded_ticks(), Turn::before_computers).result.status ==
             Status::won;
}

Verdict judge_publication(const Publication& publication) {
  std::unique_ptr<Run> run;
  const double micros = processor_micros([&] { run = open_run(starters(), publication.setup, "setup").run; });
  if (micros > most_micros_to_open_an_item) throw RefusalError(Refusal::too_costly);
  if (!suits_gallery(*run)) throw RefusalError(Refusal::not_for_gallery);
  const std::optional<Contest> contest = contest_of(*run);
  if (contest && contest->kind != Contest::Kind::gallery) throw RefusalError(Refusal::published);
  const std::string setup = run->setup_text();
  if (run->info().name == "outpost" && is_built_in_outpost(setup)) throw RefusalError(Refusal::published);
  std::string text = link_within(item_bytes, setup);
  if (needs_a_win(*run) && !wins(publication.replay, *run)) throw RefusalError(Refusal::not_won);
  return {.text = std::move(text),
          .game = std::string(run->info().name),
          .name = publication.name,
          .title = publication.title,
          .board = contest ? contest->board : "",
          .fingerprints = {contest ? contest->board : hash_text(hash_bytes(setup))}};
}

}  // namespace

void Verdict::describe(Fields& fields) {
  fields.sparse("refusal", refusal);
  fields.sparse("detail", detail);
  fields.sparse("is_of_gallery", is_of_gallery);
  fields.sparse("text", text);
  fields.sparse("game", game);
  fields.sparse("name", name);
  fields.sparse("title", title);
  fields.sparse("board", board);
  fields.sparse("programs", programs);
  fields.sparse("score", score);
  fields.sparse("timed", timed);
  fields.sparse("fingerprints", fingerprints);
  fields.sparse("sought", sought);
}

Verdict judge(const Case& heard, const DailySetup& daily_setup) try {
  if (heard.kind == Thing::Kind::link) return judge_share(body_of<Share>(heard));
  if (heard.kind == Thing::Kind::item) return judge_publication(body_of<Publication>(heard));
  return judge_submission(body_of<Submission>(heard), heard, daily_setup);
} catch (const RefusalError& refused) {
  return {.refusal = refused.why(), .detail = refused.detail()};
} catch (const InputError& error) {
  return {.refusal = Refusal::unreadable, .detail = error.what()};
}

}  // namespace quarters::boards
