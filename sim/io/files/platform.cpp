#include "io/files/platform.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <boost/nowide/args.hpp>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <thread>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <boost/nowide/convert.hpp>
#else
#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace lastseen::platform {
namespace {

using PathLetter = std::filesystem::path::value_type;

/// A signal's handler can be given nothing but globals, and may only read atomics and plain bytes.
struct Interrupts {
  enum class Slot { Free, Taken, Ready };
  static constexpr size_t kSlots = 8;

  std::array<std::atomic<Slot>, kSlots> slots{};
  std::array<std::array<PathLetter, 4096>, kSlots> paths{};
  std::atomic<bool> held = false;
  std::atomic<int> waiting = 0;
  /// That of `run_program`; 0 for none.
  std::atomic<int> process_group = 0;
};
constinit Interrupts interrupts;

void remove_at_once(const PathLetter* path);
void end_by(int signal);

void on_interrupt(int signal) {
  interrupts.waiting = signal;
  if (interrupts.held) return;
  for (size_t slot = 0; slot < Interrupts::kSlots; ++slot) {
    if (interrupts.slots[slot] == Interrupts::Slot::Ready) remove_at_once(interrupts.paths[slot].data());
  }
  end_by(signal);
}

bool write_bytes(std::FILE* stream, std::string_view bytes) {
  return bytes.empty() ||
         (std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() && std::fflush(stream) == 0);
}

/// What passes between processes ends with its own length, which tells a whole message from a cut one.
bool send_message(int pipe_end, std::string_view message) {
  std::FILE* stream = fdopen(pipe_end, "wb");
  if (stream == nullptr) return false;
  const size_t size = message.size();
  const bool sent = write_bytes(stream, message) && std::fwrite(&size, sizeof size, 1, stream) == 1;
  return std::fclose(stream) == 0 && sent;
}

/// It closes the pipe's end, as `send_message` does.
std::optional<std::string> receive_message(int pipe_end) {
  std::string message;
  std::array<char, 65536> block;
  for (;;) {
    const auto got = read(pipe_end, block.data(), static_cast<unsigned>(block.size()));
    if (got == 0 || (got < 0 && errno != EINTR)) break;
    if (got > 0) message.append(block.data(), static_cast<size_t>(got));
  }
  close(pipe_end);
  size_t size = 0;
  if (message.size() < sizeof size) return std::nullopt;
  std::memcpy(&size, &message[message.size() - sizeof size], sizeof size);
  if (size != message.size() - sizeof size) return std::nullopt;
  message.resize(size);
  return message;
}

[[noreturn]] void answer_and_exit(IsolatedWork work, std::string& input, int pipe_end) {
  try {
    _exit(send_message(pipe_end, work(input)) ? 0 : 1);
  } catch (...) {
    _exit(1);
  }
}

}  // namespace

std::vector<std::string> utf8_arguments(int argc, char** argv) {
  const boost::nowide::args converted(argc, argv);
  return {argv + std::min(argc, 1), argv + argc};
}

std::optional<int> standard_stream_named(const std::filesystem::path& path) {
  if (path == "/dev/stdout" || path == "/dev/fd/1") return 1;
  if (path == "/dev/stderr" || path == "/dev/fd/2") return 2;
  return std::nullopt;
}

std::FILE* open_standard_stream(const std::filesystem::path& path) {
#ifdef _WIN32
  if (_wcsicmp(path.c_str(), L"NUL") == 0 || path == "/dev/null") return open_file("NUL", "wb");
#endif
  const std::optional<int> descriptor = standard_stream_named(path);
  const int copy = descriptor ? dup(*descriptor) : -1;
  return copy < 0 ? nullptr : fdopen(copy, "wb");
}

