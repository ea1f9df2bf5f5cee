# compile_as(TARGET EFFORT) sets how hard a target is optimised, and the library headers that are
# precompiled for it.
#
# HOT code runs at every step of a game, WARM code for every line of a file, and COLD code once for
# a command. TEST is COLD with GoogleTest.

set(HOT_HEADERS <algorithm> <array> <bit> <cstring> <functional> <map> <memory> <optional> <span>
    <stdexcept> <string> <vector>)
set(WARM_HEADERS ${HOT_HEADERS} <filesystem> <set> <fmt/format.h> <nlohmann/json.hpp>)
set(COLD_HEADERS ${WARM_HEADERS})
set(TEST_HEADERS ${WARM_HEADERS} <gmock/gmock.h>)
set(TEST_LIBRARIES GTest::gmock)
set(TEST_OPTIONS ${COLD_OPTIONS})

function(compile_as target effort)
  set(headers ${effort}_headers)
  if(NOT TARGET ${headers})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${headers} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_compile_options(${headers} PRIVATE ${${effort}_OPTIONS})
    target_precompile_headers(${headers} PRIVATE ${${effort}_HEADERS})
    target_link_libraries(${headers} PRIVATE fmt::fmt ${${effort}_LIBRARIES})
  endif()
  target_compile_options(${target} PRIVATE ${${effort}_OPTIONS})
  # A precompiled header serves only units with the definitions that it was compiled with.
  target_link_libraries(${target} PRIVATE fmt::fmt)
  target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()
