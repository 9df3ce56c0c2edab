find_package(CLI11 REQUIRED)

# A file named NAME_command.cpp defines `Command NAME_command()`, and that makes it a command.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  if(source MATCHES "/([a-z_]+_command)\\.cpp$")
    string(APPEND declarations "Command ${CMAKE_MATCH_1}();\n")
    string(APPEND calls "${CMAKE_MATCH_1}(), ")
  endif()
endforeach()
file(CONFIGURE OUTPUT commands.cpp @ONLY CONTENT [[
#include "command.h"

namespace lastseen::cli {
@declarations@
std::vector<Command> all_commands() { return {@calls@}; }
std::string_view version() { return "@PROJECT_VERSION@"; }
}
]])

add_executable(lastseen ${sources} ${CMAKE_CURRENT_BINARY_DIR}/commands.cpp)
optimise(lastseen g)
target_include_directories(lastseen PRIVATE .)
target_link_libraries(lastseen PRIVATE lastseen_tools CLI11::CLI11)

include(install.cmake)
