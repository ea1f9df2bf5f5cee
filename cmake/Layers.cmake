# add_layer(NAME [HOT] [SELF_REGISTERING] [USES layer...] [LIBRARIES target...])
#
# Makes the folder NAME a library. A layer sees the headers of the layers that it uses and no others:
# its include path holds a link to its own folder, not the root of the tree. That is what keeps
# model/ and engine/ from including each other.
#
# HOT layers run at every step of a game and get HOT_OPTIONS; the others build faster at -O1.
# SELF_REGISTERING layers hold objects that nothing names, so the linker must keep every file.
function(add_layer name)
  cmake_parse_arguments(LAYER "HOT;SELF_REGISTERING" "" "USES;LIBRARIES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main.cpp$|/node_modules/")
  set(include_dir ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include_dir})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${name} ${include_dir}/${name} SYMBOLIC)

  add_library(${name}_code STATIC ${sources})
  target_include_directories(${name}_code PUBLIC ${include_dir})
  target_link_libraries(${name}_code PUBLIC ${LAYER_USES} ${LAYER_LIBRARIES})
  target_compile_options(${name}_code PRIVATE "$<IF:$<BOOL:${LAYER_HOT}>,${HOT_OPTIONS},-O1>")

  add_library(${name} INTERFACE)
  if(LAYER_SELF_REGISTERING)
    target_link_libraries(${name} INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,${name}_code>)
  else()
    target_link_libraries(${name} INTERFACE ${name}_code)
  endif()
endfunction()
