// What the program puts in a page. Positions are native: metres, Y up.

type Point = [x: number, y: number, z: number];
/** x, z, x, z, ... */
type FlatLine = number[];
type Outcome = "found" | "held" | "undecided" | "escaped" | "unnoticed";
type Fate = "caught" | "stranded" | "arrived" | "ghosted";

interface PageData {
  report: { title: string; subtitle: string; sections: Section[] } | null;
  replays: Replay[];
  watch_map: WatchMap | null;
  trouble_maps: TroubleMap[];
}

interface WatchMap {
  /** The patrols, undisturbed. */
  scene: Pick<Replay, "axes" | "plan"> & Pick<Run, "actors" | "presets" | "events">;
  horizon_s: number;
  tick_hz: number;
  cell_m: number;
  places: Point[];
  layers: WatchLayer[];
  routes: DrawnRoute[];
  /** A player's start, and then its goals. */
  stops: Point[];
}

/** For one stance. Its lists are by place. */
interface WatchLayer {
  stance: string;
  watched: number[];
  longest_gap_s: number[];
  /** Starts and ends in turn, in tenths of a second since the one before. Empty if they are too many. */
  spans: number[][];
  dead_spots: { at: Point; area_m2: number }[];
  no_gap: { at: Point; area_m2: number }[];
}

interface DrawnRoute {
  name: string;
  poses: TracedPose[];
  arrival_s: number | null;
  window_s: number | null;
  tightest: { t: number; at: Point; enemy: string; text: string } | null;
  /** How they go as this route opens doors, switches and throws. Null if it does none of that. */
  patrols: Pick<Run, "actors" | "presets" | "events"> | null;
}

interface TroubleMap extends Pick<Replay, "axes" | "plan"> {
  level: string;
  presets: string[];
  marks: { at: Point; caught: boolean; preset: number; scenario: string; by: string }[];
}

interface Replay {
  scenario: string;
  description: string;
  note: string;
  duration_s: number;
  tick_hz: number;
  /** The native axes, in the scenario's frame. */
  axes: [Point, Point, Point];
  plan: Plan;
  runs: Run[];
}

interface NamedBox {
  name: string;
  min: Point;
  max: Point;
}

interface PlanLink {
  from: Point;
  to: Point;
  both_ways: boolean;
  for: "all" | "enemies" | "players";
}

interface PlanMover extends NamedBox {
  when: "always" | "calm" | "alerted";
  /** One loop. */
  path: { t: number; offset: Point }[];
}

interface Plan {
  /** How far the floors stop short of the walls. */
  clearance_m: number;
  storeys: Storey[];
  sight_cuts: { height_m: number; segments: FlatLine }[];
  /** The level's faces that look up. Each three numbers in `triangles` are indices into `corners`. */
  surfaces: { corners: Point[]; triangles: number[] };
  doors: (NamedBox & { open: boolean })[];
  movers: PlanMover[];
  volumes: NamedBox[];
  areas: (NamedBox & { visibility: number; noise: number })[];
  links: PlanLink[];
}

interface Storey {
  floor_m: number;
  /** Where the next one starts. */
  top_m: number | null;
  /** The navmesh's convex polygons, and the height of each one's corners. */
  floors: FlatLine[];
  floor_heights: number[][];
  cover: FlatLine[];
  walls: FlatLine[];
  leaves: FlatLine[];
  /** Outlines of what is solid: taller than the eye, and lower. */
  solids: FlatLine[];
  blocks: FlatLine[];
  glass: FlatLine[];
}

interface Run {
  preset: string;
  verdict: string;
  metrics: { outcome: Outcome; [name: string]: number | string | null };
  encounters: { enemy: string; player: string; searches: SearchRecord[] }[];
  /** A failed check adds a line whose event is `first_difference`, and a time from the game one with `observed`. */
  story: { t: number; actor: string | null; event: string; text: string }[];
  misses: { player: string; cause: string; t: number; at: Point; text: string }[];
  unchecked: { enemy: string; player: string; search: number; prediction: number; text: string }[];
  changes: { options: string; from: Record<string, unknown>; outcome: Outcome; fate?: Fate }[] | null;
  /** What the bound on their work left out; empty if nothing. */
  changes_note: string;
  hide_map: HideMap | null;
  actors: {
    id: string;
    preset: number | null;
    camera?: boolean;
    recorded?: boolean;
    mount_m?: number;
    goals?: Point[];
    poses: TracedPose[];
  }[];
  presets: Preset[];
  events: TraceEvent[];
}

