find_package(GTest REQUIRED)

# One program for each folder. Its helpers are included by their bare names.
function(add_test_folder name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${name}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE ${name})
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gtest_main)
  compile_as(${name}_tests TEST)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

# Helpers for the tests that work with files.
add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE support)
target_link_libraries(test_support INTERFACE GTest::gmock)

add_test_folder(components components)
add_test_folder(formats formats test_support)
add_test_folder(reports reports test_support)
add_test_folder(cli formats test_support)
target_compile_definitions(cli_tests PRIVATE TRUTHSAYER_PROGRAM="$<TARGET_FILE:truthsayer>"
  TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(cli_tests truthsayer)

add_test_folder(engine engine)
add_test_folder(model model)
add_test_folder(rooms commands)
target_compile_definitions(rooms_tests PRIVATE ROOMS_DATA="${CMAKE_CURRENT_SOURCE_DIR}/rooms/data")
add_test_folder(seats seats)
add_test_folder(solver commands)
add_test_folder(ambiguity commands)
add_test_folder(bridge commands test_support)
add_test_folder(games properties rooms)
add_test_folder(properties properties test_support)
target_compile_definitions(properties_tests PRIVATE
  PROPERTIES_DATA="${CMAKE_CURRENT_SOURCE_DIR}/properties/data")
add_test_folder(follower commands test_support)
add_test_folder(treachery bridge test_support)
target_compile_definitions(treachery_tests PRIVATE
  TREACHERY_DATA="${CMAKE_CURRENT_SOURCE_DIR}/treachery/data")

# Always compiled, so that it keeps up with the readers; linked only by the "fuzzers" preset.
option(TRUTHSAYER_FUZZERS "Link the libFuzzer target" OFF)
if(TRUTHSAYER_FUZZERS)
  add_executable(reader_fuzzer fuzzers/json_mutator.cpp fuzzers/reader_fuzzer.cpp)
  target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(reader_fuzzer OBJECT fuzzers/json_mutator.cpp fuzzers/reader_fuzzer.cpp)
endif()
target_link_libraries(reader_fuzzer PRIVATE bridge rooms)
