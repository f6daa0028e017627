// The questions of target methods, cards and house rules. All are of these four kinds.

import { state } from "../shared/connection.js";
import { button, fill, form, h, keep, plainField } from "../shared/dom.js";
import { number as shownNumber, say, tell } from "../shared/language.js";
import { ask } from "../shared/page.js";
import { guardTaps } from "../shared/taps.js";

const PAUSE = 200; // Between look-ups while typing.
const MOST_BUTTONS = 12; // A rule that allows more numbers than this has them typed.

const reply = (text) => ask("reply", { step: state.game.step, text });

export const questionView = ({ you: { question }, game }) =>
  keep("question", [question, game.round], () =>
    h(
      "section.paper.question",
      question.about && h("p.note", tell(question.about)),
      h("h2", { id: "prompt" }, tell(question.prompt), range(question)),
      question.problem && h("p.problem", { role: "alert" }, "⚠ ", tell(question.problem)),
      { choice, number, word, browse }[question.kind](question, game.language),
      question.rule && terms(question),
    ),
  );

const range = ({ least, most }) =>
  most !== null && ` (${shownNumber(least)}${least < 0 ? " … " : "–"}${shownNumber(most)})`;

function terms({ default: taken, options, labels, private: secret }) {
  const shown = taken && (tell(labels[options.indexOf(taken)]) || shownNumber(taken));
  return h(
    "p.receipt",
    secret && [say("Your reply is secret."), " "],
    shown && say("If time runs out: {reply}", { reply: shown }),
  );
}

/** The focus goes to the default, so that a stray key gives nothing away. */
const buttons = (options, labels, taken) =>
  h(
    labels.length > MOST_BUTTONS && labels.every(({ length }) => length === 1)
      ? "div.options.letters"
      : "div.options",
    { role: "group", "aria-labelledby": "prompt" },
    options.map((option, index) =>
      button(`option-${index}`, labels[index], () => reply(option), {
        "data-first": option === (taken ?? options[0]),
      }),
    ),
  );

const choice = ({ options, labels, default: taken }) => buttons(options, labels.map(tell), taken);

function number({ rule, least, most, default: taken }) {
  const length = (most ?? Infinity) - least + 1;
  // A phone's number pad may have no minus.
  if (!rule || length > MOST_BUTTONS) return typed({ inputmode: least >= 0 && "numeric" });
  const options = Array.from({ length }, (_, index) => `${least + index}`);
  return buttons(options, options.map(shownNumber), taken);
}

/** With no letter the word is a rule's or the announcer's own, and may be left blank. */
const word = ({ letter }, lang) => typed({ lang, required: Boolean(letter) });

function typed(more) {
  const field = plainField("reply", {
    "aria-labelledby": "prompt",
    "data-first": true,
    required: true,
    pattern: ".*\\S.*",
    ...more,
  });
  const confirm = h("button.main", { id: "confirm" }, say("Confirm"));
  return form("reply", () => reply(field.value), field, confirm);
}

function browse(_, lang) {
  const list = h("ul.entries", { lang });
  let at = 0;
  let timer;

  async function open(where) {
    const { page } = (await ask("browse", where)) ?? {};
    if (!page) return;
    at = page.at;
    const entry = ({ word, definition }, index) =>
      h(
        "li",
        button(`entry-${index}`, [h("b", word), " ", definition], () => reply(word)),
      );
    guardTaps(() => fill(list, page.entries.map(entry)));
  }

  const field = plainField("look-up", {
    lang,
    "data-first": true,
    oninput() {
      clearTimeout(timer);
      timer = setTimeout(open, PAUSE, { start: field.value });
    },
  });
  const turn = (pages) => () => open({ at: at + pages * list.childElementCount });
  open({});
  return [
    h("label", { for: "look-up" }, say("Open the dictionary at")),
    field,
    list,
    h(
      "div.options",
      button("earlier", say("← Earlier"), turn(-1)),
      button("later", say("Later →"), turn(1)),
    ),
  ];
}
