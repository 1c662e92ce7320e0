/** Code editors draw only the lines in view, and keep the whole text in an object of the page's world. */

/** CodeMirror 5, CodeMirror 6, Ace and Monaco. */
export const CODE_EDITORS = ".CodeMirror, .cm-content, .ace_editor, .monaco-editor";

interface Model {
  getValue(): unknown;
}

interface View {
  view?: { state: { doc: { toString(): unknown } } };
}

interface Host extends Element {
  CodeMirror?: Model;
  env?: { editor?: Model };
  cmView?: View;
  cmTile?: View;
}

interface Globals {
  monaco?: { editor: { getEditors(): (Model & { getDomNode(): Element | null })[] } };
}

/** Runs in the page's world, so it may use nothing outside itself. Gives "" for an editor that does not tell. */
export function editorTexts(selector: string): string[] {
  return [...document.querySelectorAll<Host>(selector)].map((host) => {
    const monaco = (globalThis as Globals).monaco?.editor.getEditors().find((one) => one.getDomNode() === host);
    const model = host.CodeMirror ?? host.env?.editor ?? monaco;
    const text = model?.getValue() ?? (host.cmTile ?? host.cmView)?.view?.state.doc.toString();
    return typeof text === "string" ? text : "";
  });
}
