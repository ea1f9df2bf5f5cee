# add_layer(NAME EFFORT [FOLDER path] [SELF_REGISTERING] [USES layer...] [LIBRARIES target...])
#
# Makes a library of a folder, by default NAME. Add a layer before the one whose folder holds it.
# A layer sees the headers of the layers that it uses and no others: its include path holds a link
# to its own top-level folder, not the root of the tree. That is what keeps model/ and engine/ from
# including each other.
#
# EFFORT is one of those in Effort.cmake.
# SELF_REGISTERING layers hold objects that nothing names, so the linker must keep every file.
function(add_layer name effort)
  cmake_parse_arguments(LAYER "SELF_REGISTERING" "FOLDER" "USES;LIBRARIES" ${ARGN})
  if(NOT LAYER_FOLDER)
    set(LAYER_FOLDER ${name})
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${LAYER_FOLDER}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main.cpp$|/node_modules/")
  get_property(taken GLOBAL PROPERTY LAYER_SOURCES)
  list(REMOVE_ITEM sources ${taken} "")
  set_property(GLOBAL APPEND PROPERTY LAYER_SOURCES ${sources})

  string(REGEX MATCH "^[^/]+" top ${LAYER_FOLDER})
  set(include_dir ${PROJECT_BINARY_DIR}/include/${top})
  file(MAKE_DIRECTORY ${include_dir})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${top} ${include_dir}/${top} SYMBOLIC)

  add_library(${name}_code STATIC ${sources})
  target_include_directories(${name}_code PUBLIC ${include_dir})
  target_link_libraries(${name}_code PUBLIC ${LAYER_USES} ${LAYER_LIBRARIES})
  compile_as(${name}_code ${effort})

  add_library(${name} INTERFACE)
  if(LAYER_SELF_REGISTERING)
    target_link_libraries(${name} INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,${name}_code>)
  else()
    target_link_libraries(${name} INTERFACE ${name}_code)
  endif()
endfunction()
