// A plain search along a mode's arcs. Where a change starts and whether it goes on was decided by the Flow
// that counted; see page_walks.cpp.

const Verdict = {
  editedWithFile: 1,
  passesOwnEdit: 2,
  passesWhenReached: 4
};

const networkAt = remembered((/** @type {number} */ index) => {
  const network = data.networks[index];
  const firstArc = [0];
  for (const degree of unpacked(network.degrees)) firstArc.push(firstArc[firstArc.length - 1] + degree);
  return {
    firstArc,
    steps: unpacked(network.steps),
    files: unpacked(network.files, -1),
    titles: network.titles?.split('\n') ?? [],
    lines: unpacked(network.lines ?? ''),
  };
});

const tablesOf = remembered((/** @type {WalkData} */ walk) => ({
                              ...networkAt(walk.network),
                              verdicts: unpacked(walk.verdicts),
                              reasonOf: unpacked(walk.reasonOf ?? ''),
                            }));

/** @typedef {{file: number, line: number, title: string, reason: string}} ChainLink */

/**
 * The other files that a change to `changed` reaches, nearest first, and a shortest chain to any of them.
 * @param {WalkData} walk
 * @param {number} changed
 */
function walkFrom(walk, changed) {
  const {firstArc, steps, files: fileOf, titles, lines, verdicts, reasonOf} = tablesOf(walk);
  const parents = new Int32Array(fileOf.length).fill(-1);
  const queue = [];
  for (let unit = 0; unit < fileOf.length; ++unit) {
    if (fileOf[unit] === changed && verdicts[unit] & Verdict.editedWithFile) queue.push(parents[unit] = unit);
  }
  /** @type {Map<number, number>} */
  const firstUnits = new Map();
  for (const unit of queue) {
    if (fileOf[unit] >= 0 && fileOf[unit] !== changed && !firstUnits.has(fileOf[unit]))
      firstUnits.set(fileOf[unit], unit);
    if (!(verdicts[unit] & (parents[unit] === unit ? Verdict.passesOwnEdit : Verdict.passesWhenReached)))
      continue;
    for (let arc = firstArc[unit], dependent = 0; arc < firstArc[unit + 1]; ++arc) {
      dependent += steps[arc];
      if (parents[dependent] >= 0) continue;
      parents[dependent] = unit;
      queue.push(dependent);
    }
  }

  /**
   * @param {number} file
   * @return {ChainLink[]}
   */
  const chainTo = (file) => {
    const units = [firstUnits.get(file) ?? 0];
    for (let unit = units[0]; parents[unit] !== unit;) units.push(unit = parents[unit]);
    return units.reverse().map((unit, index) => ({
                                 file: fileOf[unit],
                                 line: lines[unit] ?? 0,
                                 title: titles[unit] ?? '',
                                 reason: index === 0            ? 'is edited' :
                                     index === units.length - 1 ? '' :
                                                                  walk.reasons?.[reasonOf[unit]] ?? '',
                               }));
  };
  return {reached: [...firstUnits.keys()], chainTo};
}
