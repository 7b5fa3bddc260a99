// Numbers as text, and what they are called for this graph and these flags.

const tenths = new Intl.NumberFormat('en-US', {maximumFractionDigits: 1});
const oneSecond = 1e6;

/** @param {number} value */
function grouped(value) {
  return tenths.format(value);
}

/**
 * @param {number} value
 * @param {string} noun
 */
function counted(value, noun) {
  return `${grouped(value)} ${noun}${value === 1 ? '' : 's'}`;
}

/** @param {number} value A count, or microseconds. */
function amount(value) {
  if (!data.inSeconds) return grouped(value);
  return `${((value + 0.5) / oneSecond).toFixed(value > 0 && value < oneSecond / 10 ? 3 : 2)} s`;
}

/**
 * 0% or 100% only when it is exactly that.
 * @param {number} part
 * @param {number} whole
 */
function share(part, whole) {
  if (part === 0 || part === whole) return part === 0 ? '0%' : '100%';
  return part / whole < 0.005 ? '<1%' : `${Math.min(99, Math.round(100 * part / whole))}%`;
}

const words = {
  counted: (data.countsProject ? 'project ' : '') + (data.hasHeaders ? 'source' : 'file'),
  redone: data.hasHeaders ? 'compiled again' : 'analyzed again',
  count: data.inSeconds ? 'cost' : 'count',
  lastCommits: `the last ${counted(data.commits, 'commit')}`,
};

function meaningOfCount() {
  if (data.inSeconds)
    return `A file's cost is the time for the ${words.counted}s that are ${words.redone} when it changes.`;
  return `A file's count is the file itself and the other ${words.counted}s that are ${
      words.redone} when it changes.`;
}

function meaningOfTotal() {
  return data.commits ? `A total adds up the ${words.count} of each change in ${words.lastCommits}.` :
                        `A total adds up the ${words.count}s of a folder's files.`;
}

/**
 * What sets a file apart, if anything does.
 * @param {number} file
 */
function kindOf(file) {
  const role = has(file, Trait.header) ? 'header' : 'source';
  return [data.hasHeaders ? role : '', has(file, Trait.inProject) ? '' : 'outside the project']
      .filter((part) => part)
      .join(', ');
}

/** @param {string} text */
function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