RemovalOnInterrupt::RemovalOnInterrupt(const std::filesystem::path& path) {
  const auto& name = path.native();
  for (size_t slot = 0; slot < Interrupts::kSlots && name.size() < interrupts.paths[slot].size(); ++slot) {
    auto free = Interrupts::Slot::Free;
    if (!interrupts.slots[slot].compare_exchange_strong(free, Interrupts::Slot::Taken)) continue;
    std::copy_n(name.c_str(), name.size() + 1, interrupts.paths[slot].data());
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

namespace {

/// The argument that makes this program an isolated copy. Its seconds of processor time follow.
constexpr std::string_view kIsolated = "--isolated-work";

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle owned(HANDLE handle) { return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle}; }

constexpr DWORD kLongestPath = 32768;
constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// A file or a folder.
Handle open_to_ask(const std::filesystem::path& path, DWORD access) {
  return owned(
      CreateFileW(path.c_str(), access, kShareAll, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

void remove_at_once(const PathLetter* path) { DeleteFileW(path); }

void end_by(int /*signal*/) { TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT); }

BOOL WINAPI on_console_event(DWORD /*event*/) {
  on_interrupt(SIGINT);
  // It was held. Windows ends the process of a closed console as soon as this thread returns.
  Sleep(INFINITE);
  return TRUE;
}

int errno_of(DWORD error, const std::filesystem::path& path) {
  std::error_code unknown;
  switch (error) {
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
      return EBUSY;
    case ERROR_ACCESS_DENIED:
      return std::filesystem::is_directory(path, unknown) ? EISDIR : EACCES;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_NETPATH:
      return ENOENT;
    case ERROR_FILENAME_EXCED_RANGE:
      return ENAMETOOLONG;
    case ERROR_DISK_FULL:
      return ENOSPC;
    case ERROR_WRITE_PROTECT:
      return EROFS;
    default:
      return EIO;
  }
}

/// Ends the process when its time is used up, or its worker is gone, which is all that Wine does to an overflowed
/// stack.
void watch_over(DWORD worker_id, ULONGLONG seconds) {
  const Handle worker = owned(OpenThread(SYNCHRONIZE, FALSE, worker_id));
  constexpr ULONGLONG kTicksPerSecond = 10'000'000;
  const auto ticks = [](FILETIME time) { return ULONGLONG{time.dwHighDateTime} << 32U | time.dwLowDateTime; };
  for (FILETIME start, end, kernel, user; WaitForSingleObject(worker.get(), 200) == WAIT_TIMEOUT;) {
    GetProcessTimes(GetCurrentProcess(), &start, &end, &kernel, &user);
    if (ticks(kernel) + ticks(user) >= seconds * kTicksPerSecond) break;
  }
  TerminateProcess(GetCurrentProcess(), 1);
}

/// As the C runtime takes a command line apart again.
std::string quoted_argument(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\"") == std::string::npos) return word;
  std::string text = "\"";
  size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') text.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return text.append(backslashes, '\\') + '"';
}

/// The job ends its processes when this process lets go of it, in whatever way. 0 bytes is no limit.
Handle job_for(HANDLE process, size_t memory_bytes) {
  Handle job = owned(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{.ProcessMemoryLimit = memory_bytes};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  if (memory_bytes > 0) limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_PROCESS_MEMORY;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job.get(), process);
  return job;
}

/// Null if none can be started.
Handle start_isolated_copy(int input, int output, size_t processor_s) {
  std::wstring program(kLongestPath, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
  std::wstring command = boost::nowide::widen("lastseen " + std::string(kIsolated) + ' ' + std::to_string(processor_s));
  STARTUPINFOW start{.cb = sizeof start,
                     .dwFlags = STARTF_USESTDHANDLES,
                     .hStdInput = handle_of(input),
                     .hStdOutput = handle_of(output)};
  for (HANDLE end : {start.hStdInput, start.hStdOutput})
    SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  PROCESS_INFORMATION started{};
  if (CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE, DETACHED_PROCESS, nullptr, nullptr,
                     &start, &started) != 0)
    CloseHandle(started.hThread);
  return owned(started.hProcess);
}

}  // namespace

const bool kShellExpandsWildcards = false;

bool names_network_share(const std::filesystem::path& path) {
  return path.native().starts_with(L"\\\\") || path.native().starts_with(L"//");
}

std::string flaw_in_path(const std::filesystem::path& path) {
  if (path.has_root_name() && GetDriveTypeW((path.root_name() / "\\").c_str()) == DRIVE_NO_ROOT_DIR)
    return "there is no drive " + path.root_name().string();
  for (const std::filesystem::path& part : path.relative_path()) {
    const std::wstring& name = part.native();
    if (name.find_first_of(L"<>:\"|?*") != std::wstring::npos)
      return R"(Windows allows none of < > : " | ? * in a name)";
    if (name.size() > 255) return "a name in it is longer than 255 characters";
    std::wstring stem = name.substr(0, name.find('.'));
    if (stem.size() == 4 && stem[3] >= '1' && stem[3] <= '9') stem[3] = '1';
    for (const wchar_t* device : {L"con", L"prn", L"aux", L"nul", L"com1", L"lpt1"}) {
      if (_wcsicmp(stem.c_str(), device) == 0)
        return "Windows keeps the name " + part.stem().string() + " for a device";
    }
  }
  return {};
}

