#include "platform/keeper/keeper.hpp"

#include <csignal>
#include <cstdlib>

#include "boards/protocol/target.hpp"
#include "core/timing.hpp"
#include "platform/keeper/allowance.hpp"
#include "platform/keeper/checker.hpp"
#include "platform/keeper/crew.hpp"
#include "platform/keeper/routes.hpp"

namespace quarters::keeper {
namespace {

constexpr std::size_t clerks = 3;
constexpr std::size_t most_waiting_for_a_clerk = 1024;
constexpr std::size_t most_waiting_for_a_check = 128;
constexpr int niceness_of_checks = 10;
constexpr double longest_wait = 60;

// Clerks answer at once from the database. Uploads wait for a checker, so that a flood of them holds up no
// one who only looks.
class Keeper final : public network::Api {
 public:
  explicit Keeper(Options options) : options_(std::move(options)) {
    const std::size_t checkers = std::clamp(std::thread::hardware_concurrency() / 2, 2U, 4U);
    stores_.resize(clerks + checkers);
    clerks_ = std::make_unique<Crew>(Crew::Options{clerks, most_waiting_for_a_clerk});
    checkers_ = std::make_unique<Crew>(
        Crew::Options{checkers, most_waiting_for_a_check, niceness_of_checks,
                      [this](const std::string& visitor) { return allowance_.seconds_left(visitor); }});
  }

  std::unique_ptr<network::Pass> admit(const network::ApiCall& call, std::size_t bytes) override try {
    ++requests_;
    const bool is_upload = kind_sent_by(call).has_value();
    if (bytes > (is_upload ? boards::upload_bytes : 1024))
      throw boards::RefusalError(boards::Refusal::too_large);
    sender_of(call, is_upload);
    return allowance_.admit(call.visitor, call.method != "GET", bytes);
  } catch (const boards::RefusalError&) {
    ++refusals_;
    throw;
  }

  void take(network::ApiCall given, const Reply& reply) override {
    const auto call = std::make_shared<const network::ApiCall>(std::move(given));
    if (call->method == "GET" && boards::Target(call->target).is("api"))
      return reply(network::json_answer("{}"));
    const std::optional<boards::Thing::Kind> kind = kind_sent_by(*call);
    const auto work = [this, call, kind, reply](std::size_t thread, double waited) {
      reply(answer_of([&] {
        if (waited > longest_wait) throw boards::RefusalError(boards::Refusal::busy);
        if (kind) return check_and_keep(*call, *kind, clerks + thread);
        return with_store(thread, [&](database::Store& store) { return look_after(*call, store); });
      }));
    };
    if (!(kind ? checkers_ : clerks_)->add({call->visitor, work}))
      reply(refuse(boards::RefusalError(boards::Refusal::busy)));
  }

  std::vector<network::Metric> metrics() override {
    return {
        {"api_requests_total", "Requests for links, boards and the gallery.", static_cast<double>(requests_)},
        {"api_refusals_total", "Those that were refused.", static_cast<double>(refusals_)},
        {"checks_waiting", "Uploads that wait to be checked.", static_cast<double>(checkers_->waiting())},
        {"check_seconds_total", "The processor time that checks have taken.", check_seconds_},
        {"database_failures_total", "Requests that the database has failed.", static_cast<double>(failures_)},
        {"kept_bytes", "What counts against the quota, as of the last upload.",
         static_cast<double>(kept_bytes_)}};
  }

  void stop() override {
    is_stopping_ = true;
    checkers_.reset();
    clerks_.reset();
  }

 private:
  network::Answer refuse(const boards::RefusalError& refused) {
    ++refusals_;
    return network::refusal_answer(refused);
  }

  network::Answer answer_of(const std::function<std::string()>& work) try {
    return network::json_answer(work());
  } catch (const boards::RefusalError& refused) {
    return refuse(refused);
  } catch (const std::exception& error) {
    ++failures_;
    // A flood of requests must not flood the log.
    if (const double now = seconds_now(); now > quiet_until_) {
      quiet_until_ = now + 10;
      options_.complain(error.what());
    }
    const auto* failure = dynamic_cast<const database::Failure*>(&error);
    return refuse(boards::RefusalError(failure && failure->is_disk_full() ? boards::Refusal::server_full
                                                                          : boards::Refusal::unavailable));
  }

  // A connection may have broken since it was last used, and doing anything twice is harmless.
  std::string with_store(std::size_t thread, const std::function<std::string(database::Store&)>& work) {
    std::unique_ptr<database::Store>& store = stores_[thread];
    for (bool is_old = store != nullptr;; is_old = false) {
      if (!store) store = std::make_unique<database::Store>(options_.location, options_.most_bytes);
      try {
        return work(*store);
      } catch (const database::Failure&) {
        // SQLite's never breaks, and could not be opened again on a full disk.
        if (options_.location.url.empty()) throw;
        store.reset();
        if (!is_old) throw;
      }
    }
  }

  boards::Verdict check(const network::ApiCall& call, boards::Thing::Kind kind, const std::string& setup) {
    if (allowance_.seconds_left(call.visitor) <= 0) throw boards::RefusalError(boards::Refusal::too_fast);
    Checked checked = check_apart({kind, call.body, setup}, options_.check_seconds, is_stopping_);
    allowance_.spend_seconds(call.visitor, checked.seconds);
    check_seconds_ += checked.seconds;
    if (checked.verdict.refusal) throw boards::RefusalError(*checked.verdict.refusal, checked.verdict.detail);
    return std::move(checked.verdict);
  }

  std::string check_and_keep(const network::ApiCall& call, boards::Thing::Kind kind, std::size_t thread) {
    with_store(thread, [&](database::Store& store) {
      store.check_is_not_blocked(sender_of(call, true));
      return "";
    });
    boards::Verdict verdict = check(call, kind, "");
    if (verdict.is_of_gallery) {
      verdict =
          check(call, kind,
                with_store(thread, [&](database::Store& store) { return store.setup_of(verdict.board); }));
    }
    return with_store(thread, [&](database::Store& store) {
      std::string answer = keep(call, kind, verdict, store);
      kept_bytes_ = store.bytes();
      return answer;
    });
  }

  Options options_;
  Allowance allowance_;
  std::atomic<bool> is_stopping_ = false;
  std::atomic<std::int64_t> requests_ = 0;
  std::atomic<std::int64_t> refusals_ = 0;
  std::atomic<std::int64_t> failures_ = 0;
  std::atomic<std::int64_t> kept_bytes_ = 0;
  std::atomic<double> check_seconds_ = 0;
  std::atomic<double> quiet_until_ = 0;
  // One for each thread.
  std::vector<std::unique_ptr<database::Store>> stores_;
  std::unique_ptr<Crew> clerks_;
  std::unique_ptr<Crew> checkers_;
};

}  // namespace

std::unique_ptr<network::Api> start_keeper(Options options) {
  return std::make_unique<Keeper>(std::move(options));
}

void prepare_process() {
  // A file that may grow no further is then a failed write, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  // The referee's status is needed, even if whoever started the server ignores its children.
  std::signal(SIGCHLD, SIG_DFL);
  // By itself libpq waits for ever.
  setenv("PGCONNECT_TIMEOUT", "5", 0);
}

}  // namespace quarters::keeper
