// Each editor starts with the same text, and defines text() for the Save button.
import { defaultKeymap } from "@codemirror/commands";
import { EditorView, keymap } from "@codemirror/view";
import ace from "ace-builds";
import CodeMirror from "codemirror5";
import "codemirror5/lib/codemirror.css";
import Quill from "quill";
import "quill/dist/quill.core.css";

window.widgets = {
  codemirror5(root, value) {
    const editor = CodeMirror(root, { value, lineNumbers: true, screenReaderLabel: "Script" });
    return () => editor.getValue();
  },
  codemirror6(parent, doc) {
    const look = EditorView.theme({ "&": { height: "200px" } });
    const extensions = [look, keymap.of(defaultKeymap), EditorView.contentAttributes.of({ "aria-label": "Script" })];
    const view = new EditorView({ parent, doc, extensions });
    return () => view.state.doc.toString();
  },
  ace(root, value) {
    root.style.height = "200px";
    const editor = ace.edit(root, { value });
    root.insertAdjacentHTML("beforebegin", "<div>Script</div>");
    return () => editor.getValue();
  },
  quill(root) {
    root.innerHTML = "<p>Meet at <strong>noon</strong> by the old shed</p><p>Bring tea</p>";
    const editor = new Quill(root);
    editor.root.ariaLabel = "Note";
    return () => editor.root.innerHTML;
  },
};
