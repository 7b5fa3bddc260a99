// The first screen: which project this is, what a change costs, how much is waste, and where.

function showHeading() {
  const whatIf = data.assumptions.length > 0 ? 'What if: ' : '';
  document.title = `${whatIf}${data.title} \u00b7 Ripple`;
  byId('title').textContent = data.title;
  const headers = rowFiles.filter((file) => has(file, Trait.header)).length;
  const listed = data.hasHeaders ?
      `${counted(headers, 'header')} and ${counted(rowFiles.length - headers, 'source')}` :
      counted(rowFiles.length, 'file');
  byId('subject').append(
      `${listed}${data.totalFiles > rowFiles.length ? `, of ${grouped(data.totalFiles)} files` : ''} in `,
      element('span', 'name', ...breakable(data.graph === '-' ? 'standard input' : data.graph)));
  byId('basis').append(
      data.countsProject ? 'Only the project\'s files are counted. ' : '',
      data.commits ? `Means and totals weigh each file by its changes in ${words.lastCommits}. ` : '',
      data.profileNote);
}

function showCautions() {
  if (data.assumptions.length > 0) {
    byId('what-if').append(
        element('strong', '', 'What if: '), `all figures are as if ${data.assumptions.join(', and ')}. `,
        'The commands on this page answer for the code as it is.');
  }
  if (data.gaps.length === 0) return;
  const [notice, ...gaps] = data.gaps;
  const details = element(
      'details', '', element('summary', '', element('strong', '', 'The graph has gaps. '), notice),
      element('ul', '', ...gaps.map((gap) => element('li', '', ...prose(gap)))));
  details.toggleAttribute('open', gaps.length <= 2);
  byId('gaps').append(details);
}

/**
 * @param {string} place Tells the page's own cards from those in the details.
 * @param {(mode: ModeData) => string} figure
 */
function modeCards(place, figure) {
  return data.modes.length < 2 ? [] : data.modes.map((mode) => {
    const card = button(
        `${place} ${mode.name}`, () => go({mode: mode.name, sort: ''}), element('span', 'mode', mode.name),
        element('b', '', figure(mode)), element('small', '', mode.meaning));
    card.setAttribute('aria-pressed', String(mode === shownMode()));
    return card;
  });
}

function showTypicalChange() {
  const mode = shownMode();
  const subject = data.aboutHeaders ? 'header' : 'file';
  const over = data.commits ? `the changes in ${words.lastCommits}` : `all ${subject}s`;
  const itself = data.aboutHeaders || data.inSeconds ? '' : ', the changed one included';
  byId('typical').replaceChildren(
      element('h2', '', `A typical change${data.aboutHeaders ? ' to a header' : ''}`),
      element('p', 'figure', mode.typical, element('small', '', data.inSeconds ? '' : ` ${words.counted}s`)),
      element(
          'p', '', `${data.inSeconds ? `for the ${words.counted}s that ` : ''}are ${words.redone}${itself}. `,
          `That is the mean over ${over}, in ${mode.name} mode.`));
}

/** @return {[string, string]} A figure, and what it means. */
function wasteInWords() {
  if (!data.hasSymbols) {
    return [
      'Not known',
      data.hasHeaders ? 'It takes a graph that knows which of a header\'s declarations each source uses.' :
                        'It takes a graph of symbols, and this one has only files.'
    ];
  }
  if (!data.waste) return ['None', `No ${words.counted} is ${words.redone}.`];
  const {spent, needed, least} = data.waste;
  const unit = data.inSeconds ? '' : ` ${words.counted}s`;
  if (least) {
    return [
      data.waste.share,
      `of what a change to one declaration of a header compiles: of ${spent}${unit}, it needs ${needed}. ` +
          `Whatever changes in the header, at least ${least} is waste.`
    ];
  }
  const body = data.modes.find((mode) => mode.name.endsWith('--edit body'));
  return [
    data.waste.share,
    `of the work in file mode: following whole files takes ${spent}${unit}, and signature mode needs ${
        needed}.${body ? ` An edit that changes no signature needs ${body.typical}.` : ''}`
  ];
}

function showWaste() {
  const [figure, meaning] = wasteInWords();
  byId('waste').append(
      element('h2', '', 'Waste'), element('p', data.waste ? 'figure' : 'verdict', figure),
      element('p', '', meaning));
}

/** @param {{name: Node, note: string, value: number}[]} entries Largest first. */
function ranking(entries) {
  return element('ol', 'ranking', ...entries.map(({name, note, value}) => {
    const item = element(
        'li', '', element('span', '', name, ' ', element('small', '', note)),
        element('b', '', amount(value)));
    item.style.setProperty('--length', `${100 * value / (entries[0].value || 1)}%`);
    return item;
  }));
}

function showWorstFiles() {
  const counts = countsIn(shownMode());
  const worst =
      filesByTotal(shownMode()).slice(0, 5).map((file) => ({
                                                  name: fileLink(file),
                                                  note: data.commits ?
                                                      `${counted(files.changes[file], 'change')} \u00d7 ${
                                                          amount(counts[file])}` :
                                                      kindOf(file),
                                                  value: files.changes[file] * counts[file],
                                                }));
  byId('worst-files')
      .replaceChildren(
          element('h2', '', 'Worst files'), ranking(worst),
          element(
              'p', 'muted', meaningOfCount(),
              data.commits ? ` Here it is multiplied by the changes in ${words.lastCommits}.` : ''));
}

function showWorstFolders() {
  const whole = totalsIn(shownMode())[0];
  const worst = shownMode().worstFolders.map(({folder, files, total, mean}) => {
    const name = folderLink(folder, data.folders.paths[folder] || './');
    name.addEventListener('click', () => byId('folders').scrollIntoView());
    return {
      name,
      note: `${counted(files, 'file')}, mean ${amount(mean)}, ${share(total, whole)}`,
      value: total
    };
  });
  byId('worst-folders')
      .replaceChildren(
          element('h2', '', 'Worst folders'), ranking(worst),
          element('p', 'muted', meaningOfTotal(), ' Here subfolders count apart.'));
}
