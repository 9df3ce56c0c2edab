# Compiles files into a target; io/files/embedded_files.h looks them up by their path in the project.
function(embed_files target)
  set(rows "")
  foreach(file IN LISTS ARGN)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${file})
    file(READ ${file} hex HEX)
    string(LENGTH "${hex}" digits)
    math(EXPR size "${digits} / 2")
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(APPEND rows "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "io/files/embedded_files.h"

std::span<const lastseen::EmbeddedFile> lastseen::embedded_files() {
  static constexpr EmbeddedFile kFiles[] = {
@rows@  };
  return kFiles;
}
]])
  target_sources(${target} PRIVATE ${source})
  if(NOT MSVC)
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  endif()
endfunction()
