#include "io/platform.h"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <thread>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <sched.h>
#include <unistd.h>
#endif

namespace lastseen::platform {
namespace {

std::optional<std::filesystem::path> folder_in(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

}  // namespace

#ifdef _WIN32

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
  return _wfopen(path.c_str(), std::wstring(mode, mode + std::strlen(mode)).c_str());
}

bool sync_file(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }

bool is_terminal(std::FILE* stream) { return _isatty(_fileno(stream)) != 0; }

long process_id() { return _getpid(); }

void survive_failed_writes() {}

std::optional<std::filesystem::path> user_cache_folder() { return folder_in("LOCALAPPDATA"); }

#else

std::FILE* open_file(const std::filesystem::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }

bool sync_file(std::FILE* file) { return std::fflush(file) == 0 && fsync(fileno(file)) == 0; }

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

long process_id() { return getpid(); }

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

std::optional<std::filesystem::path> user_cache_folder() {
  if (auto folder = folder_in("XDG_CACHE_HOME")) return folder;
  if (const auto home = folder_in("HOME")) return *home / ".cache";
  return std::nullopt;
}

#endif

int usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace lastseen::platform
