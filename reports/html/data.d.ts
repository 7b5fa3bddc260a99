// What html_report.cpp writes. Files and folders are numbered by name. Amounts are files or microseconds.

/** A list of whole numbers, for `unpacked`. */
type Packed = string;
/** A packed list of indexes plus 1, with 0 for none. */
type PackedFromOne = string;
/** Texts, each of which ends in a newline. */
type Lines = string;

/** The units of a mode, and the arcs from each to its dependents. */
interface NetworkData {
  files: PackedFromOne;
  degrees: Packed;
  steps: Packed;   // By arc: its end, less that of the unit's arc before.
  titles?: Lines;  // These two only where units are symbols.
  lines?: Packed;
}

interface WalkData {
  network: number;
  verdicts: Packed;    // By unit: bits of `Verdict`.
  reasons?: string[];  // Why a change goes on from a unit.
  reasonOf?: Packed;
}

interface ModeData {
  name: string;
  meaning: string;
  typical: string;
  spread: {median: number, p90: number, max: number};
  counts: Packed;        // By file, for one change.
  folderTotals: Packed;  // At any depth, over all changes.
  worstFolders: {folder: number, files: number, total: number, mean: number}[];  // Without subfolders.
  command: string;                                                               // Lacks only the file.
  walk?: WalkData;                                                               // Absent if too large.
}

interface StepData {
  group: number;  // Steps that only help together share one. 0 for a header to split.
  place: string;
  edit: string;
  details: string[];
  saves: number;
}

interface AdviceData {
  mode: string;
  title: string;
  nothing: string;  // What to say without steps.
  isToDo: boolean;
  note: string;
  total: number;
  command: string;
  steps: StepData[];
  splits: StepData[];
}

interface PageData {
  title: string;
  graph: string;
  totalFiles: number;
  hasHeaders: boolean;
  aboutHeaders: boolean;  // Whether `typical` is for a change to a header.
  isFlat: boolean;
  hasSymbols: boolean;
  countsProject: boolean;
  inSeconds: boolean;
  commits: number;  // 0 without a history.
  top: number;      // 0 for no limit.
  profileNote: string;
  gaps: string[];
  assumptions: string[];
  chosenMode: number;
  waste: {share: string, least: string|null, spent: string, needed: string}|null;
  advice: AdviceData[];
  nextStep: {title: string, text: string, command?: string};
  cycles: {count: number, largest: {size: number, loop: string, files: Packed}[], command: string};
  folders: {paths: string[], parents: PackedFromOne, files: Packed, changes: Packed};
  files: {
    names: Lines,
    shellWords: [number, string][],  // For the files whose names need quotes.
    traits: Packed,                  // Bits of `Trait`.
    folders: PackedFromOne,          // None for a file that has no row.
    changes: Packed,                 // Without a history, 1 for each that has a row.
  };
  modes: ModeData[];
  networks: NetworkData[];
}
