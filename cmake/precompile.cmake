# Every module parses the same standard headers, which takes longer than most modules' own code.

set(standard_headers
  <algorithm> <array> <bit> <charconv> <chrono> <cmath> <cstdint> <deque> <functional> <map> <memory> <optional> <set>
  <span> <stdexcept> <string> <string_view> <unordered_map> <utility> <vector>)
set(cabinet_headers <cabinet/cabinet.hpp> <cabinet/panel_screen.hpp> <runner/run_of.hpp>)

# quarters_precompile(<target> <name> [OPTIONS <option>...] [HEADERS <header>...] [USES <target>...])
#
# Gives the target those options, and the standard headers and any others ready compiled with them.
# Targets that give the same name share that work, so they must give the same arguments.
function(quarters_precompile target name)
  cmake_parse_arguments(PARSE_ARGV 2 with "" "" "OPTIONS;HEADERS;USES")
  set(headers headers_${name})
  if(NOT TARGET ${headers})
    file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${headers} OBJECT EXCLUDE_FROM_ALL ${CMAKE_BINARY_DIR}/empty.cpp)
    target_compile_options(${headers} PRIVATE ${with_OPTIONS})
    target_link_libraries(${headers} PRIVATE ${with_USES})
    target_precompile_headers(${headers} PRIVATE ${standard_headers} ${with_HEADERS})
  endif()
  target_compile_options(${target} PRIVATE ${with_OPTIONS})
  target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()
