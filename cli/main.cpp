#include <cstdio>

#include "io/files/platform.h"
#include "io/mesh/mesh_file.h"
#include "progress.h"
#include "session.h"
#include "study/calibrate/game.h"

namespace lastseen::cli {
namespace {

ExitCode carry_out(Session& session) {
  try {
    const ExitCode code = session.command.run(session);
    session.loader.warn_of_other_bodies(session.diagnostics);
    return code;
  } catch (const Refused&) {
    return kBadInput;
  } catch (const InputError& error) {
    error.add_to(session.diagnostics);
  } catch (const GameFailure& failure) {
    session.show_diagnostics();
    tell(failure.what());
  } catch (const TooLarge& error) {
    session.diagnostics.error(session.subject, error.what());
  }
  return kBadInput;
}

ExitCode run_program(int argc, char** argv) {
  platform::prepare_process();
  const std::vector<std::string> words = platform::utf8_arguments(argc, argv);
  import_if_isolated(words);
  const std::vector<Command> commands = all_commands();
  auto parsed = parse_command_line(words, commands);
  if (const auto* answered = std::get_if<ExitCode>(&parsed)) return *answered;
  Session session(std::get<Invocation>(std::move(parsed)));
  const StatusTicker ticker(std::string(session.command.name));
  const ExitCode code = carry_out(session);
  session.show_diagnostics();
  return code;
}

}  // namespace
}  // namespace lastseen::cli

int main(int argc, char** argv) {
  try {
    return lastseen::cli::run_program(argc, argv);
  } catch (const lastseen::InputError& error) {
    lastseen::cli::tell("lastseen: " + std::string(error.what()) + '\n');
    return lastseen::cli::kBadInput;
  } catch (const std::bad_alloc&) {
    std::fputs("lastseen: out of memory\n", stderr);
  } catch (const std::exception& fault) {
    lastseen::cli::tell("lastseen: internal fault: " + std::string(fault.what()) + '\n');
  }
  return lastseen::cli::kOwnFault;
}
