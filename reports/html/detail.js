// The details of one file: its count in each mode, and all that it affects.

const dialog = /** @type {HTMLDialogElement} */ (byId('detail'));
/** @type {ReturnType<typeof walkFrom>|undefined} */
let shownWalk;

/** @param {number} file */
function isCounted(file) {
  return has(file, Trait.listable) && has(file, Trait.inCountedScope) && !has(file, Trait.header);
}

/**
 * How the files that a change reaches make up its count.
 * @param {number} file
 * @param {number[]} reached
 */
function makeUpOfCount(file, reached) {
  const others = counted(reached.filter(isCounted).length, `other ${words.counted}`);
  const itself = !data.inSeconds && has(file, Trait.inCountedScope) ? 'the file itself and ' : '';
  const uncounted = reached.filter((other) => !isCounted(other) && !has(other, Trait.product));
  const outside = uncounted.filter((other) => !has(other, Trait.inCountedScope)).length;
  const also = [
    uncounted.length > outside ? counted(uncounted.length - outside, 'header') : '',
    outside > 0 ? `${counted(outside, 'file')} outside the project` : '',
  ].filter((part) => part);
  return `: ${itself}${others} ${words.redone}.${
      also.length > 0 ? ` Reached but not counted: ${also.join(' and ')}.` : ''}`;
}

/** @param {number} file */
function factsOf(file) {
  const count = countsIn(shownMode())[file];
  const history = data.commits && files.folders[file] >= 0 ?
      ` It had ${counted(files.changes[file], 'change')} in ${words.lastCommits}, for a total of ${
          amount(files.changes[file] * count)}.` :
      '';
  return element(
      'p', '', `In ${view.mode} mode its ${words.count} is `, element('b', '', amount(count)),
      shownWalk ? makeUpOfCount(file, shownWalk.reached) : '.', history);
}

/** @param {ChainLink} link */
function chainItem({file, line, title, reason}) {
  return element(
      'li', '', file < 0 ? '' : fileLink(file), element('span', 'name', line ? `:${line} ` : ' '),
      title || (file < 0 ? '(no file)' : ''), element('small', '', reason && ` ${reason}`));
}

function showAffected() {
  if (!shownWalk) return;
  const {reached, chainTo} = shownWalk;
  const listed = reached.filter((file) => has(file, Trait.listable));
  const matching = filesMatching(listed, view.filter);
  const list = element('div', '');
  const more = showInParts(list, matching, 100, (file) => {
    const summary = element(
        'summary', '', element('span', 'name', ...breakable(files.names[file])), ' ',
        element('small', '', kindOf(file)));
    const entry = element('details', 'row', summary);
    summary.addEventListener(
        'click', () => entry.append(element('ol', '', ...chainTo(file).map(chainItem))), {once: true});
    return entry;
  });
  byId('affected').replaceChildren(list, more);
  byId('affected-bar').hidden = listed.length === 0;
  byId('affected-note').textContent =
      `${matching.length < listed.length ? `${grouped(matching.length)} of ` : ''}${
          counted(listed.length, 'file')}, nearest first. Open one to see why.`;
}

function showDetail() {
  const file = view.file ? files.names.indexOf(view.file) : -1;
  const {walk, command} = shownMode();
  shownWalk = walk && file >= 0 ? walkFrom(walk, file) : undefined;
  if (file < 0) return dialog.close();
  const word = data.files.shellWords.find(([each]) => each === file)?.[1] ?? view.file;
  const isWhatIf = data.assumptions.length > 0;
  byId('detail-title')
      .replaceChildren(
          element('span', 'name', ...breakable(view.file)), ' ', element('small', '', kindOf(file)));
  byId('detail-modes').replaceChildren(...modeCards('detail', (mode) => amount(countsIn(mode)[file])));
  byId('detail-facts')
      .replaceChildren(
          isWhatIf ? element('p', 'caution', `What if: as if ${data.assumptions.join(', and ')}.`) : '',
          data.gaps.length > 0 ? element('p', 'caution', data.gaps[0]) : '', factsOf(file),
          element(
              'p', 'muted', walk ? '' : 'The graph is too large for this page to hold the list. ',
              `In the project's root, this lists what it affects${
                  isWhatIf ? ' without the assumption' : ''}:`),
          commandBox(`${command} ${word}`));
  byId('affected-bar').hidden = true;
  byId('affected').replaceChildren();
  if (!dialog.open) dialog.showModal();
  byId('detail-body').scrollTop = 0;
}

function bindDetail() {
  const leave = () => go({file: '', filter: ''});
  byId('close').addEventListener('click', leave);
  dialog.addEventListener('click', (event) => event.target === dialog && leave());
  // Escape closes it without asking.
  dialog.addEventListener('close', () => dialog.open || leave());
  // A link in a chain is gone once it is followed.
  follow(['file'], () => dialog.open && byId('close').focus());
}
