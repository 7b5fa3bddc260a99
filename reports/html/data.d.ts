// What html_report.cpp writes. A row is a listed file, largest count first; a file is an index into `names`.

interface ModeData {
  name: string;
  meaning: string;
  mean: string;
  median: string;
  max: string;
  saving: string;
  histogram: number[];
  counts: number[];  // By row.
}

interface AdviceData {
  mode: string;
  total: string;
  steps: {group: number, place: string, edit: string, total: string, saved: string}[];
}

/** A file (-1 for none), a line, a name, and why a change goes on from it. */
type UnitData = [number, number, string, string];

interface PageData {
  inSeconds: boolean;
  notes: string;
  shownFiles: number;
  chosenMode: number;
  bins: number[];
  names: string[];
  rowFiles: number[];
  rowFolders: number[];
  rowReach: number[];
  folders: {path: string, parent: number, files: number, mean: number}[];
  modes: ModeData[];
  cycleCount: number;
  cycles: {size: number, loop: string, files: number[]}[];
  advice: AdviceData[];
  trails: number[][];  // By row: pairs of a unit and the index of the pair that it comes from.
  units: UnitData[];   // Empty in file mode, where a unit is a file.
}
