#include "fuzz/api_readers.hpp"

#include <stdexcept>

#include "boards/protocol/short_link.hpp"
#include "boards/protocol/target.hpp"
#include "boards/referee/referee.hpp"
#include "core/format.hpp"

namespace quarters::test {

void read_api_request(std::string_view bytes) {
  const std::string_view line = bytes.substr(0, bytes.find('\n'));
  const std::string_view body = bytes.substr(line.size());
  boards::ShortLink::in(line);
  const boards::Target target(line);
  target.number("count", 0, 100);
  // A long run is no fault, but a server limits its time and the fuzzer cannot.
  int digits = 0;
  for (const char letter : body) {
    digits = letter >= '0' && letter <= '9' ? digits + 1 : 0;
    if (digits > 4) return;
  }

  using Kind = boards::Thing::Kind;
  const Kind kind = target.is("api/entries")   ? Kind::entry
                    : target.is("api/gallery") ? Kind::item
                                               : Kind::link;
  const boards::Verdict verdict =
      boards::judge({kind, body}, [](std::string_view, const std::string&) { return ""; });
  // The server must be able to read whatever the referee says.
  try {
    from_json<boards::Verdict>(to_json(verdict), "verdict");
  } catch (const InputError& error) {
    throw std::logic_error(error.what());
  }
  if (verdict.refusal) throw boards::RefusalError(*verdict.refusal, verdict.detail);
}

std::vector<std::string> api_request_samples() {
  const std::string puzzle =
      R"({"game":"blocks","mode":"puzzle","queue":"O","board":["####..####","####..####"]})";
  const std::string answer =
      format(R"({{"replay":1,"setup":{},"commands":[[0,{{"do":"drop"}}]],"ticks":99}})", puzzle);
  const std::string flight =
      R"({"replay":1,"setup":{"game":"flap"},"commands":[[0,{"do":"flap"}]],"ticks":99})";
  return {"/api/entries\n" + to_json(boards::Submission{"Ada", flight}),
          "/api/links?count=1&words=a+%41\n" + to_json(boards::Share{puzzle}),
          "/api/gallery\n" + to_json(boards::Publication{"Ada", "Square", puzzle, answer})};
}

void read_api_answer(std::string_view bytes) {
  if (bytes.empty()) return;
  const std::string_view body = bytes.substr(1);
  switch (bytes.front()) {
    case 'b': boards::answer_in<boards::BoardPage>(200, body); break;
    case 'g': boards::answer_in<boards::GalleryPage>(200, body); break;
    case 'p': boards::answer_in<boards::Placing>(200, body); break;
    case 'o': boards::answer_in<boards::Belongings>(200, body); break;
    default: boards::answer_in<boards::Done>(409, body);
  }
}

std::vector<std::string> api_answer_samples() {
  // The first has keys that only a later server would send.
  return {
      R"(b{"entries":[{"rank":1,"name":"A","score":2,"link":"","id":"","when":0,"flag":1}],"total":1,"more":[]})",
      "r" + refusal_json(boards::RefusalError(boards::Refusal::unreadable, "line 1")),
      "g" + to_json(boards::GalleryPage{{{.title = "A", .name = "B"}}}), "p" + to_json(boards::Placing{}),
      "o" + to_json(boards::Belongings{{"A"}, {{.game = "flap"}}})};
}

}  // namespace quarters::test
