#include "io/files/platform.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <thread>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <fcntl.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace lastseen::platform {
namespace {

std::optional<std::filesystem::path> folder_in(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

/// A signal's handler can be given nothing but globals, and may only read atomics and plain bytes.
struct Interrupts {
  enum class Slot { Free, Taken, Ready };
  static constexpr size_t kSlots = 8;

  std::array<std::atomic<Slot>, kSlots> slots{};
  std::array<std::array<char, 4096>, kSlots> paths{};
  std::atomic<bool> held = false;
  std::atomic<int> waiting = 0;
};
constinit Interrupts interrupts;

void on_interrupt(int signal) {
  interrupts.waiting = signal;
  if (interrupts.held) return;
  for (size_t slot = 0; slot < Interrupts::kSlots; ++slot) {
    if (interrupts.slots[slot] == Interrupts::Slot::Ready) unlink(interrupts.paths[slot].data());
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void handle_interrupt(int signal) {
  // Under nohup, or in a script's background, it is meant to be ignored.
  if (std::signal(signal, on_interrupt) == SIG_IGN) std::signal(signal, SIG_IGN);
}

}  // namespace

void handle_interrupts() {
  handle_interrupt(SIGINT);
  handle_interrupt(SIGTERM);
#ifdef SIGHUP
  handle_interrupt(SIGHUP);
#endif
}

RemovalOnInterrupt::RemovalOnInterrupt(const std::filesystem::path& path) {
  const std::string name = path.string();
  for (size_t slot = 0; slot < Interrupts::kSlots && name.size() < interrupts.paths[slot].size(); ++slot) {
    auto free = Interrupts::Slot::Free;
    if (!interrupts.slots[slot].compare_exchange_strong(free, Interrupts::Slot::Taken)) continue;
    std::memcpy(interrupts.paths[slot].data(), name.c_str(), name.size() + 1);
    interrupts.slots[slot] = Interrupts::Slot::Ready;
    slot_ = slot;
    return;
  }
}

RemovalOnInterrupt::~RemovalOnInterrupt() {
  if (slot_) interrupts.slots[*slot_] = Interrupts::Slot::Free;
}

InterruptsHeld::InterruptsHeld() { interrupts.held = true; }

InterruptsHeld::~InterruptsHeld() {
  interrupts.held = false;
  if (const int signal = interrupts.waiting; signal != 0) on_interrupt(signal);
}

bool InterruptsHeld::one_is_waiting() { return interrupts.waiting != 0; }

#ifdef _WIN32

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
  return _wfopen(path.c_str(), std::wstring(mode, mode + std::strlen(mode)).c_str());
}

std::FILE* open_standard_stream(const std::filesystem::path& /*path*/) { return nullptr; }

bool sync_file(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }

bool claim_file(std::FILE* /*file*/) { return true; }

std::shared_ptr<void> claim_folder(const std::filesystem::path& /*folder*/) { return std::make_shared<bool>(); }

bool is_running(long /*process*/) { return true; }

bool is_terminal(std::FILE* stream) { return _isatty(_fileno(stream)) != 0; }

long process_id() { return _getpid(); }

void survive_failed_writes() {}

std::optional<std::filesystem::path> user_cache_folder() { return folder_in("LOCALAPPDATA"); }

std::optional<std::string> run_isolated(const std::function<std::string()>& work, Allowance) { return work(); }

#else

std::FILE* open_file(const std::filesystem::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }

std::FILE* open_standard_stream(const std::filesystem::path& path) {
  const bool is_output = path == "/dev/stdout" || path == "/dev/fd/1";
  if (!is_output && path != "/dev/stderr" && path != "/dev/fd/2") return nullptr;
  const int copy = dup(is_output ? STDOUT_FILENO : STDERR_FILENO);
  return copy < 0 ? nullptr : fdopen(copy, "wb");
}

bool sync_file(std::FILE* file) { return std::fflush(file) == 0 && fsync(fileno(file)) == 0; }

bool claim_file(std::FILE* file) { return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

std::shared_ptr<void> claim_folder(const std::filesystem::path& folder) {
  std::FILE* opened = std::fopen(folder.c_str(), "rb");
  if (opened == nullptr) return std::make_shared<bool>();
  std::shared_ptr<std::FILE> claim(opened, std::fclose);
  return claim_file(opened) ? claim : nullptr;
}

bool is_running(long process) { return process > 0 && (kill(static_cast<pid_t>(process), 0) == 0 || errno != ESRCH); }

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

namespace {

void limit_this_process(Allowance allowance) {
  const auto lower = [](auto resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(limit.rlim_cur, most);
    setrlimit(resource, &limit);
  };
  lower(RLIMIT_CORE, 0);
  lower(RLIMIT_CPU, allowance.processor_s);
  if (size_t pages = 0; std::ifstream("/proc/self/statm") >> pages)
    lower(RLIMIT_AS, pages * static_cast<size_t>(sysconf(_SC_PAGESIZE)) + allowance.memory_bytes);
  // A crash here is an answer, not something for a handler or the user to hear of.
  for (const int fatal : {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL, SIGXCPU}) std::signal(fatal, SIG_DFL);
  if (const int nowhere = open("/dev/null", O_WRONLY); nowhere >= 0) dup2(nowhere, STDERR_FILENO);
}

/// The answer ends with its own length, which tells a whole one from a cut one.
[[noreturn]] void answer_and_exit(const std::function<std::string()>& work, int pipe_end) {
  try {
    const std::string answer = work();
    const size_t size = answer.size();
    std::FILE* stream = fdopen(pipe_end, "wb");
    if (stream == nullptr) _exit(1);
    std::fwrite(answer.data(), 1, size, stream);
    std::fwrite(&size, sizeof size, 1, stream);
    _exit(std::fclose(stream) == 0 ? 0 : 1);
  } catch (...) {
    _exit(1);
  }
}

std::optional<std::string> read_answer(int pipe_end) {
  std::string answer;
  std::array<char, 65536> block;
  for (ssize_t got = 0; (got = read(pipe_end, block.data(), block.size())) != 0;) {
    if (got < 0 && errno != EINTR) return std::nullopt;
    if (got > 0) answer.append(block.data(), static_cast<size_t>(got));
  }
  size_t size = 0;
  if (answer.size() < sizeof size) return std::nullopt;
  std::memcpy(&size, &answer[answer.size() - sizeof size], sizeof size);
  if (size != answer.size() - sizeof size) return std::nullopt;
  answer.resize(size);
  return answer;
}

}  // namespace

std::optional<std::string> run_isolated(const std::function<std::string()>& work, Allowance allowance) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return work();
  const pid_t child = fork();
  if (child == 0) {
    close(ends[0]);
    limit_this_process(allowance);
    answer_and_exit(work, ends[1]);
  }
  close(ends[1]);
  std::optional<std::string> answer = read_answer(ends[0]);
  close(ends[0]);
  if (child < 0) return work();
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
  return answer;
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
