// House rules: a variant's options as a form, its YAML beside it, and what it changes.
import { ask, isFinal, refresher, trouble } from "./api.js";
import { changeList, rulebookPage, trialList } from "./books.js";
import { button, download, el, field, filePicker, fill } from "./dom.js";
import { draftOf, filesOf, nameOf, starter } from "./draft.js";
import { yamlEditor } from "./editor.js";
import { lastChoice } from "./games.js";
import { offerLink } from "./links.js";
import { fillAroundTyping, optionFields } from "./options.js";
import { gamePicker } from "./picker.js";
import { shelf } from "./shelf.js";
import { simulation } from "./simulation.js";
import { recall, remember } from "./store.js";
import { baseOf, keepVariant, newId, variants } from "./variants.js";
import { t } from "./words.js";

const TYPING_PAUSE_MS = 300;
const FEW_TRIALS = 3; // the next game to be scored waits behind these

/** @param {Game[]} games @param {Variant} variant @param {(next: Variant | string) => void} onReplace a base, or a variant */
function workbench(games, variant, onReplace) {
  const [form, tabs, page] = [el("fieldset.stack"), el("div.switch"), el("div.stack")];
  const [used, tried, sent] = [el("div", { role: "status" }), el("div"), el("div")];
  const draft = draftOf(variant, games);
  const { files } = draft;
  const editor = yamlEditor(variant.text, (text) => edited(() => draft.keep({ text })));
  const titleOf = (/** @type {string} */ name) => games.find((game) => game.name === name)?.title ?? name;
  const useButton = button(t("useRules"), () => use(), { class: "primary", disabled: true });
  /** As long as the text can be loaded. @type {Description | null} */
  let described = null;
  /** @type {{ house: string, report: LintReport } | undefined} */
  let linted;
  let tab = "changes";
  let pause = 0;

  /** @param {() => void} change */
  function edited(change) {
    change();
    fill(sent);
    fill(tried);
    used.setAttribute("aria-busy", "true");
    clearTimeout(pause);
    pause = setTimeout(() => {
      check();
      used.removeAttribute("aria-busy");
    }, TYPING_PAUSE_MS);
  }

  async function settled() {
    await draft.settle();
    editor.write(variant.text);
  }

  /** Rules that are in use follow every edit that leaves them sound. @param {LintReport} report @param {string} house */
  function putToUse(report, house) {
    if (!report.ruleset) {
      fill(used, el("p.notice", null, t("lastSoundInUse")));
      return;
    }
    const title = described?.name === report.ruleset ? described.title : report.ruleset;
    if (house !== variant.used?.house) {
      draft.keep({ used: { game: report.ruleset, title, house } });
    }
    const links = ["keep", "score", "dispute"].map((view) => el("a", { href: `#${view}` }, t(`view.${view}`)));
    fill(used, el("p.notice", null, el("span", null, t(report.ok ? "inUse" : "inUseWithMistakes", { title })), links));
  }

  /** The checks that need no play, made once for each text. @param {string} house @returns {Promise<LintReport>} */
  async function checked(house) {
    if (linted?.house !== house) linted = { house, report: await ask("lint", filesOf(house), { games: 0 }) };
    return linted.report;
  }

  const use = refresher(
    used,
    async () => {
      await settled();
      const house = variant.text;
      return { house, report: await checked(house) };
    },
    ({ house, report }) => {
      showReport(report, house);
      if (!report.ruleset) return;
      putToUse(report, house);
      remember("choice", { ...variant.used, id: variant.id });
      playTrials(FEW_TRIALS);
    },
  );

  /** @param {LintReport} report @param {string} house */
  function showReport(report, house) {
    editor.mark(report);
    if (variant.used) putToUse(report, house);
  }

  /** Nothing waits for these, since they take seconds. @param {number} [count] by default, as many as `lint` plays */
  function playTrials(count) {
    const house = variant.text;
    /** @param {LintReport} report */
    const show = (report) => {
      if (house !== variant.text || !tried.isConnected) return;
      linted = { house, report };
      showReport(report, house);
      const more = count && button(t("playTrials"), () => playTrials());
      fill(tried, el("div.actions", null, el("p.muted", null, t("trialsPlayed", { count: report.games })), more));
    };
    fill(tried, el("p.muted", null, t("playing")));
    refresher(tried, () => ask("lint", filesOf(house), { games: count }), show)();
  }

  /** @param {() => unknown} handOver what is to be done once the text holds all of the form */
  const whenSettled = (handOver) => () => settled().then(handOver, (error) => fill(used, trouble(error)));
  const save = whenSettled(() => download(`${nameOf(variant) || "house-rules"}.yaml`, variant.text));
  const send = whenSettled(() => offerLink(sent, "rules", {}, variant.text));

  /** @type {Record<string, () => unknown>} */
  const pages = {
    async changes() {
      if (described?.family === described?.name) return el("p.hint", null, t("noBase"));
      const difference = await ask("diff", files(), { trials: "false" });
      return changeList(difference, titleOf(difference.old.ruleset));
    },
    async trials() {
      if (described?.family === described?.name) return el("p.hint", null, t("noBase"));
      const { trials, examples, old } = await ask("diff", files());
      const base = titleOf(old.ruleset);
      return trials ? trialList(trials, examples, base) : el("p.hint", null, t("noChanges", { base }));
    },
    rulebook: async () => rulebookPage(await ask("rulebook", files())),
    simulate: () => described && simulation(files(), described, titleOf),
  };
  const showPage = refresher(
    page,
    () => (described ? pages[tab]() : el("p.hint", null, t("fixFirst"))),
    (content) => fill(page, content),
  );

  /** @param {string} name */
  function showTab(name) {
    tab = name;
    fill(
      tabs,
      Object.keys(pages).map((each) =>
        button(t(`tab.${each}`), () => showTab(each), { key: each, "aria-pressed": each === tab }),
      ),
    );
    showPage();
  }

  /** @param {Description} description */
  function drawForm({ name, options }) {
    const input = el("input", { value: name, dir: "auto", key: "name", maxLength: 60 });
    input.oninput = () => edited(() => draft.rename(input.value));
    input.onblur = () => (input.value = nameOf(variant));
    const shown = options.map((option) => ({ ...option, value: variant.pending?.[option.name] ?? option.value }));
    const fields = optionFields(shown, (option, value) => edited(() => draft.setOption(option, value)));
    fillAroundTyping(form, [field(t("rulesName"), input), ...fields]);
  }

  const check = refresher(
    editor.findings,
    async () => {
      await settled();
      const house = variant.text;
      // The form does not wait for the checks, which also say why a text cannot be loaded.
      const description = await ask("describe", files()).catch((error) =>
        isFinal(error) ? null : Promise.reject(error),
      );
      if (house !== variant.text) return null;
      described = description;
      form.disabled = useButton.disabled = !described;
      if (described) drawForm(described);
      showTab(tab);
      return { house, report: await checked(house) };
    },
    (found) => found && showReport(found.report, found.house),
  );

  /** @param {File[]} given */
  async function openFiles(given) {
    const texts = await Promise.all(given.map((file) => file.text()));
    const opened = texts.map((text) => ({ id: newId(), base: baseOf(text) || variant.base, text, edited: true }));
    for (const each of opened) keepVariant(each);
    if (opened.length) onReplace(opened[0]);
  }

  const base = gamePicker(games, { game: variant.base }, ({ game }) => onReplace(game), {
    label: t("basedOn"),
    house: [],
  });
  const others = shelf("variants", t("otherRules"), nameOf, onReplace, (each) => each.id !== variant.id);
  const picker = filePicker(t("openFile"), openFiles, { accept: ".yaml,.yml" });
  const actions = el(
    "div.actions",
    null,
    useButton,
    button(t("downloadRules"), save),
    button(t("sendLink"), send),
    picker,
  );
  check();
  return {
    openFiles,
    parts: [
      el(
        "div.columns.even",
        null,
        el("section.panel.stack", null, base, others.node, form),
        el("section.panel.stack.aside", null, el("h2", null, t("yaml")), editor.node, actions, sent, used, tried),
      ),
      el("section.panel.stack", null, tabs, page),
    ],
  };
}

/** @param {Game[]} games @returns {View} */
export function houseView(games) {
  const node = el("div.stack");
  const last = lastChoice(games);
  /** A variant, or the base of a new one, which is stored once it is edited. @type {Variant | string} */
  let wanted =
    variants().find((each) => each.id === recall("open-variant")) ?? (last.house ? games[0].name : last.game);
  /** @type {ReturnType<typeof workbench> | undefined} */
  let bench;

  const load = refresher(
    node,
    () => (typeof wanted === "string" ? starter(wanted) : wanted),
    (variant) => {
      if (variant.edited) remember("open-variant", variant.id);
      bench = workbench(games, variant, (next) => {
        wanted = next;
        load();
      });
      fill(node, bench.parts);
    },
  );
  load();
  return { node, onFiles: (files) => bench?.openFiles(files), shows: (key) => key === "variants" };
}