/** Last comes a player's stance, or an enemy's pitch unless that is 0. */
type TracedPose = [t: number, x: number, y: number, z: number, yaw_deg: number, more?: string | number];

interface SearchRecord {
  last_sight_s: number;
  start_s: number;
  deadline_s: number;
  end_s: number;
  cause: "sight" | "sound" | "report";
  stop_reason: string;
  anchor: Point;
  velocity: Point | null;
  travel_m: number;
  predictions: { source: string; at: Point; weight: number; checked_s: number | null }[];
  /** A belief search has these in place of its predictions, oldest first. */
  beliefs?: Belief[];
}

interface Belief {
  /** When a sound, a report or a door replaced it. */
  until_s: number | null;
  cell_m: number;
  places: [x: number, y: number, z: number, weight: number, reached_s: number, checked_s: number | null][];
}

interface HideMap {
  player: string;
  start: Point;
  start_s: number;
  speed_mps: number;
  stance: string;
  cell_m: number;
  safe: number;
  spots: { at: Point; outcome: Outcome }[];
}

interface Zone {
  shape: string;
  range_m: number;
  near_m?: number;
  fov_deg?: number;
  width_m?: number;
  widest_m?: number;
  near_width_m?: number;
  far_width_m?: number;
}

interface Preset {
  perception: {
    retention_s: number;
    sight_range_m: number;
    far_end: "round" | "flat";
    fov_deg: number;
    vertical_fov_deg: number;
    sight_points: number[];
    zones: Zone[];
  };
  search: { radius_m: number; max_travel_m: number; max_inspections: number; extrapolation_s: number };
  body: { eye_height_m: number };
  behaviour: { on_sound: string; on_report: string; catch_range_m: number };
  awareness: { enabled: boolean; suspicious_at: number };
}

/** Each event has only some of these fields. */
interface TraceEvent {
  t: number;
  actor: string | null;
  event: string;
  target: string;
  at: Point;
  from: Point;
  to: Point;
  centre: Point;
  last_known: Point | null;
  route: FlatLine | null;
  index: number;
  source: string;
  reason: string;
  id: string;
  level: string;
  purpose: string;
  stop_reason: string;
  evidence: string;
  until_s: number | null;
  factor: number;
  hit: boolean;
  open: boolean;
  name: string;
  visibility: number;
  noise: number;
  gain: number;
  score: number;
  route_m: number;
  left_m: number | null;
  radius_m: number;
  heard_s: number;
  value: number;
}

interface Section {
  title: string;
  blocks: Block[];
}

type Block = Sentences | Table | Intervals | Histograms | Shares | Curves | HeatMap | Choice;

interface Sentences {
  type: "sentences";
  style: "findings" | "warning";
  items: string[];
}

interface Titled {
  title: string;
  caption: string;
}

/** A share is shown as a percentage, and a difference of shares as points. */
interface Axis {
  label: string;
  kind: "number" | "share" | "points";
}

interface Figure {
  value: number | null;
  low: number | null;
  high: number | null;
  n: number;
}

type Cell = string | number | null;

interface Table extends Titled {
  type: "table";
  columns: Axis[];
  rows: Cell[][];
}

interface Intervals extends Titled {
  type: "intervals";
  axis: Axis;
  rows: (Figure & { label: string; series: number; band: [number, number] | null })[];
}

interface Histograms extends Titled {
  type: "histograms";
  axis: Axis;
  start: number;
  step: number;
  series: { label: string; counts: number[]; median: number | null }[];
}

interface Shares extends Titled {
  type: "shares";
  series: string[];
  rows: { label: string; help: string; counts: number[] }[];
}

interface Curves extends Titled {
  type: "curves";
  axis: Axis;
  curves: { label: string; points: (Figure & { x: number | null; name: string })[] }[];
}

interface HeatMap extends Titled {
  type: "heat_map";
  axis: Axis;
  x: { label: string; names: string[] };
  y: { label: string; names: string[] };
  /** By y, then x. */
  cells: (number | null)[];
}

interface Choice {
  type: "choice";
  label: string;
  options: Section[];
}
