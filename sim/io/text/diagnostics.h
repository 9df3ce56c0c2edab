#pragma once

#include <fmt/format.h>

#include <exception>
#include <filesystem>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace lastseen {

/// Where a value came from: a place in a file, a whole file (line 0) or a command-line option.
struct SourceLocation {
  SourceLocation() = default;
  explicit SourceLocation(std::string name, int at_line = 0, int at_column = 0)
      : source(std::make_shared<const std::string>(std::move(name))), line(at_line), column(at_column) {}
  static SourceLocation of_file(const std::filesystem::path& path) { return SourceLocation(path.generic_string()); }

  SourceLocation at(int other_line, int other_column) const;
  /// `file:line:column`
  std::string text() const;

  std::shared_ptr<const std::string> source;
  int line = 0;
  int column = 0;
};

struct Diagnostic {
  SourceLocation place;
  std::string message;
  bool warning = false;

  /// `file:line:column: message`, on one line.
  std::string text() const;
};

/// Collects every mistake, so that the user sees them all at once. A repeated one is kept once.
class Diagnostics {
 public:
  void error(const SourceLocation& place, std::string message) { add({place, std::move(message), false}); }
  void warn(const SourceLocation& place, std::string message) { add({place, std::move(message), true}); }
  template <typename... Values>
  void error(const SourceLocation& place, fmt::format_string<Values...> format, Values&&... values) {
    error(place, fmt::format(format, std::forward<Values>(values)...));
  }
  template <typename... Values>
  void warn(const SourceLocation& place, fmt::format_string<Values...> format, Values&&... values) {
    warn(place, fmt::format(format, std::forward<Values>(values)...));
  }
  void merge(const Diagnostics& other);
  /// For mistakes that do not stop this command.
  void merge_as_warnings(const Diagnostics& other) {
    for (const Diagnostic& each : other.sorted()) warn(each.place, each.message);
  }

  /// Counts repeats too, so a reader can tell whether its own step added any.
  size_t error_count() const { return error_count_; }
  bool failed() const { return error_count_ > 0; }
  /// By file, in the order first met, then by line and column.
  std::vector<Diagnostic> sorted() const;

 private:
  void add(Diagnostic diagnostic);

  std::vector<Diagnostic> all_;
  std::set<std::string> seen_;
  size_t error_count_ = 0;
};

/// A warning that several files share becomes one, at the first of them and with their count.
std::vector<Diagnostic> with_shared_warnings_once(std::vector<Diagnostic> all);

/// Bad input that ends the command, with exit code 2.
class InputError : public std::exception {
 public:
  InputError(const SourceLocation& place, std::string message)
      : diagnostic_(std::make_shared<Diagnostic>(Diagnostic{place, std::move(message)})) {}
  template <typename... Values>
  InputError(const SourceLocation& place, fmt::format_string<Values...> format, Values&&... values)
      : InputError(place, fmt::format(format, std::forward<Values>(values)...)) {}

  const char* what() const noexcept override { return diagnostic_->message.c_str(); }
  void add_to(Diagnostics& diagnostics) const { diagnostics.error(diagnostic_->place, diagnostic_->message); }

 private:
  std::shared_ptr<const Diagnostic> diagnostic_;
};

/// Letters to insert, drop or replace.
size_t edit_distance(std::string_view a, std::string_view b);

/// The end of a message about an unknown word: the nearest known one if it is near, else the known ones.
std::string suggest(std::string_view word, std::span<const std::string_view> known);

/// A user's text for a message: in quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

}  // namespace lastseen
