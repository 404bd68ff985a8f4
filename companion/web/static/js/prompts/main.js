// The page of prompt packs.

import { byId } from "../dom.js";
import { keepTyping } from "../drafts.js";
import { say } from "../say.js";
import { toast } from "../toast.js";
import { CATEGORY_NAMES } from "./categories.js";
import { languageOf, refreshPacks, showPacks } from "./packs.js";
import { Upload } from "./upload.js";

const form = byId("import", HTMLFormElement);
const [pack, file] = [byId("pack", HTMLInputElement), byId("file", HTMLInputElement)];
const typed = byId("typed", HTMLTextAreaElement);
const language = byId("pack-language", HTMLSelectElement);
const outcome = byId("outcome");
let isSending = false;

/** Sets a field as typing would, so that its draft follows. @param {HTMLInputElement | HTMLTextAreaElement} field */
function type(field, text = "") {
  field.value = text;
  field.dispatchEvent(new Event("input"));
}

/** @param {string} text @param {import("./upload.js").Target} target */
function typedUpload(text, target) {
  let isInField = true;
  return new Upload(say("What you typed"), new Blob([text]), target, (isAdded) => {
    // More may have been typed meanwhile, and that stays.
    if (isAdded && isInField) type(typed, typed.value.replace(text, ""));
    if (!(isAdded || isInField)) type(typed, [text, typed.value].filter(Boolean).join("\n"));
    isInField = !isAdded;
    refreshPacks();
  });
}

/** @param {File} chosen @param {import("./upload.js").Target} target */
function fileUpload(chosen, target) {
  return new Upload(chosen.name, chosen, target, (isAdded) => {
    if (isAdded && file.files?.[0] === chosen) file.value = "";
    refreshPacks();
  });
}

async function addAll() {
  const target = { pack: pack.value.trim(), language: language.value };
  const uploads = [
    ...(typed.value.trim() ? [typedUpload(typed.value, target)] : []),
    ...[...(file.files ?? [])].map((chosen) => fileUpload(chosen, target)),
  ];
  if (!uploads.length) return toast(say("Choose a file, or type some prompts."));
  outcome.replaceChildren(...uploads.map((upload) => upload.card));
  for (const upload of uploads) await upload.send();
  const unsettled = uploads.find((upload) => upload.needsAttention);
  outcome.scrollIntoView({ block: "nearest" });
  (unsettled ?? uploads[0])?.bringIntoView();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  await addAll().finally(() => {
    isSending = false;
  });
});

let nameFromFile = "";
file.addEventListener("change", () => {
  if (!file.files?.[0] || (pack.value && pack.value !== nameFromFile)) return;
  nameFromFile = file.files[0].name.replace(/\.\w+$/, "").slice(0, pack.maxLength);
  type(pack, nameFromFile);
});

pack.addEventListener("input", () => {
  language.value = languageOf(pack.value.trim()) ?? language.value;
});

// These are words to copy. Listed as in a sentence, Arabic would join "and" to the front of each.
byId("categories").textContent = say(
  "A heading in a list, or a column in a table, can give a category: {categories}. Other prompts suit any game.",
  { categories: Object.values(CATEGORY_NAMES).join(" · ") },
);
keepTyping("prompts", [pack, typed]);
showPacks(JSON.parse(byId("own-packs").textContent ?? "[]"));
