# Language, warnings, and the optional tools that make rebuilds quick.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(TRUTHSAYER_WERROR "Treat compiler warnings as errors" OFF)
# Designated initialisers leave most fields of an action at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# At -O3 GCC 12 sees an overlap in "literal" + std::string where there is none (its bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
if(TRUTHSAYER_WERROR)
  add_compile_options(-Werror)
endif()

# Sets are counted at every step, and the x86-64 baseline has no instruction for that.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_compile_options(-mpopcnt)
  # Its usual tuning clears each action and offer with `rep stos`, which is slow to start. This
  # one does not, and needs no other instruction.
  add_compile_options(-mtune=znver2)
endif()

# Optimising at the link adds minutes to a build, so it is off unless asked for.
option(TRUTHSAYER_WHOLE_PROGRAM "Optimise the hot layers as a whole when a program is linked" OFF)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
  set(HOT_OPTIONS -O1)
elseif(TRUTHSAYER_WHOLE_PROGRAM)
  set(HOT_OPTIONS -O3 -flto)
  add_link_options(-flto=auto)
else()
  set(HOT_OPTIONS -O2)
endif()
set(WARM_OPTIONS -O1)
set(COLD_OPTIONS -O0)

find_program(CCACHE ccache)
if(CCACHE)
  # Relative paths let several checkouts share one cache; the rest lets it serve precompiled headers.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD)
  add_link_options(-fuse-ld=mold)
endif()
