// One folder at a time: a tile's area is its number of files, and its colour their mean count.

/** @typedef {{label: string, files: number, mean: number, open: () => void}} Tile */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */

const mostTiles = 300;
const heatSteps = 5;
let openFolder = 0;

/**
 * Rows of tiles along the shorter side, each as long as keeps its tiles closest to squares.
 * @param {number[]} sizes Descending.
 * @param {Area} whole
 */
function squarified(sizes, whole) {
  const scale = whole.width * whole.height / sizes.reduce((sum, size) => sum + size, 0);
  const rest = {...whole};
  /** @type {Area[]} */
  const areas = [];
  while (areas.length < sizes.length) {
    const first = areas.length;
    const isColumn = rest.width >= rest.height;
    const side = isColumn ? rest.height : rest.width;
    let end = first;
    let thickness = 0;
    for (let best = Infinity; end < sizes.length; ++end) {
      const thicker = thickness + sizes[end] * scale / side;
      const worst = Math.max(sizes[first] * scale / thicker ** 2, thicker ** 2 / (sizes[end] * scale));
      if (worst > best) break;
      best = worst;
      thickness = thicker;
    }
    let offset = 0;
    for (const size of sizes.slice(first, end)) {
      const length = size * scale / thickness;
      areas.push(
          isColumn ? {x: rest.x, y: rest.y + offset, width: thickness, height: length} :
                     {x: rest.x + offset, y: rest.y, width: length, height: thickness});
      offset += length;
    }
    rest[isColumn ? 'x' : 'y'] += thickness;
    rest[isColumn ? 'width' : 'height'] -= thickness;
  }
  return areas;
}

/** @param {number} folder */
function tilesIn(folder) {
  const start = data.folders[folder].path.length;
  /** @type {Tile[]} */
  const tiles = [];
  data.folders.forEach(({path, parent, files, mean}, index) => {
    if (parent === folder)
      tiles.push({label: path.slice(start), files, mean, open: () => enterFolder(index)});
  });
  data.rowFolders.forEach((holder, row) => {
    if (holder === folder)
      tiles.push({
        label: rowName(row).slice(start),
        files: 1,
        mean: chosenMode.counts[row],
        open: () => showDetail(row)
      });
  });
  return tiles.sort((a, b) => b.files - a.files || b.mean - a.mean);
}

/**
 * Colours follow the logarithm, from the smallest count to the largest.
 * @param {number} mean
 */
function heatOf(mean) {
  const low = Math.log1p(chosenMode.counts[chosenMode.counts.length - 1]);
  const range = Math.log1p(chosenMode.counts[0]) - low;
  return range > 0 ?
      Math.max(0, Math.min(heatSteps - 1, Math.floor(heatSteps * (Math.log1p(mean) - low) / range))) :
      0;
}

function showCrumbs() {
  /** @type {(Node|string)[]} */
  const crumbs = [];
  for (let folder = openFolder; folder >= 0; folder = data.folders[folder].parent) {
    const {path, parent} = data.folders[folder];
    const label = parent < 0 ? 'All files' : path.slice(data.folders[parent].path.length);
    crumbs.unshift(
        button('link', label, enterFolder.bind(null, folder)),
        parent < 0 && folder !== openFolder ? ': ' : '');
  }
  byId('crumbs').replaceChildren(...crumbs);
}

function showTreemap() {
  const all = tilesIn(openFolder);
  const tiles = all.slice(0, mostTiles);
  const height = Math.min(440, 110 + 22 * tiles.length);
  byId('treemap').style.height = `${height}px`;
  const areas = squarified(
      tiles.map((tile) => tile.files), {x: 0, y: 0, width: Math.max(1, byId('treemap').clientWidth), height});
  byId('treemap').replaceChildren(...tiles.map((tile, index) => {
    const {x, y, width, height} = areas[index];
    const facts = tile.label.endsWith('/') ? `${counted(tile.files, 'file')}, mean ${amount(tile.mean)}` :
                                             amount(tile.mean);
    const text = width < 52 || height < 26 ? '' : tile.label + (height < 44 ? '' : `\n${facts}`);
    const made = button(`tile heat${heatOf(tile.mean)}`, element('span', '', text), tile.open);
    made.title = `${tile.label}: ${facts}`;
    made.setAttribute('aria-label', made.title);
    Object.assign(made.style, {left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px`});
    return made;
  }));
  byId('treemap-note').textContent = all.length > mostTiles ?
      `The ${grouped(all.length - mostTiles)} smallest entries of this folder are left out.` :
      '';
  showCrumbs();
}

/** @param {number} folder */
function enterFolder(folder) {
  openFolder = folder;
  showTreemap();
  byId('treemap').querySelector('button')?.focus({preventScroll: true});
}

if (data.rowFiles.length > 0) {
  // Start in the first folder that offers a choice.
  data.folders.forEach(({parent, files}, folder) => {
    if (parent === openFolder && files >= 0.9 * data.rowFiles.length) openFolder = folder;
  });
  const swatches = Array.from({length: heatSteps}, (_, step) => element('span', `swatch heat${step}`));
  byId('legend').append(
      `Area: files. Colour: ${data.inSeconds ? 'cost' : 'count'} in ${chosenMode.name} mode, `,
      `${amount(chosenMode.counts[chosenMode.counts.length - 1])} `, ...swatches,
      ` ${amount(chosenMode.counts[0])}`);
  showTreemap();
  window.addEventListener('resize', showTreemap);
}
