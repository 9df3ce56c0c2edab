# Builds the parts of each library that lastseen uses, from Debian 12's source packages. The libraries' own builds do not
# serve: Embree's takes MinGW for Visual Studio, and Debian leaves out files that Assimp's needs.
cmake_minimum_required(VERSION 3.24)
project(lastseen_libraries LANGUAGES C CXX)

set(SOURCES "" CACHE PATH "The folder that scripts/library-source filled")
set(HEADERS "" CACHE PATH "Links to the headers of the system's packages")

set(CMAKE_CXX_STANDARD 17)
add_compile_options(-O2 -ffp-contract=off -w)
add_compile_definitions(NDEBUG)

# Usage: library(NAME FOLDER FILES PATTERN... [WITHOUT REGEX] [INCLUDE FOLDER...] [DEFINE MACRO...])
function(library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 "" "" WITHOUT "FILES;INCLUDE;DEFINE")
  list(TRANSFORM _FILES PREPEND ${SOURCES}/${folder}/)
  file(GLOB_RECURSE files RELATIVE ${SOURCES} ${_FILES})
  if(_WITHOUT)
    list(FILTER files EXCLUDE REGEX ${_WITHOUT})
  endif()
  list(TRANSFORM files PREPEND ${SOURCES}/)
  list(TRANSFORM _INCLUDE PREPEND ${SOURCES}/${folder}/)
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PRIVATE ${_INCLUDE} ${PROJECT_BINARY_DIR})
  target_compile_definitions(${name} PRIVATE ${_DEFINE})
endfunction()

library(Recast recastnavigation/Recast FILES Source/*.cpp INCLUDE Include)
library(Detour recastnavigation/Detour FILES Source/*.cpp INCLUDE Include)
library(yaml-cpp yaml-cpp FILES src/*.cpp INCLUDE include DEFINE YAML_CPP_STATIC_DEFINE)
library(meshoptimizer meshoptimizer FILES src/*codec.cpp src/vertexfilter.cpp)
library(highway highway FILES hwy/targets.cc hwy/per_target.cc INCLUDE . DEFINE HWY_COMPILE_ONLY_STATIC)
library(z zlib FILES adler32.c crc32.c inf*.c zutil.c WITHOUT "/(test|contrib)/")

# Embree: user geometry alone, for any x86-64 processor, with its own threads.
set(EMBREE_GEOMETRY_USER ON)
set(EMBREE_RAY_PACKETS ON)
set(EMBREE_CURVE_SELF_INTERSECTION_AVOIDANCE_FACTOR 2.0)
foreach(header config.h hash.h)
  configure_file(${SOURCES}/embree/kernels/${header}.in ${SOURCES}/embree/kernels/${header})
endforeach()
library(embree embree
  FILES common/*.cpp kernels/*.cpp
  WITHOUT "cmake/|scheduler(ppl|tbb)|subdiv[^/]*$|tessellation|catmullclark|grid_soa|primitive8|_bvh8|hybrid(8|16)?[._]|\
(intersector1|_stream|packet)\\.cpp"
  DEFINE EMBREE_STATIC_LIB EMBREE_LOWEST_ISA EMBREE_TARGET_SSE2 TASKING_INTERNAL)
target_include_directories(embree PRIVATE ${HEADERS}/embree3)
target_compile_options(embree PRIVATE -std=gnu++11 -fno-strict-aliasing -fno-delete-null-pointer-checks -fwrapv)

# Draco: the decoder.
file(STRINGS /usr/include/draco/draco_features.h features REGEX "^#define .*SUPPORTED")
list(FILTER features EXCLUDE REGEX TRANSCODER)
list(JOIN features "\n" features)
file(CONFIGURE OUTPUT draco/draco_features.h CONTENT "${features}\n")
library(draco draco/src
  FILES draco/attributes/*.cc draco/compression/*.cc draco/core/*.cc draco/mesh/*.cc draco/metadata/*.cc
    draco/point_cloud/*.cc
  WITHOUT "test|encode"
  INCLUDE .)

# Assimp: three formats, and none of its steps that change a mesh.
file(READ ${SOURCES}/assimp/code/Common/ImporterRegistry.cpp importers)
file(READ ${SOURCES}/assimp/code/Common/PostStepRegistry.cpp steps)
string(REGEX MATCHALL "ASSIMP_BUILD_NO_[A-Z0-9_]+" left_out "${importers} ${steps}")
# Its other code, and its public types, count on two of the steps.
list(FILTER left_out EXCLUDE REGEX "_(OBJ|FBX|GLTF2?|ARMATUREPOPULATE|VALIDATEDS)_")
set(GIT_COMMIT_HASH 0)
set(ASSIMP_PACKAGE_VERSION 0)
set(ASSIMP_VERSION_MAJOR 5)
set(ASSIMP_VERSION_MINOR 2)
set(ASSIMP_VERSION_PATCH 5)
configure_file(${SOURCES}/assimp/revision.h.in revision.h)
# It looks here for its own copy of this library, which Debian removes.
file(CONFIGURE OUTPUT contrib/utf8cpp/source/utf8.h CONTENT "#include <utf8.h>\n")
library(assimp assimp
  FILES code/Common/*.cpp code/Material/*.cpp code/CApi/CInterfaceIOWrapper.cpp code/AssetLib/Obj/*.cpp
    code/AssetLib/FBX/*.cpp code/AssetLib/glTF/glTFCommon.cpp code/AssetLib/glTF2/*.cpp
    code/PostProcessing/ProcessHelper.cpp code/PostProcessing/ArmaturePopulate.cpp code/PostProcessing/ValidateData*.cpp
  WITHOUT "Export|ZipArchive"
  INCLUDE . code contrib/rapidjson/include
  # Its RapidJSON is another release than ours, so it gets another name.
  DEFINE ${left_out} ASSIMP_BUILD_NO_EXPORT ASSIMP_BUILD_NO_OWN_ZLIB ASSIMP_ENABLE_DRACO RAPIDJSON_HAS_STDSTRING=1
    rapidjson=assimp_rapidjson)
target_include_directories(assimp PRIVATE ${HEADERS} ${SOURCES}/zlib ${SOURCES}/draco/src ${PROJECT_BINARY_DIR}/contrib)
target_compile_options(assimp PRIVATE -Wa,-mbig-obj -fno-strict-aliasing)
