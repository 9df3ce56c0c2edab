# Stands in for ../libraries.cmake when scripts/windows cross-builds. The headers are the system's, and the code is what
# libraries/CMakeLists.txt builds from the same releases.

set(built ${PROJECT_SOURCE_DIR}/build-windows/libraries)
set(headers ${PROJECT_SOURCE_DIR}/build-windows/include)

# Usage: provide(TARGET [LIBRARY...])
function(provide target)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${headers} ${headers}/recastnavigation)
  foreach(library IN LISTS ARGN)
    target_link_libraries(${target} INTERFACE ${built}/lib${library}.a)
  endforeach()
endfunction()

provide(embree embree)
provide(assimp::assimp assimp draco z)
provide(meshoptimizer::meshoptimizer meshoptimizer)
provide(yaml-cpp::yaml-cpp yaml-cpp)
provide(system::highway highway)
provide(system::recast Recast Detour)
foreach(only_headers nlohmann_json::nlohmann_json fmt::fmt CLI11::CLI11 system::boost system::rapidjson system::xxhash)
  provide(${only_headers})
endforeach()
add_compile_definitions(EMBREE_STATIC_LIB YAML_CPP_STATIC_DEFINE FMT_HEADER_ONLY XXH_INLINE_ALL)

set(embree_VERSION_MAJOR 3)
file(GLOB recast_files ${built}/libRecast.a ${built}/libDetour.a)