std::filesystem::path real_path(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path whole = std::filesystem::absolute(path, error);
  if (error) return path;
  const Handle opened = open_to_ask(whole, 0);
  if (!opened) return whole.has_relative_path() ? real_path(whole.parent_path()) / whole.filename() : whole;
  std::wstring real(kLongestPath, L'\0');
  real.resize(GetFinalPathNameByHandleW(opened.get(), real.data(), kLongestPath, VOLUME_NAME_DOS));
  // It comes as \\?\C:\folder. A mapped drive's comes as a network path, which is of no use.
  return real.find(':') == 5 ? std::filesystem::path(real.substr(4)) : whole;
}

std::string path_identity(const std::filesystem::path& path) {
  std::wstring name = real_path(path).generic_wstring();
  const auto size = static_cast<int>(name.size());
  LCMapStringW(LOCALE_INVARIANT, LCMAP_UPPERCASE, name.data(), size, name.data(), size);
  return boost::nowide::narrow(name);
}

bool is_one_file(const std::filesystem::path& a, const std::filesystem::path& b) {
  // MinGW's std::filesystem::equivalent tells two letters for one drive apart.
  const auto number_of = [](const std::filesystem::path& path) -> std::optional<std::array<DWORD, 3>> {
    BY_HANDLE_FILE_INFORMATION facts;
    if (GetFileInformationByHandle(open_to_ask(path, 0).get(), &facts) == 0) return std::nullopt;
    return std::array{facts.dwVolumeSerialNumber, facts.nFileIndexHigh, facts.nFileIndexLow};
  };
  const auto first = number_of(a);
  return first && first == number_of(b);
}

bool can_remove(const std::filesystem::path& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes == INVALID_FILE_ATTRIBUTES ||
         ((attributes & FILE_ATTRIBUTE_READONLY) == 0 && open_to_ask(path, DELETE));
}

#ifdef __MINGW32__
// Asked for a folder with a longer path, MinGW lists the working folder. The linker sends its callers here.
extern "C" void* __real__wopendir(const wchar_t* folder);
extern "C" void* __wrap__wopendir(const wchar_t* folder) {
  if (GetFullPathNameW(folder, 0, nullptr, nullptr) < MAX_PATH - 2) return __real__wopendir(folder);
  errno = ENAMETOOLONG;
  return nullptr;
}
#endif

void prepare_process() {
  // Otherwise each line would gain a carriage return.
  for (const int descriptor : {0, 1, 2}) _setmode(descriptor, _O_BINARY);
  SetConsoleCtrlHandler(on_console_event, TRUE);
}

std::optional<std::string> environment_value(const char* name) {
  const wchar_t* value = _wgetenv(boost::nowide::widen(name).c_str());
  return value == nullptr || *value == 0 ? std::nullopt : std::optional(boost::nowide::narrow(value));
}

std::optional<std::filesystem::path> user_cache_folder() { return environment_value("LOCALAPPDATA"); }

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
  const bool reads = *mode == 'r';
  const bool appends = *mode == 'a';
  // Unlike fopen, this lets an open file be removed, as an interruption must.
  Handle file = owned(CreateFileW(path.c_str(), reads ? GENERIC_READ : GENERIC_WRITE, kShareAll, nullptr,
                                  reads ? OPEN_EXISTING : (appends ? OPEN_ALWAYS : CREATE_ALWAYS),
                                  FILE_ATTRIBUTE_NORMAL, nullptr));
  if (!file) {
    errno = errno_of(GetLastError(), path);
    return nullptr;
  }
  const int descriptor =
      _open_osfhandle(reinterpret_cast<intptr_t>(file.release()), _O_NOINHERIT | (appends ? _O_APPEND : 0));
  return descriptor < 0 ? nullptr : fdopen(descriptor, mode);
}

bool replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  // Virus scanners and indexers hold a new file open for a moment.
  for (int attempt = 0; attempt < 20; ++attempt, Sleep(50)) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0) return true;
    const int cause = errno_of(GetLastError(), to);
    errno = cause == EACCES ? EBUSY : cause;
    if (errno != EBUSY) break;
  }
  return false;
}

