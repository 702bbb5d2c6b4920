# Language, warnings and code generation, the same for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_DEBUG "-O0 -g -D_GLIBCXX_ASSERTIONS")

# One translation unit a module: parsing the standard headers is most of a small file's cost.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each module as one translation unit")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(QUARTERS_STRICT)
  add_compile_options(-Werror)
endif()

# A fused multiply-add rounds differently, and WebAssembly has none.
add_compile_options(-ffp-contract=off)
# Nothing reads errno after a root, and setting it costs a branch.
add_compile_options(-fno-math-errno)

if(EMSCRIPTEN)
  # Every browser that has the first two has the others, which make conversions of numbers single instructions.
  add_compile_options(-fwasm-exceptions -msimd128 -mnontrapping-fptoint -msign-ext)
  add_link_options(-fwasm-exceptions -msimd128)
endif()

# The Python package's modules end up in one shared library, which shows none of their names.
if(SKBUILD)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
  set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
endif()

if(QUARTERS_SANITIZE)
  set(CMAKE_CXX_FLAGS_DEBUG "-O0 -g1 -D_GLIBCXX_ASSERTIONS")
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

if(QUARTERS_FUZZ)
  add_compile_options(-O1 -fsanitize=fuzzer-no-link)
endif()
