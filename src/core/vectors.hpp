#pragma once

#include <type_traits>
#include <vector>

// Under the sanitizers, flattening would take minutes to compile.
#ifdef NDEBUG
#define QUARTERS_FLATTEN [[gnu::flatten]]
#else
#define QUARTERS_FLATTEN
#endif

// Runs the same code with the widest vectors that the processor has. No result may depend on which they are.
namespace quarters {

// By their size in bytes. The plain ones are those of every 64-bit processor, and WebAssembly's.
enum class Vectors { plain = 16, avx2 = 32, avx512 = 64 };

template <Vectors Kind>
using VectorBytes = std::integral_constant<int, static_cast<int>(Kind)>;

// Narrowest first.
inline std::vector<Vectors> usable_vectors() {
  std::vector usable{Vectors::plain};
#ifdef __x86_64__
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return usable;
  usable.push_back(Vectors::avx2);
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"))
    usable.push_back(Vectors::avx512);
#endif
  return usable;
}

inline Vectors widest_vectors() {
  static const Vectors widest = usable_vectors().back();
  return widest;
}

template <class Work>
QUARTERS_FLATTEN auto with_plain_vectors(const Work& work) {
  return work(VectorBytes<Vectors::plain>());
}

#ifdef __x86_64__
template <class Work>
[[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt")]] QUARTERS_FLATTEN auto with_avx2(const Work& work) {
  return work(VectorBytes<Vectors::avx2>());
}

template <class Work>
[[gnu::target("avx512bw,avx512vl,bmi,bmi2,lzcnt,popcnt")]] QUARTERS_FLATTEN auto with_avx512(
    const Work& work) {
  return work(VectorBytes<Vectors::avx512>());
}
#endif

// Calls `work` with their `VectorBytes`. It and all that it calls are compiled once for each kind up to
// `Widest`, except functions that are `noinline`. None of them may take or return a wide vector by value.
template <Vectors Widest = Vectors::avx512, class Work>
auto with_vectors([[maybe_unused]] Vectors vectors, const Work& work) {
#ifdef __x86_64__
  if constexpr (Widest == Vectors::avx512) {
    if (vectors == Vectors::avx512) return with_avx512(work);
  }
  if (vectors != Vectors::plain) return with_avx2(work);
#endif
  return with_plain_vectors(work);
}

}  // namespace quarters
