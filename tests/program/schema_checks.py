"""Checks docs/schemas against the program and the shipped files. Usage: schema_checks.py LASTSEEN CHECK"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jsonschema
import yaml

ROOT = Path(__file__).resolve().parents[2]
KINDS = ("scenario", "preset", "level")
SCHEMAS = {kind: json.loads((ROOT / "docs" / "schemas" / f"{kind}.json").read_text()) for kind in KINDS}
STRANGER = "qqqqqqqqqqqqqqqq"


def validate(*paths: Path) -> Any:
    done = subprocess.run([sys.argv[1], "validate", "--json", *paths], capture_output=True, text=True)
    return json.loads(done.stdout)["files"]


def mistakes(kind: str, document: Any) -> list[str]:
    return [error.message for error in jsonschema.Draft7Validator(SCHEMAS[kind]).iter_errors(document)]


def shipped() -> Iterator[str]:
    """Each shipped file is valid, and names its schema."""
    for schema in SCHEMAS.values():
        jsonschema.Draft7Validator.check_schema(schema)
    files = validate(ROOT / "scenarios", ROOT / "presets")
    if not {file["kind"] for file in files} >= set(KINDS):
        yield "a kind of file is not shipped"
    for file in files:
        path, kind = Path(file["file"]), file["kind"]
        yield from (f"{path}: {error['message']}" for error in file["errors"])
        if kind not in KINDS:
            continue
        yield from (f"{path}: {mistake}" for mistake in mistakes(kind, yaml.safe_load(path.read_text())))
        modeline = re.match(r"# yaml-language-server: \$schema=(\S+)\n", path.read_text())
        if not modeline or (path.parent / modeline[1]).resolve() != ROOT / "docs" / "schemas" / f"{kind}.json":
            yield f"{path}: the first line must be '# yaml-language-server: $schema=' and the path of {kind}.json"


def typos() -> Iterator[str]:
    """Each text is valid with the first word, and not with the second."""
    scenario = "level: a.obj\nenemies: [{at: [0, 0, 0]}]\n"
    for kind, text, right, wrong in [
        ("preset", "search: {@: 4}", "radius_m", "radius"),
        ("preset", "search.radius_m: @", "4", "-4"),
        ("preset", "search: {max_attempts: @}", "2", "2.5"),
        ("preset", "behaviour: {on_sight: @}", "watch", "wach"),
        ("level", "boxes: [{min: [0, 0, 0], max: @}]", "[1, 1, 1]", "[1, 1]"),
        ("level", "mesh: [{file: a.glb, @: 90}]", "yaw_deg", "yaw"),
        ("scenario", "@: a.obj\nenemies: [{at: [0, 0, 0]}]", "level", "description"),
        ("scenario", "level: a.obj\nenemies: [{at: [0, 0, 0], set: {@: 90}}]", "perception.fov_deg", "perception.fov"),
        ("scenario", "level: a.glb\nenemies: [{at: {node: a}, patrol: {@: b, wait_s: 1}}]", "nodes", "noeds"),
        ("scenario", "level: a.glb\nenemies: [{at: {asset: a.tres, @: b}}]", "field", "node"),
        ("scenario", "level: a.glb\nenemies: [{@: a.csv}]", "recording", "preset"),
        ("scenario", scenario + "observed: {@: null}", "detection_s", "agreement"),
        ("scenario", scenario + "frame: @", "unity", "unty"),
        ("scenario", scenario + "players: [{recording: {file: a.csv, @: name}}]", "split_by", "splitby"),
        ("scenario", scenario + "events: [{t: 1, stun: {enemy: a, @: 1}}]", "for_s", "for"),
        ("scenario", scenario + "expect: {presets: {weak: {outcome: @}}}", "escaped", "fled"),
        ("scenario", scenario + "expect: {detection_s: {@: 1}}", "max", "most"),
    ]:
        yield from mistakes(kind, yaml.safe_load(text.replace("@", right)))
        if not mistakes(kind, yaml.safe_load(text.replace("@", wrong))):
            yield f"the schema allows {text.replace('@', wrong)}"


def probes(schema: Any) -> Iterator[tuple[Any, set[str]]]:
    """For each mapping in a schema, a document with an unknown key there, and the keys that the schema has there."""
    for option in schema.get("anyOf", []):
        yield from probes(option)
    if "items" in schema:
        yield from (([document], keys) for document, keys in probes(schema["items"]))
    # A reference to the game is known by one of these keys, so a stranger alone does not reach its reader.
    if "properties" in schema and not {"node", "nodes", "children", "asset"} & schema["properties"].keys():
        yield {STRANGER: 1}, set(schema["properties"])
        # These come from the same tables as the readers' keys.
        for key in schema["properties"].keys() - {"set", "expect", "observed"}:
            yield from (({key: document}, keys) for document, keys in probes(schema["properties"][key]))


def drift() -> Iterator[str]:
    """A reader that meets an unknown key lists those that it knows, which must be the schema's."""
    cases = [({"enemies": []} | document, keys) for document, keys in probes(SCHEMAS["scenario"])]
    cases += [({"boxes": []} | document, keys) for document, keys in probes(SCHEMAS["level"])]
    paths = [Path(f"probe{number}.json") for number in range(len(cases))]
    for path, (document, _) in zip(paths, cases):
        path.write_text(json.dumps(document))
    if len(cases) < 20:
        yield f"only {len(cases)} mappings were found"
    for file, (document, keys) in zip(validate(*paths), cases):
        messages = [error["message"] for error in file["errors"] if STRANGER in error["message"]]
        known = set(messages[0].partition("expected one of ")[2].split(", ")) if messages else set()
        if known != keys:
            yield f"{document}: only in the reader: {known - keys}; only in the schema: {keys - known}"


if __name__ == "__main__":
    sys.exit("\n".join({"shipped": shipped, "typos": typos, "drift": drift}[sys.argv[2]]()) or None)
