// quarters._core: the learning module as Python sees it. python/quarters/_core.pyi has its types.

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <cstring>

#include "catalogue/catalogue.hpp"
#include "core/content.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "learning/driven_game.hpp"
#include "learning/environments.hpp"

namespace quarters::python {
namespace {

namespace nb = nanobind;
using namespace learning;

template <class... Kind>
using InMemory = nb::ndarray<Kind..., nb::c_contig, nb::device::cpu>;

std::string_view text_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

// So that Ctrl-C stops long work.
void check_signals() {
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

void lock_and_check_signals() {
  const nb::gil_scoped_acquire lock;
  check_signals();
}

// Another thread may call while the interpreter's lock is let go, and so may a signal's handler.
template <class Inner>
class Guarded {
 public:
  explicit Guarded(std::unique_ptr<Inner> inner) : inner_(std::move(inner)) {}

  template <class Work>
  auto use(Work work) {
    if (is_in_use_) throw std::runtime_error("it is already in use, and takes one call at a time");
    is_in_use_ = true;
    const auto let_go = [](bool* flag) { *flag = false; };
    const std::unique_ptr<bool, decltype(let_go)> in_use(&is_in_use_);
    return work(*inner_);
  }
  // For what never changes.
  const Inner& fixed() const { return *inner_; }

 private:
  std::unique_ptr<Inner> inner_;
  bool is_in_use_ = false;
};

using PyGame = Guarded<DrivenGame>;
using PyEnvironments = Guarded<Environments>;

// A method that calls the function with what is guarded.
template <class Inner, class... Arguments>
auto guarded(auto function) {
  return [function](Guarded<Inner>& self, Arguments... arguments) {
    return self.use([&](Inner& inner) { return function(inner, arguments...); });
  };
}

std::vector<std::span<std::byte>> buffers_in(const std::vector<InMemory<>>& arrays) {
  std::vector<std::span<std::byte>> buffers;
  buffers.reserve(arrays.size());
  for (const InMemory<>& array : arrays)
    buffers.emplace_back(static_cast<std::byte*>(array.data()), array.nbytes());
  return buffers;
}

void choose(Environments& all, const InMemory<nb::ro>& actions) {
  if (actions.dtype() == nb::dtype<std::int64_t>())
    return all.choose(std::span(static_cast<const std::int64_t*>(actions.data()), actions.size()));
  if (actions.dtype() != nb::dtype<double>()) throw nb::value_error("action: expected int64 or float64");
  all.choose(std::span(static_cast<const double*>(actions.data()), actions.size()));
}

void bind_game(nb::module_& module) {
  nb::class_<PyGame>(module, "Game")
      .def(
          "__init__",
          [](PyGame* self, const nb::bytes& text, std::string_view source, std::optional<std::int64_t> seed,
             std::optional<int> player, bool placements, bool is_own_replay) {
            const DrivenGame::Choices choices{seed, player, placements, is_own_replay};
            new (self) PyGame(std::make_unique<DrivenGame>(text_of(text), source, choices, check_signals));
          },
          nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg(), nb::arg())
      .def("step", guarded<DrivenGame, std::string_view>(
                       [](DrivenGame& game, std::string_view line) { game.step(line, check_signals); }))
      .def("view",
           guarded<DrivenGame, bool>([](DrivenGame& game, bool is_first) { return game.view(is_first); }))
      .def("replay", guarded<DrivenGame, bool>(
                         [](DrivenGame& game, bool is_brief) { return game.run().replay(is_brief); }))
      .def("link", guarded<DrivenGame>([](DrivenGame& game) { return game.link(); }))
      .def("rules", guarded<DrivenGame>([](DrivenGame& game) { return game.run().rules_text(); }))
      .def("mismatch", guarded<DrivenGame>([](DrivenGame& game) { return game.run().mismatch(); }));
}

void bind_layout(nb::module_& module) {
  nb::class_<Array>(module, "Array")
      .def_ro("name", &Array::name)
      .def_ro("type", &Array::type)
      .def_ro("shape", &Array::shape)
      .def_ro("low", &Array::low)
      .def_ro("high", &Array::high);
  nb::class_<Layout>(module, "Layout")
      .def_ro("observation", &Layout::observation)
      .def_ro("choices", &Layout::choices)
      .def_ro("amounts", &Layout::amounts)
      .def_ro("has_mask", &Layout::has_mask)
      .def("outputs", &Layout::outputs);
}

void make_environments(PyEnvironments* self, std::string task, const std::optional<nb::bytes>& setup,
                       std::string source, std::optional<int> player, bool seats_everyone, int count,
                       int threads, int ticks_per_step, std::int64_t most_steps, bool records,
                       bool autoresets, bool afterstates) {
  const Options options{std::move(task),   setup ? std::optional(std::string(text_of(*setup))) : std::nullopt,
                        std::move(source), player,
                        seats_everyone,    count,
                        threads,           ticks_per_step,
                        most_steps,        records,
                        autoresets,        afterstates};
  new (self) PyEnvironments(Environments::make(options));
}

void bind_environments(nb::module_& module) {
  using Arrays = const std::vector<InMemory<>>&;
  using Actions = const InMemory<nb::ro>&;
  using Seeds = const std::vector<std::int64_t>&;
  using Saved = const std::vector<std::string>&;
  nb::class_<PyEnvironments>(module, "Environments")
      .def("__init__", make_environments, nb::arg("task"), nb::arg("setup").none(), nb::arg("source"),
           nb::arg("player").none(), nb::arg("seats_everyone"), nb::arg("count"), nb::arg("threads"),
           nb::arg("ticks_per_step"), nb::arg("most_steps"), nb::arg("records"), nb::arg("autoresets"),
           nb::arg("afterstates"))
      .def("layout", [](const PyEnvironments& self) { return self.fixed().layout(); })
      .def("seats", [](const PyEnvironments& self) { return self.fixed().seats(); })
      .def("ticks_per_second", [](const PyEnvironments& self) { return self.fixed().ticks_per_second(); })
      .def("is_started", guarded<Environments>([](Environments& all) { return all.is_started(); }))
      .def("reset", guarded<Environments, Seeds, Arrays>([](Environments& all, Seeds seeds, Arrays arrays) {
             const nb::gil_scoped_release unlocked;
             all.reset(seeds, buffers_in(arrays), lock_and_check_signals);
           }))
      .def("step",
           guarded<Environments, Actions, Arrays>([](Environments& all, Actions actions, Arrays arrays) {
             choose(all, actions);
             const nb::gil_scoped_release unlocked;
             all.step(buffers_in(arrays), lock_and_check_signals);
           }))
      .def("commands", guarded<Environments, Actions>([](Environments& all, Actions actions) {
             choose(all, actions);
             return all.commands(0);
           }))
      .def("replay", guarded<Environments, int>(
                         [](Environments& all, int index) { return all.replay(index, check_signals); }))
      .def("picture", guarded<Environments, int>([](Environments& all, int index) {
             const Picture picture = all.picture(index);
             return nb::make_tuple(picture.height(), picture.width(),
                                   nb::bytearray(picture.bytes().data(), picture.bytes().size()));
           }))
      .def("save", guarded<Environments>([](Environments& all) { return all.save(); }))
      .def("load", guarded<Environments, Saved>([](Environments& all, Saved saved) { all.load(saved); }))
      .def("copy", guarded<Environments>([](Environments& all) { return PyEnvironments(all.copy()); }));
  module.attr("NEXT_SEED") = Environments::next_seed;
  module.attr("KEEP_GOING") = Environments::keep_going;
}

void raise_value_error(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    // It may quote a file that is not in UTF-8.
    const auto size = static_cast<Py_ssize_t>(std::strlen(error.what()));
    PyErr_SetObject(PyExc_ValueError, nb::steal(PyUnicode_DecodeUTF8(error.what(), size, "replace")).ptr());
  }
}

void bind(nb::module_& module) {
  // An interpreter that exits need not free what a daemon thread or a worker's cache still holds.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(raise_value_error);
  bind_game(module);
  bind_layout(module);
  bind_environments(module);
  module.attr("MOST_SEED") = limits::seed;
  module.attr("MOST_FILE_BYTES") = limits::replay_bytes;
  module.def("games", [] { return names_in(starters()); });
  module.def("content", [](std::string_view folder) {
    nb::dict files;
    for (const EmbeddedFile& file : content_under(folder)) files[nb::cast(file.name)] = file.bytes;
    return files;
  });
}

}  // namespace
}  // namespace quarters::python

NB_MODULE(_core, module) { quarters::python::bind(module); }
