# Each game, and the frame that they share, has two programs: <part>_sim_tests for what is under the runner,
# and <part>_app_tests for the rest.

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_custom_target(tests)

function(quarters_tests target modules)
  add_executable(${target} ${ARGN})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE ${modules} GTest::gtest_main GTest::gmock rapidcheck)
  # The code under test is optimised in its libraries; the tests are quicker to run than to optimise.
  quarters_precompile(${target} tests OPTIONS -O0 HEADERS <gmock/gmock.h> <rapidcheck.h> USES GTest::gmock rapidcheck)
  target_compile_definitions(${target} PRIVATE QUARTERS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  add_dependencies(tests ${target})
  add_test(NAME ${target} COMMAND ${target} --gtest_brief=1)
  # Noting a long stack for each allocation takes much of the time. Run by hand, a program reports in full.
  set_tests_properties(${target} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1;ASAN_OPTIONS=malloc_context_size=2")
  if(target MATCHES "^(frame|outpost)_app")
    # The longest start first, so that no core is left alone with one at the end.
    set_tests_properties(${target} PROPERTIES COST 1000)
  endif()
endfunction()

quarters_modules_matching(. all_modules)

# Makes the two programs of the sources. `games` is a pattern of the games whose sims they need.
function(quarters_test_part part games)
  set(sim_folders "^(core|host|nav|runner|rooms|games/[^/]+/(sim|bot|tools))/")
  set(sim_sources ${ARGN})
  set(app_sources ${ARGN})
  list(FILTER sim_sources INCLUDE REGEX ${sim_folders})
  list(FILTER app_sources EXCLUDE REGEX ${sim_folders})

  quarters_modules_matching("^(core|host|nav|runner|rooms_.*|catalogue|games_${games}_(sim|bot|tools))$" sim_modules)
  quarters_tests(${part}_sim_tests "${sim_modules}" ${sim_sources})
  if(app_sources)
    quarters_tests(${part}_app_tests "${all_modules}" ${app_sources})
  endif()
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/games games/*)
foreach(game IN LISTS games)
  set(game_sources ${sources})
  list(FILTER game_sources INCLUDE REGEX "^games/${game}/")
  quarters_test_part(${game} ${game} ${game_sources})
endforeach()

list(FILTER sources EXCLUDE REGEX "^(games|fuzz|network)/")
quarters_test_part(frame ".+" ${sources})

# Beast is slow to compile, so it is tested only where the program is built too.
if(NOT QUARTERS_SANITIZE)
  quarters_tests(network_tests platform_network network/client_test.cpp)
  target_include_directories(network_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
endif()

# Random input is of use only under the sanitizers.
if(QUARTERS_SANITIZE)
  quarters_tests(fuzz_tests "${all_modules}" fuzz/monkey_test.cpp fuzz/readers_test.cpp fuzz/readers.cpp
    fuzz/api_readers.cpp fuzz/message_readers.cpp)
endif()
