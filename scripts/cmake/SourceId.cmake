# embed_source_id(TARGET FOLDER...) gives a target the function `source_id()`: the release's number
# and a hash of the code in these folders. The build runs this same file as a script to write it.
if(CMAKE_SCRIPT_MODE_FILE)
  set(sums "")
  foreach(source IN LISTS SOURCES)
    file(SHA1 ${source} sum)
    string(APPEND sums ${sum})
  endforeach()
  string(SHA1 whole "${sums}")
  string(SUBSTRING ${whole} 0 12 short)
  file(WRITE ${OUTPUT} "#include \"properties/source_id.hpp\"\n"
    "const char* truthsayer::properties::source_id() { return \"${VERSION}+${short}\"; }\n")
  return()
endif()

function(embed_source_id target)
  list(TRANSFORM ARGN APPEND "/*.?pp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
  set(output ${PROJECT_BINARY_DIR}/source_id.cpp)
  add_custom_command(OUTPUT ${output} DEPENDS ${sources} VERBATIM
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}" -DOUTPUT=${output} -DVERSION=${PROJECT_VERSION}
      -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  target_sources(${target} PRIVATE ${output})
endfunction()
