find_package(Catch2 CONFIG QUIET)
if(NOT Catch2_FOUND)
  set(why "The tests need Catch2 2 or 3, which Debian and Ubuntu call catch2")
  message(STATUS ${why})
  add_custom_target(tests COMMAND ${CMAKE_COMMAND} -E echo ${why} COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
  return()
elseif(Catch2_VERSION_MAJOR EQUAL 2)
  # Catch2 3 fails by itself when no test matches.
  set(catch_options --warn NoTests)
else()
  include_directories(SYSTEM support/catch2_3)
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
file(GLOB mind_sources CONFIGURE_DEPENDS mind_alone/*_test.cpp)
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
list(REMOVE_ITEM test_sources ${mind_sources} "")

# Links neither Embree nor Detour, so it fails to build if the mind ever needs them.
add_executable(lastseen_mind_tests ${mind_sources})
target_link_libraries(lastseen_mind_tests PRIVATE lastseen_mind Catch2::Catch2WithMain)

add_executable(lastseen_tests ${test_sources} ${support_sources})
target_link_libraries(lastseen_tests PRIVATE lastseen_tools nlohmann_json::nlohmann_json Catch2::Catch2WithMain)
# Each unit costs seconds for its headers alone, in every compiler and in the linter, so the folders share four.
set_target_properties(lastseen_tests PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS test_sources support_sources)
  if(source MATCHES "/(enemy|perception|player|run|search)/[^/]*$")
    set(group simulation)
  elseif(source MATCHES "/(assets|engines|io|levels|world)/[^/]*$")
    set(group inputs)
  elseif(source MATCHES "/(program|released|robustness)/[^/]*$")
    set(group program)
  else()
    set(group rest)
  endif()
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
add_dependencies(lastseen_tests lastseen)
set_source_files_properties(support/program.cpp PROPERTIES COMPILE_DEFINITIONS
  "LASTSEEN_PROGRAM=\"$<TARGET_FILE:lastseen>\";LASTSEEN_SOURCE=\"${PROJECT_SOURCE_DIR}\"")

if(LASTSEEN_SANITIZE)
  target_compile_definitions(lastseen_tests PRIVATE LASTSEEN_SANITIZED)
endif()

function(add_tests target)
  target_include_directories(${target} PRIVATE .)
  if(NOT MSVC)
    # Assertions compile several times faster so, and the code under test is optimised all the same.
    target_compile_options(${target} PRIVATE -O0)
  endif()
  foreach(source IN LISTS ARGN)
    cmake_path(GET source STEM name)
    add_test(NAME ${name} COMMAND ${target} ${catch_options} --filenames-as-tags "[#${name}]")
    # TSan would sleep for a second at the end of each of the program's hundreds of calls.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
      "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache;TSAN_OPTIONS=atexit_sleep_ms=0")
    if(source MATCHES "/real_data/|/godot4_")
      set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "no (real data|Godot 4) here")
    endif()
  endforeach()
endfunction()
add_tests(lastseen_mind_tests ${mind_sources})
add_tests(lastseen_tests ${test_sources})
add_custom_target(tests DEPENDS lastseen_tests lastseen_mind_tests)

add_executable(lastseen_run_rate EXCLUDE_FROM_ALL bench/run_rate.cpp)
target_link_libraries(lastseen_run_rate PRIVATE lastseen_tools)

add_executable(lastseen_ray_rate EXCLUDE_FROM_ALL bench/ray_rate.cpp)
target_compile_definitions(lastseen_ray_rate PRIVATE LASTSEEN_EMBREE=${embree_VERSION_MAJOR})
target_link_libraries(lastseen_ray_rate PRIVATE lastseen_tools embree)

add_executable(lastseen_yardstick EXCLUDE_FROM_ALL bench/yardstick.cpp)
target_link_libraries(lastseen_yardstick PRIVATE lastseen_tools)

if(LASTSEEN_FUZZERS)
  add_subdirectory(fuzz)
endif()
