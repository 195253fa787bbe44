// The command that makes what the page shows, and the download of its file.

/** Milliseconds for which the button says that it has copied. */
const COPIED_NOTICE = 1500;
/** Milliseconds for which a downloaded file is kept for the browser to save. */
const SAVING_TIME = 60_000;

class ExportPanel {
  #parts = {};
  #fetchFile;

  /** `fetchFile` asks the server for the file. `onChange` is called when another format is chosen. */
  constructor(root, formats, fetchFile, onChange) {
    for (const node of root.querySelectorAll("[class]")) this.#parts[node.classList[0]] = node;
    this.#fetchFile = fetchFile;

    const { format, copy, download, errors } = this.#parts;
    format.append(...formats.map((name) => new Option(name, name)));
    format.onchange = () => {
      setText(errors, "");
      onChange();
    };
    copy.onclick = () => this.#copy();
    download.onclick = () => this.#download();
  }

  get format() {
    return this.#parts.format.value;
  }

  showCommand(text) {
    setText(this.#parts.command, text);
  }

  async #copy() {
    const { copy, command } = this.#parts;
    try {
      await navigator.clipboard.writeText(command.textContent);
      setText(copy, "Copied");
      setTimeout(() => setText(copy, "Copy command"), COPIED_NOTICE);
    } catch {
      // The browser keeps its clipboard to itself, so the command is selected for the user to copy.
      getSelection().selectAllChildren(command);
    }
  }

  /** One file is made at a time. The other controls go on working meanwhile. */
  async #download() {
    const { download, errors } = this.#parts;
    download.disabled = true;
    setText(download, "Making…");
    setText(errors, "");
    try {
      const response = await this.#fetchFile();
      const [, name] = response.headers.get("Content-Disposition").split("''");
      const href = URL.createObjectURL(await response.blob());
      Object.assign(element("a"), { href, download: decodeURIComponent(name) }).click();
      setTimeout(() => URL.revokeObjectURL(href), SAVING_TIME);
    } catch (error) {
      setText(errors, error.message);
    }
    download.disabled = false;
    setText(download, "Download");
  }
}
