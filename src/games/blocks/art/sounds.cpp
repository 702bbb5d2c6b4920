#include "games/blocks/art/sounds.hpp"

namespace quarters::blocks {
namespace {

using audio::Wave;

// The last note rings on.
audio::Sound arpeggio(Wave wave, const std::vector<double>& pitches, double step, double volume,
                      double delay = 0) {
  audio::Sound sound;
  for (const double pitch : pitches) {
    sound.push_back({.wave = wave, .pitch = pitch, .seconds = 0.16, .volume = volume, .delay = delay});
    delay += step;
  }
  sound.back().seconds = 0.5;
  return sound;
}

const audio::Sound shift_sound{{.wave = Wave::square, .pitch = 520, .seconds = 0.025, .volume = 0.06}};
const audio::Sound lower_sound{{.wave = Wave::triangle, .pitch = 260, .seconds = 0.02, .volume = 0.05}};
const audio::Sound turn_sound{
    {.wave = Wave::triangle, .pitch = 620, .to_pitch = 900, .seconds = 0.06, .volume = 0.16}};
const audio::Sound wedge_sound{
    {.wave = Wave::square, .pitch = 700, .to_pitch = 1500, .seconds = 0.07, .volume = 0.1},
    {.pitch = 1976, .seconds = 0.22, .volume = 0.16, .delay = 0.05}};
const audio::Sound hold_sound{
    {.wave = Wave::noise, .pitch = 1200, .to_pitch = 4000, .seconds = 0.1, .volume = 0.1, .attack = 0.03},
    {.pitch = 440, .to_pitch = 660, .seconds = 0.1, .volume = 0.16}};
const audio::Sound land_sound{{.pitch = 190, .to_pitch = 110, .seconds = 0.09, .volume = 0.35}};
const audio::Sound drop_sound{
    {.pitch = 170, .to_pitch = 55, .seconds = 0.16, .volume = 0.5},
    {.wave = Wave::noise, .pitch = 3000, .to_pitch = 400, .seconds = 0.09, .volume = 0.26}};
const audio::Sound sweep_sound{
    {.wave = Wave::noise, .pitch = 900, .to_pitch = 6000, .seconds = 0.25, .volume = 0.14, .attack = 0.05}};
const std::array clear_sounds{arpeggio(Wave::triangle, {523}, 0, 0.24),
                              arpeggio(Wave::triangle, {523, 659}, 0.06, 0.24),
                              arpeggio(Wave::triangle, {523, 659, 784}, 0.055, 0.24),
                              arpeggio(Wave::square, {523, 659, 784, 1047}, 0.05, 0.13)};
const audio::Sound spin_sound = arpeggio(Wave::saw, {392, 587, 784, 1175}, 0.04, 0.12);
const audio::Sound chain_sound = arpeggio(Wave::sine, {1568, 2093}, 0.07, 0.12, 0.2);
const audio::Sound empty_sound = arpeggio(Wave::triangle, {784, 1047, 1319, 1568, 2093}, 0.08, 0.2, 0.22);
const audio::Sound level_sound = arpeggio(Wave::triangle, {880, 1319}, 0.11, 0.2, 0.25);
const audio::Sound send_sound{
    {.wave = Wave::saw, .pitch = 260, .to_pitch = 1100, .seconds = 0.28, .volume = 0.1}};
const audio::Sound cancel_sound{{.wave = Wave::square, .pitch = 1400, .to_pitch = 700, .volume = 0.08}};
const audio::Sound rise_sound{
    {.wave = Wave::square, .pitch = 60, .to_pitch = 110, .seconds = 0.2, .volume = 0.2},
    {.wave = Wave::noise, .pitch = 500, .to_pitch = 150, .seconds = 0.25, .volume = 0.3}};
const audio::Sound win_sound = arpeggio(Wave::square, {523, 659, 784, 1047, 784, 1047}, 0.1, 0.11, 0.2);
const audio::Sound loss_sound{
    {.wave = Wave::saw, .pitch = 330, .to_pitch = 60, .seconds = 0.9, .volume = 0.22}};

void sound_clear(audio::Jukebox& sounds, const Clear& clear, host::Playback from) {
  if (clear.rows > 0) sounds.play(sweep_sound, from);
  if (clear.back_to_back) sounds.play(chain_sound, from);
  if (clear.empties_well) sounds.play(empty_sound, from);
  // A combo climbs the major scale.
  constexpr std::array semitones{0, 0, 2, 4, 5, 7, 9, 11, 12};
  from.pitch = std::exp2(semitones[static_cast<std::size_t>(std::min(clear.combo, 8))] / 12.0);
  sounds.play(clear.spin != Spin::none
                  ? spin_sound
                  : clear_sounds[static_cast<std::size_t>(std::clamp(clear.rows, 1, 4) - 1)],
              from);
}

}  // namespace

const audio::Sound ready_sound{{.wave = Wave::triangle, .pitch = 523, .seconds = 0.18, .volume = 0.25}};
const audio::Sound go_sound{{.wave = Wave::triangle, .pitch = 1047, .seconds = 0.4, .volume = 0.25}};
const audio::Sound threat_sound{
    {.wave = Wave::square, .pitch = 311, .seconds = 0.07, .volume = 0.08},
    {.wave = Wave::square, .pitch = 233, .seconds = 0.12, .volume = 0.08, .delay = 0.08}};
const audio::Sound aim_sound{
    {.wave = Wave::triangle, .pitch = 1319, .to_pitch = 1760, .seconds = 0.05, .volume = 0.14}};
const audio::Sound rival_out_sound{{.pitch = 220, .to_pitch = 70, .seconds = 0.3, .volume = 0.2}};
const audio::Sound knockout_sound = arpeggio(Wave::square, {784, 1175, 1568}, 0.05, 0.12);
const audio::Sound growth_sound = arpeggio(Wave::saw, {220, 262, 330, 440}, 0.12, 0.13);
const audio::Sound sudden_death_sound = arpeggio(Wave::saw, {622, 440, 622, 440, 622, 440}, 0.16, 0.14);
const audio::Sound undo_sound{{.wave = Wave::triangle, .pitch = 800, .to_pitch = 380, .volume = 0.2}};
const audio::Sound hint_sound = arpeggio(Wave::sine, {1175, 1568}, 0.07, 0.14);

void sound_event(audio::Jukebox& sounds, const Event& event, host::Playback from) {
  using Type = Event::Type;
  host::Playback from_piece = from;
  from_piece.pan += (event.piece.centre.x - 4.5) / 14;
  switch (event.type) {
    case Type::shifted: return sounds.play(shift_sound, from_piece);
    case Type::lowered: return sounds.play(lower_sound, from_piece);
    case Type::turned:
      return sounds.play(event.clear.spin == Spin::none ? turn_sound : wedge_sound, from_piece);
    case Type::held: return sounds.play(hold_sound, from);
    case Type::dropped: return sounds.play(drop_sound, from_piece);
    case Type::landed: return sounds.play(land_sound, from_piece);
    case Type::scored: return sound_clear(sounds, event.clear, from);
    case Type::cancelled: return sounds.play(cancel_sound, from);
    case Type::sent: return sounds.play(send_sound, from);
    case Type::rose: return sounds.play(rise_sound, from);
    case Type::levelled: return sounds.play(level_sound, from);
    case Type::returned: return sounds.play(undo_sound, from);
    case Type::swept: return sounds.play(sweep_sound, from);
    // Only garbage that travels gives a warning, and the event does not tell that.
    case Type::threatened: return;
    case Type::restarted: return sounds.play(go_sound, from);
    case Type::won: return sounds.play(win_sound, from);
    case Type::lost: return sounds.play(loss_sound, from);
  }
}

}  // namespace quarters::blocks