std::string cause_of_failure() { return errno == EBUSY ? "another program has it open" : std::strerror(errno); }

bool sync_file(std::FILE* file) { return std::fflush(file) == 0 && _commit(fileno(file)) == 0; }

bool claim_file(std::FILE* file) {
  // A locked byte cannot be read by others, so it is one that no file has.
  OVERLAPPED far_byte{};
  far_byte.OffsetHigh = 0x7fff'0000;
  return LockFileEx(handle_of(fileno(file)), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &far_byte) !=
             0 ||
         GetLastError() != ERROR_LOCK_VIOLATION;
}

std::shared_ptr<void> claim_folder(const std::filesystem::path& folder) {
  // A folder cannot be locked here, so a file stands for it. Windows removes it however the process ends.
  Handle lock = owned(CreateFileW((folder / ".lastseen-lock").c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                  FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
  if (lock) return lock;
  return GetLastError() == ERROR_SHARING_VIOLATION ? nullptr : std::make_shared<bool>();
}

bool is_running(long process) {
  const Handle opened = owned(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process)));
  return opened ? WaitForSingleObject(opened.get(), 0) != WAIT_OBJECT_0 : GetLastError() != ERROR_INVALID_PARAMETER;
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(fileno(stream)), &mode) != 0;
}

bool write_text(std::FILE* stream, std::string_view text) {
  if (!is_terminal(stream)) return write_bytes(stream, text);
  // A console would take bytes for its own code page.
  const std::wstring wide = boost::nowide::widen(text.data(), text.size());
  DWORD written = 0;
  return WriteConsoleW(handle_of(fileno(stream)), wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr) != 0;
}

long process_id() { return static_cast<long>(GetCurrentProcessId()); }

ProgramEnd run_program(std::span<const std::string> words, const std::filesystem::path& output, double timeout_s) {
  using enum ProgramEnd::Kind;
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + quoted_argument(word);
  std::wstring command = boost::nowide::widen(line);
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  const Handle nothing = owned(CreateFileW(L"NUL", GENERIC_READ, kShareAll, &inherited, OPEN_EXISTING, 0, nullptr));
  const Handle file =
      owned(CreateFileW(output.c_str(), GENERIC_WRITE, kShareAll, &inherited, CREATE_ALWAYS, 0, nullptr));
  STARTUPINFOW start{.cb = sizeof start,
                     .dwFlags = STARTF_USESTDHANDLES,
                     .hStdInput = nothing.get(),
                     .hStdOutput = file.get(),
                     .hStdError = file.get()};
  PROCESS_INFORMATION started{};
  if (CreateProcessW(nullptr, command.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED | CREATE_NO_WINDOW, nullptr,
                     nullptr, &start, &started) == 0)
    return {NotStarted, 0, std::strerror(errno_of(GetLastError(), words.front()))};
  const Handle process = owned(started.hProcess);
  const Handle job = job_for(process.get(), 0);
  ResumeThread(owned(started.hThread).get());
  if (WaitForSingleObject(process.get(), static_cast<DWORD>(timeout_s * 1000)) != WAIT_OBJECT_0) return {TimedOut};
  DWORD code = 0;
  GetExitCodeProcess(process.get(), &code);
  constexpr DWORD kFirstFault = 0xC000'0000;
  if (code >= kFirstFault) return {Crashed, 0, "status " + std::to_string(code)};
  return {Exited, static_cast<int>(code)};
}

std::optional<std::string> run_isolated(IsolatedWork work, std::string input, Allowance allowance) {
  std::array<int, 2> asking{};
  std::array<int, 2> answering{};
  const auto open_pipe = [](std::array<int, 2>& ends) {
    return _pipe(ends.data(), 1U << 20U, _O_BINARY | _O_NOINHERIT) == 0;
  };
  if (!open_pipe(asking) || !open_pipe(answering)) return work(input);
  const Handle copy = start_isolated_copy(asking[0], answering[1], allowance.processor_s);
  for (const int end : {asking[0], answering[1]}) close(end);
  if (!copy) {
    for (const int end : {asking[1], answering[0]}) close(end);
    return work(input);
  }
  const Handle job = job_for(copy.get(), allowance.memory_bytes);
  send_message(asking[1], input);
  return receive_message(answering[0]);
}

