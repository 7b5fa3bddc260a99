// The data, and the small parts that the page is built from.
'use strict';

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {PageData} */
const data = JSON.parse(byId('data').textContent ?? '');

/**
 * Undoes `pack` in page_data.hpp.
 * @param {Packed} text
 * @param {number} offset Is added to each number.
 */
function unpacked(text, offset = 0) {
  const base = 26;
  const [capitalA, smallA] = [65, 97];
  const numbers = new Float64Array(text.length);
  let count = 0;
  for (let index = 0, number = 0, place = 1; index < text.length; ++index) {
    const code = text.charCodeAt(index);
    if (code < smallA) {
      number += (code - capitalA) * place;
      place *= base;
    } else {
      numbers[count++] = number + (code - smallA) * place + offset;
      number = 0;
      place = 1;
    }
  }
  return numbers.slice(0, count);
}

/**
 * @template Key, Value
 * @param {(key: Key) => Value} compute Is called once for each key.
 * @return {(key: Key) => Value}
 */
function remembered(compute) {
  const known = new Map();
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
}

const Trait = {
  listable: 1,
  inProject: 2,
  inCountedScope: 4,
  header: 8,
  product: 16
};

const files = {
  names: data.files.names.split('\n').slice(0, -1),
  traits: unpacked(data.files.traits),
  folders: unpacked(data.files.folders, -1),
  changes: unpacked(data.files.changes),
};
const rowFiles = files.names.map((_, file) => file).filter((file) => files.folders[file] >= 0);
const countsIn = remembered((/** @type {ModeData} */ mode) => unpacked(mode.counts));

/**
 * @param {number} file
 * @param {number} trait
 */
function has(file, trait) {
  return (files.traits[file] & trait) !== 0;
}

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
 * @param {string} key Names it, so that it keeps the focus when it is built again.
 * @param {() => void} action
 * @param {...(Node|string)} children
 */
function button(key, action, ...children) {
  const made = element('button', '', ...children);
  made.dataset.key = key;
  made.addEventListener('click', action);
  return made;
}

/**
 * A text in which lines break after slashes and between the parts of a symbol, and within a name only if they
 * must.
 * @param {string} text
 */
function breakable(text) {
  return (text.match(/.*?(\/|#|::)|.+/gs) ?? []).flatMap((part) => [part, element('wbr', '')]);
}

/** @param {string} text Has code between backticks. One within a word is part of a name. */
function prose(text) {
  return text.split(/(?<=^|\s)`(.+?)`(?=$|[\s.,;:])/)
      .flatMap((part, odd) => odd % 2 ? [element('code', '', part)] : breakable(part));
}

/** @param {string} command */
function commandBox(command) {
  // Otherwise a line could break between the dashes of a flag and its name.
  const code = element(
      'code', '', ...command.split(/( )/).map((part, odd) => odd % 2 ? part : element('span', '', part)));
  const copy = button('', () => {
    // Where the clipboard is refused, the command is at least selected.
    getSelection()?.selectAllChildren(code);
    navigator.clipboard?.writeText(command).then(() => copy.textContent = 'Copied', () => {});
  }, 'Copy');
  return element('div', 'command', code, copy);
}

/**
 * Fills `list` with the first items, and lets `more` add the others.
 * @template Item
 * @param {HTMLElement} list
 * @param {Item[]} items
 * @param {number} first
 * @param {(item: Item) => Node} build
 * @return {HTMLElement} The button.
 */
function showInParts(list, items, first, build) {
  const mostAtOnce = 2000;
  /** @param {number} count */
  const add = (count) => {
    list.append(...items.slice(list.childElementCount, list.childElementCount + count).map(build));
    const left = items.length - list.childElementCount;
    more.hidden = left === 0;
    more.textContent =
        left > mostAtOnce ? `Show ${grouped(mostAtOnce)} more` : `Show all ${grouped(items.length)}`;
  };
  const more = button('', () => add(mostAtOnce));
  more.className = 'more';
  add(first);
  return more;
}
