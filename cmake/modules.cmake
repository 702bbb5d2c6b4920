set_property(GLOBAL PROPERTY QUARTERS_ABOVE_CABINET cabinet)

# quarters_module(<folder under src> [USES <target>...])
#
# Makes a library of the folder's sources, named after its path (games/flap/sim is games_flap_sim).
# Its include folder holds a link to that folder alone, so a module sees only the modules it uses.
function(quarters_module folder)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" USES)
  string(REPLACE "/" "_" target ${folder})
  set(sources_at ${PROJECT_SOURCE_DIR}/src/${folder})
  set(headers_at ${CMAKE_BINARY_DIR}/modules/${target})

  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${headers_at}/${parent})
  file(CREATE_LINK ${sources_at} ${headers_at}/${folder} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${sources_at}/*.cpp)
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC ${headers_at})
  target_link_libraries(${target} PUBLIC ${module_USES})

  set(hot "^(core|nav|gfx|audio)$|_(sim|bot|tools|art|stage|hud)$")
  set(hottest games_outpost_sim)
  if(NOT EMSCRIPTEN)
    list(APPEND hottest games_outpost_bot nav)
  endif()
  if(CMAKE_BUILD_TYPE STREQUAL Release AND target IN_LIST hottest)
    # A tick of outpost is many small functions, and gains a tenth from the inlining.
    set(level -O3)
  elseif(CMAKE_BUILD_TYPE STREQUAL Release AND EMSCRIPTEN AND NOT target MATCHES "${hot}")
    # The page must be small, and the time goes in a few modules.
    set(level -Oz)
  elseif(CMAKE_BUILD_TYPE STREQUAL Release AND NOT target MATCHES "${hot}|^(runner|catalogue|learning|rooms_.*)$")
    # Size is quicker to compile for. The runner is hot only where a program plays.
    set(level -Os)
  elseif(CMAKE_BUILD_TYPE STREQUAL Debug AND target MATCHES "^(gfx|audio|games_blocks_bot|games_outpost_art)$")
    # Most of a test's time goes in these, and they seldom change.
    set(level -O1)
  elseif(QUARTERS_SANITIZE AND target MATCHES "^(core|nav|games_tether_sim)$|_(art|stage)$")
    # Under the sanitizers, each call that is not inlined costs many times more.
    set(level -O1)
  endif()

  # Modules above the cabinet may include any of its headers, so they share them ready compiled.
  get_property(above_cabinet GLOBAL PROPERTY QUARTERS_ABOVE_CABINET)
  list(JOIN above_cabinet "|" above_cabinet)
  if(";${module_USES};" MATCHES ";(${above_cabinet});")
    set_property(GLOBAL APPEND PROPERTY QUARTERS_ABOVE_CABINET ${target})
    quarters_precompile(${target} cabinet${level} OPTIONS ${level} HEADERS ${cabinet_headers} USES cabinet)
  else()
    quarters_precompile(${target} plain${level} OPTIONS ${level} USES third_party)
  endif()
  set_property(GLOBAL APPEND PROPERTY QUARTERS_MODULES ${target})
endfunction()

# Every module made so far whose name matches the pattern.
function(quarters_modules_matching pattern out)
  get_property(modules GLOBAL PROPERTY QUARTERS_MODULES)
  list(FILTER modules INCLUDE REGEX ${pattern})
  set(${out} ${modules} PARENT_SCOPE)
endfunction()
