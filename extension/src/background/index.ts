import { stayLinked } from "./link";
import { serveLists } from "./lists";
import { servePages } from "./pages";
import { serveRecorder } from "./record";
import { serveUI } from "./ui";

servePages();
serveLists();
serveRecorder();
serveUI();
stayLinked();
