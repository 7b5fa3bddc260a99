// A table that sorts by any column, and starts with its first rows.

/**
 * @typedef {object} Column The first holds names, and the others numbers.
 * @property {string} title
 * @property {(row: number) => number} value
 * @property {(row: number) => Node|string} cell
 * @property {boolean} [isMinor] Whether a narrow screen leaves it out.
 */

/**
 * @param {number[]} rows In the order that equal values keep.
 * @param {(row: number) => number} value
 */
function largestFirst(rows, value) {
  return rows.slice().sort((a, b) => value(b) - value(a));
}

/**
 * @param {'sort'|'folderSort'} key The field of the view with a column's title, and a minus to turn it
 *     around.
 * @param {Column[]} columns
 * @param {Column} usual The one to sort by at first.
 * @param {number[]} rows
 * @param {number} first How many of them to start with.
 */
function sortedTable(key, columns, usual, rows, first) {
  const sorted = columns.find((column) => column.title === view[key].replace(/^-/, '')) ?? usual;
  const isTurned = view[key].startsWith('-');
  const isAscending = (sorted === columns[0]) !== isTurned;
  const classOf = (/** @type {Column} */ column) =>
      `${column === columns[0] ? '' : 'number'} ${column.isMinor && column !== sorted ? 'minor' : ''}`;
  const heads = columns.map((column) => {
    const sort = () => go({[key]: (column === sorted && !isTurned ? '-' : '') + column.title}, false);
    const head = element('th', classOf(column), button(`${key} ${column.title}`, sort, column.title));
    if (column === sorted) head.setAttribute('aria-sort', isAscending ? 'ascending' : 'descending');
    return head;
  });
  const body = element('tbody', '');
  const more = showInParts(
      body, largestFirst(rows, isAscending ? (row) => -sorted.value(row) : sorted.value), first,
      (row) =>
          element('tr', '', ...columns.map((column) => element('td', classOf(column), column.cell(row)))));
  return [element('table', '', element('thead', '', element('tr', '', ...heads)), body), more];
}

/**
 * @param {string} title
 * @param {(row: number) => number} value
 * @param {(value: number) => string} format
 * @return {Column}
 */
function numberColumn(title, value, format, isMinor = false) {
  return {title, value, cell: (row) => format(value(row)), isMinor};
}
