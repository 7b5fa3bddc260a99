// Tiles whose area is their total and whose colour is their mean. Each is large enough for its name and its
// number; those that would not be are left to the tables.

/** @typedef {{label: string, note: string, total: number, mean: number, opens: Partial<View>}} Tile */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */

const heatSteps = 5;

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

/**
 * In pixels, for the whole number and the start of the name.
 * @param {Tile} tile
 */
function leastWidth(tile) {
  const [padding, digit, letter, mostLetters] = [20, 9.5, 7.5, 16];
  return padding +
      Math.max(digit * amount(tile.total).length, letter * Math.min(tile.label.length, mostLetters));
}

/**
 * The areas of as many of the first tiles as can all be read.
 * @param {Tile[]} tiles Largest first.
 * @param {number} width
 * @param {number} mostHeight
 */
function readableAreas(tiles, width, mostHeight) {
  const mostTiles = 40;
  const sizes = tiles.slice(0, mostTiles).map((tile) => tile.total).filter((total) => total > 0);
  for (; sizes.length > 0; sizes.pop()) {
    const areas =
        squarified(sizes, {x: 0, y: 0, width, height: Math.min(mostHeight, 80 + 50 * sizes.length)});
    if (areas.every((area, index) => area.width >= leastWidth(tiles[index]) && area.height >= 46))
      return areas;
  }
  return [];
}

/** @param {Tile[]} all Largest first. */
function showTreemap(all) {
  const areas = readableAreas(all, byId('treemap').clientWidth, 400);
  const tiles = all.slice(0, areas.length);
  const [low, high] = [Math.min, Math.max].map((pick) => pick(...tiles.map((tile) => tile.mean)));
  byId('treemap').style.height = `${Math.max(0, ...areas.map((area) => area.y + area.height))}px`;
  byId('treemap').replaceChildren(...tiles.map((tile, index) => {
    const {x, y, width, height} = areas[index];
    const made = link(
        tile.opens, element('span', '', tile.label), element('b', '', amount(tile.total)),
        element('small', '', height >= 66 ? tile.note : ''));
    const heat = high > low ? Math.round((heatSteps - 1) * (tile.mean - low) / (high - low)) : 1;
    made.className = `tile heat${heat}`;
    made.title = `${tile.label}: ${amount(tile.total)}${tile.note && `; ${tile.note}`}`;
    if (tile.opens.folder) made.addEventListener('click', focusCrumbs);
    Object.assign(made.style, {left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px`});
    return made;
  }));

  const sum = (/** @type {Tile[]} */ some) => some.reduce((total, tile) => total + tile.total, 0);
  const rest = all.slice(tiles.length);
  const swatches = Array.from({length: heatSteps}, (_, step) => element('span', `swatch heat${step}`));
  byId('legend').replaceChildren(
      tiles.length > 0 ? 'Area and number: total. ' : '',
      ...high > low ?
          [
            'Colour: mean, ', element('span', 'number', `${amount(low)} `, ...swatches, ` ${amount(high)}.`),
            ' '
          ] :
          [],
      rest.length === 0 ? '' :
                          `Only in the tables: ${grouped(rest.length)} smaller, with ${
                              share(sum(rest), sum(all))} of the total.`);
}
