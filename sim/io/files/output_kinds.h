#pragma once

#include <string>
#include <string_view>

namespace lastseen {

/// What a command writes, and how an earlier one of the same kind is told from any other file.
struct OutputKind {
  /// For messages.
  std::string_view name;
  /// Its text starts with this. If that is empty, no file is taken for one.
  std::string_view start;
  /// It has this too, in its first megabyte.
  std::string_view mark;
  /// Users go on to edit it, so it has a checksum that tells whether they did.
  bool editable = false;
  /// It does not have this, as another output that starts alike does.
  std::string_view other_mark;
};

// Each must go on fitting what earlier releases wrote.
namespace output {

inline constexpr std::string_view kHtml = "<!doctype html>";

inline constexpr OutputKind kRunResult{"result of run", R"({"format":1,"behaviour_version":)", R"("runs":[)", false,
                                       R"(,"story":[)"};
inline constexpr OutputKind kTrace{"trace", R"({"run":0,"t":)"};
inline constexpr OutputKind kCheckResult{"result of check", R"({"kind":"check",)"};
inline constexpr OutputKind kJunit{"JUnit report of check", "<?xml", R"(<testsuites name="lastseen")"};
inline constexpr OutputKind kCheckSummary{"summary of check", "## lastseen check: "};
inline constexpr OutputKind kBaseline{"baseline", "# Written by lastseen check --accept"};
inline constexpr OutputKind kReportPage{"page of report", kHtml, R"(<code id="command">lastseen report )"};
inline constexpr OutputKind kReportSummary{"summary of report", "## ", "Made by:\n\n    lastseen report "};
inline constexpr OutputKind kReplay{"replay of explain", kHtml, R"(<code id="command">lastseen explain )"};
inline constexpr OutputKind kCoveragePage{"page of coverage", kHtml, R"(<code id="command">lastseen coverage )"};
inline constexpr OutputKind kRoutesPage{"page of infiltrate", kHtml, R"(<code id="command">lastseen infiltrate )"};
inline constexpr OutputKind kFloorPlan{"floor plan", "<svg xmlns=", ">Seen from above, in the "};
inline constexpr OutputKind kRoute{"route", "# Made by lastseen infiltrate", "", true};
inline constexpr OutputKind kGeneratedScenario{"generated scenario", "# Made by lastseen generate", "", true};
inline constexpr OutputKind kPiece{"piece of a cut", "# Made by lastseen cut", "", true};
inline constexpr OutputKind kImportedPreset{"imported preset", "# Imported from ", "", true};
inline constexpr OutputKind kTunedPreset{"tuned preset", "# Tuned for ", "", true};
inline constexpr OutputKind kFittedScenario{"calibrated scenario", "# Made by lastseen calibrate", "enemies:", true};
inline constexpr OutputKind kFittedLog{"log of a calibrated scenario", "# Made by lastseen calibrate", "t,who,", true};
inline constexpr OutputKind kAddOnScript{"script of the add-on", "# Part of the lastseen add-on", "", true};
// These have nothing of ours in them. Only their whole text, or a file beside them, tells.
inline constexpr OutputKind kStarterFile{"starter file, or has been edited"};
inline constexpr OutputKind kAssetCopy{"copy of this asset, or differs in more than the mapped values"};
inline constexpr OutputKind kPieceLog{"log of a piece, or has been edited"};
inline constexpr OutputKind kStudyFile{"file of this study"};

}  // namespace output

}  // namespace lastseen