void work_if_isolated(std::span<const std::string> arguments, IsolatedWork work) {
  if (arguments.size() != 2 || arguments[0] != kIsolated) return;
  // A crash here is an answer, not something for a dialog or the user to hear of.
  SetErrorMode(SEM_NOGPFAULTERRORBOX | SEM_FAILCRITICALERRORS);
  SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG { return TerminateProcess(GetCurrentProcess(), 1); });
  std::signal(SIGABRT, [](int) { _exit(1); });
  std::thread(watch_over, GetCurrentThreadId(), std::strtoull(arguments[1].c_str(), nullptr, 10)).detach();
  std::optional<std::string> input = receive_message(0);
  if (!input) _exit(1);
  answer_and_exit(work, *input, 1);
}

#else

namespace {

void remove_at_once(const PathLetter* path) { unlink(path); }

void end_by(int signal) {
  if (const int group = interrupts.process_group; group != 0) kill(-group, SIGKILL);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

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

}  // namespace

const bool kShellExpandsWildcards = true;

bool names_network_share(const std::filesystem::path& /*path*/) { return false; }

std::string flaw_in_path(const std::filesystem::path& /*path*/) { return {}; }

std::filesystem::path real_path(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
  return error ? path : real;
}

std::string path_identity(const std::filesystem::path& path) { return real_path(path).string(); }

bool is_one_file(const std::filesystem::path& a, const std::filesystem::path& b) {
  std::error_code missing;
  return std::filesystem::equivalent(a, b, missing);
}

bool can_remove(const std::filesystem::path& /*path*/) { return true; }

void prepare_process() {
  for (const int failed_write : {SIGPIPE, SIGXFSZ}) std::signal(failed_write, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // Under nohup, or in a script's background, it is meant to be ignored.
    if (std::signal(signal, on_interrupt) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

std::optional<std::string> environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr || *value == '\0' ? std::nullopt : std::optional<std::string>(value);
}

std::optional<std::filesystem::path> user_cache_folder() {
  if (auto folder = environment_value("XDG_CACHE_HOME")) return folder;
  if (const auto home = environment_value("HOME")) return std::filesystem::path(*home) / ".cache";
  return std::nullopt;
}

std::FILE* open_file(const std::filesystem::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }

bool replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  return std::rename(from.c_str(), to.c_str()) == 0;
}

std::string cause_of_failure() { return std::strerror(errno); }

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

bool write_text(std::FILE* stream, std::string_view text) { return write_bytes(stream, text); }

ProgramEnd run_program(std::span<const std::string> words, const std::filesystem::path& output, double timeout_s) {
  using enum ProgramEnd::Kind;
  std::vector<std::string> copies(words.begin(), words.end());
  std::vector<char*> arguments(copies.size() + 1);
  std::ranges::transform(copies, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
  sigset_t ignored_here;
  sigemptyset(&ignored_here);
  for (const int failed_write : {SIGPIPE, SIGXFSZ}) sigaddset(&ignored_here, failed_write);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  // A group of its own, as a game is often started through a script.
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  pid_t child = 0;
  const int failure = posix_spawnp(&child, arguments.front(), &streams, &attributes, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  posix_spawnattr_destroy(&attributes);
  if (failure != 0) return {NotStarted, 0, std::strerror(failure)};
  interrupts.process_group = child;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(timeout_s);
  int status = 0;
  bool is_late = false;
  while (waitpid(child, &status, WNOHANG) == 0) {
    is_late = std::chrono::steady_clock::now() > deadline;
    if (is_late) kill(-child, SIGKILL);
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  interrupts.process_group = 0;
  if (is_late) return {TimedOut};
  return WIFSIGNALED(status) ? ProgramEnd{Crashed, 0, strsignal(WTERMSIG(status))}
                             : ProgramEnd{Exited, WEXITSTATUS(status)};
}

std::optional<std::string> run_isolated(IsolatedWork work, std::string input, Allowance allowance) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return work(input);
  const pid_t child = fork();
  if (child == 0) {
    close(ends[0]);
    limit_this_process(allowance);
    answer_and_exit(work, input, ends[1]);
  }
  close(ends[1]);
  std::optional<std::string> answer = receive_message(ends[0]);
  if (child < 0) return work(input);
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
  return answer;
}

void work_if_isolated(std::span<const std::string> /*arguments*/, IsolatedWork /*work*/) {}

#endif

int usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace lastseen::platform
