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

# The hot layers keep GCC's own form of their code beside the machine code, so that a program can
# be optimised as a whole. That link is slow, so only the programs that play many games ask for it.
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
  set(HOT_OPTIONS -O1)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(HOT_OPTIONS -O3 -flto -ffat-lto-objects)
else()
  set(HOT_OPTIONS -O3)
endif()
option(TRUTHSAYER_WHOLE_PROGRAM "Optimise the program again when it is linked" ON)
add_link_options($<IF:$<BOOL:$<TARGET_PROPERTY:WHOLE_PROGRAM>>,-flto=auto,-fno-lto>)

find_program(CCACHE ccache)
if(CCACHE)
  # Relative paths let several checkouts share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD)
  add_link_options(-fuse-ld=mold)
endif()
