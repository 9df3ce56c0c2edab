cmake_minimum_required(VERSION 3.24)
project(lastseen VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Deterministic simulator and tuner for enemies that see, hear, remember and search")

option(LASTSEEN_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" "$ENV{LASTSEEN_WARNINGS_AS_ERRORS}")
option(LASTSEEN_TESTS "Build the tests, if Catch2 is there" ON)
option(LASTSEEN_FUZZERS "Build the fuzzers, which need clang" OFF)
set(LASTSEEN_RECAST_SOURCE "" CACHE PATH "Recast's sources, to build in place of the system's library")
set(LASTSEEN_SANITIZE "" CACHE STRING "The value of -fsanitize=")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# A unity build compiles each target as one source. Most of the compiler's time goes on the libraries' templates, and so
# it meets them once instead of dozens of times.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(MSVC)
  add_compile_options(/W4 /fp:strict /utf-8 /bigobj)
else()
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
  # A fused multiply-add rounds once instead of twice, so results would depend on the processor.
  add_compile_options(-ffp-contract=off)
  # On Arm a plain char has no sign.
  add_compile_options(-fsigned-char)
  add_compile_options(-fno-math-errno -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  # Keeps the checkout's path out of __FILE__, so that other checkouts can share the compiler cache.
  add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 reports these inside its own std::string and std::variant.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    # It takes the sources of a unity build for headers.
    add_compile_options(-Wno-subobject-linkage)
    # From 13 on it suspects every function that takes a temporary and returns a reference.
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
      add_compile_options(-Wno-dangling-reference)
    endif()
  else()
    # clang reports this inside the std::stable_sort of g++ 12.
    add_compile_options(-Wno-deprecated-declarations)
  endif()
  if(LASTSEEN_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
  endif()
  if(LASTSEEN_SANITIZE)
    add_compile_options(-fsanitize=${LASTSEEN_SANITIZE} -fno-sanitize-recover=all -O1 -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${LASTSEEN_SANITIZE})
  endif()
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN BOOST_ALL_NO_LIB)
endif()
if(MINGW)
  add_compile_options(-Wa,-mbig-obj)
endif()

# For release builds. `level` is as for -O.
function(optimise target level)
  if(NOT MSVC AND NOT LASTSEEN_SANITIZE)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
  endif()
endfunction()

find_package(Threads REQUIRED)
if(MINGW AND CMAKE_CROSSCOMPILING)
  include(cmake/windows/libraries.cmake)
else()
  include(cmake/libraries.cmake)
endif()
include(cmake/embed.cmake)

add_subdirectory(sim)
add_subdirectory(cli)
include(cmake/install.cmake)
if(LASTSEEN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
