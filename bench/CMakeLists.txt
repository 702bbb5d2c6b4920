find_package(benchmark REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_bench.cpp)
quarters_modules_matching(. modules)

add_executable(benchmarks ${sources})
target_include_directories(benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(benchmarks PRIVATE ${modules} benchmark::benchmark_main)
target_compile_definitions(benchmarks PRIVATE QUARTERS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Beast is slow to compile, so only `./run bench` asks for this. It is optimised as the server's sockets are.
find_package(Threads REQUIRED)
add_executable(bare_relay EXCLUDE_FROM_ALL rooms/bare_relay.cpp)
target_include_directories(bare_relay PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bare_relay PRIVATE Threads::Threads)
target_compile_options(bare_relay PRIVATE $<IF:$<CONFIG:Release>,-O1,-g0>)
