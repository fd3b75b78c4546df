// Files and text that are picked, dropped or pasted.
import { offeredFiles } from "./files.js";
import { isTextField } from "./mirror/elements.js";

/** Longer text goes in as a file, because a text field would be slow with it. */
const LONGEST_EDITABLE_TEXT = 100_000;

/** @param {import("./app.js").App} app */
export function connectIntake(app) {
  /** @param {File[]} files */
  const offerFiles = (files) => {
    const described = files.map(({ name, size }, index) => ({ handle: offeredFiles.length + index, name, size }));
    offeredFiles.push(...files);
    if (files.length > 0) app.send("filesOffered", { files: described });
  };
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const offerTransfer = (event, data) => {
    const files = [...(data?.files ?? [])];
    const text = data?.getData("text/plain") ?? "";
    // A spreadsheet's cells come both as text and as a picture.
    const hasFiles = files.some((file) => !text || !file.type.startsWith("image/"));
    const isLong = text.length > LONGEST_EDITABLE_TEXT;
    if (!hasFiles && !isLong && isTextField(event.target)) return;
    event.preventDefault();
    if (hasFiles) offerFiles(files);
    else if (isLong) offerFiles([new File([text], "")]);
    else if (text.trim()) app.send("textOffered", { text });
  };

  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files) return;
    const files = [...target.files];
    // Otherwise choosing the same file again would be no change.
    target.value = "";
    offerFiles(files);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => offerTransfer(event, event.dataTransfer));
  addEventListener("paste", (event) => offerTransfer(event, event.clipboardData));
}
