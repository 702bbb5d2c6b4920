#include "games/flap/view/aviary.hpp"

#include "core/setup_file.hpp"
#include "games/flap/sim/sim.hpp"
#include "runner/stored.hpp"

namespace quarters::flap {
namespace {

using gfx::rgb;
using Head = Plumage::Head;

constexpr const char* choice_record = "flap/bird.json";

// Feathers, belly, wing, beak, head and crest.
constexpr std::array<Species, 8> all_species{{
    {"bluebird", {rgb(0x5d7cff), rgb(0xffd9a8), rgb(0x5d7cff), rgb(0xffa51f), Head::tuft, rgb(0xffd23f)}},
    {"canary",
     {rgb(0xffd52e), rgb(0xfff3b8), rgb(0xf5b400), rgb(0xff7a2f), Head::tuft, rgb(0xfff3b8), 6},
     10},
    {"cardinal",
     {rgb(0xf0384a), rgb(0xff9f94), rgb(0xb81f3c), rgb(0xffb02e), Head::plume, rgb(0xf0384a)},
     25},
    {"parrot",
     {rgb(0x2fc45a), rgb(0xffe14a), rgb(0x1f8ff0), rgb(0xff5d5d), Head::plume, rgb(0xff5d5d), 9, 17},
     20,
     150},
    {"phoenix",
     {rgb(0xff7a1f), rgb(0xffe14a), rgb(0xf03a2a), rgb(0xffe14a), Head::flame, rgb(0xff9a1f), 7.5, 19},
     50},
    {"owl",
     {rgb(0xa8764a), rgb(0xf2dcb4), rgb(0x7a5032), rgb(0xffb02e), Head::ears, rgb(0x7a5032), 5, 9},
     15,
     120},
    {"astronaut",
     {rgb(0xe9edf7), rgb(0xb8c4de), rgb(0x8f9dc0), rgb(0xff8a2f), Head::helmet, rgb(0xff4a5a), 6},
     100},
    {"penguin",
     {rgb(0x343a5e), rgb(0xffffff), rgb(0x2a2f50), rgb(0xff9a1f), Head::crown, rgb(0xffcf4a), 9, 8},
     10,
     100},
}};

}  // namespace

bool Species::is_earned(const Scores& scores) const {
  return scores.best(Sim::info, course().contest()).value_or(0) >= score;
}

std::span<const Species> aviary() { return all_species; }

const Species& chosen_species(host::Storage& storage) {
  std::string id;
  load_stored(storage, choice_record, [&](Fields& fields) {
    int version = 1;
    describe_version(fields, "version", version, 1);
    fields.required("bird", id);
  });
  for (const Species& species : all_species) {
    if (species.id == id) return species;
  }
  return all_species.front();
}

bool choose_species(host::Storage& storage, const Species& species) {
  return save_stored(storage, choice_record,
                     [&](Fields& fields) { fields.show("bird", std::string(species.id)); });
}

}  // namespace quarters::flap
