# sim_tests covers everything under the runner and is also built with the sanitizers; app_tests covers the rest.

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

function(quarters_tests target modules)
  add_executable(${target} ${ARGN})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE ${modules} GTest::gtest_main GTest::gmock rapidcheck)
  # The code under test is optimised in its libraries; the tests are quicker to run than to optimise.
  target_compile_options(${target} PRIVATE -O0)
  target_compile_definitions(${target} PRIVATE QUARTERS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  add_test(NAME ${target} COMMAND ${target} --gtest_brief=1)
  set_tests_properties(${target} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
set(sim_sources ${app_sources})
set(sim_folders "^(core|host|nav|runner|games/[^/]+/(sim|bot|tools))/")
list(FILTER sim_sources INCLUDE REGEX ${sim_folders})
list(FILTER app_sources EXCLUDE REGEX ${sim_folders})

quarters_modules_matching("^(core|host|nav|runner|games_.+_(sim|bot|tools))$" sim_modules)
quarters_tests(sim_tests "${sim_modules}" ${sim_sources})

if(app_sources)
  quarters_modules_matching(. app_modules)
  quarters_tests(app_tests "${app_modules}" ${app_sources})
endif()
