import { stayLinked } from "./link";
import { servePages } from "./pages";
import { serveUI } from "./ui";

servePages();
serveUI();
stayLinked();
