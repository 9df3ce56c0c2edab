function(add_layer name)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

# It takes the longest, and so must start first for the cores to finish together.
add_layer(lastseen_tools study report)
target_link_libraries(lastseen_tools PUBLIC lastseen_io PRIVATE system::boost)

add_layer(lastseen_mind core search enemy squad)

add_layer(lastseen_simulation world perception watch player run)
target_compile_definitions(lastseen_simulation PRIVATE LASTSEEN_EMBREE=${embree_VERSION_MAJOR})
target_link_libraries(lastseen_simulation PUBLIC lastseen_mind Threads::Threads PRIVATE embree system::boost system::recast system::highway)
# Highway compiles it several times over, by including it.
set_source_files_properties(world/fan/fan_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(LASTSEEN_SANITIZE STREQUAL "thread")
  target_compile_definitions(lastseen_simulation PRIVATE LASTSEEN_SERIAL_EMBREE)
endif()

add_layer(lastseen_io io)
file(GLOB embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/presets/*.yaml */assets/*
  ${PROJECT_SOURCE_DIR}/scenarios/levels/keep.yaml ${PROJECT_SOURCE_DIR}/scripts/godot/addons/lastseen/*)
embed_files(lastseen_io ${embedded})
target_link_libraries(lastseen_io
  PUBLIC lastseen_simulation fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE assimp::assimp meshoptimizer::meshoptimizer yaml-cpp::yaml-cpp system::boost
    system::rapidjson system::xxhash)

# The macros of Windows' headers would reach the sources after it.
set_source_files_properties(io/files/platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# All of a run's time is in the mind and the simulation. In the others a higher level would mostly lengthen the build.
optimise(lastseen_mind 3)
optimise(lastseen_simulation 3)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # In so large a source g++ would stop inlining before it came to the triangle test.
  target_compile_options(lastseen_simulation PRIVATE --param=inline-unit-growth=100)
endif()
optimise(lastseen_io 1)
optimise(lastseen_tools 1)

# The navmesh cache's key holds all that can change a bake, so nobody has to remember to raise a number.
file(GLOB bake_inputs world/bake/* world/level.* world/geometry.* core/angles.* core/vec3.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${bake_inputs})
set(bake_version "")
foreach(input IN LISTS bake_inputs recast_files)
  file(SHA256 ${input} hash)
  string(SHA256 bake_version "${bake_version}${hash}")
endforeach()
file(CONFIGURE OUTPUT bake_version.cpp @ONLY CONTENT [[
namespace lastseen {
const char* bake_version() { return "@bake_version@"; }
}
]])
target_sources(lastseen_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/bake_version.cpp)
