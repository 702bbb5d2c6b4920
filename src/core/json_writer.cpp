#include "core/format.hpp"
#include "core/json.hpp"

namespace quarters {
namespace {

// Writes as it goes: a long replay or a view of thousands of units never becomes a tree.
class Writer final : public Fields {
 public:
  explicit Writer(JsonLayout layout) : rows_(layout == JsonLayout::rows) {}

  std::string take() { return std::move(out_); }

  bool enter(std::string_view key, Need /*need*/) override {
    separate();
    out_.append("\"").append(key).append(rows_ ? "\": " : "\":");
    return true;
  }

  void enter_item(std::size_t /*index*/) override { separate(); }
  void leave() override {}
  void begin_object() override { open('{'); }
  void end_object() override { close('}'); }

  std::size_t begin_list(std::size_t size, Limits /*limits*/) override {
    open('[');
    return size;
  }

  void end_list() override { close(']'); }

  bool null(bool is_null) override {
    if (is_null) out_ += "null";
    return is_null;
  }

  void boolean(bool& field) override { out_ += field ? "true" : "false"; }
  void integer(std::int64_t& field, Limits /*limits*/) override { out_ += std::to_string(field); }
  // Adding zero turns -0 into 0.
  void number(double& field, Limits /*limits*/) override { out_ += format("{}", field + 0.0); }
  void text(std::string& field, Limits /*limits*/) override {
    // Snapshots and rows of tiles are long, and have nothing to escape.
    unsigned char is_odd = 0;
    for (const unsigned char letter : field)
      is_odd |= static_cast<unsigned char>(letter < ' ' || letter > '~' || letter == '"' || letter == '\\');
    if (is_odd != 0) {
      out_ += json_string(field);
    } else {
      out_.append("\"").append(field).push_back('"');
    }
  }

 private:
  bool just_opened() const { return out_.back() == '{' || out_.back() == '['; }
  bool breaks_lines() const { return rows_ && (open_ == "{" || open_ == "{["); }
  void new_line(std::size_t depth) { out_.append("\n").append(2 * depth, ' '); }

  void separate() {
    if (!just_opened()) out_ += rows_ && !breaks_lines() ? ", " : ",";
    if (breaks_lines()) new_line(open_.size());
  }

  void open(char bracket) {
    out_ += bracket;
    open_ += bracket;
  }

  void close(char bracket) {
    if (breaks_lines() && !just_opened()) new_line(open_.size() - 1);
    open_.pop_back();
    out_ += bracket;
    if (rows_ && open_.empty()) out_ += '\n';
  }

  bool rows_;
  std::string out_;
  // The brackets that are not yet closed.
  std::string open_;
};

}  // namespace

std::string write_json(const Members& members, JsonLayout layout) {
  Writer writer(layout);
  writer.object([&] { members(writer); });
  return writer.take();
}

}  // namespace quarters
