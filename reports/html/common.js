'use strict';

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {PageData} */
const data = JSON.parse(byId('data').textContent ?? '');
const chosenMode = data.modes[data.chosenMode];

/**
 * Strings become text nodes, so no name is ever read as markup.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node|string)} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} className
 * @param {Node|string} content
 * @param {() => void} action
 */
function button(className, content, action) {
  const made = element('button', className, content);
  made.addEventListener('click', action);
  return made;
}

/** @param {number} value */
function grouped(value) {
  return value.toLocaleString('en-US', {maximumFractionDigits: 1});
}

/**
 * @param {number} value
 * @param {string} noun
 */
function counted(value, noun) {
  return `${grouped(value)} ${noun}${value === 1 ? '' : 's'}`;
}

/** @param {number} value A count, or seconds. */
function amount(value) {
  return data.inSeconds ? `${value.toFixed(2)} s` : grouped(value);
}

/** @param {number} row */
function rowName(row) {
  return data.names[data.rowFiles[row]];
}

const rowOfFile = new Int32Array(data.names.length).fill(-1);
data.rowFiles.forEach((file, row) => rowOfFile[file] = row);

/**
 * A file's name, which opens its details if it has a row.
 * @param {number} file
 */
function fileLink(file) {
  const name = element('span', 'name', data.names[file]);
  return rowOfFile[file] < 0 ? name : button('link', name, () => showDetail(rowOfFile[file]));
}
