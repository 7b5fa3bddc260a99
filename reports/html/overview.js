// The parts of the page that never change: the lead, the modes, the advice and the cycles.

function showLead() {
  const effect = data.inSeconds ? `takes ${chosenMode.mean} to analyze` : `affects ${chosenMode.mean} files`;
  byId('lead').textContent = `In ${chosenMode.name} mode, a change to one of ${
                                 counted(data.shownFiles, 'file')} ${effect}, on average. ` +
      `The graph has ${counted(data.names.length, 'file')} in all.`;
  byId('notes').textContent = data.notes;
}

/**
 * @param {ModeData} mode
 * @param {number} tallest
 */
function modeCard(mode, tallest) {
  const bars = mode.histogram.map((files, bin) => {
    const bar = element('div', '');
    bar.style.height = files === 0 ? '0' : `max(2px, ${100 * files / tallest}%)`;
    bar.title = `${counted(files, 'file')} up to ${amount(data.bins[bin])}`;
    return bar;
  });
  const histogram = element('div', 'histogram', ...bars);
  histogram.setAttribute('role', 'img');
  histogram.setAttribute('aria-label', bars.map((bar) => bar.title).join(', '));
  const labelEvery = Math.ceil(data.bins.length / (data.modes.length > 2 ? 4 : 10));
  const axis =
      data.bins.map((limit, bin) => element('span', '', bin % labelEvery === 0 ? amount(limit) : ''));
  return element(
      'div', mode === chosenMode ? 'card chosen' : 'card', element('h3', '', mode.name),
      element('p', 'muted', mode.meaning),
      element(
          'p', '', element('span', 'mean', mode.mean),
          element('span', 'muted', mode.saving ? ` saves ${mode.saving}` : ' mean')),
      element('p', 'muted', `median ${mode.median}, max ${mode.max}`), histogram,
      element('div', 'axis', ...axis));
}

function showModes() {
  const tallest = Math.max(1, ...data.modes.flatMap((mode) => mode.histogram));
  byId('mode-cards').append(...data.modes.map((mode) => modeCard(mode, tallest)));
}

/** @param {AdviceData} advice */
function showAdvice(advice) {
  const title = advice.mode === 'file' ? 'Dependencies to cut' : 'Return types to declare';
  const together = advice.steps.some((step, index) => step.group !== index + 1) ?
      ' Steps marked + only help together.' :
      '';
  const outcome = advice.steps.length === 0 ?
      'No such edit would lower that.' :
      `Each total holds after its step and those before it.${together}`;
  byId('advice').append(
      element('h3', '', title),
      element('p', 'muted', `In ${advice.mode} mode the counts add up to ${advice.total}. ${outcome}`));
  if (advice.steps.length === 0) return;
  const head = element(
      'tr', '', ...['', 'Where', 'What'].map((text) => element('th', '', text)),
      ...['Total', 'Saved'].map((text) => element('th', 'number', text)));
  const rows = advice.steps.map(
      (step, index) => element(
          'tr', '',
          element(
              'td', 'number muted',
              index > 0 && advice.steps[index - 1].group === step.group ? '+' : `${step.group}.`),
          element('td', '', element('span', 'name', step.place)),
          element(
              'td', '',
              ...step.edit.split('`').map((part, odd) => odd % 2 ? element('code', '', part) : part)),
          element('td', 'number', step.total), element('td', 'number', step.saved)));
  byId('advice').append(element(
      'div', 'scroll', element('table', '', element('thead', '', head), element('tbody', '', ...rows))));
}

function showCycles() {
  const hidden = data.cycleCount > data.cycles.length ?
      ` Only the largest ${data.cycles.length} are here; ripple cycles lists all.` :
      '';
  const lead = data.cycleCount === 0 ?
      'No files form a cycle.' :
      `${counted(data.cycleCount, 'group')} of files that all affect each other in file mode.${hidden}`;
  byId('cycles').append(element('p', 'muted', lead));
  for (const cycle of data.cycles) {
    const more = cycle.size > cycle.files.length ?
        `And ${grouped(cycle.size - cycle.files.length)} more, which ripple cycles --all lists.` :
        '';
    byId('cycles').append(element(
        'details', '',
        element('summary', '', `${counted(cycle.size, 'file')}: `, element('span', 'name muted', cycle.loop)),
        element('ul', '', ...cycle.files.map((file) => element('li', '', fileLink(file)))),
        element('p', 'muted', more)));
  }
}

showLead();
showModes();
data.advice.forEach(showAdvice);
showCycles();
