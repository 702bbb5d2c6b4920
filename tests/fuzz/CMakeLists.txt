quarters_modules_matching("^(runner|catalogue|nav|boards_.+|rooms_.+|games_.+_(sim|bot)|games_blocks_(play|position|tbp)|games_tether_editor)$" read_modules)

add_executable(fuzzer fuzzer.cpp readers.cpp api_readers.cpp message_readers.cpp)
target_include_directories(fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzzer PRIVATE ${read_modules})
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
