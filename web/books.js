// A ruleset's rulebook, and what it changes.
import { button, disclosure, el } from "./dom.js";
import { t } from "./words.js";

/** @param {string} kind */
const badge = (kind) => kind && el("span.badge", { class: kind }, t(`change.${kind}`));

/** @param {BookEntry} bookEntry */
function entry({ name, text, change, was, choices }) {
  /** @param {BookChoice} each */
  const choice = (each) =>
    el(
      "li",
      { class: each.chosen && "chosen" },
      each.chosen ? "● " : "○ ",
      el("code", null, each.value),
      " ",
      each.text,
    );
  return [
    el("dt", null, el("bdi", null, name), " ", badge(change)),
    el(
      "dd",
      null,
      text && el("p", null, change === "removed" ? el("del", null, text) : text),
      was && el("p.muted", null, t("was"), " ", el("del", null, was)),
      choices.length > 0 && el("ul", null, choices.map(choice)),
    ),
  ];
}

/** @param {Book} book */
export function rulebookPage(book) {
  /** @param {BookSection} bookSection */
  const section = ({ title, intro, entries }) => [
    el("h3", null, title),
    intro && el("p.muted", null, intro),
    el("dl", null, entries.map(entry)),
  ];
  return el(
    "article.book",
    null,
    button(t("print"), () => print(), { class: "print" }),
    el("h2", { dir: "auto" }, book.title),
    book.about && el("p", null, book.about),
    el("p.muted", null, t("playerCount", { count: `\u2066${book.players}\u2069` })),
    book.sections.map(section),
    el("pre.plain", null, book.sample),
  );
}

/** @param {Change} change */
function change({ name, kind, before, after, details }) {
  /** @param {ChangeDetail} each */
  const detail = (each) =>
    el(
      "p.logic",
      { dir: "ltr" },
      el("b", null, each.key),
      " ",
      each.before && el("del", null, each.before),
      each.before && each.after && " → ",
      each.after && el("ins", null, each.after),
    );
  return [
    el("dt", null, el("bdi", null, name), " ", badge(kind)),
    el(
      "dd",
      null,
      before && before !== after && el("p", null, el("span.muted", null, t("was")), " ", el("del", null, before)),
      after && el("p", null, before !== after && [el("span.muted", null, t("now")), " "], el("ins", null, after)),
      details.map(detail),
    ),
  ];
}

/**
 * @typedef {{ title: string, players: string[], options: Record<string, string | number | boolean>, played: string[],
 *   table: string[], move: string, before: string[], after: string[], notes: string[] }} Evidence
 * @typedef {{ verdict: string, scores: Record<string, number>, winners: string[],
 *   faults: { line: number, message: string }[] }} ComparedRuling
 * @typedef {{ file: string, before: ComparedRuling, after: ComparedRuling }} ComparedExample
 * @param {{ summary: string, evidence: Evidence[], notes: string[] }} trials
 * @param {ComparedExample[]} examples the file's own, where the base rules otherwise on them
 * @param {string} baseTitle
 */
export function trialList({ summary, evidence, notes }, examples, baseTitle) {
  /** @param {string[]} texts */
  const list = (texts) => el("ul", null, ...texts.map((text) => el("li", { dir: "auto" }, text)));
  /** @param {string[]} texts */
  const block = (texts) => texts.length > 0 && el("pre.plain", null, texts.join("\n"));
  /** @param {Evidence} each @param {number} index */
  const shown = (each, index) =>
    disclosure(
      `evidence ${index}`,
      [each.title, " ", el("bdi", null, each.move)],
      block([each.players.join(", "), ...Object.entries(each.options).map((pair) => pair.join("=")), ...each.played]),
      block(each.table),
      el("p", null, el("b", { dir: "auto" }, each.move)),
      el("p.muted", null, el("bdi", null, baseTitle)),
      list(each.before),
      el("p.muted", null, t("now")),
      list(each.after),
      each.notes.map((note) => el("p.muted", null, note)),
    );
  /** @param {ComparedRuling} ruling */
  const ruled = ({ verdict, scores, winners, faults }) => {
    const standing = Object.entries(scores).map((pair) => pair.join(" "));
    return list([
      t(`outcome.${verdict}`),
      ...faults.slice(0, 1).map(({ line, message }) => `${t("line", { line })}: ${message}`),
      ...(standing.length ? [`${t("scores")}: ${standing.join(", ")}`] : []),
      ...(winners.length ? [`${t("winner")}: ${winners.join(", ")}`] : []),
    ]);
  };
  /** @param {ComparedExample} each @param {number} index */
  const example = ({ file, before, after }, index) =>
    disclosure(
      `example ${index}`,
      [t("ownExample"), " ", el("bdi", null, file)],
      el("p.muted", null, el("bdi", null, baseTitle)),
      ruled(before),
      el("p.muted", null, t("now")),
      ruled(after),
    );
  const closing = notes.map((note) => el("p.hint", null, note));
  return el("div.book", null, el("p.muted", null, summary), evidence.map(shown), examples.map(example), closing);
}

/** @param {{ changes: Change[] }} difference @param {string} baseTitle */
export function changeList(difference, baseTitle) {
  if (!difference.changes.length) return el("p.hint", null, t("noChanges", { base: baseTitle }));
  return el(
    "div.book",
    null,
    el("p.muted", null, t("changesFrom", { base: baseTitle })),
    el("dl", null, difference.changes.map(change)),
  );
}
