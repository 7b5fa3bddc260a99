// The first thing to do, all the advice, and the cycles.

/** That of the shown mode comes first. Modes without their own are nearest to signature mode. */
function adviceInOrder() {
  const isOwn = (/** @type {AdviceData} */ advice) => (advice.mode === 'file') === (view.mode === 'file');
  return [...data.advice.filter(isOwn), ...data.advice.filter((advice) => !isOwn(advice))];
}

/**
 * @param {AdviceData} advice
 * @param {StepData[]} steps Those that only help together.
 */
function firstEdit(advice, steps) {
  const [saves, allSave] =
      [steps, advice.steps].map((some) => some.reduce((sum, step) => sum + step.saves, 0));
  const inAll = advice.steps.length > steps.length ?
      `All ${advice.steps.length} edits save ${share(allSave, advice.total)}. ` :
      '';
  const company = steps.length > 1 ? `With ${counted(steps.length - 1, 'more edit')}, it` : 'It';
  const seeAll = button('advice', () => byId('advice').scrollIntoView(), 'All advice');
  seeAll.className = 'link';
  return [
    element('p', 'verdict', ...prose(capitalized(steps[0].edit))),
    element('p', 'name', ...breakable(steps[0].place)),
    element(
        'p', '',
        `${company} saves ${amount(saves)} of ${advice.mode} mode's total of ${amount(advice.total)} (${
            share(saves, advice.total)}). `,
        inAll, seeAll),
  ];
}

function showFirstStep() {
  const advice = adviceInOrder().find((each) => each.isToDo && each.steps.length + each.splits.length > 0);
  const {title, text, command} = data.nextStep;
  const together = advice?.steps.filter((step) => step.group === advice.steps[0].group) ?? [];
  const parts = advice ?
      firstEdit(advice, together.length > 0 ? together : advice.splits.slice(0, 1)) :
      [element('p', 'verdict', title), element('p', '', text), command ? commandBox(command) : ''];
  byId('first-step').replaceChildren(element('h2', '', 'Do this first'), ...parts);
}

/**
 * @param {AdviceData} advice
 * @param {StepData[]} steps
 */
function stepList(advice, steps) {
  let saved = 0;
  return element('ol', 'steps', ...steps.map((step, index) => {
    saved += step.saves;
    const isNumbered = advice.isToDo && step.group > 0;
    const mark = step.group > 0 && steps[index - 1]?.group === step.group ? '+' :
        isNumbered                                                        ? `${step.group}.` :
                                                                            '\u2022';
    const details = element(
        'details', '', element('summary', '', 'What it involves'),
        element('ul', '', ...step.details.map((line) => element('li', '', ...prose(line)))));
    return element(
        'li', '', element('span', 'muted', mark),
        element(
            'div', '', element('span', 'name', ...breakable(step.place)), ' ',
            element('span', 'edit', ...prose(step.edit)), step.details.length > 0 ? details : ''),
        element(
            'span', 'number', element('b', '', step.saves > 0 ? `\u2212${amount(step.saves)}` : ''), ' ',
            element(
                'small', '',
                step.group > 0 && step.saves > 0 ? `${share(saved, advice.total)} so far` : '')));
  }));
}

/** @param {AdviceData} advice */
function adviceParts(advice) {
  const together = advice.steps.some((step, index) => step.group !== index + 1) ?
      ' Those marked + only help together.' :
      '';
  const outcome =
      advice.steps.length === 0 ? advice.nothing : `Each saving holds after the rows above it.${together}`;
  const parts = [
    element('h3', '', advice.title),
    element(
        'p', 'muted',
        `In ${advice.mode} mode the ${words.count}s add up to ${amount(advice.total)}. ${outcome}`),
  ];
  if (advice.steps.length > 0) {
    parts.push(
        element('p', advice.isToDo ? 'muted' : 'caution', ...prose(advice.note)),
        stepList(advice, advice.steps), commandBox(advice.command));
  }
  if (advice.splits.length > 0) {
    parts.push(
        element('h3', '', 'Headers to split'),
        element('p', 'muted', 'The savings hold if each of a header\'s declarations changes equally often.'),
        stepList(advice, advice.splits));
  }
  return parts;
}

function showAdvice() {
  const parts = adviceInOrder().flatMap(adviceParts);
  const none = 'This graph does not say who includes whom, so it has no edit to recommend.';
  byId('advice-body').replaceChildren(...parts, parts.length > 0 ? '' : element('p', 'muted', none));
}

function showCycles() {
  const {count, largest, command} = data.cycles;
  const none = data.isFlat ?
      'This graph does not say who includes whom, so it cannot show cycles of includes.' :
      'No files form a cycle.';
  const lead = `${counted(count, 'group')} of files that all affect each other in file mode.${
      count > largest.length ? ` These are the largest ${largest.length}.` : ''}`;
  const cycles = largest.map((cycle) => {
    const members = Array.from(unpacked(cycle.files));
    const others = cycle.size - members.length;
    return element(
        'details', 'row',
        element(
            'summary', '', `${counted(cycle.size, 'file')}: `,
            element('span', 'name muted', ...breakable(cycle.loop))),
        element('ul', 'members', ...members.map((file) => element('li', '', fileLink(file)))),
        element(
            'p', 'muted',
            others > 0 ? `And ${grouped(others)} more, which the command below lists with --all.` : ''));
  });
  byId('cycles-body')
      .replaceChildren(
          element('p', 'muted', count === 0 ? none : lead), ...cycles,
          count === 0 ? '' : commandBox(command));
}
