// How an answer is told from a refusal.

#include "boards/protocol/messages.hpp"
#include "core/error_rows.hpp"
#include "core/text.hpp"
#include "runner/stored.hpp"

namespace quarters::boards {
namespace {

// Reads through another reader, but takes no offence at unknown keys.
class LenientReader final : public Fields {
 public:
  explicit LenientReader(Fields& reader) : reader_(reader) {}

  bool reading() const override { return true; }
  bool enter(std::string_view key, Need need) override {
    if (need == Need::required && !reader_.has(key)) fail(errors::json_missing(key));
    return reader_.enter(key, need);
  }
  void enter_item(std::size_t index) override { reader_.enter_item(index); }
  void leave() override { reader_.leave(); }
  void begin_object() override { reader_.begin_object(); }
  void end_object() override {}
  std::size_t begin_list(std::size_t size, Limits limits) override {
    return reader_.begin_list(size, limits);
  }
  void end_list() override { reader_.end_list(); }
  bool null(bool is_null) override { return reader_.null(is_null); }
  void boolean(bool& field) override { reader_.boolean(field); }
  void integer(std::int64_t& field, Limits limits) override { reader_.integer(field, limits); }
  void number(double& field, Limits limits) override { reader_.number(field, limits); }
  void text(std::string& field, Limits limits) override { reader_.text(field, limits); }
  void choice(std::size_t& index, Names names) override { reader_.choice(index, names); }

 private:
  Fields& reader_;
};

[[noreturn]] void throw_refusal(unsigned status, std::string_view body) {
  constexpr std::size_t longest_message = 400;
  std::string error;
  std::string message;
  std::string detail;
  peek_at(body, [&](Fields& fields) {
    fields.optional("error", error);
    fields.optional("message", message);
    fields.optional("detail", detail);
  });
  if (const auto known = find_name(names_of(Refusal{}), error))
    throw RefusalError(static_cast<Refusal>(*known), plain_line(detail, longest_message));
  if (!error.empty() && !message.empty())
    throw InputError(english_only(plain_line(message, longest_message)));
  // A proxy says these in its own way.
  if (status == 413) throw RefusalError(Refusal::too_large);
  if (status == 429) throw RefusalError(Refusal::too_fast);
  if (status >= 502 && status <= 504) throw RefusalError(Refusal::busy);
  throw InputError(errors::server_strange(status));
}

}  // namespace

std::string refusal_json(const RefusalError& refused) {
  return write_json([&](Fields& fields) {
    fields.show("error", refused.why());
    fields.show("message", std::string(refused.what()));
    fields.sparse("detail", for_writing(refused.detail()));
  });
}

void read_answer(unsigned status, std::string_view body, const Members& members) {
  if (status != 200) throw_refusal(status, body);
  const bool is_read = peek_at(body, [&](Fields& fields) {
    LenientReader reader(fields);
    members(reader);
  });
  if (!is_read) throw InputError(errors::server_strange(status));
}

}  // namespace quarters::boards
