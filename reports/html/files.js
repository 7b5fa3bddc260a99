// The table of files, and the details of one.

const search = /** @type {HTMLInputElement} */ (byId('search'));
const table = {
  column: data.chosenMode,
  descending: true,
  visible: 20
};

function matchingRows() {
  const wanted = search.value.trim().toLowerCase();
  const rows = data.rowFiles.map((_, row) => row)
                   .filter((row) => !wanted || rowName(row).toLowerCase().includes(wanted));
  // Files are numbered by name.
  const keys = table.column < 0 ? data.rowFiles : data.modes[table.column].counts;
  return rows.sort((a, b) => table.descending ? keys[b] - keys[a] : keys[a] - keys[b]);
}

function showTable() {
  const rows = matchingRows();
  byId('rows').replaceChildren(
      ...rows.slice(0, table.visible)
          .map(
              (row) => element(
                  'tr', '', element('td', '', fileLink(data.rowFiles[row])),
                  ...data.modes.map((mode) => element('td', 'number', amount(mode.counts[row]))))));
  const leftOut = data.shownFiles > data.rowFiles.length ?
      `; ${grouped(data.shownFiles - data.rowFiles.length)} with lower counts are left out` :
      '';
  byId('table-note').textContent =
      `${grouped(Math.min(table.visible, rows.length))} of ${counted(rows.length, 'file')}${leftOut}`;
  byId('more').hidden = rows.length <= table.visible;
  Array.from(byId('columns').children).forEach((header, index) => {
    header.removeAttribute('aria-sort');
    if (index - 1 === table.column)
      header.setAttribute('aria-sort', table.descending ? 'descending' : 'ascending');
  });
}

/** @param {number} column A mode, or -1 for the name. */
function sortBy(column) {
  table.descending = column === table.column ? !table.descending : column >= 0;
  table.column = column;
  showTable();
}

/**
 * @param {number} unit
 * @return {UnitData}
 */
function unitData(unit) {
  return data.units[unit] ?? [unit < data.names.length ? unit : -1, 0, '', ''];
}

/**
 * The steps from the edit to one pair of a trail.
 * @param {number[]} trail
 * @param {number} end
 */
function chainTo(trail, end) {
  const chain = element('ol', '');
  for (let index = end; index >= 0; index = trail[2 * index + 1]) {
    const [file, line, name, reason] = unitData(trail[2 * index]);
    const why = trail[2 * index + 1] < 0 ? 'is edited' : index === end ? '' : reason;
    chain.prepend(element(
        'li', '', file < 0 ? '(no file)' : fileLink(file), element('span', 'name', line ? `:${line} ` : ' '),
        name, element('span', 'muted', why && ` ${why}`)));
  }
  return chain;
}

/** @param {number} row */
function affectedFiles(row) {
  const trail = data.trails[row];
  const seen = new Set([data.rowFiles[row], -1]);
  const entries = [];
  for (let index = 0; 2 * index < trail.length; ++index) {
    const file = unitData(trail[2 * index])[0];
    if (seen.has(file)) continue;
    seen.add(file);
    entries.push(element(
        'details', '', element('summary', '', element('span', 'name', data.names[file])),
        chainTo(trail, index)));
  }
  return entries;
}

/** @param {number} row */
function showDetail(row) {
  const entries = affectedFiles(row);
  const others = data.rowReach[row] - 1;
  const note = others === 0 ?
      '' :
      entries.length < others ?
      `Here are the nearest ${
          grouped(entries.length)}; ripple affected and ripple why give the rest. Open one to see why.` :
      'The nearest come first. Open one to see why.';
  byId('detail-title').textContent = rowName(row);
  byId('detail-body')
      .replaceChildren(
          element(
              'p', 'muted',
              data.modes.map((mode) => `${mode.name}: ${amount(mode.counts[row])}`).join(' \u00b7 ')),
          element('h3', '', `In ${chosenMode.name} mode it affects ${counted(others, 'other file')}`),
          element('p', 'muted', note), ...entries);
  const dialog = /** @type {HTMLDialogElement} */ (byId('detail'));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  dialog.querySelector('button')?.focus();
}

byId('columns').append(
    element('th', '', button('', 'File', () => sortBy(-1))),
    ...data.modes.map(
        (mode, column) => element('th', 'number', button('', mode.name, () => sortBy(column)))));
search.addEventListener('input', showTable);
byId('more').addEventListener('click', () => {
  table.visible += 200;
  showTable();
});
showTable();
