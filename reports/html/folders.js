// One folder at a time: the way to it, a map of what it holds, and a table of its subfolders.

const folders = {
  paths: data.folders.paths,
  parents: unpacked(data.folders.parents, -1),
  files: unpacked(data.folders.files),
  changes: unpacked(data.folders.changes),
  children: data.folders.paths.map(() => /** @type {number[]} */ ([])),
};
folders.parents.forEach((parent, folder) => folders.children[parent]?.push(folder));
const totalsIn = remembered((/** @type {ModeData} */ mode) => unpacked(mode.folderTotals));

/**
 * The first folder, from this one down, that offers a choice.
 * @param {number} folder
 */
function pastOnlyChildren(folder) {
  while (folders.files[folders.children[folder][0]] === folders.files[folder])
    folder = folders.children[folder][0];
  return folder;
}

function shownFolder() {
  return pastOnlyChildren(folders.paths.indexOf(view.folder));
}

/** @param {number} folder */
function meanOfFolder(folder) {
  return totalsIn(shownMode())[folder] / (folders.changes[folder] || 1);
}

/** A link to a folder is gone once it is followed, and the keyboard needs a place to go on from. */
function focusCrumbs() {
  byId('crumbs').focus({preventScroll: true});
}

/**
 * @param {number} folder
 * @param {string} label
 */
function folderLink(folder, label) {
  const made = link({folder: folders.paths[folder]}, element('span', 'name', ...breakable(label)));
  made.addEventListener('click', focusCrumbs);
  return made;
}

function showCrumbs() {
  const shown = shownFolder();
  const crumbs = [];
  for (let folder = shown; folder > 0; folder = folders.parents[folder])
    crumbs.unshift(
        folderLink(folder, folders.paths[folder].slice(folders.paths[folders.parents[folder]].length)));
  const totals = totalsIn(shownMode());
  byId('crumbs').replaceChildren(folderLink(0, 'All files'), crumbs.length > 0 ? ' \u203a ' : '', ...crumbs);
  byId('folder-facts').textContent = `${counted(folders.files[shown], 'file')} at any depth; in ${
      view.mode} mode, mean ${amount(meanOfFolder(shown))} and total ${amount(totals[shown])}${
      totals[shown] < totals[0] ? `, which is ${share(totals[shown], totals[0])} of all` : ''}.`;
}

function showFolderMap() {
  const shown = shownFolder();
  const start = folders.paths[shown].length;
  const counts = countsIn(shownMode());
  /** @type {Tile[]} */
  const tiles =
      folders.children[shown]
          .map(pastOnlyChildren)
          .map((folder) => ({
                 label: folders.paths[folder].slice(start),
                 note: `${counted(folders.files[folder], 'file')}, mean ${amount(meanOfFolder(folder))}`,
                 total: totalsIn(shownMode())[folder],
                 mean: meanOfFolder(folder),
                 opens: {folder: folders.paths[folder]},
               }));
  for (const file of rowFiles.filter((file) => files.folders[file] === shown)) {
    tiles.push({
      label: files.names[file].slice(start),
      note: data.commits ? counted(files.changes[file], 'change') : kindOf(file),
      total: files.changes[file] * counts[file],
      mean: counts[file],
      opens: {file: files.names[file]},
    });
  }
  showTreemap(tiles.sort((a, b) => b.total - a.total));
}

function showSubfolders() {
  const shown = shownFolder();
  const totals = totalsIn(shownMode());
  const total = numberColumn('Total', (folder) => totals[folder], amount);
  const label = (/** @type {number} */ folder) => folders.paths[folder].slice(folders.paths[shown].length);
  /** @type {Column[]} */
  const columns = [
    {title: 'Folder', value: (folder) => folder, cell: (folder) => folderLink(folder, label(folder))},
    numberColumn('Files', (folder) => folders.files[folder], grouped, true),
    ...data.commits ? [numberColumn('Changes', (folder) => folders.changes[folder], grouped, true)] : [],
    numberColumn('Mean', meanOfFolder, amount),
    total,
    numberColumn('Share', total.value, (value) => share(value, totals[shown]), true),
  ];
  const rows = folders.children[shown].map(pastOnlyChildren);
  byId('subfolders')
      .replaceChildren(...rows.length > 0 ? sortedTable('folderSort', columns, total, rows, 10) : []);
}
