// Reports a page's repeated records. The worker injects it only for a task that asks for a list.
import { Scene } from "../content/see/scene";
import type { List } from "../protocol.gen";
import { listsOf } from "./lists";

export interface ListWorld {
  passoLists?: () => List[];
}

(globalThis as ListWorld).passoLists = () => listsOf(new Scene());
