// The house rules as a form. Each option is the library's own sentence, which can be changed.

import { el } from "./dom.js";
import { say } from "./words.js";

const ALWAYS_SHOWN = ["limit"];

// What has been chosen so far outlives a change of language and a lost connection.
const chosen = { preset: "standard", changes: {}, more: false };

export const chosenRules = ({ presets }) => ({ ...presets[chosen.preset], ...chosen.changes });

/** The fields. Those named in `faulty` are marked, and `onChange` follows every change. */
export function ruleFields(form, faulty, onChange) {
  const field = (name) => [
    optionField(form, name, faulty.includes(name), onChange),
    name === "reentry" && chosenRules(form).reentry && el("p.note", {}, say("reentry.fixed")),
  ];
  const others = Object.keys(form.options).filter((name) => !ALWAYS_SHOWN.includes(name));
  return [
    presetField(form, onChange),
    ALWAYS_SHOWN.map(field),
    el("details", { open: chosen.more || faulty.length > 0, ontoggle: ({ target }) => (chosen.more = target.open) },
      el("summary", {}, say("moreRules")),
      others.map(field)),
  ];
}

/** What the form shows for an option. */
export function sentenceFor(form, name, value = chosenRules(form)[name]) {
  const choices = form.options[name];
  const { sentence } = choices.find((choice) => choice.value === value);
  // The library says nothing of a rule that is not played.
  return sentence || say("notPlayed", choices.find((choice) => choice.sentence).sentence);
}

function presetField({ presets }, onChange) {
  const changed = Object.entries(chosen.changes).some(([name, value]) => presets[chosen.preset][name] !== value);
  const onchange = ({ target }) => {
    Object.assign(chosen, { preset: target.value, changes: {} });
    onChange();
  };
  return el("label", {}, say("houseRules"), el("select", { id: "preset", onchange },
    Object.keys(presets).map((name) => el("option", { value: name, selected: name === chosen.preset }, say(`preset.${name}`))),
    changed && el("option", { selected: true, disabled: true }, say("presetChanged", say(`preset.${chosen.preset}`))),
  ));
}

// A menu cannot wrap its text, so it lies unseen over a sentence that can.
function optionField(form, name, isFaulty, onChange) {
  const choices = form.options[name];
  const current = choices.find(({ value }) => value === chosenRules(form)[name]);
  const onchange = ({ target }) => {
    chosen.changes[name] = choices[target.selectedIndex].value;
    onChange();
  };
  return el(current.sentence ? "label.rule" : "label.rule.unplayed", {},
    el("span", {}, sentenceFor(form, name)),
    el("select", { id: `rule-${name}`, onchange, ariaInvalid: isFaulty },
      choices.map(({ value }) => el("option", { value, selected: value === current.value }, sentenceFor(form, name, value)))),
  );
}
