// The table of the files in the shown folder, and how all counts are spread.

const filesByTotal = remembered((/** @type {ModeData} */ mode) => {
  const counts = countsIn(mode);
  return largestFirst(rowFiles, (file) => files.changes[file] * counts[file]);
});

/** @return {{columns: Column[], usual: Column}} */
function fileColumns() {
  /** @type {Column} */
  const name = {
    title: 'File',
    value: (file) => file,
    cell: (file) => element('span', '', fileLink(file), ' ', element('small', '', kindOf(file))),
  };
  if (data.commits) {
    const counts = countsIn(shownMode());
    const total = numberColumn('Total', (file) => files.changes[file] * counts[file], amount);
    const changes = numberColumn('Changes', (file) => files.changes[file], grouped, true);
    return {
      columns: [name, changes, numberColumn(capitalized(words.count), (file) => counts[file], amount), total],
      usual: total
    };
  }
  const byMode = data.modes.map((mode) => {
    const counts = countsIn(mode);
    const title = data.modes.length > 1 ? `${mode.name} mode` : capitalized(words.count);
    return numberColumn(title, (file) => counts[file], amount, mode !== shownMode());
  });
  return {columns: [name, ...byMode], usual: byMode[data.modes.indexOf(shownMode())]};
}

function showFiles() {
  const ranked = filesByTotal(shownMode()).slice(0, data.top || undefined);
  const rows = filesMatching(ranked.filter((file) => files.names[file].startsWith(view.folder)), view.search);
  const {columns, usual} = fileColumns();
  byId('file-table').replaceChildren(...rows.length > 0 ? sortedTable('sort', columns, usual, rows, 20) : []);
  const limit = ranked.length < rowFiles.length ?
      `, among the worst ${grouped(ranked.length)} of ${grouped(rowFiles.length)} (--top)` :
      '';
  byId('file-note')
      .replaceChildren(
          `${counted(rows.length, view.search.trim() ? 'matching file' : 'file')}${
              view.folder && ` in ${view.folder}`}${limit}. `,
          view.folder ? link({folder: ''}, 'Look in all folders') : '');
}

/** Bars for ranges that double, since most counts are small and a few are huge. */
function showSpread() {
  const {median, p90, max} = shownMode().spread;
  const firstLimit = data.inSeconds ? oneSecond / 8 : 1;
  const binOf = (/** @type {number} */ count) => Math.max(0, Math.ceil(Math.log2(count / firstLimit)));
  const bins = new Array(binOf(max) + 1).fill(0);
  const counts = countsIn(shownMode());
  for (const file of rowFiles) ++bins[binOf(counts[file])];
  const bars = bins.map((size, bin) => {
    const bar = element('div', '');
    bar.style.height = size === 0 ? '0' : `max(2px, ${100 * size / Math.max(...bins)}%)`;
    bar.title = `${counted(size, 'file')} up to ${amount(firstLimit * 2 ** bin)}`;
    return bar;
  });
  const histogram = element('div', 'histogram', ...bars);
  histogram.setAttribute('role', 'img');
  histogram.setAttribute('aria-label', bars.map((bar) => bar.title).join(', '));
  const axis = [firstLimit, firstLimit * 2 ** binOf(max)].map(
      (limit) => element('small', '', `\u2264 ${amount(limit)}`));
  byId('spread').replaceChildren(
      element(
          'p', 'muted', meaningOfCount(),
          ` In ${view.mode} mode, half of all ${words.count}s are at most ${
              amount(median)}, nine in ten at most ${amount(p90)}, and the largest is ${amount(max)}.`),
      bins.length > 1 ? element('figure', '', histogram, element('figcaption', '', ...axis)) : '');
}
