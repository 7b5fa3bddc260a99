// What is shown lives in the address, by name, so that it survives a reload and can be shared. All changes go
// through `go`, and each part of the page is built again when what it depends on changes.

/**
 * @typedef {object} View Empty texts are the defaults.
 * @property {string} mode
 * @property {string} folder
 * @property {string} folderSort
 * @property {string} search
 * @property {string} sort
 * @property {string} file The one whose details are open.
 * @property {string} filter For the files that it affects.
 */

/** @return {View} */
function viewInAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const field = (/** @type {string} */ key) => fields.get(key) ?? '';
  return {
    mode: (data.modes.find((mode) => mode.name === field('mode')) ?? data.modes[data.chosenMode]).name,
    folder: data.folders.paths.includes(field('folder')) ? field('folder') : '',
    folderSort: field('folderSort'),
    search: field('search'),
    sort: field('sort'),
    file: field('file') && files.names.includes(field('file')) ? field('file') : '',
    filter: field('filter'),
  };
}

let view = viewInAddress();

function shownMode() {
  return /** @type {ModeData} */ (data.modes.find((mode) => mode.name === view.mode));
}

/** @param {Partial<View>} change */
function addressWith(change) {
  const fields = Object.entries({...view, ...change}).filter(([, value]) => value);
  return '#' + String(new URLSearchParams(fields)).replace(/%2F/g, '/');
}

/** @type {{keys: (keyof View)[], show: () => void, shownFor?: string}[]} */
const pageParts = [];

/**
 * @param {(keyof View)[]} keys
 * @param {() => void} show
 */
function follow(keys, show) {
  pageParts.push({keys, show});
}

function showView() {
  const focused = /** @type {HTMLElement|null} */ (document.activeElement);
  view = viewInAddress();
  for (const part of pageParts) {
    const wanted = JSON.stringify(part.keys.map((key) => view[key]));
    if (part.shownFor !== wanted) part.show();
    part.shownFor = wanted;
  }
  if (!focused?.dataset.key || focused.isConnected) return;
  const successor = document.querySelector(`[data-key="${CSS.escape(focused.dataset.key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({preventScroll: true});
}

/**
 * @param {Partial<View>} change
 * @param {boolean} isStep Whether Back should undo it.
 */
function go(change, isStep = true) {
  const address = addressWith(change);
  if (address === addressWith({})) return;
  history[isStep ? 'pushState' : 'replaceState'](null, '', address);
  showView();
}

/**
 * @param {Partial<View>} change
 * @param {...(Node|string)} children
 */
function link(change, ...children) {
  const made = /** @type {HTMLAnchorElement} */ (element('a', '', ...children));
  const update = () => made.href = addressWith({file: '', filter: '', ...change});
  update();
  // The link may outlive the view that it was made in.
  for (const event of ['pointerenter', 'focus']) made.addEventListener(event, update);
  made.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(change);
  });
  return made;
}

/** @param {number} file */
function fileLink(file) {
  const name = element('span', 'name', ...breakable(files.names[file]));
  return has(file, Trait.listable) ? link({file: files.names[file], filter: ''}, name) : name;
}

/**
 * Keeps a search box and a field of the view the same.
 * @param {string} id
 * @param {'search'|'filter'} key
 */
function bindSearch(id, key) {
  const box = /** @type {HTMLInputElement} */ (byId(id));
  box.addEventListener('input', () => go({[key]: box.value}, false));
  follow([key], () => {
    if (box.value !== view[key]) box.value = view[key];
  });
}

/**
 * @param {number[]} candidates
 * @param {string} search
 */
function filesMatching(candidates, search) {
  const wanted = search.trim().toLowerCase();
  return wanted ? candidates.filter((file) => files.names[file].toLowerCase().includes(wanted)) : candidates;
}
