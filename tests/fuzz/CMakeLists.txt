# The readers are all in these libraries. Counting the simulation's branches too would only slow the tests.
foreach(library lastseen_io lastseen_tools)
  target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
# Seeking the nearest key to a mistyped one would take nine tenths of the time if its comparisons were traced.
set_source_files_properties(${PROJECT_SOURCE_DIR}/sim/io/text/diagnostics.cpp TARGET_DIRECTORY lastseen_io
  PROPERTIES COMPILE_OPTIONS "-fsanitize-coverage-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/untraced.txt")

add_library(lastseen_fuzzing OBJECT fuzzing.cpp)
target_link_libraries(lastseen_fuzzing PUBLIC lastseen_tools)

# NAME_fuzzer.cpp defines `fuzz`, and becomes the program fuzz_NAME.
add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS sources)
  string(REGEX REPLACE ".*/(.+)_fuzzer\\.cpp$" "fuzz_\\1" name ${source})
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE lastseen_fuzzing)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
